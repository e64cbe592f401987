//! The three bosses, at half their size.

use super::body_parts::{BONE, EnemyModel, eyes, horns, shin};
use super::primitives::{
    CHAMFERED, DIAMOND, HEXAGON, IDENTITY, Knot, Lift, OCTAGON, Primitives, SIDES, SQUARE, TRIANGLE,
};
use shared::scene::{EdgeLoop, Material, Mesh, Transform, vec3};

const STONE: Material = Material::matte(0x6c9c94).glow(0.15);
const DARK_STONE: Material = Material::matte(0x2c4450).glow(0.15);
const MOSS: Material = Material::matte(0x90d040).glow(0.15);
const BRICK: Material = Material::matte(0xc0603c);
const RUST: Material = Material::matte(0x8a4428).gloss(0.4);
const RUNE: Material = Material::unlit(0x5cfff0);

/// A heap of the alleys' own rubble, with a lamp post still in its back.
pub static WRECKER: EnemyModel = EnemyModel {
    torso: Mesh::new(|shape| {
        shape.loft(
            DARK_STONE,
            IDENTITY,
            CHAMFERED,
            &[
                EdgeLoop::at(-0.14).radii(0.3, 0.22),
                EdgeLoop::at(0.1).radii(0.36, 0.26),
                EdgeLoop::at(0.34).radii(0.28, 0.22),
            ],
        );
        shape.loft(
            STONE,
            IDENTITY,
            CHAMFERED,
            &[
                EdgeLoop::at(0.28).radii(0.36, 0.26).forward(0.02),
                EdgeLoop::at(0.8).radii(0.62, 0.36),
                EdgeLoop::at(1.02).radii(0.52, 0.28).forward(-0.06),
            ],
        );
        shape.loft(
            MOSS,
            IDENTITY,
            CHAMFERED,
            &[
                EdgeLoop::at(1.02).radii(0.53, 0.29).forward(-0.06),
                EdgeLoop::at(1.1).radii(0.36, 0.18).forward(-0.1),
            ],
        );
        shape.strut(
            RUST,
            IDENTITY,
            SQUARE,
            &[
                Knot::at(0.25, 0.9, -0.2).radius(0.035),
                Knot::at(0.45, 1.75, -0.3).radius(0.025),
                Knot::at(0.3, 1.85, -0.1).radius(0.02),
            ],
        );
        shape.block(
            BRICK,
            IDENTITY.roll(0.3).translate(-0.02, 1.25, -0.25),
            vec3(0.36, 0.5, 0.14),
        );
        shape.detail(|shape| {
            shape.octahedron(
                Material::unlit(0xffd070),
                Transform::at(0.3, 1.76, -0.08).scale(0.09),
            );
            let chest = Transform::at(0.0, 0.56, 0.335).pitch(0.15);
            shape.disc(DARK_STONE, chest, OCTAGON, 0.19);
            shape.octahedron(RUNE, chest.stretch(0.14, 0.17, 0.09));
            for (side, tilt) in [(-1.0, 0.6), (1.0, 0.6), (-1.0, -0.7), (1.0, -0.7)] {
                shape.rectangle(
                    RUNE,
                    chest.roll(side * tilt).translate(side * 0.28, 0.0, 0.005),
                    0.17,
                    0.03,
                );
            }
        });
    }),
    head: Mesh::new(|shape| {
        shape.loft(
            STONE,
            IDENTITY,
            CHAMFERED,
            &[
                EdgeLoop::at(-0.12).radii(0.19, 0.17),
                EdgeLoop::at(0.16).radii(0.2, 0.18),
                EdgeLoop::at(0.23).radii(0.14, 0.12),
            ],
        );
        shape.block(
            DARK_STONE,
            Transform::at(0.0, -0.17, 0.06),
            vec3(0.42, 0.15, 0.38),
        );
        shape.block(
            DARK_STONE,
            Transform::at(0.0, 0.12, 0.17),
            vec3(0.44, 0.07, 0.12),
        );
        shape.detail(|shape| {
            eyes(shape, 0x5cfff0, vec3(0.09, 0.03, 0.195), 0.13);
            horns(
                shape,
                BONE,
                [
                    Knot::at(0.14, -0.12, 0.22).radius(0.035),
                    Knot::at(0.17, 0.0, 0.25),
                ],
            );
            horns(
                shape,
                RUST,
                [
                    Knot::at(0.12, 0.18, 0.0).radius(0.04),
                    Knot::at(0.22, 0.42, 0.0),
                ],
            );
        });
    }),
    arm: Mesh::new(|shape| {
        shape.sleeve(
            DARK_STONE,
            IDENTITY,
            HEXAGON,
            &[
                EdgeLoop::at(-0.55).radius(0.13),
                EdgeLoop::at(0.0).radius(0.17),
            ],
        );
        shape.loft(
            STONE,
            IDENTITY,
            CHAMFERED,
            &[
                EdgeLoop::at(-0.16).radii(0.25, 0.26),
                EdgeLoop::at(0.14).radii(0.27, 0.28),
                EdgeLoop::at(0.22).radius(0.22),
            ],
        );
        shape.loft(
            MOSS,
            IDENTITY,
            CHAMFERED,
            &[
                EdgeLoop::at(0.22).radius(0.22),
                EdgeLoop::at(0.27).radii(0.12, 0.13),
            ],
        );
    }),
    forearm: Mesh::new(|shape| {
        shape.loft(
            BRICK,
            IDENTITY,
            CHAMFERED,
            &[
                EdgeLoop::at(-0.42).radius(0.22),
                EdgeLoop::at(0.04).radius(0.15),
            ],
        );
        shape.sleeve(
            RUNE,
            IDENTITY,
            CHAMFERED,
            &[
                EdgeLoop::at(-0.48).radius(0.19),
                EdgeLoop::at(-0.42).radius(0.19),
            ],
        );
        shape.loft(
            STONE,
            IDENTITY,
            CHAMFERED,
            &[
                EdgeLoop::at(-0.86).radii(0.2, 0.22),
                EdgeLoop::at(-0.76).radii(0.27, 0.28),
                EdgeLoop::at(-0.48).radii(0.25, 0.26),
            ],
        );
    }),
    thigh: Mesh::new(|shape| {
        shape.sleeve(
            DARK_STONE,
            IDENTITY,
            HEXAGON,
            &[
                EdgeLoop::at(-0.44).radius(0.16),
                EdgeLoop::at(0.06).radius(0.2),
            ],
        )
    }),
    shin: Mesh::new(|shape| shin(shape, STONE, 0.39, 0.17)),
    shoulder: vec3(0.74, 0.82, 0.0),
    hip_width: 0.27,
    arm_length: 0.5,
    leg_length: 0.39,
    knee_bend: 0.28,
    scale: 2.0,
};

