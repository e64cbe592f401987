//! Act 2: a yard of cold steel, with fire behind every grate.

use super::floor::Floor;
use super::{BAY, FACADE, RoomStyle, WARNING, flame, mass, stripes};
use crate::view::models::{CHAMFERED, Forms, HEXAGON, OCTAGON, SIDES, SQUARE, TRIANGLE, upward};
use shared::scene::{Material, Shape, Transform, vec3};
use shared::sim::Random;
use shared::sim::math::vec2;
use std::f32::consts::FRAC_PI_2;

const PLATE: Material = Material::matte(0x5a7c8c).gloss(0.3);
const DARK: Material = Material::matte(0x303c4c).gloss(0.4);
const COPPER: Material = Material::matte(0xc87444).gloss(0.7);
const GIRDER: Material = Material::matte(0xd89c30);
const FIRE: u32 = 0xff6a18;
const HEIGHT: f32 = 7.5;

pub static STYLE: RoomStyle = RoomStyle {
    bay,
    glows: [
        None,
        Some((vec3(0.0, 1.5, 0.9), FIRE)),
        Some((vec3(0.0, 3.9, 0.6), 0x80d8ff)),
        Some((vec3(0.0, 1.2, 0.7), FIRE)),
    ],
    pillar,
    pillar_glow: (1.7, FIRE),
    overhead,
    floor: Floor {
        colors: [0x7c8c98, 0x4c5c6c],
        seam: 0x282c38,
        gap: 0.04,
        jitter: 0.0,
        gloss: 0.25,
        ornament: grate,
    },
    terrain: [0x364454, 0x94a4b0, 0x4c7c90],
    accent: 0xff8a28,
    sky: [0xff8830, 0x802420, 0x181020],
    light: [0xe4dcd0, 0x88a8cc, 0xa88070, 0x9090a0],
    fog: 0x4c3840,
};

fn bay(shape: &mut Shape, transform: Transform, kind: u32, random: &mut Random) {
    mass(shape, PLATE, transform, HEIGHT);
    if kind == 1 {
        let top = random.between(11.0, 15.0);
        shape.sleeve(
            DARK,
            transform.translate(0.0, 0.0, -1.4),
            HEXAGON,
            &[[HEIGHT, 1.2, 1.1, 0.0], [top, 0.8, 0.7, 0.0]],
        );
        shape.sleeve(
            COPPER,
            transform.translate(0.0, 0.0, -1.4),
            HEXAGON,
            &[[top - 0.3, 0.8, 0.7, 0.0], [top + 0.5, 1.1, 1.0, 0.0]],
        );
        flame(shape, transform.translate(0.0, top + 0.8, -1.4).scale(2.6));
    }
    shape.detail(|shape| {
        shape.sleeve(
            DARK,
            transform.translate(-BAY / 2.0, 0.0, 0.0),
            SQUARE,
            &[
                [0.0, 0.25, 0.6, 0.0],
                [1.4, 0.25, 0.3, 0.0],
                [6.0, 0.25, 0.3, 0.0],
                [HEIGHT, 0.25, 0.9, 0.0],
            ],
        );
        shape.slab(DARK, transform, [0.0, HEIGHT, 0.2], [BAY, 0.4, 1.5]);
        stripes(
            shape,
            transform.translate(0.0, 4.7, 0.1),
            vec2(BAY, 0.5),
            WARNING,
        );
        shape.strut(
            COPPER,
            transform,
            HEXAGON,
            &[[-BAY / 2.0, 5.8, 0.4, 0.28], [BAY / 2.0, 5.8, 0.4, 0.28]],
        );
        match kind {
            0 => fan(shape, transform.translate(0.0, 2.4, 0.0)),
            1 => furnace(shape, transform),
            2 => tanks(shape, transform),
            _ => sluice(shape, transform),
        }
    });
}

fn fan(shape: &mut Shape, transform: Transform) {
    shape.barrel(
        DARK,
        transform,
        OCTAGON,
        &[[0.0, 1.5, 1.5, 0.0], [0.25, 1.35, 1.35, 0.0]],
    );
    shape.disc(
        Material::unlit(0xa03818),
        transform.translate(0.0, 0.0, 0.32),
        OCTAGON,
        1.15,
    );
    for blade in 0..3 {
        shape.pane(
            DARK,
            transform
                .translate(0.0, 0.0, 0.4)
                .roll(0.3 + blade as f32 * 1.05),
            2.4,
            0.42,
        );
    }
    shape.disc(COPPER, transform.translate(0.0, 0.0, 0.48), HEXAGON, 0.36);
}

fn furnace(shape: &mut Shape, transform: Transform) {
    shape.loft(
        DARK,
        transform,
        SQUARE,
        &[
            [0.0, 1.6, 0.5, 0.0],
            [2.9, 1.6, 0.5, 0.0],
            [4.3, 0.6, 0.3, 0.0],
        ],
    );
    shape.disc(
        Material::unlit(0xff5a10),
        transform.translate(0.0, 1.5, 0.56).stretch(1.25, 1.0, 1.0),
        CHAMFERED,
        1.0,
    );
    shape.disc(
        Material::unlit(0xffd860),
        transform.translate(0.0, 1.15, 0.62).stretch(1.5, 1.0, 1.0),
        HEXAGON,
        0.6,
    );
    for bar in -2..=2 {
        shape.pane(
            Material::unlit(0x301818),
            transform.translate(bar as f32 * 0.44, 1.5, 0.68),
            0.13,
            2.1,
        );
    }
}

