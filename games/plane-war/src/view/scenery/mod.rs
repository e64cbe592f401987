//! Scrolls the background, and crossfades from one stage's biome to the next.

use super::biome::Biome;
use super::stages::StageStyle;
use crate::rules::StageId;
use shared::draw::{Canvas, Color, Rect, mix};

const CROSSFADE_TICKS: f32 = 120.0;

#[derive(Default)]
pub struct Scenery {
    ticks: u32,
    outgoing: StageId,
    stage: StageId,
    /// From 0 to 1.
    progress: f32,
}

impl Scenery {
    pub fn snap_to(&mut self, stage: StageId) {
        self.outgoing = stage;
        self.stage = stage;
    }

    pub fn tick(&mut self, stage: StageId) {
        // It wraps once an hour, before an f32 would make the scrolling judder.
        self.ticks = (self.ticks + 1) % 216_000;
        if stage != self.stage {
            self.outgoing = std::mem::replace(&mut self.stage, stage);
            self.progress = 0.0;
        }
        self.progress = if self.outgoing == stage {
            0.0
        } else {
            (self.progress + 1.0 / CROSSFADE_TICKS).min(1.0)
        };
    }

    /// The outgoing biome, the incoming one, and the progress from 0 to 1.
    fn crossfade(&self) -> (&'static Biome, &'static Biome, f32) {
        let biome = |stage| &StageStyle::of(stage).biome;
        (biome(self.outgoing), biome(self.stage), self.progress)
    }

    pub fn margin_tint(&self) -> Color {
        let (from, to, progress) = self.crossfade();
        mix(from.margin_tint, to.margin_tint, progress)
    }

    pub fn draw(&self, canvas: &mut Canvas, visible: Rect, alpha: f32) {
        let ticks = self.ticks as f32 + alpha;
        let (from, to, progress) = self.crossfade();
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
