//! The ground and the clouds, in parallax. Where each piece lies is a function of its grid cell.

use super::art;
use shared::draw::{Canvas, Color, Rect, Sprite, SpriteParams, WHITE, mix};
use shared::sim::Random;
use shared::sim::math::{Vec2, sin, vec2};

/// Field units a tick, on the ground.
const SCROLL_SPEED: f32 = 0.9;
/// Ticks for one stage's scenery to turn into the next's.
const CHANGE_TICKS: f32 = 120.0;
const LAND_SCALE: f32 = 1.15;

struct Biome {
    ground: (Color, Color),
    ripple: (&'static Sprite, f32),
    lands: [&'static Sprite; 3],
    cloud: Color,
    /// The share of cells that have a cloud.
    cloud_cover: f32,
    aurora: bool,
    /// What lies beside the field is tinted with it.
    shade: Color,
}

static BIOMES: [Biome; 3] = [
    Biome {
        ground: (Color::from_hex(0x1577d6), Color::from_hex(0x22b4e6)),
        ripple: (&art::WAVELETS, 0.4),
        lands: [&art::ISLAND_HARBOR, &art::ISLAND_LAGOON, &art::ISLAND_LIGHT],
        cloud: WHITE,
        cloud_cover: 0.5,
        aurora: false,
        shade: Color::from_hex(0x0b3a96),
    },
    Biome {
        ground: (Color::from_hex(0xa8603c), Color::from_hex(0xc8905c)),
        ripple: (&art::DUNES, 0.45),
        lands: [&art::DESERT_MESA, &art::DESERT_OASIS, &art::DESERT_TOMBS],
        cloud: Color::from_hex(0xfff0e0),
        cloud_cover: 0.3,
        aurora: false,
        shade: Color::from_hex(0x4a1824),
    },
    Biome {
        ground: (Color::from_hex(0x121f56), Color::from_hex(0x1d4690)),
        ripple: (&art::WAVELETS, 0.16),
        lands: [&art::ICE_SHELF, &art::ICE_FLOES, &art::ICE_BERG],
        cloud: Color::from_hex(0x6f86c9),
        cloud_cover: 0.35,
        aurora: true,
        shade: Color::from_hex(0x0a1040),
    },
];

#[derive(Default)]
pub struct Scenery {
    ticks: u32,
    /// Between two whole numbers while one stage's scenery gives way to the next's.
    stage: f32,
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
const LANDS: Layer = Layer {
    seed: 2,
    cell: vec2(400.0, 350.0),
    speed: 1.0,
    overhang: 60.0,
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
    /// Each cell in view: a point in it, at most `spread` of the way to its edge, and its dice.
    fn each(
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

impl Scenery {
    pub fn cut_to(&mut self, stage: usize) {
        self.stage = stage as f32;
    }

    pub fn tick(&mut self, stage: usize) {
        // It starts over once an hour, before an f32 would make the scrolling judder.
        self.ticks = (self.ticks + 1) % 216_000;
        self.stage = (self.stage + 1.0 / CHANGE_TICKS).min(stage as f32);
    }

    /// The scenery that is going, the one that is coming, and how far that has got.
    fn change(&self) -> (&'static Biome, &'static Biome, f32) {
        (
            &BIOMES[self.stage as usize],
            &BIOMES[self.stage.ceil() as usize],
            self.stage.fract(),
        )
    }

    pub fn shade(&self) -> Color {
        let (from, to, change) = self.change();
        mix(from.shade, to.shade, change)
    }

    pub fn draw(&self, canvas: &mut Canvas, visible: Rect, alpha: f32) {
        let (time, (from, to, change)) = (self.ticks as f32 + alpha, self.change());
        canvas.rect(
            visible,
            (
                mix(from.ground.0, to.ground.0, change),
                mix(from.ground.1, to.ground.1, change),
            ),
        );
        // The old land is gone before the new appears.
        let biome = if change < 0.5 { from } else { to };
        canvas.faded((1.0 - 2.0 * change).abs(), |canvas| {
            biome.draw_ground(canvas, visible, time);
            biome.draw_sky(canvas, visible, time);
        });
    }
}

impl Biome {
    fn draw_ground(&self, canvas: &mut Canvas, visible: Rect, time: f32) {
        let (scroll, (ripple, strength)) = (time * SCROLL_SPEED, self.ripple);
        RIPPLES.each(visible, scroll, 0.8, |at, random| {
            let swell = sin(time * 0.025 + random.between(0.0, 6.3));
            let size = random.between(0.65, 1.0);
            canvas.sprite(
                ripple,
                SpriteParams::at(at)
                    .stretch(size, size)
                    .fade(strength * (0.65 + 0.35 * swell)),
            );
        });
        LANDS.each(visible, scroll, 0.26, |at, random| {
            if random.chance(0.7) {
                let (land, size) = (
                    self.lands[random.below(3) as usize],
                    random.between(0.8, 1.0),
                );
                canvas.sprite(
                    land,
                    SpriteParams::at(at)
                        .scale(LAND_SCALE)
                        .stretch(size, size)
                        .rotate(random.between(-0.6, 0.6)),
                );
            }
        });
    }

    fn draw_sky(&self, canvas: &mut Canvas, visible: Rect, time: f32) {
        let scroll = time * SCROLL_SPEED;
        if self.aurora {
            AURORA.each(visible, scroll, 0.6, |at, random| {
                let color = Color::from_hex(if random.chance(0.6) {
                    0x19e0a8
                } else {
                    0x7a4dff
                });
                let (tilt, shimmer) = (
                    random.between(-0.7, -0.3),
                    0.16 + 0.06 * sin(time * 0.02 + at.x),
                );
                canvas.sprite(
                    &art::MIST,
                    SpriteParams::at(at)
                        .stretch(2.6, 1.3)
                        .rotate(tilt)
                        .tint(color)
                        .fade(shimmer)
                        .glow(),
                );
            });
        }
        LOW_CLOUDS.each(visible, scroll, 0.8, |at, random| {
            if random.chance(self.cloud_cover) {
                let (size, side) = (
                    random.between(0.7, 1.0),
                    if random.chance(0.5) { 1.0 } else { -1.0 },
                );
                let params = |at| SpriteParams::at(at).stretch(size * side, size);
                canvas.sprite(
                    &art::CLOUD_SMALL,
                    params(at + vec2(26.0, 44.0))
                        .flash(1.0)
                        .tint(super::THEME.ink)
                        .fade(0.1),
                );
                canvas.sprite(&art::CLOUD_SMALL, params(at).tint(self.cloud).fade(0.95));
            }
        });
        HIGH_CLOUDS.each(visible, scroll, 0.9, |at, random| {
            if random.chance(self.cloud_cover) {
                let side = if random.chance(0.5) { 1.0 } else { -1.0 };
                canvas.sprite(
                    &art::CLOUD_LARGE,
                    SpriteParams::at(at)
                        .scale(1.25)
                        .stretch(side, 1.0)
                        .tint(self.cloud)
                        .fade(0.92),
                );
            }
        });
    }
}
