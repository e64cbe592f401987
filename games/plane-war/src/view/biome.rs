//! Draws the ground and the clouds in parallax layers. Each piece is placed by a hash of its grid
//! cell, so the scenery needs no state.

use super::art;
use super::theme::THEME;
use crate::rules::{FIELD_SIZE, SCROLL_SPEED};
use shared::draw::{Canvas, Color, Rect, Sprite, SpriteParams};
use shared::sim::Random;
use shared::sim::math::{Vec2, sin, vec2};
use std::ops::Range;

const ISLAND_SCALE: f32 = 1.15;
/// Ground targets and landmarks keep to this much of the field's middle.
const CHANNEL_WIDTH: f32 = 280.0;

pub struct Biome {
    /// A gradient, from the top of the screen to the bottom.
    pub ground: (Color, Color),
    pub ripple: &'static Sprite,
    pub ripple_alpha: f32,
    /// Or mesas, or floes, each with the radius of its land.
    pub islands: [(&'static Sprite, f32); 3],
    /// Multiplies them. Nothing on the ground may be as bright as a plane or a bullet.
    pub island_shade: Color,
    /// With an alpha, for the same reason.
    pub cloud: Color,
    /// The fraction of cells that have a cloud.
    pub cloud_cover: f32,
    pub aurora: bool,
    /// For the scenery on either side of the field.
    pub margin_tint: Color,
}

/// Where islands lie.
pub enum Islands {
    Anywhere,
    /// To either side of the channel, and not between the heights of `clearing`.
    BesideChannel {
        clearing: Range<f32>,
    },
}

pub struct Island {
    sprite: &'static Sprite,
    pub position: Vec2,
    size: f32,
    angle: f32,
    #[cfg(test)]
    pub radius: f32,
}

/// A grid of cells that scrolls at its own speed.
struct Layer {
    seed: u64,
    cell: Vec2,
    speed: f32,
    /// How far a piece can reach outside its cell.
    overhang: f32,
}

const RIPPLES: Layer = Layer {
    seed: 1,
    cell: vec2(150.0, 130.0),
    speed: 1.0,
    overhang: 60.0,
};
const ISLANDS: Layer = Layer {
    seed: 2,
    cell: vec2(400.0, 350.0),
    speed: 1.0,
    overhang: 60.0,
};
/// Its rows have a cell on the field's left edge and on its right edge in turn.
const SHORES: Layer = Layer {
    seed: 6,
    cell: vec2(2.0 * FIELD_SIZE.x, 150.0),
    speed: 1.0,
    overhang: 130.0,
};
const LOW_CLOUDS: Layer = Layer {
    seed: 3,
    cell: vec2(330.0, 360.0),
    speed: 1.7,
    overhang: 110.0,
};
const HIGH_CLOUDS: Layer = Layer {
    seed: 4,
    cell: vec2(520.0, 760.0),
    speed: 3.0,
    overhang: 130.0,
};
const AURORA: Layer = Layer {
    seed: 5,
    cell: vec2(520.0, 560.0),
    speed: 1.3,
    overhang: 200.0,
};

impl Layer {
    /// Calls `draw` for each visible cell, with a random point in it and a generator seeded by the
    /// cell. `spread` is how far the point may stray from the centre, from 0 to 1.
    fn for_each_cell(
        &self,
        visible: Rect,
        scroll: f32,
        spread: f32,
        mut draw: impl FnMut(Vec2, &mut Random),
    ) {
        let shift = vec2(0.0, scroll * self.speed);
        let first = ((visible.point() - shift - self.overhang) / self.cell).floor();
        let last = ((visible.point() + visible.size() - shift + self.overhang) / self.cell).floor();
        for row in first.y as i32..=last.y as i32 {
            for column in first.x as i32 - 1..=last.x as i32 {
                let mut random =
                    Random::new(self.seed << 56 ^ (row as u32 as u64) << 16 ^ column as u16 as u64);
                let jitter = vec2(random.between(-0.5, 0.5), random.between(-0.5, 0.5)) * spread;
                // Every other row is half a cell along, which hides the grid.
                let cell = vec2(column as f32 + (row & 1) as f32 * 0.5, row as f32);
                draw((cell + 0.5 + jitter) * self.cell + shift, &mut random);
            }
        }
    }
}

impl Biome {
    pub fn draw_ground(&self, canvas: &mut Canvas, visible: Rect, ticks: f32, islands: &Islands) {
        let scroll = ticks * SCROLL_SPEED;
        RIPPLES.for_each_cell(visible, scroll, 0.8, |position, random| {
            let swell = sin(ticks * 0.025 + random.between(0.0, 6.3));
            let size = random.between(0.65, 1.0);
            canvas.sprite(
                self.ripple,
                SpriteParams::at(position)
                    .stretch(size, size)
                    .fade(self.ripple_alpha * (0.65 + 0.35 * swell)),
            );
        });
        self.for_each_island(visible, ticks, islands, |island| {
            canvas.sprite(
                island.sprite,
                SpriteParams::at(island.position)
                    .scale(ISLAND_SCALE)
                    .tint(self.island_shade)
                    .stretch(island.size, island.size)
                    .rotate(island.angle),
            );
        });
    }

    pub fn for_each_island(
        &self,
        visible: Rect,
        ticks: f32,
        islands: &Islands,
        mut visit: impl FnMut(Island),
    ) {
        let layer = match islands {
            Islands::Anywhere => &ISLANDS,
            Islands::BesideChannel { .. } => &SHORES,
        };
        layer.for_each_cell(
            visible,
            ticks * SCROLL_SPEED,
            0.26,
            |mut position, random| {
                if !random.chance(0.7) {
                    return;
                }
                let (sprite, radius) = self.islands[random.below(3) as usize];
                let size = random.between(0.8, 1.0);
                let angle = random.between(-0.6, 0.6);
                let radius = radius * size * ISLAND_SCALE;
                if let Islands::BesideChannel { clearing } = islands {
                    if clearing.contains(&position.y) {
                        return;
                    }
                    let aside = position.x - FIELD_SIZE.x / 2.0;
                    if aside.abs() < FIELD_SIZE.x {
                        let shore = CHANNEL_WIDTH / 2.0 + radius + random.between(0.0, 20.0);
                        position.x = FIELD_SIZE.x / 2.0 + shore.copysign(aside);
                    }
                }
                visit(Island {
                    sprite,
                    position,
                    size,
                    angle,
                    #[cfg(test)]
                    radius,
                });
            },
        );
    }

    /// In the shade beside the field, the aurora and a cloud's shadow would hardly show.
    pub fn draw_sky(&self, canvas: &mut Canvas, visible: Rect, ticks: f32, is_lit: bool) {
        let scroll = ticks * SCROLL_SPEED;
        if self.aurora && is_lit {
            AURORA.for_each_cell(visible, scroll, 0.6, |position, random| {
                let color = Color::from_hex(if random.chance(0.6) {
                    0x19e0a8
                } else {
                    0x7a4dff
                });
                let tilt = random.between(-0.7, -0.3);
                let shimmer = 0.16 + 0.06 * sin(ticks * 0.02 + position.x);
                canvas.sprite(
                    &art::MIST,
                    SpriteParams::at(position)
                        .stretch(2.6, 1.3)
                        .rotate(tilt)
                        .tint(color)
                        .fade(shimmer)
                        .glow(),
                );
            });
        }
        LOW_CLOUDS.for_each_cell(visible, scroll, 0.8, |position, random| {
            if random.chance(self.cloud_cover) {
                let size = random.between(0.7, 1.0);
                let side = if random.chance(0.5) { 1.0 } else { -1.0 };
                let params = |position| SpriteParams::at(position).stretch(size * side, size);
                canvas.sprite(
                    &art::CLOUD_SMALL,
                    params(position + vec2(26.0, 44.0))
                        .flash(1.0)
                        .tint(THEME.ink)
                        .fade(0.1 * f32::from(is_lit)),
                );
                canvas.sprite(&art::CLOUD_SMALL, params(position).tint(self.cloud));
            }
        });
        HIGH_CLOUDS.for_each_cell(visible, scroll, 0.9, |position, random| {
            if random.chance(self.cloud_cover) {
                let side = if random.chance(0.5) { 1.0 } else { -1.0 };
                canvas.sprite(
                    &art::CLOUD_LARGE,
                    SpriteParams::at(position)
                        .scale(1.25)
                        .stretch(side, 1.0)
                        .tint(self.cloud),
                );
            }
        });
    }
}
