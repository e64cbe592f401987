//! Act 3: the inside of something alive.

use super::floor::Floor;
use super::{BAY, FACADE, RoomStyle, mass};
use crate::view::models::{DIAMOND, Forms, HERE, HEXAGON, OCTAGON, SIDES, TRIANGLE};
use shared::scene::{Material, Shape, Transform, vec3};
use shared::sim::Random;
use std::f32::consts::{FRAC_PI_2, PI, TAU};

const FLESH: Material = Material::matte(0xc8687c).gloss(0.6);
const DARK: Material = Material::matte(0x6c2850).gloss(0.5);
const BONE: Material = Material::matte(0xf0e4c8).gloss(0.2);
const ACID: u32 = 0xa8ff48;
const EGG: Material = Material::matte(ACID).glow(0.75);

pub static STYLE: RoomStyle = RoomStyle {
    bay,
    glows: [
        None,
        Some((vec3(0.0, 1.0, 0.9), ACID)),
        Some((vec3(0.0, 3.4, 1.0), 0xffb040)),
        Some((vec3(0.0, 2.2, 0.8), 0xff4890)),
    ],
    pillar,
    pillar_glow: (2.4, ACID),
    overhead,
    floor: Floor {
        colors: [0x6c6488, 0xb49ca4],
        seam: 0x4c2c50,
        gap: 0.09,
        jitter: 0.42,
        gloss: 0.3,
        ornament: pustules,
    },
    terrain: [0x5c2848, 0xb4a8a8, 0x9c5068],
    accent: ACID,
    sky: [0xc8f8a0, 0x309088, 0x141c44],
    light: [0xecdcc8, 0x9898bc, 0xb07090, 0x80c090],
    fog: 0x3c7478,
};

fn bay(shape: &mut Shape, transform: Transform, kind: u32, random: &mut Random) {
    let height = random.between(6.0, 7.5);
    mass(shape, DARK, transform, height);
    shape.lump(
        FLESH,
        transform
            .translate(0.0, height, -0.6)
            .roll(random.between(-0.4, 0.4))
            .stretch(2.9, 1.9, 1.8),
    );
    let rib = transform.translate(-BAY / 2.0, 0.0, 0.0);
    let reach = random.between(2.0, 3.6);
    shape.strut(
        BONE,
        rib,
        DIAMOND,
        &[
            [0.0, 0.0, 0.2, 0.55],
            [0.0, 2.6, 0.0, 0.34],
            [0.0, 6.0, 0.9, 0.42],
            [0.0, 9.0, 1.8, 0.32],
            [0.0, 11.0, 1.8 + reach, 0.0],
        ],
    );
    shape.detail(|shape| {
        let vein = [[-1.7, 0.0], [-1.2, 1.8], [-1.6, 3.6], [-0.8, 5.5]]
            .map(|[x, y]| [x + random.between(-0.2, 0.2), y, 0.05, 0.14]);
        shape.strut(FLESH, transform, TRIANGLE, &vein);
        shape.lump(
            FLESH,
            transform.translate(0.3, 0.0, -0.1).stretch(2.2, 0.9, 0.8),
        );
        match kind {
            0 => (0..3).for_each(|fold| {
                shape.lump(
                    FLESH,
                    transform
                        .translate(0.2, 1.5 + 1.3 * fold as f32, -0.1)
                        .roll(random.between(-0.2, 0.2))
                        .stretch(1.8, 0.75, 0.7),
                )
            }),
            1 => eggs(shape, transform, random),
            2 => eye(shape, transform.translate(0.0, 3.4, 0.0)),
            _ => maw(shape, transform.translate(0.0, 2.5, 0.0)),
        }
    });
}

fn eggs(shape: &mut Shape, transform: Transform, random: &mut Random) {
    for (x, y, size) in [
        (-0.7, 0.9, 0.6),
        (0.45, 1.1, 0.75),
        (1.3, 0.6, 0.4),
        (-0.1, 2.3, 0.45),
        (0.8, 3.1, 0.3),
    ] {
        shape.lump(
            EGG,
            transform
                .translate(x, y, 0.2)
                .roll(random.between(-0.4, 0.4))
                .stretch(size, size * 1.3, size),
        );
    }
}

fn eye(shape: &mut Shape, transform: Transform) {
    shape.barrel(
        FLESH,
        transform,
        OCTAGON,
        &[[0.0, 1.8, 1.5, 0.0], [0.5, 1.45, 1.0, 0.0]],
    );
    shape.barrel(
        Material::matte(0xfff4e0).glow(0.5),
        transform,
        OCTAGON,
        &[[0.5, 1.25, 0.8, 0.0], [0.8, 0.65, 0.58, 0.0]],
    );
    shape.disc(
        Material::unlit(0xffa020),
        transform.translate(0.0, 0.0, 0.86),
        OCTAGON,
        0.56,
    );
    shape.disc(
        Material::unlit(0x200818),
        transform.translate(0.0, 0.0, 0.92).stretch(0.35, 1.0, 1.0),
        DIAMOND,
        0.54,
    );
}

