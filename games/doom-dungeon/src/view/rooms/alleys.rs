//! Act 1: a square of ruined houses at dusk.

use super::floor::Floor;
use super::plan::{BAY, Bay, FACADE};
use super::props::{flame, stripes, wall_block};
use super::style::{ActStyle, Atmosphere, Lamp, TerrainColors};
use crate::view::models::primitives::{
    CHAMFERED, HEXAGON, Knot, Primitives, SIDES, SQUARE, TRIANGLE, upward,
};
use crate::view::music;
use shared::scene::{EdgeLoop, Material, Shape, Transform, Vec3, vec3};
use shared::sim::Random;
use shared::ui::Text;
use std::f32::consts::{FRAC_PI_2, PI, TAU};

const STONE: Material = Material::matte(0xb0a8a4);
const IRON: Material = Material::matte(0x2e3044).gloss(0.4);
const WOOD: Material = Material::matte(0x8a5c3c);
const BRICK: Material = Material::matte(0x8c5850);
const LAMP: u32 = 0xffc060;
const NEON: u32 = 0x40f0e0;

pub static STYLE: ActStyle = ActStyle {
    name: Text::new("Ruined Alleys", "废墟小巷"),
    song: &music::RUBBLE,
    boss_song: &music::WRECKER,
    bay,
    bay_lamps: [
        None,
        Some(Lamp {
            position: vec3(0.0, 3.3, 0.9),
            color: LAMP,
        }),
        Some(Lamp {
            position: vec3(0.0, 3.5, 0.4),
            color: NEON,
        }),
        Some(Lamp {
            position: vec3(1.0, 1.3, 0.4),
            color: 0xff8030,
        }),
    ],
    pillar,
    pillar_lamp: Lamp {
        position: vec3(0.0, 3.0, 1.3),
        color: LAMP,
    },
    overhead,
    floor: Floor {
        color: 0x7c8098,
        pattern_color: 0xa89c90,
        seam: 0x48445c,
        fissure: 0x1c1424,
        gap: 0.05,
        jitter: 0.07,
        gloss: 0.0,
        ornament: weeds,
        has_false_traps: false,
    },
    terrain: TerrainColors {
        body: 0x7a7c94,
        top: 0xd8ccb4,
        edge: 0x3f8f94,
        glow: NEON,
        trim: stripes,
    },
    atmosphere: Atmosphere {
        horizon: 0xffb060,
        mid_sky: 0xb04c74,
        zenith: 0x20285c,
        sunlight: 0xf8c898,
        sky_light: 0x8490d0,
        ground_light: 0x907890,
        rim_light: 0xa090b0,
        fog: 0x806488,
    },
};

fn bay(shape: &mut Shape, bay: Bay, random: &mut Random) {
    let Bay {
        transform, variant, ..
    } = bay;
    let plaster = Material::matte(
        [0x8c6058, 0xa89888, 0x527c84, 0x706c90, 0x987860][random.below(5) as usize],
    );
    let storeys = 1 + random.below(2);
    let height = 4.5 + 2.3 * storeys as f32;
    wall_block(shape, plaster, bay, height);
    if variant == 3 || random.chance(0.5) {
        broken_top(
            shape,
            plaster,
            transform.translate(0.0, height, -0.3),
            random,
        );
    } else {
        shape.block(
            STONE,
            transform.translate(0.0, height, -0.2),
            vec3(BAY + 0.1, 0.35, 1.0),
        );
    }
    shape.detail(|shape| {
        shape.sleeve(
            STONE,
            transform.translate(-BAY / 2.0, 0.0, 0.0),
            SQUARE,
            &[
                EdgeLoop::at(0.0).radii(0.26, 0.3),
                EdgeLoop::at(4.2).radii(0.22, 0.24),
            ],
        );
        shape.block(
            STONE,
            transform.translate(0.0, 4.2, 0.0),
            vec3(BAY, 0.24, 0.6),
        );
        for (storey, side) in (0..storeys).flat_map(|storey| SIDES.map(|side| (storey, side))) {
            window(
                shape,
                transform.translate(side * 0.95, 5.5 + 2.2 * storey as f32, 0.0),
                random,
            );
        }
        match variant {
            0 => SIDES.into_iter().for_each(|side| {
                boarded(shape, transform.translate(side * 0.95, 2.1, 0.0), random)
            }),
            1 => doorway(shape, transform),
            2 => shop(shape, transform, random),
            _ => breach(shape, transform, random),
        }
    });
}

fn broken_top(shape: &mut Shape, material: Material, transform: Transform, random: &mut Random) {
    let peak = random.between(-2.0, 2.0);
    for x in [-1.33_f32, 0.0, 1.33] {
        let height = (2.0 - 0.6 * (x - peak).abs()).max(0.2);
        shape.block(
            material,
            transform.translate(x, height / 2.0, 0.0),
            vec3(1.34, height, 0.6),
        );
    }
    shape.strut(
        IRON,
        transform,
        TRIANGLE,
        &[
            Knot::at(-peak * 0.8, 0.0, 0.0).radius(0.07),
            Knot::at(-peak, 2.2, 0.3).radius(0.05),
        ],
    );
}

