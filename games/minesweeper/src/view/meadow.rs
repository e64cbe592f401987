//! What a won board turns into: its openings are ponds, its numbers grass and its mines flowers.

use super::animations::Animations;
use super::art;
use super::camera::{Camera, MIN_TILE_SIZE};
use super::palette::hex;
use super::skins::{NUMERALS, Tiles};
use crate::board::Cell;
use crate::rules::{Cover, Minesweeper, Phase};
use shared::app::Frame;
use shared::draw::{Canvas, Color, Sprite, SpriteParams, WHITE, centered};
use shared::sim::math::{Vec2, progress, vec2};
use shared::ui::ease;

const FLOWERS: [&Sprite; 5] = [
    &art::DAISY,
    &art::POPPY,
    &art::DOG_ROSE,
    &art::SUNFLOWER,
    &art::VIOLET,
];
/// Flowers of a kind grow together, in beds of this many cells a side.
const BED_SIDE: usize = 3;
/// The share of a cell's bloom after which the meadow hides all of it.
const COVERED: f32 = 0.4;
/// How far turf reaches from its cell's middle, and the shore beyond that, in the sheet's units.
const TURF_REACH: f32 = 39.0;
const SHORE_WIDTH: f32 = 4.5;
/// Smaller cells are plain grass, with no number.
const MIN_DETAIL_SIZE: f32 = 16.0;

struct MeadowColors {
    water: Color,
    shore: Color,
    grass: Color,
    /// Every other cell, as on a mown lawn.
    mown: Color,
    numeral: Color,
}

static DAY: MeadowColors = MeadowColors {
    water: hex(0x86d6e4),
    shore: hex(0xf7ebc0),
    grass: hex(0xa4d96c),
    mown: hex(0x9cd364),
    numeral: hex(0x69ad48),
};

static NIGHT: MeadowColors = MeadowColors {
    water: hex(0x164c72),
    shore: hex(0x5a9a94),
    grass: hex(0x256347),
    mown: hex(0x225c42),
    numeral: hex(0x489368),
};

impl MeadowColors {
    fn of(is_light: bool) -> &'static Self {
        if is_light { &DAY } else { &NIGHT }
    }
}

/// A number that looks random, and is the same whenever it is asked for.
fn scatter(seed: usize) -> usize {
    let mixed = (seed as u32).wrapping_mul(0x9e37_79b9);
    ((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 16) as usize
}

pub struct Meadow<'a> {
    pub game: &'a Minesweeper,
    pub frame: &'a Frame<'a>,
    pub camera: &'a Camera,
    pub tiles: Tiles,
    pub animations: &'a Animations,
}

impl Meadow<'_> {
    /// How far the cell has turned into meadow.
    pub fn bloom(&self, cell: Cell) -> f32 {
        if self.game.phase != Phase::Won {
            return 0.0;
        }
        let cell = (!self.frame.reduced_motion).then_some(cell);
        (self.animations).bloom(self.game.spec.grid, cell, self.frame.alpha)
    }

    pub fn hides(&self, cell: Cell) -> bool {
        self.bloom(cell) >= COVERED
    }

    fn for_each_plot(&self, draw: &mut dyn FnMut(&Plot)) {
        self.camera.for_each_cell(|cell, position| {
            let bloom = self.bloom(cell);
            if bloom > 0.0 {
                draw(&Plot {
                    meadow: self,
                    cell,
                    position,
                    bloom,
                    opacity: progress(bloom, 0.0, COVERED),
                    is_water: self.is_water(cell),
                });
            }
        })
    }

    /// Each layer is drawn for all cells before the next, so that shores join.
    pub fn draw_ground(&self, canvas: &mut Canvas) {
        let colors = MeadowColors::of(self.frame.theme.is_light);
        let size = Vec2::splat(self.camera.cell_size());
        self.for_each_plot(&mut |plot| {
            if plot.is_water {
                canvas.rect(
                    centered(plot.position, size),
                    colors.water.with_alpha(plot.opacity),
                );
            }
        });
        for (color, extra) in [(colors.shore, SHORE_WIDTH), (colors.grass, 0.0)] {
            self.for_each_plot(&mut |plot| plot.draw_land(canvas, color, extra));
        }
        self.for_each_plot(&mut |plot| plot.draw_detail(canvas, colors));
    }

    pub fn draw_flowers(&self, canvas: &mut Canvas) {
        self.for_each_plot(&mut |plot| plot.draw_flower(canvas));
    }

    /// A cell's ground, for a board too small for more.
    pub fn flat_color(&self, cell: Cell) -> Color {
        let colors = MeadowColors::of(self.frame.theme.is_light);
        match self.is_water(cell) {
            true => colors.water,
            false => colors.grass,
        }
    }

    fn is_water(&self, cell: Cell) -> bool {
        let field = &self.game.field;
        field.cover(cell) == Cover::Open && field.layout.number(cell) == 0 && !field.is_mute(cell)
    }
}

