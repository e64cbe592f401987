//! Act 3: the inside of something alive.

use super::floor::Floor;
use super::plan::{BAY, Bay, FACADE};
use super::props::wall_block;
use super::style::{ActStyle, Atmosphere, Lamp, TerrainColors};
use crate::view::models::primitives::{
    DIAMOND, HEXAGON, Knot, OCTAGON, Primitives, SIDES, TRIANGLE,
};
use crate::view::music;
use shared::scene::{EdgeLoop, Material, Shape, Transform, Vec3, vec3};
use shared::sim::Random;
use shared::sim::math::Vec2;
use shared::ui::Text;
use std::f32::consts::{FRAC_PI_2, PI, TAU};

const FLESH: Material = Material::matte(0xc8687c).gloss(0.6);
const DARK: Material = Material::matte(0x6c2850).gloss(0.5);
const BONE: Material = Material::matte(0xf0e4c8).gloss(0.2);
const ACID: u32 = 0x88b450;
const EGG: Material = Material::matte(ACID).glow(0.45);

pub static STYLE: ActStyle = ActStyle {
    name: Text::new("The Flesh Nest", "血肉巢穴"),
    song: &music::MARROW,
    boss_song: &music::MATRIARCH,
    bay,
    bay_lamps: [
        None,
        Some(Lamp {
            position: vec3(0.0, 1.0, 0.9),
            color: ACID,
        }),
        Some(Lamp {
            position: vec3(0.0, 3.4, 1.0),
            color: 0x986030,
        }),
        Some(Lamp {
            position: vec3(0.0, 2.2, 0.8),
            color: 0x983058,
        }),
    ],
    pillar,
    pillar_lamp: Lamp {
        position: vec3(0.0, 2.4, 1.3),
        color: ACID,
    },
    overhead,
    floor: Floor {
        color: 0x6c6488,
        pattern_color: 0xb49ca4,
        seam: 0x4c2c50,
        fissure: 0xd04878,
        gap: 0.09,
        jitter: 0.42,
        gloss: 0.3,
        ornament: pustules,
        has_false_traps: false,
    },
    terrain: TerrainColors {
        body: 0x5c2848,
        top: 0xbc9c98,
        edge: 0x9c5068,
        glow: ACID,
        trim: teeth,
    },
    atmosphere: Atmosphere {
        horizon: 0x88b890,
        mid_sky: 0x309088,
        zenith: 0x141c44,
        sunlight: 0xecdcc8,
        sky_light: 0x9898bc,
        ground_light: 0xb07090,
        rim_light: 0x80c090,
        fog: 0x3c7478,
    },
};

