//! The attic: bookcases under floorboards, by lamplight, among toys far larger than he is.

use super::blocks;
use super::facade::{BACK, Cell, FRONT, Ground, pick, random_at};
use super::parallax::{Backdrop, Layer, SKY_DEPTH, SQUARE, VEIL};
use super::pieces::Form::{Ball, Block, Cone, Disc, Gable, Pane, Ring, Rod, Soft};
use super::pieces::{Piece, build};
use super::style::{Hour, Scenery};
use crate::view::models::particles;
use crate::view::models::shapes::gradient;
use crate::view::time_of_day::LightColors;
use shared::draw::Color;
use shared::scene::{DrawStyle, Material, Mesh, Shape, Transform, vec3};
use shared::sim::math::{sin, vec2};
use std::f32::consts::PI;

pub static SCENERY: Scenery = Scenery {
    ground: Ground {
        face: books,
        top: boards,
        trim: Material::matte(0xe0a058).gloss(0.2),
        side: 0xb87840,
        dark: 0x1c0e14,
        inner_shade: 0.66,
        props: &PROPS,
    },
    hard_block: &blocks::TOY_BLOCK,
    brick: &blocks::TOY_BRICK,
    backdrop,
    hours: [
        Hour {
            sky: Mesh::new(|shape| gradient(shape, &[0x8c5844, 0x784840, 0x50303c])),
            light: &LAMPLIGHT,
            fog: 0x684038,
            accent: 0xffb860,
        },
        Hour {
            sky: Mesh::new(|shape| gradient(shape, &[0x587058, 0x446058, 0x2c4044])),
            light: &LAMPLIGHT,
            fog: 0x405048,
            accent: 0xffc870,
        },
        Hour {
            sky: Mesh::new(|shape| gradient(shape, &[0x785470, 0x604468, 0x3c2c50])),
            light: &LAMPLIGHT,
            fog: 0x543c58,
            accent: 0xffb078,
        },
        Hour {
            sky: Mesh::new(|shape| gradient(shape, &[0x8c4444, 0x70343c, 0x442434])),
            light: &LAMPLIGHT,
            fog: 0x5c3038,
            accent: 0xff9850,
        },
    ],
    rift: 0x7868ff,
};

static LAMPLIGHT: LightColors = LightColors {
    sun: 0xecc898,
    sky: 0xb0a4b4,
    ground: 0xa48c84,
    rim: 0xffd8a0,
};

const COVERS: [u32; 7] = [
    0xb84848, 0x3c78a8, 0x489468, 0xd8a040, 0x8058a0, 0x38909c, 0xdcc8a0,
];
const GILT: Material = Material::matte(0xf8dc90);

/// Shelves are two cells high. Where there is no room for one, the books lie in a pile.
fn books(shape: &mut Shape, cell: &Cell) {
    let (x, y) = cell.at.into();
    let is_upper = y.rem_euclid(2) == 1;
    let to_upper = i32::from(!is_upper);
    let is_wide = cell.has(-1, to_upper) || cell.has(1, to_upper);
    let is_shelved = is_wide && (-1..=1).all(|dy| cell.has(0, to_upper + dy));
    cell.pane(shape, Material::matte(0x40241c), [0.0, 0.0, 1.0, 1.0], 0.0);
    if !is_shelved {
        return pile(shape, cell);
    }
    if is_upper {
        return;
    }
    let shelf = Material::matte(0xb87840);
    cell.panel(shape, shelf, [0.0, 0.0, 1.0, 0.18], 0.06, vec2(0.0, 0.05));
    let mut random = random_at(x, y);
    let split = random.between(0.35, 0.65);
    for (left, right) in [(0.0, split - 0.02), (split, 0.98)] {
        let cover = Material::matte(pick(&mut random, &COVERS));
        let top = random.between(1.55, 1.96);
        cell.panel(
            shape,
            cover,
            [left, 0.18, right, top],
            0.02,
            vec2(0.12, 0.0),
        );
        if random.chance(0.6) {
            for band in [0.36, top - 0.26] {
                cell.pane(
                    shape,
                    GILT,
                    [left + 0.02, band, right - 0.02, band + 0.06],
                    0.04,
                );
            }
        } else {
            cell.pane(
                shape,
                GILT,
                [left + 0.11, top - 0.75, right - 0.11, top - 0.3],
                0.04,
            );
        }
    }
}

