//! What is picked up, bought and thrown.

use super::{CHAMFERED, DIAMOND, Forms, HERE, HEXAGON, OCTAGON, SIDES, SQUARE, TRIANGLE, upward};
use shared::scene::{Material, Mesh, Transform};
use std::f32::consts::FRAC_PI_2;

const DARK: Material = Material::matte(0x34364a).gloss(0.5);
const GOLD: Material = Material::matte(0xffc830).gloss(0.8).glow(0.45);

pub static COIN: Mesh = Mesh::new(|shape| {
    shape.barrel(
        GOLD,
        HERE,
        HEXAGON,
        &[
            [-0.035, 0.1, 0.09, 0.0],
            [0.0, 0.17, 0.15, 0.0],
            [0.035, 0.1, 0.09, 0.0],
        ],
    );
});

pub static ITEM_BOX: Mesh = Mesh::new(|shape| {
    let rings = [
        [-0.4, 0.33, 0.33, 0.0],
        [-0.33, 0.4, 0.4, 0.0],
        [0.33, 0.4, 0.4, 0.0],
        [0.4, 0.33, 0.33, 0.0],
    ];
    shape.loft(
        Material::glossy(0xffffff).glow(0.55),
        HERE,
        CHAMFERED,
        &rings,
    );
});

/// The question marks on its four sides.
pub static QUESTION: Mesh = Mesh::new(|shape| {
    let strokes = [
        (-0.11, 0.13, 0.08, 0.1),
        (0.0, 0.2, 0.26, 0.08),
        (0.11, 0.11, 0.08, 0.18),
        (0.045, 0.02, 0.17, 0.08),
        (0.0, -0.05, 0.08, 0.1),
        (0.0, -0.2, 0.09, 0.09),
    ];
    for (turn, (x, y, width, height)) in
        (0..4).flat_map(|turn| strokes.map(|stroke| (turn, stroke)))
    {
        shape.pane(
            Material::unlit(0xffffff),
            HERE.yaw(turn as f32 * FRAC_PI_2).translate(x, y, 0.42),
            width,
            height,
        );
    }
});

pub static CRATE: Mesh = Mesh::new(|shape| {
    shape.loft(
        Material::matte(0x5c9060),
        HERE,
        CHAMFERED,
        &[
            [0.0, 0.7, 0.38, 0.0],
            [0.42, 0.7, 0.38, 0.0],
            [0.5, 0.64, 0.32, 0.0],
        ],
    );
    shape.slab(
        Material::matte(0x4a7850),
        Transform::at(0.0, 0.48, -0.36).pitch(-0.35),
        [0.0, 0.3, 0.0],
        [1.3, 0.6, 0.08],
    );
    shape.detail(|shape| {
        shape.pane(
            Material::unlit(0xffe080),
            upward(Transform::at(0.0, 0.52, 0.0)),
            1.0,
            0.46,
        );
        for side in SIDES {
            shape.slab(GOLD, HERE, [side * 0.42, 0.22, 0.0], [0.12, 0.44, 0.8]);
        }
    });
});

pub static CRYSTAL: Mesh = Mesh::new(|shape| {
    shape.gem(
        Material::glossy(0xffffff).glow(0.5),
        HERE.stretch(0.3, 0.45, 0.3),
    )
});

pub static STALL: Mesh = Mesh::new(|shape| {
    shape.loft(
        DARK,
        HERE,
        OCTAGON,
        &[[0.0, 1.2, 1.2, 0.0], [0.08, 1.12, 1.12, 0.0]],
    );
    shape.loft(
        GOLD,
        HERE,
        OCTAGON,
        &[[0.08, 0.5, 0.5, 0.0], [0.18, 0.42, 0.42, 0.0]],
    );
});

/// A booth behind the stalls, with a striped awning and a sign.
pub static BOOTH: Mesh = Mesh::new(|shape| {
    for side in SIDES {
        shape.strut(
            DARK,
            HERE,
            SQUARE,
            &[[side * 4.9, 0.0, 0.0, 0.12], [side * 4.9, 4.4, 0.0, 0.12]],
        );
    }
    for stripe in 0..10 {
        let material = Material::matte([0x30c890, 0xfff4dc][stripe % 2]).glow(0.35);
        let x = stripe as f32 - 4.5;
        shape.slab(
            material,
            Transform::at(x, 4.1, 0.7).pitch(0.4),
            [0.0; 3],
            [1.0, 0.08, 2.0],
        );
        shape.slab(material, HERE, [x, 3.55, 1.62], [1.0, 0.36, 0.05]);
    }
    shape.barrel(
        DARK,
        Transform::at(0.0, 5.3, 0.0),
        OCTAGON,
        &[[-0.1, 1.0, 1.0, 0.0], [0.1, 1.0, 1.0, 0.0]],
    );
    for (width, height) in [(1.3, 0.42), (0.42, 1.3)] {
        shape.slab(
            Material::unlit(0x70ffb0),
            HERE,
            [0.0, 5.3, 0.0],
            [width, height, 0.36],
        );
    }
});

pub static BOMB: Mesh = Mesh::new(|shape| {
    shape.lump(DARK, HERE.scale(0.2));
    shape.gem(
        Material::unlit(0xffd040),
        Transform::at(0.0, 0.24, 0.0).scale(0.08),
    );
});

pub static ROCKET: Mesh = Mesh::new(|shape| {
    shape.barrel(
        Material::glossy(0xffffff),
        HERE,
        HEXAGON,
        &[
            [-0.3, 0.08, 0.07, 0.0],
            [0.15, 0.1, 0.09, 0.0],
            [0.38, 0.0, 0.0, 0.0],
        ],
    );
    shape.barrel(
        DARK,
        HERE,
        TRIANGLE,
        &[[-0.34, 0.2, 0.2, 0.0], [-0.05, 0.05, 0.05, 0.0]],
    );
    shape.barrel(
        Material::unlit(0xffe070),
        HERE,
        DIAMOND,
        &[[-0.9, 0.0, 0.0, 0.0], [-0.35, 0.11, 0.11, 0.0]],
    );
});
