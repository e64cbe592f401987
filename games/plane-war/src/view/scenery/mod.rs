//! Scrolls the background, and crossfades from one stage's biome to the next.

use super::biome::{Biome, Islands};
use super::stages::{self, StageStyle};
use super::terrain::Terrain;
use super::theme::THEME;
use crate::rules::{FIELD_SIZE, PlaneWar, StageId};
use shared::app::Frame;
use shared::draw::{Canvas, Color, Rect, mix};
use shared::sim::math::Vec2;

const CROSSFADE_TICKS: f32 = 120.0;
/// The clock wraps once an hour, before an f32 would make the scrolling judder.
const HOUR_TICKS: u32 = 216_000;
/// How much of the scenery shows in the shade beside the field.
const MARGIN_LIGHT: f32 = 0.22;
/// How far the field's light spills into that shade.
const SPILL_WIDTH: f32 = 80.0;

#[derive(Default)]
pub struct Scenery {
    ticks: u32,
    outgoing: StageId,
    stage: StageId,
    /// From 0 to 1.
    progress: f32,
    terrain: Terrain,
    has_ground_targets: bool,
}

impl Scenery {
    pub fn snap_to(&mut self, game: &PlaneWar) {
        let stage = stages::current(game);
        *self = Self {
            // So that the clock never wraps in a run of arcade.
            ticks: self.ticks % (HOUR_TICKS / 2),
            outgoing: stage,
            stage,
            progress: 0.0,
            terrain: Terrain::new(game),
            has_ground_targets: game.world.overdrive.is_some(),
        };
    }

    pub fn tick(&mut self, game: &PlaneWar) {
        self.ticks = (self.ticks + 1) % HOUR_TICKS;
        self.terrain.tick(game);
        let stage = stages::current(game);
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

    fn blend(&self, color: fn(&Biome) -> Color) -> Color {
        let [from, to] = [self.outgoing, self.stage].map(|it| color(&StageStyle::of(it).biome));
        mix(from, to, self.progress)
    }

    fn islands(&self) -> Islands {
        if self.has_ground_targets {
            Islands::BesideChannel {
                clearing: self.terrain.clearing.clone(),
            }
        } else {
            Islands::Anywhere
        }
    }

    /// `shift` is how far the field's contents are drawn from their places.
    pub fn draw(&self, canvas: &mut Canvas, visible: Rect, shift: Vec2, frame: &Frame) {
        let ground = (self.blend(|it| it.ground.0), self.blend(|it| it.ground.1));
        // It matters only where something stands on the ground.
        let shift = shift * f32::from(self.has_ground_targets);
        let draw_features = |canvas: &mut Canvas, area: Rect, light: f32| {
            canvas.clipped(area, |canvas| {
                canvas.placed(shift, 1.0, |canvas| {
                    self.draw_features(canvas, area.offset(-shift), light, frame.alpha)
                })
            })
        };
        let mut lit = visible;
        if !frame.demo && visible.x < -1.0 {
            (lit.x, lit.w) = (0.0, FIELD_SIZE.x);
            // The shade is the frame's own colour, so most of a wide screen is never painted.
            let tint = self.blend(|it| it.margin_tint);
            let deep = mix(
                mix(ground.0, ground.1, 0.5),
                mix(tint, THEME.ink, 0.25),
                0.8,
            );
            canvas.clear(deep);
            let [top, bottom] = [ground.0, ground.1].map(|it| mix(it, tint, 0.72));
            for (x, w, spill_x, colors) in [
                (
                    visible.x,
                    -visible.x,
                    -SPILL_WIDTH,
                    [deep, top, bottom, deep],
                ),
                (
                    lit.w,
                    visible.right() - lit.w,
                    lit.w,
                    [top, deep, deep, bottom],
                ),
            ] {
                canvas.shade(
                    Rect {
                        x: spill_x,
                        w: SPILL_WIDTH,
                        ..visible
                    },
                    colors,
                );
                draw_features(canvas, Rect { x, w, ..visible }, MARGIN_LIGHT);
            }
        }
        canvas.rect(lit, ground);
        draw_features(canvas, lit, 1.0);
    }

    fn draw_features(&self, canvas: &mut Canvas, area: Rect, light: f32, alpha: f32) {
        let ticks = self.ticks as f32 + alpha;
        // The old biome fades out before the new one fades in.
        let stage = if self.progress < 0.5 {
            self.outgoing
        } else {
            self.stage
        };
        let biome = &StageStyle::of(stage).biome;
        canvas.faded(light * (1.0 - 2.0 * self.progress).abs(), |canvas| {
            biome.draw_ground(canvas, area, ticks, &self.islands());
            self.terrain.draw(canvas, stage, area, ticks, alpha);
            biome.draw_sky(canvas, area, ticks, light == 1.0);
        });
    }
}

#[cfg(test)]
mod tests;
