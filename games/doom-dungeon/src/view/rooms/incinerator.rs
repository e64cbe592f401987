//! Act 2: a yard of cold steel, with fire behind every grate.

use super::floor::Floor;
use super::plan::{BAY, Bay, FACADE};
use super::props::{flame, stripes, wall_block};
use super::style::{ActStyle, Atmosphere, Lamp, TerrainColors};
use crate::view::models::primitives::{
    CHAMFERED, HEXAGON, Knot, OCTAGON, Primitives, SIDES, SQUARE, TRIANGLE, upward,
};
use crate::view::music;
use shared::scene::{EdgeLoop, Material, Shape, Transform, vec3};
use shared::sim::Random;
use shared::sim::math::vec2;
use shared::ui::Text;
use std::f32::consts::FRAC_PI_2;

const PLATE: Material = Material::matte(0x5a7c8c).gloss(0.3);
const DARK: Material = Material::matte(0x303c4c).gloss(0.4);
const COPPER: Material = Material::matte(0xc87444).gloss(0.7);
const GIRDER: Material = Material::matte(0x9c7c48);
const FIRE: u32 = 0xff6a18;
const HEIGHT: f32 = 7.5;

pub static STYLE: ActStyle = ActStyle {
    name: Text::new("The Incinerator", "焚化炉"),
    song: &music::FOUNDRY,
    boss_song: &music::STOKER,
    bay,
    bay_lamps: [
        None,
        Some(Lamp {
            position: vec3(0.0, 1.5, 0.9),
            color: FIRE,
        }),
        Some(Lamp {
            position: vec3(0.0, 3.9, 0.6),
            color: 0x80d8ff,
        }),
        Some(Lamp {
            position: vec3(0.0, 1.2, 0.7),
            color: FIRE,
        }),
    ],
    pillar,
    pillar_lamp: Lamp {
        position: vec3(0.0, 1.7, 1.3),
        color: FIRE,
    },
    overhead,
    floor: Floor {
        color: 0x7c8c98,
        pattern_color: 0x4c5c6c,
        seam: 0x282c38,
        fissure: 0xd86018,
        gap: 0.04,
        jitter: 0.0,
        gloss: 0.25,
        ornament: grate,
        has_false_traps: true,
    },
    terrain: TerrainColors {
        body: 0x364454,
        top: 0x94a4b0,
        edge: 0x4c7c90,
        glow: 0xc86820,
        trim: stripes,
    },
    atmosphere: Atmosphere {
        horizon: 0xff8830,
        mid_sky: 0x802420,
        zenith: 0x181020,
        sunlight: 0xe4dcd0,
        sky_light: 0x88a8cc,
        ground_light: 0xa88070,
        rim_light: 0x9090a0,
        fog: 0x4c3840,
    },
};

fn bay(shape: &mut Shape, bay: Bay, random: &mut Random) {
    let Bay {
        transform, variant, ..
    } = bay;
    wall_block(shape, PLATE, bay, HEIGHT);
    if variant == 1 {
        let top = random.between(11.0, 15.0);
        shape.sleeve(
            DARK,
            transform.translate(0.0, 0.0, -1.4),
            HEXAGON,
            &[
                EdgeLoop::at(HEIGHT).radii(1.2, 1.1),
                EdgeLoop::at(top).radii(0.8, 0.7),
            ],
        );
        shape.sleeve(
            COPPER,
            transform.translate(0.0, 0.0, -1.4),
            HEXAGON,
            &[
                EdgeLoop::at(top - 0.3).radii(0.8, 0.7),
                EdgeLoop::at(top + 0.5).radii(1.1, 1.0),
            ],
        );
        flame(shape, transform.translate(0.0, top + 0.8, -1.4).scale(2.6));
    }
    shape.detail(|shape| {
        shape.sleeve(
            DARK,
            transform.translate(-BAY / 2.0, 0.0, 0.0),
            SQUARE,
            &[
                EdgeLoop::at(0.0).radii(0.25, 0.6),
                EdgeLoop::at(1.4).radii(0.25, 0.3),
                EdgeLoop::at(6.0).radii(0.25, 0.3),
                EdgeLoop::at(HEIGHT).radii(0.25, 0.9),
            ],
        );
        shape.block(
            DARK,
            transform.translate(0.0, HEIGHT, 0.2),
            vec3(BAY, 0.4, 1.5),
        );
        stripes(shape, transform.translate(0.0, 4.7, 0.1), vec2(BAY, 0.5));
        shape.strut(
            COPPER,
            transform,
            HEXAGON,
            &[
                Knot::at(-BAY / 2.0, 5.8, 0.4).radius(0.28),
                Knot::at(BAY / 2.0, 5.8, 0.4).radius(0.28),
            ],
        );
        match variant {
            0 => fan(shape, transform.translate(0.0, 2.4, 0.0)),
            1 => furnace(shape, transform),
            2 => tanks(shape, transform),
            _ => sluice(shape, transform),
        }
    });
}