fn pile(shape: &mut Shape, cell: &Cell) {
    const LENGTH: i32 = 3;
    for half in 0..2 - i32::from(cell.depth == 0) {
        let row = cell.at.y * 2 + half;
        let along = cell.at.x + row.rem_euclid(LENGTH);
        let mut random = random_at(along / LENGTH, row);
        let cover = Material::matte(pick(&mut random, &COVERS));
        let left = 0.05 * f32::from(along % LENGTH == 0);
        let bottom = 0.5 * half as f32;
        cell.panel(
            shape,
            cover,
            [left, bottom, 1.0, bottom + 0.48],
            0.02,
            vec2(0.0, 0.12),
        );
        if random.chance(0.4) {
            let pages = [left * 3.0, bottom + 0.09, 1.0, bottom + 0.39];
            cell.pane(shape, Material::matte(0xf0e0c0), pages, 0.04);
        } else if along % LENGTH != 1 {
            cell.pane(
                shape,
                GILT,
                [0.46, bottom + 0.02, 0.54, bottom + 0.46],
                0.04,
            );
        }
    }
}

fn boards(shape: &mut Shape, cell: &Cell) {
    const WOOD: [u32; 3] = [0xf0b870, 0xe4a860, 0xf8c888];
    const ROWS: i32 = 3;
    const LIP: f32 = 0.14;
    let (x, y) = cell.at.into();
    let width = (FRONT + LIP - BACK) / ROWS as f32;
    for row in 0..ROWS {
        let wood = pick(&mut random_at((x + row) / 3, y + row), &WOOD);
        let back = BACK + width * row as f32;
        cell.floor(shape, Material::matte(0xa86c38), back, back + 0.08);
        cell.floor(
            shape,
            Material::matte(wood).gloss(0.15),
            back + 0.08,
            back + width,
        );
    }
    let edge = Material::matte(pick(&mut random_at(x / 4, y), &WOOD)).gloss(0.3);
    let joint = 0.04 * f32::from(x % 4 == 0 && cell.has(-1, 0));
    cell.panel(shape, edge, [joint, 0.54, 1.0, 1.0], LIP, vec2(0.0, 0.1));
    if matches!(x % 4, 0 | 3) {
        let nail = 0.22 + 0.16 * (x % 4) as f32;
        let edges = [nail, 0.73, nail + 0.08, 0.81];
        cell.pane(shape, Material::matte(0x8c5830), edges, LIP + 0.02);
    }
}

