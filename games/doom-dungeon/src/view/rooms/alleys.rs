//! Act 1: a square of ruined houses at dusk.

use super::floor::Floor;
use super::{BAY, FACADE, Style, flame, mass};
use crate::view::models::{CHAMFERED, Forms, HERE, HEXAGON, SIDES, SQUARE, TRIANGLE, upward};
use shared::scene::{Paint, Place, Shape, vec3};
use shared::sim::Random;
use std::f32::consts::{FRAC_PI_2, PI, TAU};

const STONE: Paint = Paint::matte(0xb0a8a4);
const IRON: Paint = Paint::matte(0x2e3044).gloss(0.4);
const WOOD: Paint = Paint::matte(0x8a5c3c);
const BRICK: Paint = Paint::matte(0x8c5850);
const LAMP: u32 = 0xffc060;
const NEON: u32 = 0x40f0e0;

pub static STYLE: Style = Style {
    bay,
    glows: [
        None,
        Some((vec3(0.0, 3.3, 0.9), LAMP)),
        Some((vec3(0.0, 3.5, 0.4), NEON)),
        Some((vec3(1.0, 1.3, 0.4), 0xff8030)),
    ],
    pillar,
    pillar_glow: (3.0, LAMP),
    overhead,
    floor: Floor {
        colors: [0x7c8098, 0xa89c90],
        seam: 0x48445c,
        gap: 0.05,
        jitter: 0.07,
        gloss: 0.0,
        ornament: weeds,
    },
    terrain: [0x7a7c94, 0xd8ccb4, 0x3f8f94],
    accent: NEON,
    sky: [0xffb060, 0xb04c74, 0x20285c],
    light: [0xf8c898, 0x8490d0, 0x907890, 0xa090b0],
    fog: 0x806488,
};

fn bay(shape: &mut Shape, place: Place, kind: u32, random: &mut Random) {
    let plaster =
        Paint::matte([0x8c6058, 0xa89888, 0x527c84, 0x706c90, 0x987860][random.below(5) as usize]);
    let storeys = 1 + random.below(2);
    let height = 4.5 + 2.3 * storeys as f32;
    mass(shape, plaster, place, height);
    if kind == 3 || random.chance(0.5) {
        broken_top(shape, plaster, place.shift(0.0, height, -0.3), random);
    } else {
        shape.slab(STONE, place, [0.0, height, -0.2], [BAY + 0.1, 0.35, 1.0]);
    }
    shape.detail(|shape| {
        shape.sleeve(
            STONE,
            place.shift(-BAY / 2.0, 0.0, 0.0),
            SQUARE,
            &[[0.0, 0.26, 0.3, 0.0], [4.2, 0.22, 0.24, 0.0]],
        );
        shape.slab(STONE, place, [0.0, 4.2, 0.0], [BAY, 0.24, 0.6]);
        for (storey, side) in (0..storeys).flat_map(|storey| SIDES.map(|side| (storey, side))) {
            window(
                shape,
                place.shift(side * 0.95, 5.5 + 2.2 * storey as f32, 0.0),
                random,
            );
        }
        match kind {
            0 => SIDES
                .into_iter()
                .for_each(|side| boarded(shape, place.shift(side * 0.95, 2.1, 0.0), random)),
            1 => doorway(shape, place),
            2 => shop(shape, place, random),
            _ => breach(shape, place, random),
        }
    });
}

fn broken_top(shape: &mut Shape, paint: Paint, place: Place, random: &mut Random) {
    let peak = random.between(-2.0, 2.0);
    for x in [-1.33_f32, 0.0, 1.33] {
        let height = (2.0 - 0.6 * (x - peak).abs()).max(0.2);
        shape.slab(paint, place, [x, height / 2.0, 0.0], [1.34, height, 0.6]);
    }
    shape.strut(
        IRON,
        place,
        TRIANGLE,
        &[[-peak * 0.8, 0.0, 0.0, 0.07], [-peak, 2.2, 0.3, 0.05]],
    );
}