fn fan(shape: &mut Shape, transform: Transform) {
    shape.loft_z(
        DARK,
        transform,
        OCTAGON,
        &[
            EdgeLoop::at(0.0).radius(1.5),
            EdgeLoop::at(0.25).radius(1.35),
        ],
    );
    shape.disc(
        Material::unlit(0xa03818),
        transform.translate(0.0, 0.0, 0.32),
        OCTAGON,
        1.15,
    );
    for blade in 0..3 {
        shape.rectangle(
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
            EdgeLoop::at(0.0).radii(1.6, 0.5),
            EdgeLoop::at(2.9).radii(1.6, 0.5),
            EdgeLoop::at(4.3).radii(0.6, 0.3),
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
        shape.rectangle(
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
                EdgeLoop::at(0.0).radii(0.7, 0.5),
                EdgeLoop::at(2.8).radii(0.7, 0.5),
                EdgeLoop::at(3.3).radius(0.15),
            ],
        );
        shape.sleeve(
            COPPER,
            transform,
            TRIANGLE,
            &[
                EdgeLoop::at(3.2).radius(0.14),
                EdgeLoop::at(5.8).radius(0.14).forward(0.2),
            ],
        );
        shape.disc(
            Material::matte(0xe04028),
            transform.translate(0.0, 1.8, 0.56),
            TRIANGLE,
            0.3,
        );
    }
    shape.block(
        Material::unlit(0xd0f4ff),
        transform.translate(0.0, 3.95, 0.2),
        vec3(1.1, 0.18, 0.4),
    );
}

/// Molten metal pours from a spout into a trough.
fn sluice(shape: &mut Shape, transform: Transform) {
    shape.loft_z(
        COPPER,
        transform.translate(0.0, 3.4, 0.0),
        HEXAGON,
        &[
            EdgeLoop::at(0.0).radii(0.8, 0.65),
            EdgeLoop::at(0.6).radii(0.65, 0.5),
        ],
    );
    shape.sleeve(
        Material::unlit(0xffa828),
        transform,
        SQUARE,
        &[
            EdgeLoop::at(0.5).radii(0.42, 0.1).forward(0.35),
            EdgeLoop::at(3.1).radii(0.28, 0.1).forward(0.58),
            EdgeLoop::at(3.45).radii(0.36, 0.05).forward(0.58),
        ],
    );
    shape.block(
        DARK,
        transform.translate(0.0, 0.3, 0.2),
        vec3(3.0, 0.6, 0.9),
    );
    shape.rectangle(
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
            EdgeLoop::at(0.0).radius(1.1),
            EdgeLoop::at(0.9).radius(1.0),
            EdgeLoop::at(2.6).radius(1.0),
            EdgeLoop::at(3.0).radius(0.9),
        ],
    );
    shape.sleeve(
        PLATE,
        transform,
        CHAMFERED,
        &[EdgeLoop::at(3.0).radius(0.9), EdgeLoop::at(6.2).radius(0.9)],
    );
    shape.loft(
        COPPER,
        transform,
        CHAMFERED,
        &[
            EdgeLoop::at(6.2).radius(0.9),
            EdgeLoop::at(6.6).radius(1.2),
            EdgeLoop::at(7.0).radius(1.2),
        ],
    );
    shape.detail(|shape| {
        for turn in 0..4 {
            let face = transform
                .yaw(turn as f32 * FRAC_PI_2)
                .translate(0.0, 0.0, 1.04);
            stripes(shape, face.translate(0.0, 3.5, -0.1), vec2(1.3, 0.36));
            for (y, color) in [(1.3, 0xffd050), (1.7, 0xff9020), (2.1, 0xff5a10)] {
                shape.rectangle(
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
fn overhead(shape: &mut Shape, mount: Transform, _: &mut Random) {
    for transform in SIDES.map(|side| mount.translate(0.0, 7.1, side * 8.0)) {
        for y in [0.0, 1.4] {
            shape.strut(
                GIRDER,
                transform,
                SQUARE,
                &[
                    Knot::at(-FACADE, y, 0.0).radius(0.16),
                    Knot::at(FACADE, y, 0.0).radius(0.16),
                ],
            );
        }
        let lattice: Vec<_> = (-8..=8_i32)
            .map(|step| {
                let x = step as f32 * FACADE / 8.0;
                Knot::at(x, 1.4 * (step & 1) as f32, 0.0).radius(0.11)
            })
            .collect();
        shape.strut(GIRDER, transform, TRIANGLE, &lattice);
    }
    let ladle = mount.translate(2.0, 4.6, -8.0);
    shape.strut(
        DARK,
        ladle,
        TRIANGLE,
        &[
            Knot::at(-0.8, 1.0, 0.0).radius(0.06),
            Knot::at(0.0, 2.5, 0.0).radius(0.06),
            Knot::at(0.8, 1.0, 0.0).radius(0.06),
        ],
    );
    shape.loft(
        DARK,
        ladle,
        OCTAGON,
        &[
            EdgeLoop::at(0.0).radius(0.5),
            EdgeLoop::at(0.4).radius(0.85),
            EdgeLoop::at(1.1).radius(0.95),
        ],
    );
    flame(shape, ladle.translate(0.0, 1.2, 0.0).stretch(2.4, 1.3, 2.4));
}

fn grate(shape: &mut Shape, transform: Transform, _: &mut Random) {
    shape.rectangle(DARK, upward(transform.translate(0.0, 0.015, 0.0)), 1.3, 1.3);
    for slot in 0..4 {
        shape.rectangle(
            Material::unlit(0xff7c20),
            upward(transform.translate((slot as f32 - 1.5) * 0.28, 0.03, 0.0)),
            0.14,
            1.05,
        );
    }
}