fn maw(shape: &mut Shape, transform: Transform) {
    shape.barrel(
        FLESH,
        transform,
        OCTAGON,
        &[[0.0, 1.7, 1.9, 0.0], [0.4, 1.35, 1.5, 0.0]],
    );
    shape.disc(
        Material::unlit(0x400828),
        transform.translate(0.0, 0.0, 0.46),
        OCTAGON,
        1.15,
    );
    shape.disc(
        Material::unlit(0xff4890),
        transform.translate(0.0, 0.0, 0.52),
        OCTAGON,
        0.4,
    );
    for tooth in 0..8 {
        shape.strut(
            BONE,
            transform.roll(TAU * (tooth as f32 + 0.5) / 8.0),
            TRIANGLE,
            &[[0.0, 1.2, 0.45, 0.22], [0.0, 0.45, 0.75, 0.0]],
        );
    }
}

/// A spine, rooted in flesh.
fn pillar(shape: &mut Shape, transform: Transform) {
    shape.sleeve(
        FLESH,
        transform,
        OCTAGON,
        &[
            [0.0, 1.35, 1.35, 0.0],
            [0.6, 1.05, 1.05, 0.0],
            [1.9, 1.0, 1.0, 0.0],
        ],
    );
    shape.sleeve(
        EGG,
        transform,
        HEXAGON,
        &[[1.9, 0.8, 0.75, 0.0], [2.8, 0.8, 0.75, 0.0]],
    );
    shape.sleeve(
        DARK,
        transform,
        HEXAGON,
        &[
            [2.8, 0.7, 0.65, 0.0],
            [6.4, 0.6, 0.55, 0.0],
            [8.0, 0.0, 0.0, 0.0],
        ],
    );
    for level in 0..3 {
        let transform = transform
            .translate(0.0, 2.7 + 1.3 * level as f32, 0.0)
            .yaw(level as f32 * 0.5);
        shape.sleeve(
            BONE,
            transform,
            HEXAGON,
            &[
                [0.0, 0.6, 0.55, 0.0],
                [0.35, 1.15, 1.05, 0.0],
                [1.0, 0.6, 0.55, 0.0],
            ],
        );
        for side in SIDES {
            shape.strut(
                BONE,
                transform,
                TRIANGLE,
                &[[side * 0.9, 0.4, 0.0, 0.25], [side * 1.9, 1.0, 0.0, 0.0]],
            );
        }
    }
    for turn in 0..4 {
        shape.detail(|shape| {
            shape.strut(
                BONE,
                transform.yaw(turn as f32 * FRAC_PI_2 + PI / 4.0),
                TRIANGLE,
                &[
                    [0.0, 0.0, 1.3, 0.25],
                    [0.0, 1.9, 1.05, 0.2],
                    [0.0, 3.0, 0.8, 0.1],
                ],
            );
            let face = transform
                .yaw(turn as f32 * FRAC_PI_2)
                .translate(0.0, 0.0, 0.98);
            let vein = [
                [-0.3, 0.5, 0.06, 0.07],
                [0.05, 1.2, 0.03, 0.06],
                [-0.15, 1.9, 0.0, 0.03],
            ];
            shape.strut(DARK, face, TRIANGLE, &vein);
            shape.gem(EGG, face.translate(0.25, 1.5, 0.0).stretch(0.13, 0.17, 0.1));
        });
    }
}

/// Sinews across the sky, with sacs that hang from them.
fn overhead(shape: &mut Shape, random: &mut Random) {
    for turn in [0.35, 1.5, 2.5] {
        let transform = HERE.yaw(turn + random.between(-0.2, 0.2)).translate(
            0.0,
            0.0,
            random.between(-5.0, 5.0),
        );
        let points = [-4, -3, -2, -1, 0, 1, 2, 3, 4].map(|step: i32| {
            [
                step as f32 * FACADE * 0.32,
                11.0 - 0.28 * (step * step) as f32,
                random.between(-0.8, 0.8),
                0.2 + 0.09 * step.abs() as f32,
            ]
        });
        shape.strut(FLESH, transform, DIAMOND, &points);
        for [x, y, z, _] in [points[3], points[6]] {
            shape.strut(
                DARK,
                transform,
                TRIANGLE,
                &[[x, y, z, 0.12], [x, y - 2.2, z, 0.05]],
            );
            shape.lump(
                EGG,
                transform.translate(x, y - 2.6, z).stretch(0.45, 0.7, 0.45),
            );
        }
    }
}

fn pustules(shape: &mut Shape, transform: Transform, random: &mut Random) {
    for size in [0.2, 0.12] {
        let transform = transform
            .yaw(random.between(0.0, TAU))
            .translate(0.3, 0.0, 0.0)
            .scale(size);
        shape.sleeve(
            EGG,
            transform,
            HEXAGON,
            &[[0.0, 1.1, 1.0, 0.0], [0.8, 0.0, 0.0, 0.0]],
        );
    }
}