static PROPS: [Mesh; 4] = [
    Mesh::new(|shape| build(shape, LAMP)),
    Mesh::new(|shape| build(shape, PENCILS)),
    Mesh::new(|shape| build(shape, PINWHEEL)),
    Mesh::new(|shape| build(shape, CANDLE)),
];
const LAMP: &[Piece] = &[
    Cone.at([0.0, 0.12, 0.0], [0.8, 0.24, 0.5], 0xb88850),
    Rod.at([0.0, 0.9, 0.0], [0.08, 1.8, 0.08], 0xb88850),
    Ball.at([0.0, 1.72, 0.0], [0.36, 0.36, 0.3], 0xfff4c8)
        .glow(),
    Cone.at([0.0, 2.15, 0.0], [1.1, 0.8, 0.7], 0xc88850).glow(),
];
const PENCILS: &[Piece] = &[
    Rod.at([0.0, 0.35, 0.0], [0.56, 0.7, 0.45], 0x887098),
    Rod.at([-0.22, 1.0, 0.0], [0.15, 1.1, 0.15], 0xc86058)
        .roll(0.2),
    Rod.at([0.22, 1.0, 0.0], [0.15, 1.1, 0.15], 0x58a080)
        .roll(-0.2),
    Cone.at([0.36, 1.68, 0.0], [0.15, 0.3, 0.15], 0xe8d0a8)
        .roll(-0.2)
        .pair(),
    Rod.at([0.0, 1.15, -0.1], [0.15, 1.3, 0.15], 0xd8b050),
    Cone.at([0.0, 1.95, -0.1], [0.15, 0.3, 0.15], 0xe8d0a8),
];
const PINWHEEL: &[Piece] = &[
    Rod.at([0.0, 0.2, 0.0], [0.4, 0.4, 0.4], 0xb86870),
    Rod.at([0.0, 0.41, 0.0], [0.56, 0.07, 0.5], 0xc89c68),
    Block.at([0.0, 1.1, 0.0], [0.05, 1.5, 0.05], 0xc89c68),
    Gable.at([0.0, 1.55, 0.1], [0.42, 0.6, 0.04], 0xd08878),
    Gable
        .at([0.0, 2.15, 0.1], [0.42, 0.6, 0.04], 0xd08878)
        .roll(PI),
    Gable
        .at([0.3, 1.85, 0.1], [0.42, 0.6, 0.04], 0xdcc8a0)
        .roll(1.57)
        .pair(),
];
const CANDLE: &[Piece] = &[
    Rod.at([0.0, 0.05, 0.0], [0.8, 0.1, 0.5], 0xb88850),
    Ring.at([0.5, 0.2, 0.0], [0.26, 0.26, 0.06], 0xb88850),
    Rod.at([0.0, 0.55, 0.0], [0.26, 1.0, 0.26], 0xe8d4b8),
    Ball.at([0.0, 1.25, 0.0], [0.17, 0.36, 0.17], 0xffe090)
        .glow(),
];

static TOYS: [Mesh; 4] = [
    Mesh::new(|shape| build(shape, BEAR)),
    Mesh::new(|shape| build(shape, CASTLE)),
    Mesh::new(|shape| build(shape, ROBOT)),
    Mesh::new(|shape| build(shape, ROCKET)),
];
const FUR: u32 = 0xd89858;
const CREAM: u32 = 0xffe8c0;
const INK: u32 = 0x201418;
const RED: u32 = 0xe85850;
const BLUE: u32 = 0x58a0e0;
const YELLOW: u32 = 0xf8c848;
const BEAR: &[Piece] = &[
    Ball.at([0.0, 1.5, 0.0], [3.0, 3.3, 1.6], FUR),
    Ball.at([0.0, 3.9, 0.2], [2.7, 2.4, 1.6], FUR),
    Ball.at([1.05, 4.9, 0.1], [1.0, 1.0, 0.5], FUR).pair(),
    Ball.at([1.55, 1.9, 0.4], [1.0, 2.0, 0.9], FUR)
        .roll(0.5)
        .pair(),
    Ball.at([1.2, 0.6, 0.9], [1.3, 1.4, 0.9], FUR).pair(),
    Disc.at([1.25, 0.62, 1.35], [0.7, 0.8, 0.06], CREAM).pair(),
    Ball.at([0.0, 3.65, 0.9], [1.1, 0.85, 0.5], CREAM),
    Disc.at([0.0, 3.85, 1.15], [0.36, 0.26, 0.06], INK),
    Disc.at([0.55, 4.3, 0.95], [0.24, 0.28, 0.06], INK).pair(),
    Gable
        .at([0.35, 2.75, 0.9], [0.7, 0.8, 0.1], RED)
        .roll(1.57)
        .pair(),
];
const CASTLE: &[Piece] = &[
    Block.at([1.1, 0.8, 0.0], [1.0, 1.6, 1.0], BLUE).pair(),
    Block
        .at([0.0, 1.95, 0.0], [3.4, 0.7, 1.0], YELLOW)
        .roll(0.03),
    Rod.at([-0.9, 3.1, 0.0], [1.1, 1.7, 1.0], CREAM),
    Cone.at([-0.9, 4.6, 0.0], [1.5, 1.4, 1.2], RED),
    Gable.at([0.8, 2.75, 0.0], [1.7, 1.2, 1.0], 0x60c080),
    Ball.at([2.5, 0.75, 0.5], [1.5, 1.5, 1.0], RED),
];
const ROBOT: &[Piece] = &[
    Block.at([0.55, 0.7, 0.0], [0.7, 1.4, 0.8], RED).pair(),
    Soft.at([0.0, 2.4, 0.0], [2.3, 2.2, 1.3], 0x90c0d0),
    Soft.at([0.0, 4.3, 0.0], [1.8, 1.4, 1.2], 0x90c0d0),
    Block
        .at([1.5, 2.5, 0.0], [0.5, 1.7, 0.5], RED)
        .roll(0.25)
        .pair(),
    Ring.at([1.8, 1.45, 0.0], [0.55, 0.55, 0.18], YELLOW).pair(),
    Disc.at([0.42, 4.45, 0.6], [0.5, 0.5, 0.1], CREAM).pair(),
    Disc.at([0.42, 4.45, 0.66], [0.2, 0.2, 0.1], INK).pair(),
    Pane.at([0.0, 3.95, 0.62], [0.9, 0.16, 0.0], INK),
    Disc.at([0.0, 2.5, 0.65], [1.1, 1.1, 0.1], YELLOW),
    Cone.at([0.0, 5.35, 0.0], [0.3, 0.8, 0.3], RED),
];
const ROCKET: &[Piece] = &[
    Ball.at([0.0, 2.9, 0.0], [2.0, 5.0, 1.4], CREAM),
    Cone.at([0.0, 5.4, 0.0], [1.4, 1.4, 1.1], RED),
    Ball.at([1.05, 0.95, 0.0], [0.75, 2.2, 0.4], RED)
        .roll(0.4)
        .pair(),
    Ring.at([0.0, 3.5, 0.7], [0.9, 0.9, 0.18], YELLOW),
    Disc.at([0.0, 3.5, 0.7], [0.9, 0.9, 0.06], BLUE),
];

