//! What is picked up, bought and thrown.

use super::primitives::{
    CHAMFERED, DIAMOND, HEXAGON, IDENTITY, Knot, OCTAGON, Primitives, SIDES, SQUARE, TRIANGLE,
    upward,
};
use shared::scene::{EdgeLoop, Material, Mesh, Transform, vec3};
use std::f32::consts::FRAC_PI_2;

const DARK: Material = Material::matte(0x34364a).gloss(0.5);
const GOLD: Material = Material::matte(0xffc830).gloss(0.8).glow(0.45);

pub static COIN: Mesh = Mesh::new(|shape| {
    shape.loft_z(
        GOLD,
        IDENTITY,
        HEXAGON,
        &[
            EdgeLoop::at(-0.035).radii(0.1, 0.09),
            EdgeLoop::at(0.0).radii(0.17, 0.15),
            EdgeLoop::at(0.035).radii(0.1, 0.09),
        ],
    );
});

pub static ITEM_BOX: Mesh = Mesh::new(|shape| {
    let loops = [
        EdgeLoop::at(-0.4).radius(0.33),
        EdgeLoop::at(-0.33).radius(0.4),
        EdgeLoop::at(0.33).radius(0.4),
        EdgeLoop::at(0.4).radius(0.33),
    ];
    shape.loft(
        Material::glossy(0xffffff).glow(0.55),
        IDENTITY,
        CHAMFERED,
        &loops,
    );
});

/// On the four sides of an item box.
pub static QUESTION_MARKS: Mesh = Mesh::new(|shape| {
    let strokes = [
        (-0.11, 0.13, 0.08, 0.1),
        (0.0, 0.2, 0.26, 0.08),
        (0.11, 0.11, 0.08, 0.18),
        (0.045, 0.02, 0.17, 0.08),
        (0.0, -0.05, 0.08, 0.1),
        (0.0, -0.2, 0.09, 0.09),
    ];
    for turn in 0..4 {
        let face = IDENTITY.yaw(turn as f32 * FRAC_PI_2);
        for (x, y, width, height) in strokes {
            shape.rectangle(
                Material::unlit(0xffffff),
                face.translate(x, y, 0.42),
                width,
                height,
            );
        }
    }
});

pub static CRATE: Mesh = Mesh::new(|shape| {
    shape.loft(
        Material::matte(0x5c9060),
        IDENTITY,
        CHAMFERED,
        &[
            EdgeLoop::at(0.0).radii(0.7, 0.38),
            EdgeLoop::at(0.42).radii(0.7, 0.38),
            EdgeLoop::at(0.5).radii(0.64, 0.32),
        ],
    );
    shape.block(
        Material::matte(0x4a7850),
        Transform::at(0.0, 0.48, -0.36)
            .pitch(-0.35)
            .translate(0.0, 0.3, 0.0),
        vec3(1.3, 0.6, 0.08),
    );
    shape.detail(|shape| {
        shape.rectangle(
            Material::unlit(0xffe080),
            upward(Transform::at(0.0, 0.52, 0.0)),
            1.0,
            0.46,
        );
        for side in SIDES {
            shape.block(
                GOLD,
                Transform::at(side * 0.42, 0.22, 0.0),
                vec3(0.12, 0.44, 0.8),
            );
        }
    });
});

pub static CRYSTAL: Mesh = Mesh::new(|shape| {
    shape.octahedron(
        Material::glossy(0xffffff).glow(0.5),
        IDENTITY.stretch(0.3, 0.45, 0.3),
    )
});

pub static SHOP_PAD: Mesh = Mesh::new(|shape| {
    shape.loft(
        DARK,
        IDENTITY,
        OCTAGON,
        &[
            EdgeLoop::at(0.0).radius(1.2),
            EdgeLoop::at(0.08).radius(1.12),
        ],
    );
    shape.loft(
        GOLD,
        IDENTITY,
        OCTAGON,
        &[
            EdgeLoop::at(0.08).radius(0.5),
            EdgeLoop::at(0.18).radius(0.42),
        ],
    );
});

/// A booth behind the pads, with a striped awning and a sign.
pub static BOOTH: Mesh = Mesh::new(|shape| {
    for side in SIDES {
        shape.strut(
            DARK,
            IDENTITY,
            SQUARE,
            &[
                Knot::at(side * 4.9, 0.0, 0.0).radius(0.12),
                Knot::at(side * 4.9, 4.4, 0.0).radius(0.12),
            ],
        );
    }
    for stripe in 0..10 {
        let material = Material::matte([0x30c890, 0xfff4dc][stripe % 2]).glow(0.35);
        let x = stripe as f32 - 4.5;
        shape.block(
            material,
            Transform::at(x, 4.1, 0.7).pitch(0.4),
            vec3(1.0, 0.08, 2.0),
        );
        shape.block(
            material,
            Transform::at(x, 3.55, 1.62),
            vec3(1.0, 0.36, 0.05),
        );
    }
    shape.loft_z(
        DARK,
        Transform::at(0.0, 5.3, 0.0),
        OCTAGON,
        &[
            EdgeLoop::at(-0.1).radius(1.0),
            EdgeLoop::at(0.1).radius(1.0),
        ],
    );
    for (width, height) in [(1.3, 0.42), (0.42, 1.3)] {
        shape.block(
            Material::unlit(0x70ffb0),
            Transform::at(0.0, 5.3, 0.0),
            vec3(width, height, 0.36),
        );
    }
});

pub static BOMB: Mesh = Mesh::new(|shape| {
    shape.rough_ball(DARK, IDENTITY.scale(0.2));
    shape.octahedron(
        Material::unlit(0xffd040),
        Transform::at(0.0, 0.24, 0.0).scale(0.08),
    );
});

pub static ROCKET: Mesh = Mesh::new(|shape| {
    shape.loft_z(
        Material::glossy(0xffffff),
        IDENTITY,
        HEXAGON,
        &[
            EdgeLoop::at(-0.3).radii(0.08, 0.07),
            EdgeLoop::at(0.15).radii(0.1, 0.09),
            EdgeLoop::at(0.38),
        ],
    );
    shape.loft_z(
        DARK,
        IDENTITY,
        TRIANGLE,
        &[
            EdgeLoop::at(-0.34).radius(0.2),
            EdgeLoop::at(-0.05).radius(0.05),
        ],
    );
    shape.loft_z(
        Material::unlit(0xffe070),
        IDENTITY,
        DIAMOND,
        &[EdgeLoop::at(-0.9), EdgeLoop::at(-0.35).radius(0.11)],
    );
});
