//! Scrolls the background, and crossfades from one stage's biome to the next.

use super::biome::Biome;
use super::stages::StageStyle;
use crate::rules::Stage;
use shared::draw::{Canvas, Color, Rect, mix};

const CROSSFADE_TICKS: f32 = 120.0;

#[derive(Default)]
pub struct Scenery {
    ticks: u32,
    /// A stage's index, with a fraction during a crossfade.
    stage: f32,
}

impl Scenery {
    pub fn snap_to(&mut self, stage_index: usize) {
        self.stage = stage_index as f32;
    }

    pub fn tick(&mut self, stage_index: usize) {
        // It wraps once an hour, before an f32 would make the scrolling judder.
        self.ticks = (self.ticks + 1) % 216_000;
        self.stage = (self.stage + 1.0 / CROSSFADE_TICKS).min(stage_index as f32);
    }

    /// The outgoing biome, the incoming one, and the progress from 0 to 1.
    fn crossfade(&self, stages: &[Stage]) -> (&'static Biome, &'static Biome, f32) {
        let biome = |index: f32| &StageStyle::of(stages[index as usize].id).biome;
        (
            biome(self.stage),
            biome(self.stage.ceil()),
            self.stage.fract(),
        )
    }

    pub fn margin_tint(&self, stages: &[Stage]) -> Color {
        let (from, to, progress) = self.crossfade(stages);
        mix(from.margin_tint, to.margin_tint, progress)
    }

    pub fn draw(&self, stages: &[Stage], canvas: &mut Canvas, visible: Rect, alpha: f32) {
        let ticks = self.ticks as f32 + alpha;
        let (from, to, progress) = self.crossfade(stages);
        let top = mix(from.ground.0, to.ground.0, progress);
        let bottom = mix(from.ground.1, to.ground.1, progress);
        canvas.rect(visible, (top, bottom));
        // The old biome fades out before the new one fades in.
        let biome = if progress < 0.5 { from } else { to };
        canvas.faded((1.0 - 2.0 * progress).abs(), |canvas| {
            biome.draw_ground(canvas, visible, ticks);
            biome.draw_sky(canvas, visible, ticks);
        });
    }
}