const IRON: Material = Material::matte(0x464252).gloss(0.7);
const COPPER: Material = Material::matte(0xe08040).gloss(0.8);
const FIRE: Material = Material::unlit(0xffa020);

/// A boiler on legs, with a furnace for a belly.
pub static STOKER: EnemyModel = EnemyModel {
    torso: Mesh::new(|shape| {
        shape.loft(
            IRON,
            IDENTITY,
            OCTAGON,
            &[
                EdgeLoop::at(-0.16).radii(0.3, 0.26),
                EdgeLoop::at(0.1).radii(0.54, 0.46),
                EdgeLoop::at(0.74).radii(0.56, 0.48),
                EdgeLoop::at(1.0).radii(0.3, 0.26),
            ],
        );
        for side in SIDES {
            let chimney = Transform::at(side * 0.36, 0.8, -0.26).roll(-side * 0.16);
            shape.loft(
                COPPER,
                chimney,
                OCTAGON,
                &[
                    EdgeLoop::at(0.0).radius(0.1),
                    EdgeLoop::at(0.66).radius(0.1),
                    EdgeLoop::at(0.82).radius(0.17),
                ],
            );
            shape.octahedron(
                FIRE,
                chimney.translate(0.0, 0.86, 0.0).stretch(0.13, 0.34, 0.13),
            );
        }
        shape.detail(|shape| {
            for y in [0.08, 0.7] {
                shape.loft(
                    COPPER,
                    IDENTITY,
                    OCTAGON,
                    &[
                        EdgeLoop::at(y).radii(0.58, 0.5),
                        EdgeLoop::at(y + 0.07).radii(0.58, 0.5),
                    ],
                );
            }
            shape.loft_z(
                COPPER,
                Transform::at(0.0, 0.42, 0.0),
                OCTAGON,
                &[
                    EdgeLoop::at(0.4).radii(0.33, 0.28),
                    EdgeLoop::at(0.54).radii(0.29, 0.25),
                ],
            );
            shape.disc(
                FIRE,
                Transform::at(0.0, 0.42, 0.55).stretch(1.15, 1.0, 1.0),
                OCTAGON,
                0.21,
            );
            shape.disc(
                Material::unlit(0xfff0a0),
                Transform::at(0.0, 0.36, 0.556),
                OCTAGON,
                0.12,
            );
            for x in [-0.13, 0.0, 0.13] {
                shape.block(IRON, Transform::at(x, 0.42, 0.57), vec3(0.045, 0.44, 0.03));
            }
        });
    }),
    head: Mesh::new(|shape| {
        shape.loft(
            COPPER,
            IDENTITY,
            OCTAGON,
            &[
                EdgeLoop::at(-0.24).radii(0.24, 0.22),
                EdgeLoop::at(0.08).radii(0.22, 0.2),
                EdgeLoop::at(0.24).radii(0.1, 0.09),
            ],
        );
        shape.detail(|shape| {
            shape.block(IRON, Transform::at(0.0, 0.0, 0.17), vec3(0.36, 0.15, 0.12));
            eyes(shape, 0xfff0a0, vec3(0.085, 0.0, 0.25), 0.13);
            horns(
                shape,
                IRON,
                [
                    Knot::at(0.16, 0.1, 0.0).radius(0.06),
                    Knot::at(0.33, 0.18, 0.05).radius(0.045),
                    Knot::at(0.33, 0.42, 0.1),
                ],
            );
        });
    }),
    arm: Mesh::new(|shape| {
        shape.rough_ball(COPPER, IDENTITY.scale(0.25));
        shape.sleeve(
            IRON,
            IDENTITY,
            HEXAGON,
            &[
                EdgeLoop::at(-0.52).radius(0.08),
                EdgeLoop::at(0.0).radius(0.12),
            ],
        );
    }),
    forearm: Mesh::new(|shape| {
        shape.loft(
            IRON,
            IDENTITY,
            OCTAGON,
            &[
                EdgeLoop::at(-0.6).radius(0.23),
                EdgeLoop::at(-0.1).radius(0.2),
                EdgeLoop::at(0.05).radius(0.1),
            ],
        );
        shape.loft(
            FIRE,
            IDENTITY,
            OCTAGON,
            &[
                EdgeLoop::at(-0.66).radius(0.17),
                EdgeLoop::at(-0.6).radius(0.19),
            ],
        );
        shape.loft(
            Material::matte(0xffc830),
            IDENTITY,
            OCTAGON,
            &[
                EdgeLoop::at(-0.42).radius(0.24),
                EdgeLoop::at(-0.3).radius(0.235),
            ],
        );
        horns(
            shape,
            COPPER,
            [
                Knot::at(0.17, -0.55, 0.0).radius(0.08),
                Knot::at(0.25, -0.78, 0.0).radius(0.06),
                Knot::at(0.07, -0.98, 0.0),
            ],
        );
    }),
    thigh: Mesh::new(|shape| {
        shape.sleeve(
            COPPER,
            IDENTITY,
            HEXAGON,
            &[
                EdgeLoop::at(-0.46).radius(0.1),
                EdgeLoop::at(0.06).radius(0.15),
            ],
        )
    }),
    shin: Mesh::new(|shape| shin(shape, IRON, 0.41, 0.17)),
    shoulder: vec3(0.72, 0.72, 0.0),
    hip_width: 0.3,
    arm_length: 0.46,
    leg_length: 0.41,
    knee_bend: 0.35,
    scale: 2.0,
};