fn window(shape: &mut Shape, place: Place, random: &mut Random) {
    let glass = if random.chance(0.18) {
        Paint::unlit(0xffc060)
    } else {
        Paint::matte(0x2c3050)
    };
    shape.pane(STONE, place.shift(0.0, -0.04, 0.08), 1.2, 1.6);
    for side in SIDES {
        shape.pane(glass, place.shift(side * 0.25, 0.0, 0.16), 0.42, 1.3);
    }
}

fn boarded(shape: &mut Shape, place: Place, random: &mut Random) {
    window(shape, place, random);
    for y in [-0.3, 0.3] {
        shape.pane(
            WOOD,
            place
                .shift(0.0, y, 0.26 + y * 0.1)
                .roll(random.between(-0.4, 0.4)),
            1.5,
            0.24,
        );
    }
}

fn doorway(shape: &mut Shape, place: Place) {
    shape.slab(STONE, place, [0.0, 1.3, 0.0], [1.9, 2.7, 0.3]);
    for side in SIDES {
        shape.pane(
            Paint::matte(0x3c5c68),
            place.shift(side * 0.37, 1.2, 0.22),
            0.68,
            2.4,
        );
    }
    lantern(shape, place.shift(0.0, 3.3, 0.0));
}

fn lantern(shape: &mut Shape, place: Place) {
    shape.strut(
        IRON,
        place,
        TRIANGLE,
        &[[0.0, 0.3, 0.0, 0.05], [0.0, 0.45, 0.6, 0.04]],
    );
    let place = place.shift(0.0, 0.0, 0.55);
    shape.loft(
        Paint::unlit(0xffe8a8),
        place,
        SQUARE,
        &[[-0.22, 0.1, 0.1, 0.0], [0.18, 0.17, 0.17, 0.0]],
    );
    shape.loft(
        IRON,
        place,
        SQUARE,
        &[[0.18, 0.23, 0.23, 0.0], [0.42, 0.0, 0.0, 0.0]],
    );
}

fn shop(shape: &mut Shape, place: Place, random: &mut Random) {
    for slat in 0..4 {
        shape.pane(
            Paint::matte([0x70809c, 0x586480][slat % 2]),
            place.shift(0.0, 0.3 + slat as f32 * 0.6, 0.1),
            3.0,
            0.6,
        );
    }
    let cloth = [0xe04858, 0x38a0a0, 0xe8a030][random.below(3) as usize];
    for stripe in 0..5 {
        let (paint, x) = (
            Paint::matte([cloth, 0xfff0d8][stripe % 2]),
            (stripe as f32 - 2.0) * 0.66,
        );
        shape.pane(paint, place.shift(x, 2.75, 0.4).pitch(-0.9), 0.66, 1.0);
        shape.pane(paint, place.shift(x, 2.3, 0.79), 0.66, 0.28);
    }
    shape.pane(IRON, place.shift(0.0, 3.55, 0.1), 2.8, 0.75);
    for letter in 0..5 {
        let place = place.shift((letter as f32 - 2.0) * 0.5, 3.55, 0.2);
        shape.pane(
            Paint::unlit(NEON),
            place.shift(random.between(-0.12, 0.12), 0.0, 0.0),
            0.1,
            0.5,
        );
        shape.pane(
            Paint::unlit(NEON),
            place.shift(0.0, random.between(-0.2, 0.2), 0.0),
            0.36,
            0.1,
        );
    }
}

fn breach(shape: &mut Shape, place: Place, random: &mut Random) {
    shape.disc(
        BRICK,
        place
            .shift(-0.4, 1.7, 0.08)
            .roll(0.3)
            .stretch(1.0, 1.2, 1.0),
        HEXAGON,
        1.4,
    );
    shape.disc(
        Paint::matte(0x241c30),
        place
            .shift(-0.4, 1.5, 0.16)
            .roll(-0.2)
            .stretch(1.0, 1.3, 1.0),
        HEXAGON,
        0.95,
    );
    for x in [-1.3, -0.6, 0.1] {
        shape.slab(
            BRICK,
            place
                .shift(x, 0.15, 0.3)
                .yaw(random.between(0.0, PI))
                .roll(random.between(-0.5, 0.5)),
            [0.0; 3],
            [0.7, 0.5, 0.45],
        );
    }
    shape.loft(
        Paint::matte(0x3878a0),
        place.shift(1.1, 0.0, 0.4),
        HEXAGON,
        &[[0.0, 0.4, 0.35, 0.0], [1.0, 0.4, 0.35, 0.0]],
    );
    flame(shape, place.shift(1.1, 1.2, 0.4));
}

