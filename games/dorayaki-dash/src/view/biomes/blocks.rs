//! Each world's hard block and brick. A hard block is one cool, whole piece, and a brick is warm,
//! laid in courses and cracked.

use super::pieces::Form::{Block, Disc, Pane, Ring, Soft};
use super::pieces::{Piece, build};
use crate::view::models::shapes::star_outline;
use shared::scene::{Material, Mesh, Shape, Transform};

const CENTER: [f32; 3] = [0.0; 3];
const CUBE: [f32; 3] = [1.0; 3];

pub static STONE: Mesh = Mesh::new(|shape| {
    const PIECES: &[Piece] = &[
        Soft.at(CENTER, CUBE, 0x68789c),
        Block.at([0.0, 0.0, 0.48], [0.7, 0.7, 0.1], 0xbcc8e0),
        Block
            .at([0.0, 0.0, 0.5], [0.3, 0.3, 0.12], 0x68789c)
            .roll(0.785),
    ];
    build(shape, PIECES);
});
pub static TOY_BLOCK: Mesh = Mesh::new(|shape| {
    const PIECES: &[Piece] = &[
        Soft.at(CENTER, CUBE, 0x2fb0a0),
        Block.at([0.0, 0.0, 0.47], [0.72, 0.72, 0.1], 0xfff0d0),
    ];
    build(shape, PIECES);
    let emblem = Transform::at(0.0, -0.02, 0.53).scale(0.3);
    shape.plaque(
        Material::glossy(0x2fb0a0),
        emblem,
        &star_outline(5, 0.5),
        0.2,
        0.3,
    );
});
pub static STEEL: Mesh = Mesh::new(|shape| {
    const PIECES: &[Piece] = &[
        Soft.at(CENTER, CUBE, 0xb4c0e4),
        Disc.at([0.0, 0.0, 0.5], [0.62, 0.62, 0.04], 0x5c64a8),
        Ring.at([0.0, 0.0, 0.5], [0.64, 0.64, 0.1], 0xf0c060),
        Pane.at([0.0, 0.0, 0.53], [0.4, 0.09, 0.0], 0xb4c0e4)
            .roll(0.7),
    ];
    build(shape, PIECES);
});

pub static CLAY_BRICK: Mesh = Mesh::new(|shape| brick(shape, [0xe8603c, 0xcc4830, 0xf47c48]));
pub static TOY_BRICK: Mesh = Mesh::new(|shape| brick(shape, [0xe46448, 0xf08c58, 0xcc5050]));
pub static AMBER_BRICK: Mesh = Mesh::new(|shape| brick(shape, [0xff7840, 0xe85830, 0xff9858]));

fn brick(shape: &mut Shape, [top, left, right]: [u32; 3]) {
    const MORTAR: u32 = 0x581c24;
    const DETAILS: &[Piece] = &[
        Block.at(CENTER, [0.88; 3], MORTAR),
        Pane.at([0.0, -0.02, 0.4], [1.0, 1.0, 0.0], MORTAR),
        Pane.at([-0.2, 0.41, 0.52], [0.4, 0.04, 0.0], 0xffc8a8)
            .glow(),
        Pane.at([0.1, 0.39, 0.52], [0.05, 0.2, 0.0], MORTAR)
            .roll(-0.5),
        Pane.at([0.12, 0.25, 0.52], [0.05, 0.2, 0.0], MORTAR)
            .roll(0.8),
        Pane.at([0.15, 0.1, 0.52], [0.04, 0.2, 0.0], MORTAR)
            .roll(-0.4),
        Pane.at([-0.3, -0.13, 0.52], [0.04, 0.24, 0.0], MORTAR)
            .roll(0.6),
    ];
    let mut courses = const {
        [
            Soft.at([0.0, 0.25, 0.0], [0.97, 0.45, 1.0], 0),
            Soft.at([-0.25, -0.25, 0.0], [0.46, 0.45, 1.0], 0),
            Soft.at([0.25, -0.25, 0.0], [0.46, 0.45, 1.0], 0),
        ]
    };
    for (course, color) in courses.iter_mut().zip([top, left, right]) {
        course.color = color;
    }
    build(shape, &courses);
    shape.detail(|shape| build(shape, DETAILS));
}
