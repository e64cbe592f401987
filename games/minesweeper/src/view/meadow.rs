//! What a won board turns into: its openings are ponds, its numbers grass and its mines flowers.

use super::art;
use super::camera::MIN_TILE_SIZE;
use super::renderer::{BoardRenderer, NUMERALS};
use crate::board::Cell;
use crate::rules::Cover;
use shared::draw::{Canvas, Color, Sprite, centered};
use shared::sim::math::{Vec2, progress};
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
pub const COVERED: f32 = 0.4;

pub struct MeadowColors {
    water: Color,
    shore: Color,
    pub grass: Color,
    /// Every other cell, as on a mown lawn.
    mown: Color,
    numeral: Color,
}

impl MeadowColors {
    pub fn of(is_light: bool) -> Self {
        let [water, shore, grass, mown, numeral] = match is_light {
            true => [0x86d6e4, 0xf7ebc0, 0xa4d96c, 0x9ad262, 0x69ad48],
            false => [0x123f5c, 0x3f7f84, 0x256347, 0x215b42, 0x489368],
        }
        .map(Color::from_hex);
        Self {
            water,
            shore,
            grass,
            mown,
            numeral,
        }
    }
}

/// From the bottom up. Each is drawn for all cells before the next, so that shores join.
#[derive(Clone, Copy)]
enum Layer {
    Water,
    Shore,
    Grass,
    Growth,
}

/// A number that looks random, and is the same whenever it is asked for.
fn scatter(seed: usize) -> usize {
    let mixed = (seed as u32).wrapping_mul(0x9e37_79b9);
    ((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 16) as usize
}

pub fn draw(canvas: &mut Canvas, board: &BoardRenderer) {
    let colors = MeadowColors::of(board.frame.theme.is_light);
    for layer in [Layer::Water, Layer::Shore, Layer::Grass, Layer::Growth] {
        board.for_each_cell(|cell, position| {
            draw_cell(canvas, board, &colors, layer, cell, position)
        });
    }
}

fn is_water(board: &BoardRenderer, cell: Cell) -> bool {
    let field = &board.game.field;
    field.cover(cell) == Cover::Open && field.layout.number(cell) == 0 && !field.is_mute(cell)
}

fn draw_cell(
    canvas: &mut Canvas,
    board: &BoardRenderer,
    colors: &MeadowColors,
    layer: Layer,
    cell: Cell,
    position: Vec2,
) {
    let bloom = board.bloom(cell);
    let field = &board.game.field;
    let size = board.camera.cell_size();
    let is_flat = size < MIN_TILE_SIZE;
    let is_water = is_water(board, cell);
    let (column, row) = field.grid().coords(cell);
    let ground = progress(bloom, 0.0, COVERED);
    let params = board.params(position).fade(ground);
    let square = centered(position, Vec2::splat(size));
    let luck = scatter(cell);
    let (sprite, params) = match layer {
        _ if bloom == 0.0 => return,
        Layer::Water if is_water => return canvas.rect(square, colors.water.with_alpha(ground)),
        // A flat board's own floor turns into grass.
        Layer::Shore if !is_water && !is_flat => {
            let params = params.stretch(1.12, 1.12).tint(colors.shore);
            return canvas.sprite(&art::TURF, params.fade(ground * ground));
        }
        Layer::Grass if !is_water && !is_flat => {
            return canvas.sprite(&art::TURF, params.tint(colors.grass).fade(ground));
        }
        Layer::Growth if is_water && !is_flat => match luck % 24 {
            0 => (&art::DUCK, params),
            1..4 => (&art::LILY_PAD, params.rotate(luck as f32)),
            4..9 => (&art::RIPPLE, params),
            _ => return,
        },
        Layer::Growth if !is_water => {
            if (column + row) % 2 == 0 && !is_flat {
                canvas.sprite(&art::FLOOR, params.tint(colors.mown).fade(ground));
            }
            match field.cover(cell) {
                // What a puzzle leaves unknown stays so.
                Cover::Hidden => return canvas.sprite(board.tiles.plain, params),
                Cover::Flagged => {
                    let bed = scatter(column / BED_SIDE + row / BED_SIDE * 64);
                    let kind = (bed + luck % 3 / 2) % FLOWERS.len();
                    let scale = if is_flat { 1.5 } else { 1.0 } + (luck % 4) as f32 * 0.04;
                    (FLOWERS[kind], params.scale(scale).rotate(luck as f32))
                }
                Cover::Open if is_flat || field.is_mute(cell) => return,
                Cover::Open => {
                    let numeral = NUMERALS[usize::from(field.layout.number(cell)) - 1];
                    let scale = 1.0 - 0.3 * ease::out(bloom);
                    let params = params.stretch(scale, scale).tint(colors.numeral);
                    return canvas.sprite(numeral, params.fade(ground));
                }
            }
        }
        _ => return,
    };
    let grown = match board.frame.reduced_motion {
        true => 1.0,
        false => ease::pop(progress(bloom, 0.25, 1.0)),
    };
    canvas.sprite(sprite, params.stretch(grown, grown));
}