/// The roof's frame repeats in bays of this size.
const BAY: (f32, f32) = (16.0, 13.0);
const BEAM: u32 = 0x301810;

/// One bay's posts and rafters, round its middle.
static RAFTERS: Mesh = Mesh::new(|shape| {
    const PIECES: &[Piece] = &[
        Block.at([8.0, 0.0, 0.0], [0.9, BAY.1, 0.8], BEAM),
        Block.at([0.0, -6.5, 0.1], [BAY.0, 0.9, 0.8], BEAM),
        Block
            .at([4.2, 3.5, -0.1], [9.6, 0.7, 0.6], BEAM)
            .roll(-0.62)
            .pair(),
    ];
    build(shape, PIECES);
});
static WINDOW: Mesh = Mesh::new(|shape| {
    const PIECES: &[Piece] = &[
        Disc.at([0.0, 0.0, 0.0], [4.3, 4.3, 0.04], 0x3c58b8).glow(),
        Disc.at([0.75, 0.8, 0.05], [1.15, 1.15, 0.04], 0xfffce8)
            .glow(),
        Pane.at([-0.9, 0.9, 0.05], [0.1, 0.1, 0.0], 0xffffff)
            .roll(0.8)
            .glow(),
        Pane.at([-0.5, -0.8, 0.05], [0.08, 0.08, 0.0], 0xffffff)
            .roll(0.8)
            .glow(),
        Pane.at([1.2, -0.6, 0.05], [0.1, 0.1, 0.0], 0xffffff)
            .roll(0.8)
            .glow(),
        Ring.at([0.0, 0.0, 0.1], [4.3, 4.3, 0.45], 0xffc890),
        Pane.at([0.0, 0.0, 0.12], [4.2, 0.16, 0.0], BEAM),
        Pane.at([0.0, 0.0, 0.12], [0.16, 4.2, 0.0], BEAM),
    ];
    build(shape, PIECES);
});
/// A string of flags across a bay.
static BUNTING: Mesh = Mesh::new(|shape| {
    const FLAGS: usize = 15;
    let along = |index: usize| {
        let u = index as f32 / FLAGS as f32;
        vec3((u - 0.5) * BAY.0, 7.0 * u * (u - 1.0), 0.0)
    };
    for index in 0..FLAGS {
        let (left, right) = (along(index), along(index + 1));
        let tip = (left + right) / 2.0 - vec3(0.0, 0.95, 0.0);
        let cloth = Material::matte([RED, CREAM, BLUE, YELLOW][index % 4]);
        shape.quad(cloth, Transform::IDENTITY, [tip, tip, right, left]);
    }
});
static LANTERN: Mesh = Mesh::new(|shape| {
    const PIECES: &[Piece] = &[
        Pane.at([0.0, 2.6, 0.0], [0.07, 4.4, 0.0], BEAM),
        Cone.at([0.0, 0.5, 0.0], [2.0, 0.9, 1.0], 0xffc890),
        Ball.at([0.0, 0.0, 0.0], [0.7, 0.7, 0.6], 0xffe8b0).glow(),
    ];
    build(shape, PIECES);
});