fn tanks(shape: &mut Shape, transform: Transform) {
    for side in SIDES {
        let transform = transform.translate(side * 0.85, 0.0, 0.1);
        shape.sleeve(
            Material::matte(0xc8d0cc).gloss(0.5),
            transform,
            HEXAGON,
            &[
                [0.0, 0.7, 0.5, 0.0],
                [2.8, 0.7, 0.5, 0.0],
                [3.3, 0.15, 0.15, 0.0],
            ],
        );
        shape.sleeve(
            COPPER,
            transform,
            TRIANGLE,
            &[[3.2, 0.14, 0.14, 0.0], [5.8, 0.14, 0.14, 0.2]],
        );
        shape.disc(
            Material::matte(0xe04028),
            transform.translate(0.0, 1.8, 0.56),
            TRIANGLE,
            0.3,
        );
    }
    shape.slab(
        Material::unlit(0xd0f4ff),
        transform,
        [0.0, 3.95, 0.2],
        [1.1, 0.18, 0.4],
    );
}

/// Molten metal pours from a spout into a trough.
fn sluice(shape: &mut Shape, transform: Transform) {
    shape.barrel(
        COPPER,
        transform.translate(0.0, 3.4, 0.0),
        HEXAGON,
        &[[0.0, 0.8, 0.65, 0.0], [0.6, 0.65, 0.5, 0.0]],
    );
    shape.sleeve(
        Material::unlit(0xffa828),
        transform,
        SQUARE,
        &[
            [0.5, 0.42, 0.1, 0.35],
            [3.1, 0.28, 0.1, 0.58],
            [3.45, 0.36, 0.05, 0.58],
        ],
    );
    shape.slab(DARK, transform, [0.0, 0.3, 0.2], [3.0, 0.6, 0.9]);
    shape.pane(
        Material::unlit(0xff7018),
        upward(transform.translate(0.0, 0.64, 0.3)),
        2.7,
        0.5,
    );
}

fn pillar(shape: &mut Shape, transform: Transform) {
    shape.sleeve(
        DARK,
        transform,
        CHAMFERED,
        &[
            [0.0, 1.1, 1.1, 0.0],
            [0.9, 1.0, 1.0, 0.0],
            [2.6, 1.0, 1.0, 0.0],
            [3.0, 0.9, 0.9, 0.0],
        ],
    );
    shape.sleeve(
        PLATE,
        transform,
        CHAMFERED,
        &[[3.0, 0.9, 0.9, 0.0], [6.2, 0.9, 0.9, 0.0]],
    );
    shape.loft(
        COPPER,
        transform,
        CHAMFERED,
        &[
            [6.2, 0.9, 0.9, 0.0],
            [6.6, 1.2, 1.2, 0.0],
            [7.0, 1.2, 1.2, 0.0],
        ],
    );
    shape.detail(|shape| {
        for turn in 0..4 {
            let face = transform
                .yaw(turn as f32 * FRAC_PI_2)
                .translate(0.0, 0.0, 1.04);
            stripes(
                shape,
                face.translate(0.0, 3.5, -0.1),
                vec2(1.3, 0.36),
                WARNING,
            );
            for (y, color) in [(1.3, 0xffd050), (1.7, 0xff9020), (2.1, 0xff5a10)] {
                shape.pane(
                    Material::unlit(color),
                    face.translate(0.0, y, 0.0),
                    1.1,
                    0.22,
                );
            }
        }
    });
}

/// Two gantries, whose lattices stripe the floor with shadow.
fn overhead(shape: &mut Shape, _: &mut Random) {
    for transform in SIDES.map(|side| Transform::at(0.0, 7.1, side * 8.0)) {
        for y in [0.0, 1.4] {
            shape.strut(
                GIRDER,
                transform,
                SQUARE,
                &[[-FACADE, y, 0.0, 0.16], [FACADE, y, 0.0, 0.16]],
            );
        }
        let lattice: Vec<_> = (-8..=8_i32)
            .map(|step| {
                [
                    step as f32 * FACADE / 8.0,
                    1.4 * (step & 1) as f32,
                    0.0,
                    0.11,
                ]
            })
            .collect();
        shape.strut(GIRDER, transform, TRIANGLE, &lattice);
    }
    let ladle = Transform::at(2.0, 4.6, -8.0);
    shape.strut(
        DARK,
        ladle,
        TRIANGLE,
        &[
            [-0.8, 1.0, 0.0, 0.06],
            [0.0, 2.5, 0.0, 0.06],
            [0.8, 1.0, 0.0, 0.06],
        ],
    );
    shape.loft(
        DARK,
        ladle,
        OCTAGON,
        &[
            [0.0, 0.5, 0.5, 0.0],
            [0.4, 0.85, 0.85, 0.0],
            [1.1, 0.95, 0.95, 0.0],
        ],
    );
    flame(shape, ladle.translate(0.0, 1.2, 0.0).stretch(2.4, 1.3, 2.4));
}

fn grate(shape: &mut Shape, transform: Transform, _: &mut Random) {
    shape.pane(DARK, upward(transform.translate(0.0, 0.015, 0.0)), 1.3, 1.3);
    for slot in 0..4 {
        shape.pane(
            Material::unlit(0xff7c20),
            upward(transform.translate((slot as f32 - 1.5) * 0.28, 0.03, 0.0)),
            0.14,
            1.05,
        );
    }
}