fn window(shape: &mut Shape, transform: Transform, random: &mut Random) {
    let glass = if random.chance(0.18) {
        Material::unlit(0xffc060)
    } else {
        Material::matte(0x2c3050)
    };
    shape.rectangle(STONE, transform.translate(0.0, -0.04, 0.08), 1.2, 1.6);
    for side in SIDES {
        shape.rectangle(
            glass,
            transform.translate(side * 0.25, 0.0, 0.16),
            0.42,
            1.3,
        );
    }
}

fn boarded(shape: &mut Shape, transform: Transform, random: &mut Random) {
    window(shape, transform, random);
    for y in [-0.3, 0.3] {
        shape.rectangle(
            WOOD,
            transform
                .translate(0.0, y, 0.26 + y * 0.1)
                .roll(random.between(-0.4, 0.4)),
            1.5,
            0.24,
        );
    }
}

fn doorway(shape: &mut Shape, transform: Transform) {
    shape.block(
        STONE,
        transform.translate(0.0, 1.3, 0.0),
        vec3(1.9, 2.7, 0.3),
    );
    for side in SIDES {
        shape.rectangle(
            Material::matte(0x3c5c68),
            transform.translate(side * 0.37, 1.2, 0.22),
            0.68,
            2.4,
        );
    }
    lantern(shape, transform.translate(0.0, 3.3, 0.0));
}

fn lantern(shape: &mut Shape, transform: Transform) {
    shape.strut(
        IRON,
        transform,
        TRIANGLE,
        &[
            Knot::at(0.0, 0.3, 0.0).radius(0.05),
            Knot::at(0.0, 0.45, 0.6).radius(0.04),
        ],
    );
    let transform = transform.translate(0.0, 0.0, 0.55);
    shape.loft(
        Material::unlit(0xffe8a8),
        transform,
        SQUARE,
        &[
            EdgeLoop::at(-0.22).radius(0.1),
            EdgeLoop::at(0.18).radius(0.17),
        ],
    );
    shape.loft(
        IRON,
        transform,
        SQUARE,
        &[EdgeLoop::at(0.18).radius(0.23), EdgeLoop::at(0.42)],
    );
}

fn shop(shape: &mut Shape, transform: Transform, random: &mut Random) {
    for slat in 0..4 {
        shape.rectangle(
            Material::matte([0x70809c, 0x586480][slat % 2]),
            transform.translate(0.0, 0.3 + slat as f32 * 0.6, 0.1),
            3.0,
            0.6,
        );
    }
    let cloth = [0xe04858, 0x38a0a0, 0xe8a030][random.below(3) as usize];
    for stripe in 0..5 {
        let material = Material::matte([cloth, 0xfff0d8][stripe % 2]);
        let x = (stripe as f32 - 2.0) * 0.66;
        shape.rectangle(
            material,
            transform.translate(x, 2.75, 0.4).pitch(-0.9),
            0.66,
            1.0,
        );
        shape.rectangle(material, transform.translate(x, 2.3, 0.79), 0.66, 0.28);
    }
    shape.rectangle(IRON, transform.translate(0.0, 3.55, 0.1), 2.8, 0.75);
    for letter in 0..5 {
        let transform = transform.translate((letter as f32 - 2.0) * 0.5, 3.55, 0.2);
        shape.rectangle(
            Material::unlit(NEON),
            transform.translate(random.between(-0.12, 0.12), 0.0, 0.0),
            0.1,
            0.5,
        );
        shape.rectangle(
            Material::unlit(NEON),
            transform.translate(0.0, random.between(-0.2, 0.2), 0.0),
            0.36,
            0.1,
        );
    }
}

fn breach(shape: &mut Shape, transform: Transform, random: &mut Random) {
    shape.disc(
        BRICK,
        transform
            .translate(-0.4, 1.7, 0.08)
            .roll(0.3)
            .stretch(1.0, 1.2, 1.0),
        HEXAGON,
        1.4,
    );
    shape.disc(
        Material::matte(0x241c30),
        transform
            .translate(-0.4, 1.5, 0.16)
            .roll(-0.2)
            .stretch(1.0, 1.3, 1.0),
        HEXAGON,
        0.95,
    );
    for x in [-1.3, -0.6, 0.1] {
        shape.block(
            BRICK,
            transform
                .translate(x, 0.15, 0.3)
                .yaw(random.between(0.0, PI))
                .roll(random.between(-0.5, 0.5)),
            vec3(0.7, 0.5, 0.45),
        );
    }
    shape.loft(
        Material::matte(0x3878a0),
        transform.translate(1.1, 0.0, 0.4),
        HEXAGON,
        &[
            EdgeLoop::at(0.0).radii(0.4, 0.35),
            EdgeLoop::at(1.0).radii(0.4, 0.35),
        ],
    );
    flame(shape, transform.translate(1.1, 1.2, 0.4));
}