fn bay(shape: &mut Shape, bay: Bay, random: &mut Random) {
    let Bay {
        transform, variant, ..
    } = bay;
    let height = random.between(6.0, 7.5);
    wall_block(shape, DARK, bay, height);
    shape.rough_ball(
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
            Knot::at(0.0, 0.0, 0.2).radius(0.55),
            Knot::at(0.0, 2.6, 0.0).radius(0.34),
            Knot::at(0.0, 6.0, 0.9).radius(0.42),
            Knot::at(0.0, 9.0, 1.8).radius(0.32),
            Knot::at(0.0, 11.0, 1.8 + reach),
        ],
    );
    shape.detail(|shape| {
        let vein = [[-1.7, 0.0], [-1.2, 1.8], [-1.6, 3.6], [-0.8, 5.5]]
            .map(|[x, y]| Knot::at(x + random.between(-0.2, 0.2), y, 0.05).radius(0.14));
        shape.strut(FLESH, transform, TRIANGLE, &vein);
        shape.rough_ball(
            FLESH,
            transform.translate(0.3, 0.0, -0.1).stretch(2.2, 0.9, 0.8),
        );
        match variant {
            0 => (0..3).for_each(|fold| {
                shape.rough_ball(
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

/// A row of them, on a band that faces forward.
fn teeth(shape: &mut Shape, transform: Transform, size: Vec2) {
    let count = (size.x / size.y).round().max(1.0);
    shape.rectangle(DARK, transform, size.x, size.y);
    for tooth in 0..count as u32 {
        let x = ((tooth as f32 + 0.5) / count - 0.5) * size.x;
        let fang = transform
            .translate(x, size.y * 0.2, 0.02)
            .roll(PI)
            .stretch(0.7, 1.0, 1.0);
        shape.disc(BONE, fang, TRIANGLE, size.y * 0.6);
    }
}

fn eggs(shape: &mut Shape, transform: Transform, random: &mut Random) {
    for (x, y, size) in [
        (-0.7, 0.9, 0.6),
        (0.45, 1.1, 0.75),
        (1.3, 0.6, 0.4),
        (-0.1, 2.3, 0.45),
        (0.8, 3.1, 0.3),
    ] {
        shape.rough_ball(
            EGG,
            transform
                .translate(x, y, 0.2)
                .roll(random.between(-0.4, 0.4))
                .stretch(size, size * 1.3, size),
        );
    }
}

fn eye(shape: &mut Shape, transform: Transform) {
    shape.loft_z(
        FLESH,
        transform,
        OCTAGON,
        &[
            EdgeLoop::at(0.0).radii(1.8, 1.5),
            EdgeLoop::at(0.5).radii(1.45, 1.0),
        ],
    );
    shape.loft_z(
        Material::matte(0xc8b0a8),
        transform,
        OCTAGON,
        &[
            EdgeLoop::at(0.5).radii(1.25, 0.8),
            EdgeLoop::at(0.8).radii(0.65, 0.58),
        ],
    );
    shape.disc(
        Material::matte(0xb07c38),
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
    shape.loft_z(
        FLESH,
        transform,
        OCTAGON,
        &[
            EdgeLoop::at(0.0).radii(1.7, 1.9),
            EdgeLoop::at(0.4).radii(1.35, 1.5),
        ],
    );
    shape.disc(
        Material::unlit(0x400828),
        transform.translate(0.0, 0.0, 0.46),
        OCTAGON,
        1.15,
    );
    shape.disc(
        Material::matte(0xa03860),
        transform.translate(0.0, 0.0, 0.52),
        OCTAGON,
        0.4,
    );
    for tooth in 0..8 {
        shape.strut(
            BONE,
            transform.roll(TAU * (tooth as f32 + 0.5) / 8.0),
            TRIANGLE,
            &[
                Knot::at(0.0, 1.2, 0.45).radius(0.22),
                Knot::at(0.0, 0.45, 0.75),
            ],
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
            EdgeLoop::at(0.0).radius(1.35),
            EdgeLoop::at(0.6).radius(1.05),
            EdgeLoop::at(1.9).radius(1.0),
        ],
    );
    shape.sleeve(
        EGG,
        transform,
        HEXAGON,
        &[
            EdgeLoop::at(1.9).radii(0.8, 0.75),
            EdgeLoop::at(2.8).radii(0.8, 0.75),
        ],
    );
    shape.sleeve(
        DARK,
        transform,
        HEXAGON,
        &[
            EdgeLoop::at(2.8).radii(0.7, 0.65),
            EdgeLoop::at(6.4).radii(0.6, 0.55),
            EdgeLoop::at(8.0),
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
                EdgeLoop::at(0.0).radii(0.6, 0.55),
                EdgeLoop::at(0.35).radii(1.15, 1.05),
                EdgeLoop::at(1.0).radii(0.6, 0.55),
            ],
        );
        for side in SIDES {
            shape.strut(
                BONE,
                transform,
                TRIANGLE,
                &[
                    Knot::at(side * 0.9, 0.4, 0.0).radius(0.25),
                    Knot::at(side * 1.9, 1.0, 0.0),
                ],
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
                    Knot::at(0.0, 0.0, 1.3).radius(0.25),
                    Knot::at(0.0, 1.9, 1.05).radius(0.2),
                    Knot::at(0.0, 3.0, 0.8).radius(0.1),
                ],
            );
            let face = transform
                .yaw(turn as f32 * FRAC_PI_2)
                .translate(0.0, 0.0, 0.98);
            let vein = [
                Knot::at(-0.3, 0.5, 0.06).radius(0.07),
                Knot::at(0.05, 1.2, 0.03).radius(0.06),
                Knot::at(-0.15, 1.9, 0.0).radius(0.03),
            ];
            shape.strut(DARK, face, TRIANGLE, &vein);
            shape.octahedron(EGG, face.translate(0.25, 1.5, 0.0).stretch(0.13, 0.17, 0.1));
        });
    }
}

/// Sinews across the sky, with sacs that hang from them.
fn overhead(shape: &mut Shape, mount: Transform, random: &mut Random) {
    for turn in [0.35, 1.5, 2.5] {
        let transform = mount.yaw(turn + random.between(-0.2, 0.2)).translate(
            0.0,
            0.0,
            random.between(-5.0, 5.0),
        );
        let points = [-4, -3, -2, -1, 0, 1, 2, 3, 4].map(|step: i32| {
            let x = step as f32 * FACADE * 0.32;
            let y = 11.0 - 0.28 * (step * step) as f32;
            Knot::at(x, y, random.between(-0.8, 0.8)).radius(0.2 + 0.09 * step.abs() as f32)
        });
        shape.strut(FLESH, transform, DIAMOND, &points);
        for Vec3 { x, y, z } in [points[3].position, points[6].position] {
            shape.strut(
                DARK,
                transform,
                TRIANGLE,
                &[
                    Knot::at(x, y, z).radius(0.12),
                    Knot::at(x, y - 2.2, z).radius(0.05),
                ],
            );
            shape.rough_ball(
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
            &[EdgeLoop::at(0.0).radii(1.1, 1.0), EdgeLoop::at(0.8)],
        );
    }
}