fn pillar(shape: &mut Shape, place: Place) {
    shape.sleeve(
        STONE,
        place,
        CHAMFERED,
        &[
            [0.0, 1.08, 1.08, 0.0],
            [0.7, 1.08, 1.08, 0.0],
            [0.9, 0.95, 0.95, 0.0],
        ],
    );
    shape.sleeve(
        BRICK,
        place,
        CHAMFERED,
        &[0.9, 3.0, 5.0].map(|y| [y, 0.95, 0.95, 0.0]),
    );
    shape.loft(
        STONE,
        place,
        CHAMFERED,
        &[
            [5.0, 0.95, 0.95, 0.0],
            [5.35, 1.2, 1.2, 0.0],
            [5.7, 1.2, 1.2, 0.0],
        ],
    );
    shape.slab(BRICK, place.yaw(0.1), [0.3, 6.1, -0.2], [1.1, 0.9, 1.3]);
    shape.detail(|shape| {
        for turn in 0..4 {
            let face = place.yaw(turn as f32 * FRAC_PI_2).shift(0.0, 0.0, 0.95);
            if turn % 2 == 0 {
                lantern(shape, face.shift(0.0, 3.0, -0.15));
            }
            brickwork(shape, face.shift(0.0, 0.0, 0.02), turn);
        }
    });
}

/// On a pillar's face, which a fight often brings right up to the eye.
fn brickwork(shape: &mut Shape, face: Place, seed: u32) {
    let mut random = Random::new(seed.into());
    for course in 0..9 {
        let bricks: &[(f32, f32)] = match course % 2 {
            0 => &[(-0.33, 0.6), (0.33, 0.6)],
            _ => &[(-0.495, 0.27), (0.0, 0.6), (0.495, 0.27)],
        };
        for &(x, width) in bricks {
            let color = [0xa86850, 0xb87458, 0x9c6054, 0xc08868][random.below(4) as usize];
            shape.pane(
                Paint::matte(color),
                face.shift(x, 1.15 + 0.44 * course as f32, 0.0),
                width,
                0.38,
            );
        }
    }
}

/// Lines with the last rags of their flags, slung across the square.
fn overhead(shape: &mut Shape, random: &mut Random) {
    for (z, turn) in [(-8.0, 0.0), (8.0, 0.0), (0.0, random.between(0.6, 1.0))] {
        let place = HERE.yaw(turn).shift(0.0, 0.0, z);
        let reach = if turn == 0.0 { FACADE } else { FACADE * 1.25 };
        let point = |step: i32| {
            [
                step as f32 / 12.0 * reach,
                5.6 + 1.3 * (step * step) as f32 / 144.0,
                0.0,
                0.03,
            ]
        };
        shape.strut(
            IRON,
            place,
            TRIANGLE,
            &[-12, -8, -4, 0, 4, 8, 12].map(point),
        );
        for step in (-11..=11).filter(|step| (step * step + step + z as i32) % 5 < 2) {
            let ([x, y, ..], cloth) = (
                point(step),
                Paint::matte([0x984050, 0xa89888, 0x407880][(step + 12) as usize % 3]).glow(0.3),
            );
            for turn in [0.0, PI] {
                shape.quad(
                    cloth,
                    place.shift(x, y, 0.0).yaw(turn),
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

fn weeds(shape: &mut Shape, place: Place, random: &mut Random) {
    let place = place.yaw(random.between(0.0, TAU));
    if random.chance(0.3) {
        return shape.pane(
            Paint::matte(0xe8dcc8),
            upward(place.shift(0.0, 0.03, 0.0)),
            0.35,
            0.5,
        );
    }
    for (x, z, height) in [(0.0, 0.0, 0.34), (0.12, 0.05, 0.24), (-0.1, 0.08, 0.2)] {
        shape.strut(
            Paint::matte(0x78b058),
            place.shift(0.75, 0.0, 0.0),
            TRIANGLE,
            &[[x, 0.0, z, 0.05], [x * 2.2, height, z * 2.0, 0.0]],
        );
    }
}