const ICE: Material = Material::matte(0x48b8f0).gloss(0.5).glow(0.15);
const CHITIN: Material = Material::matte(0x182050).gloss(0.8);
const EGG: Material = Material::matte(0xb4ff50).glow(0.7);

/// A mantis queen, with a crown, a fan of spines and a sac of eggs.
pub static MATRIARCH: EnemyModel = EnemyModel {
    torso: Mesh::new(|shape| {
        shape.loft(
            CHITIN,
            IDENTITY,
            HEXAGON,
            &[
                EdgeLoop::at(-0.2).radius(0.15),
                EdgeLoop::at(0.02).radii(0.34, 0.26),
                EdgeLoop::at(0.28).radii(0.15, 0.14).forward(0.04),
            ],
        );
        shape.loft(
            ICE,
            IDENTITY,
            HEXAGON,
            &[
                EdgeLoop::at(0.24).radii(0.14, 0.13).forward(0.04),
                EdgeLoop::at(0.66).radii(0.42, 0.25).forward(0.08),
                EdgeLoop::at(0.9).radius(0.1).forward(0.16),
            ],
        );
        shape.loft_z(
            CHITIN,
            IDENTITY,
            OCTAGON,
            &[
                EdgeLoop::at(-1.3).lift(0.3),
                EdgeLoop::at(-0.95).radii(0.45, 0.4).lift(0.12),
                EdgeLoop::at(-0.5).radii(0.56, 0.46).lift(0.02),
                EdgeLoop::at(-0.1).radius(0.2),
            ],
        );
        for (out, up) in [(0.5, 1.45), (0.85, 1.2), (1.05, 0.8)] {
            horns(
                shape,
                CHITIN,
                [
                    Knot::at(0.15, 0.6, -0.1).radius(0.07),
                    Knot::at(out, up, -0.25).radius(0.055),
                ],
            );
            horns(
                shape,
                EGG,
                [
                    Knot::at(out, up, -0.25).radius(0.06),
                    Knot::at(out * 1.1, up + 0.35, 0.05),
                ],
            );
        }
        shape.detail(|shape| {
            for side in SIDES {
                for (x, y, z, size) in [
                    (0.5, 0.15, -0.45, 0.2),
                    (0.25, 0.42, -0.6, 0.18),
                    (0.4, 0.25, -0.9, 0.17),
                    (0.42, -0.2, -0.35, 0.14),
                ] {
                    shape.rough_ball(EGG, Transform::at(side * x, y, z).scale(size));
                }
            }
            shape.octahedron(
                Material::unlit(0xff4080),
                Transform::at(0.0, 0.55, 0.3).stretch(0.11, 0.18, 0.08),
            );
        });
    }),
    head: Mesh::new(|shape| {
        shape.loft(
            ICE,
            IDENTITY,
            HEXAGON,
            &[
                EdgeLoop::at(-0.27).radius(0.05).forward(0.12),
                EdgeLoop::at(0.04).radii(0.23, 0.18),
                EdgeLoop::at(0.2).radii(0.17, 0.12).forward(-0.04),
            ],
        );
        shape.detail(|shape| {
            eyes(shape, 0xff2060, vec3(0.08, 0.0, 0.2), 0.14);
            eyes(shape, 0xff2060, vec3(0.07, 0.1, 0.17), 0.08);
            horns(
                shape,
                CHITIN,
                [
                    Knot::at(0.1, -0.12, 0.12).radius(0.04),
                    Knot::at(0.17, -0.26, 0.22).radius(0.03),
                    Knot::at(0.03, -0.38, 0.26),
                ],
            );
            for (x, top) in [(0.0, 0.66), (0.1, 0.56), (0.18, 0.38)] {
                horns(
                    shape,
                    CHITIN,
                    [
                        Knot::at(x, 0.12, -0.02).radius(0.06),
                        Knot::at(x * 2.6, top, -0.1),
                    ],
                );
            }
        });
    }),
    arm: Mesh::new(|shape| {
        shape.sleeve(
            CHITIN,
            IDENTITY,
            DIAMOND,
            &[
                EdgeLoop::at(-0.58).radius(0.06),
                EdgeLoop::at(-0.04).radius(0.15),
                EdgeLoop::at(0.26),
            ],
        )
    }),
    forearm: Mesh::new(|shape| {
        shape.sleeve(
            ICE,
            IDENTITY,
            TRIANGLE,
            &[
                EdgeLoop::at(-1.15).forward(-0.3),
                EdgeLoop::at(-0.7).radii(0.05, 0.11),
                EdgeLoop::at(-0.25).radii(0.08, 0.15).forward(0.04),
                EdgeLoop::at(0.1),
            ],
        )
    }),
    thigh: Mesh::new(|shape| {
        shape.sleeve(
            ICE,
            IDENTITY,
            DIAMOND,
            &[
                EdgeLoop::at(-0.6).radius(0.08),
                EdgeLoop::at(-0.1).radii(0.17, 0.2),
                EdgeLoop::at(0.1),
            ],
        )
    }),
    shin: Mesh::new(|shape| {
        shape.sleeve(
            CHITIN,
            IDENTITY,
            DIAMOND,
            &[
                EdgeLoop::at(-0.6).radius(0.02),
                EdgeLoop::at(-0.05).radius(0.12),
                EdgeLoop::at(0.25),
            ],
        )
    }),
    shoulder: vec3(0.46, 0.64, 0.08),
    hip_width: 0.32,
    arm_length: 0.54,
    leg_length: 0.55,
    knee_bend: 0.55,
    scale: 2.0,
};