/// One cell of the meadow.
struct Plot<'a> {
    meadow: &'a Meadow<'a>,
    cell: Cell,
    position: Vec2,
    bloom: f32,
    opacity: f32,
    is_water: bool,
}

impl Plot<'_> {
    fn params(&self, color: Color) -> SpriteParams {
        let params = self.meadow.camera.sprite_at(self.position);
        params.tint(color.with_alpha(self.opacity))
    }

    /// For what springs up once the ground is there.
    fn sprouting(&self) -> SpriteParams {
        let size = match self.meadow.frame.reduced_motion {
            true => 1.0,
            false => ease::pop(progress(self.bloom, 0.25, 1.0)),
        };
        self.params(WHITE).stretch(size, size)
    }

    /// Turf that reaches `extra` further into the water, or in a pond, what rounds its corners.
    fn draw_land(&self, canvas: &mut Canvas, color: Color, extra: f32) {
        let params = self.params(color).fade(self.opacity);
        if !self.is_water {
            let around = self.meadow.game.spec.grid.neighbours(self.cell);
            // Inland a plain square does, which saves most of the fill.
            if !around.iter().any(|&cell| self.meadow.is_water(cell)) {
                if extra == 0.0 {
                    let square =
                        centered(self.position, Vec2::splat(self.meadow.camera.cell_size()));
                    canvas.rect(square, color.with_alpha(self.opacity));
                }
                return;
            }
            let size = 1.0 + extra / TURF_REACH;
            return canvas.sprite(&art::TURF, params.stretch(size, size));
        }
        let is_land = |step| {
            !self
                .meadow
                .is_water(self.meadow.camera.step_from(self.cell, step))
        };
        for corner in [
            vec2(1.0, 1.0),
            vec2(1.0, -1.0),
            vec2(-1.0, 1.0),
            vec2(-1.0, -1.0),
        ] {
            if is_land(corner * Vec2::X) && is_land(corner * Vec2::Y) {
                let size = corner * (1.0 - extra / (64.0 - TURF_REACH));
                canvas.sprite(&art::BANK, params.stretch(size.x, size.y));
            }
        }
    }

    fn draw_detail(&self, canvas: &mut Canvas, colors: &MeadowColors) {
        let field = &self.meadow.game.field;
        let luck = scatter(self.cell);
        if self.is_water {
            let sprite = match luck % 24 {
                0 => &art::DUCK,
                1..4 => &art::LILY_PAD,
                4..9 => &art::RIPPLE,
                _ => return,
            };
            let facing = if luck % 5 < 2 { -1.0 } else { 1.0 };
            return canvas.sprite(sprite, self.sprouting().scale(0.85).stretch(facing, 1.0));
        }
        let (column, row) = field.grid().coords(self.cell);
        let is_large = self.meadow.camera.cell_size() >= MIN_DETAIL_SIZE;
        if is_large && (column + row) % 2 == 0 {
            canvas.sprite(&art::FLOOR, self.params(colors.mown).fade(self.opacity));
        }
        match field.cover(self.cell) {
            // What a puzzle leaves unknown stays so.
            Cover::Hidden => canvas.sprite(self.meadow.tiles.plain, self.params(WHITE)),
            Cover::Open if is_large && !field.is_mute(self.cell) => {
                let numeral = NUMERALS[usize::from(field.layout.number(self.cell)) - 1];
                let size = 1.0 - 0.3 * ease::out(self.bloom);
                canvas.sprite(numeral, self.params(colors.numeral).stretch(size, size));
            }
            Cover::Open | Cover::Flagged => {}
        }
    }

    fn draw_flower(&self, canvas: &mut Canvas) {
        let Meadow {
            game,
            camera,
            frame,
            ..
        } = self.meadow;
        if game.field.cover(self.cell) != Cover::Flagged {
            return;
        }
        let (column, row) = game.spec.grid.coords(self.cell);
        let luck = scatter(self.cell);
        let bed = scatter(column / BED_SIDE + row / BED_SIDE * 64);
        let is_flat = camera.cell_size() < MIN_TILE_SIZE;
        let size = if is_flat { 1.5 } else { 1.0 } + (luck % 4) as f32 * 0.04;
        let flower = FLOWERS[(bed + luck % 3 / 2) % FLOWERS.len()];
        canvas.sprite(
            flower,
            self.sprouting().scale(size).rotate((luck % 7) as f32),
        );
        let flight = progress(self.bloom, 0.3, 1.0);
        if flight < 1.0 && !is_flat && !frame.reduced_motion {
            let size = 3.0 * flight * (1.0 - flight);
            for spark in 0..3 {
                let heading = Vec2::from_angle((luck % 7 + 2 * spark) as f32);
                let point = self.position + heading * ease::out(flight) * camera.cell_size();
                canvas.sprite(
                    &art::SPARKLE,
                    self.meadow.camera.sprite_at(point).stretch(size, size),
                );
            }
        }
    }
}