const BAYS: Layer = Layer {
    depth: -13.5,
    scroll: vec2(0.35, 0.4),
    spacing: vec2(BAY.0, BAY.1),
    height: 5.6,
    radius: 8.6,
};
/// They stand on the bays' beams.
const TOY_SHELVES: Layer = Layer {
    depth: -12.0,
    spacing: vec2(BAY.0 / 2.0, BAY.1),
    height: BAYS.height - 3.0,
    radius: 4.0,
    ..BAYS
};
const PLANKS: Layer = Layer {
    depth: SKY_DEPTH + 1.0,
    spacing: vec2(1.6, 0.0),
    radius: 1.0,
    ..BAYS
};
const DUST: Layer = Layer {
    depth: -4.0,
    scroll: vec2(0.7, 0.7),
    spacing: vec2(4.5, 4.5),
    height: 0.0,
    radius: 2.0,
};

fn backdrop(backdrop: &mut Backdrop, hour: &Hour) {
    let visible = backdrop.camera.visible;
    let time = backdrop.time;
    backdrop.fill(&TOY_SHELVES, &mut |backdrop, mut spot| {
        let foot = spot
            .transform
            .translate(4.0 + spot.random.between(0.0, 0.5), -3.1, 0.0);
        backdrop.add(spot.in_turn(&TOYS), foot, 0xffffff);
    });
    backdrop.fill(&BAYS, &mut |backdrop, spot| {
        let middle = spot.transform;
        backdrop.add(&RAFTERS, middle, 0xffffff);
        if spot.index % 2 == 0 {
            let lamp = middle.translate(0.0, 1.4, 0.6);
            backdrop.add(&LANTERN, lamp, 0xffffff);
            backdrop.glow(lamp.translate(0.0, 0.0, 0.5).scale(5.5), hour.accent, 0.42);
            backdrop.add(&BUNTING, middle.translate(BAY.0, 4.4, 0.8), 0xffffff);
        } else {
            let window = middle.translate(0.0, 0.2, 0.0);
            backdrop.add(&WINDOW, window, 0xffffff);
            let beam = window
                .translate(0.0, 0.0, 0.5)
                .roll(PI - 0.5)
                .translate(-2.0, 0.0, 0.0);
            let moonlight = DrawStyle::GLOW.tint(Color::from_hex(0x80a0ff)).fade(0.16);
            backdrop
                .scene
                .add(&VEIL, beam.stretch(4.0, 8.0, 1.0), moonlight);
        }
    });
    backdrop.fill(&DUST, &mut |backdrop, mut spot| {
        let sway = sin(time * 0.4 + spot.index as f32);
        let mote = spot
            .scattered(vec2(2.0, 2.0), 0.04)
            .translate(8.0 * sway, 5.0 * sway, 0.0);
        let style = DrawStyle::GLOW.tint(Color::from_hex(hour.accent)).fade(0.4);
        backdrop
            .scene
            .add(&particles::TWINKLE, mote.scale(1.8), style);
    });
    let wall = backdrop.band(visible.y - 1.0, visible.bottom() + 1.0, SKY_DEPTH);
    let to_bottom = visible.y - 1.0 - backdrop.height_of(&PLANKS);
    backdrop.fill(&PLANKS, &mut |backdrop, spot| {
        let gap = spot.transform.translate(0.0, to_bottom, 0.0);
        backdrop.add(&SQUARE, gap.stretch(0.07, visible.h + 2.0, 1.0), hour.fog);
    });
    backdrop.add(&hour.sky, wall, 0xffffff);
}