fn pillar(shape: &mut Shape, transform: Transform) {
    shape.sleeve(
        STONE,
        transform,
        CHAMFERED,
        &[
            EdgeLoop::at(0.0).radius(1.08),
            EdgeLoop::at(0.7).radius(1.08),
            EdgeLoop::at(0.9).radius(0.95),
        ],
    );
    shape.sleeve(
        BRICK,
        transform,
        CHAMFERED,
        &[0.9, 3.0, 5.0].map(|y| EdgeLoop::at(y).radius(0.95)),
    );
    shape.loft(
        STONE,
        transform,
        CHAMFERED,
        &[
            EdgeLoop::at(5.0).radius(0.95),
            EdgeLoop::at(5.35).radius(1.2),
            EdgeLoop::at(5.7).radius(1.2),
        ],
    );
    shape.block(
        BRICK,
        transform.yaw(0.1).translate(0.3, 6.1, -0.2),
        vec3(1.1, 0.9, 1.3),
    );
    shape.detail(|shape| {
        for turn in 0..4 {
            let face = transform
                .yaw(turn as f32 * FRAC_PI_2)
                .translate(0.0, 0.0, 0.95);
            if turn % 2 == 0 {
                lantern(shape, face.translate(0.0, 3.0, -0.15));
            }
            brickwork(shape, face.translate(0.0, 0.0, 0.02), turn);
        }
    });
}

/// On a pillar's face, which a fight often brings right up to the eye.
fn brickwork(shape: &mut Shape, face: Transform, seed: u32) {
    let mut random = Random::new(seed.into());
    for course in 0..9 {
        let bricks: &[(f32, f32)] = match course % 2 {
            0 => &[(-0.33, 0.6), (0.33, 0.6)],
            _ => &[(-0.495, 0.27), (0.0, 0.6), (0.495, 0.27)],
        };
        for &(x, width) in bricks {
            let color = [0xa86850, 0xb87458, 0x9c6054, 0xc08868][random.below(4) as usize];
            shape.rectangle(
                Material::matte(color),
                face.translate(x, 1.15 + 0.44 * course as f32, 0.0),
                width,
                0.38,
            );
        }
    }
}

/// Lines with the last rags of their flags, slung across the square.
fn overhead(shape: &mut Shape, mount: Transform, random: &mut Random) {
    for (z, turn) in [(-8.0, 0.0), (8.0, 0.0), (0.0, random.between(0.6, 1.0))] {
        let transform = mount.yaw(turn).translate(0.0, 0.0, z);
        let reach = if turn == 0.0 { FACADE } else { FACADE * 1.25 };
        let point = |step: i32| {
            let x = step as f32 / 12.0 * reach;
            let y = 5.6 + 1.3 * (step * step) as f32 / 144.0;
            Knot::at(x, y, 0.0).radius(0.03)
        };
        shape.strut(
            IRON,
            transform,
            TRIANGLE,
            &[-12, -8, -4, 0, 4, 8, 12].map(point),
        );
        for step in (-11..=11).filter(|step| (step * step + step + z as i32) % 5 < 2) {
            let Vec3 { x, y, .. } = point(step).position;
            let cloth =
                Material::matte([0x984050, 0xa89888, 0x407880][(step + 12) as usize % 3]).glow(0.3);
            for turn in [0.0, PI] {
                shape.quad(
                    cloth,
                    transform.translate(x, y, 0.0).yaw(turn),
                    [
                        vec3(0.0, -0.7, 0.1),
                        vec3(0.0, -0.7, 0.1),
                        vec3(0.3, 0.0, 0.0),
                        vec3(-0.3, 0.0, 0.0),
                    ],
                );
            }
        }
    }
}

fn weeds(shape: &mut Shape, transform: Transform, random: &mut Random) {
    let transform = transform.yaw(random.between(0.0, TAU));
    if random.chance(0.3) {
        return shape.rectangle(
            Material::matte(0xe8dcc8),
            upward(transform.translate(0.0, 0.03, 0.0)),
            0.35,
            0.5,
        );
    }
    for (x, z, height) in [(0.0, 0.0, 0.34), (0.12, 0.05, 0.24), (-0.1, 0.08, 0.2)] {
        shape.strut(
            Material::matte(0x78b058),
            transform.translate(0.75, 0.0, 0.0),
            TRIANGLE,
            &[
                Knot::at(x, 0.0, z).radius(0.05),
                Knot::at(x * 2.2, height, z * 2.0),
            ],
        );
    }
}
