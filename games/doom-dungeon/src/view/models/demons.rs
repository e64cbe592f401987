//! The four common enemies.

use super::body_parts::{AMBIENT_GLOW, BONE, EnemyModel, eyes, horns, shin};
use super::primitives::{
    DIAMOND, HEXAGON, IDENTITY, Knot, Lift, Primitives, SIDES, SQUARE, TRIANGLE,
};
use shared::scene::{EdgeLoop, Material, Mesh, Shape, Transform, vec3};

const MAW: Material = Material::unlit(0x2a0810);

const RED: Material = Material::matte(0xf0362c).gloss(0.25).glow(AMBIENT_GLOW);
const DARK_RED: Material = Material::matte(0x8a1830).gloss(0.2).glow(AMBIENT_GLOW);

/// A horned imp, with the fire that will burst it in its belly.
pub static GRUNT: EnemyModel = EnemyModel {
    torso: Mesh::new(|shape| {
        shape.sleeve(
            RED,
            IDENTITY,
            HEXAGON,
            &[
                EdgeLoop::at(-0.12).radii(0.12, 0.1),
                EdgeLoop::at(0.12).radii(0.27, 0.22).forward(0.03),
                EdgeLoop::at(0.55).radii(0.43, 0.26).forward(0.05),
                EdgeLoop::at(0.78).radii(0.1, 0.08).forward(0.05),
            ],
        );
        shape.detail(|shape| {
            let belly = Transform::at(0.0, 0.28, 0.282).pitch(0.14);
            shape.disc(DARK_RED, belly, HEXAGON, 0.16);
            shape.octahedron(
                Material::matte(0xffc030).glow(0.85),
                belly.stretch(0.13, 0.15, 0.08),
            );
            horns(
                shape,
                BONE,
                [
                    Knot::at(0.33, 0.6, 0.0).radius(0.08),
                    Knot::at(0.52, 0.9, -0.08),
                ],
            );
        });
    }),
    head: Mesh::new(|shape| {
        shape.loft(
            RED,
            IDENTITY,
            HEXAGON,
            &[
                EdgeLoop::at(-0.22).radii(0.13, 0.11).forward(0.07),
                EdgeLoop::at(0.04).radii(0.23, 0.19),
                EdgeLoop::at(0.21).radii(0.14, 0.12).forward(-0.02),
            ],
        );
        shape.detail(|shape| {
            eyes(shape, 0xfff060, vec3(0.085, 0.035, 0.205), 0.13);
            shape.rectangle(MAW, Transform::at(0.0, -0.12, 0.192), 0.17, 0.1);
            horns(
                shape,
                BONE,
                [
                    Knot::at(0.06, -0.17, 0.19).radius(0.025),
                    Knot::at(0.08, -0.05, 0.23),
                ],
            );
            horns(
                shape,
                BONE,
                [
                    Knot::at(0.15, 0.12, 0.0).radius(0.075),
                    Knot::at(0.34, 0.24, 0.03).radius(0.055),
                    Knot::at(0.3, 0.5, 0.1),
                ],
            );
        });
    }),
    arm: Mesh::new(|shape| {
        shape.sleeve(
            RED,
            IDENTITY,
            DIAMOND,
            &[
                EdgeLoop::at(-0.4).radius(0.08),
                EdgeLoop::at(-0.06).radius(0.16),
                EdgeLoop::at(0.1),
            ],
        )
    }),
    forearm: Mesh::new(|shape| {
        shape.sleeve(
            DARK_RED,
            IDENTITY,
            DIAMOND,
            &[
                EdgeLoop::at(-0.44),
                EdgeLoop::at(-0.3).radii(0.15, 0.14),
                EdgeLoop::at(0.05).radius(0.08),
            ],
        );
        shape.detail(|shape| claws(shape, -0.34, 0.26));
    }),
    thigh: Mesh::new(|shape| {
        shape.sleeve(
            DARK_RED,
            IDENTITY,
            DIAMOND,
            &[
                EdgeLoop::at(-0.47).radius(0.1),
                EdgeLoop::at(0.06).radii(0.17, 0.19),
            ],
        )
    }),
    shin: Mesh::new(|shape| shin(shape, DARK_RED, 0.44, 0.085)),
    shoulder: vec3(0.45, 0.56, 0.05),
    hip_width: 0.18,
    arm_length: 0.38,
    leg_length: 0.44,
    knee_bend: 0.3,
    scale: 1.0,
};

const ORANGE: Material = Material::matte(0xff9418).gloss(0.35).glow(AMBIENT_GLOW);
const UMBER: Material = Material::matte(0x8a3a14).gloss(0.3).glow(AMBIENT_GLOW);

/// A low raptor, with a crest, a tail and blades for hands.
pub static RUNNER: EnemyModel = EnemyModel {
    torso: Mesh::new(|shape| {
        shape.loft_z(
            ORANGE,
            IDENTITY,
            HEXAGON,
            &[
                EdgeLoop::at(-1.15).lift(0.42),
                EdgeLoop::at(-0.25).radius(0.14).lift(0.05),
                EdgeLoop::at(0.15).radii(0.26, 0.24).lift(0.17),
                EdgeLoop::at(0.42).radii(0.1, 0.12).lift(0.38),
            ],
        );
        shape.detail(|shape| {
            for (z, y) in [(0.15, 0.38), (-0.08, 0.26), (-0.34, 0.2)] {
                shape.strut(
                    UMBER,
                    IDENTITY,
                    TRIANGLE,
                    &[
                        Knot::at(0.0, y, z).radius(0.08),
                        Knot::at(0.0, y + 0.36, z - 0.22),
                    ],
                );
            }
        });
    }),
    head: Mesh::new(|shape| {
        shape.loft_z(
            ORANGE,
            IDENTITY,
            DIAMOND,
            &[
                EdgeLoop::at(-0.2).lift(0.05),
                EdgeLoop::at(0.0).radii(0.22, 0.19).lift(0.02),
                EdgeLoop::at(0.38).radii(0.06, 0.04).lift(-0.03),
            ],
        );
        shape.detail(|shape| {
            shape.loft_z(
                UMBER,
                Transform::at(0.0, -0.1, 0.0).pitch(0.45),
                DIAMOND,
                &[EdgeLoop::at(0.0).radii(0.14, 0.07), EdgeLoop::at(0.32)],
            );
            for side in SIDES {
                shape.octahedron(
                    Material::unlit(0xd0ffff),
                    Transform::at(side * 0.1, 0.09, 0.1)
                        .roll(side * 0.5)
                        .stretch(0.07, 0.04, 0.07),
                );
            }
            horns(
                shape,
                BONE,
                [
                    Knot::at(0.06, -0.03, 0.25).radius(0.025),
                    Knot::at(0.06, -0.17, 0.27),
                ],
            );
            horns(
                shape,
                UMBER,
                [
                    Knot::at(0.11, 0.08, -0.02).radius(0.07),
                    Knot::at(0.38, 0.34, -0.22),
                ],
            );
        });
    }),
    arm: Mesh::new(|shape| {
        shape.sleeve(
            ORANGE,
            IDENTITY,
            TRIANGLE,
            &[
                EdgeLoop::at(-0.3).radius(0.045),
                EdgeLoop::at(0.04).radius(0.08),
            ],
        )
    }),
    forearm: Mesh::new(|shape| {
        shape.sleeve(
            BONE,
            IDENTITY,
            TRIANGLE,
            &[
                EdgeLoop::at(-0.6).forward(-0.14),
                EdgeLoop::at(-0.2).radii(0.04, 0.09).forward(0.03),
                EdgeLoop::at(0.04).radius(0.04),
            ],
        )
    }),
    thigh: Mesh::new(|shape| {
        shape.sleeve(
            ORANGE,
            IDENTITY,
            DIAMOND,
            &[
                EdgeLoop::at(-0.5).radii(0.06, 0.07),
                EdgeLoop::at(-0.08).radii(0.13, 0.2),
                EdgeLoop::at(0.12),
            ],
        )
    }),
    shin: Mesh::new(|shape| shin(shape, UMBER, 0.48, 0.05)),
    shoulder: vec3(0.26, 0.2, 0.22),
    hip_width: 0.2,
    arm_length: 0.28,
    leg_length: 0.48,
    knee_bend: 0.7,
    scale: 1.0,
};

const BLACK: Material = Material::matte(0x34323f).gloss(0.7);
const IRON: Material = Material::matte(0x737890).gloss(0.8);
const EMBER: Material = Material::unlit(0xff5a20);

/// All shoulders and fists, in black plate with embers in its seams.
pub static BRUTE: EnemyModel = EnemyModel {
    torso: Mesh::new(|shape| {
        shape.loft(
            BLACK,
            IDENTITY,
            HEXAGON,
            &[
                EdgeLoop::at(-0.15).radii(0.36, 0.26),
                EdgeLoop::at(0.3).radii(0.48, 0.36).forward(0.04),
                EdgeLoop::at(1.0).radii(0.8, 0.46).forward(0.02),
                EdgeLoop::at(1.5).radii(0.36, 0.24).forward(-0.08),
            ],
        );
        shape.detail(|shape| {
            for side in SIDES {
                for (y, z, length) in [(0.72, 0.465, 0.4), (0.5, 0.44, 0.3)] {
                    shape.rectangle(
                        EMBER,
                        Transform::at(side * length * 0.44, y, z)
                            .pitch(0.11)
                            .roll(side * 0.45),
                        length,
                        0.07,
                    );
                }
            }
            shape.block(IRON, Transform::at(0.0, 0.05, 0.3), vec3(0.42, 0.3, 0.12));
        });
    }),
    head: Mesh::new(|shape| {
        shape.loft(
            IRON,
            IDENTITY,
            HEXAGON,
            &[
                EdgeLoop::at(-0.26).radii(0.17, 0.18).forward(0.05),
                EdgeLoop::at(0.1).radii(0.25, 0.23),
                EdgeLoop::at(0.25).radius(0.12),
            ],
        );
        shape.detail(|shape| {
            shape.rectangle(MAW, Transform::at(0.0, 0.02, 0.235), 0.29, 0.15);
            eyes(shape, 0xff6a30, vec3(0.08, 0.025, 0.26), 0.12);
            horns(
                shape,
                BONE,
                [
                    Knot::at(0.15, -0.18, 0.15).radius(0.07),
                    Knot::at(0.33, -0.14, 0.36).radius(0.05),
                    Knot::at(0.33, 0.16, 0.46),
                ],
            );
        });
    }),
    arm: Mesh::new(|shape| {
        shape.sleeve(
            BLACK,
            IDENTITY,
            SQUARE,
            &[
                EdgeLoop::at(-0.62).radii(0.14, 0.15),
                EdgeLoop::at(-0.1).radii(0.2, 0.21),
            ],
        );
        shape.sleeve(
            IRON,
            IDENTITY,
            HEXAGON,
            &[
                EdgeLoop::at(-0.2),
                EdgeLoop::at(-0.18).radii(0.37, 0.33),
                EdgeLoop::at(0.16).radii(0.3, 0.26),
                EdgeLoop::at(0.3),
            ],
        );
        shape.detail(|shape| {
            shape.strut(
                BONE,
                IDENTITY,
                TRIANGLE,
                &[
                    Knot::at(0.0, 0.2, 0.0).radius(0.12),
                    Knot::at(0.0, 0.68, -0.05),
                ],
            )
        });
    }),
    forearm: Mesh::new(|shape| {
        shape.loft(
            BLACK,
            IDENTITY,
            SQUARE,
            &[
                EdgeLoop::at(-0.88).radii(0.2, 0.21),
                EdgeLoop::at(-0.58).radii(0.28, 0.29),
                EdgeLoop::at(0.06).radii(0.13, 0.14),
            ],
        );
        shape.detail(|shape| {
            shape.sleeve(
                EMBER,
                IDENTITY,
                SQUARE,
                &[
                    EdgeLoop::at(-0.5).radii(0.272, 0.282),
                    EdgeLoop::at(-0.43).radii(0.256, 0.266),
                ],
            )
        });
    }),
    thigh: Mesh::new(|shape| {
        shape.sleeve(
            BLACK,
            IDENTITY,
            SQUARE,
            &[
                EdgeLoop::at(-0.5).radii(0.16, 0.17),
                EdgeLoop::at(0.08).radii(0.21, 0.23),
            ],
        )
    }),
    shin: Mesh::new(|shape| shin(shape, IRON, 0.45, 0.17)),
    shoulder: vec3(0.86, 1.05, 0.0),
    hip_width: 0.3,
    arm_length: 0.58,
    leg_length: 0.45,
    knee_bend: 0.3,
    scale: 1.0,
};

const PURPLE: Material = Material::matte(0xa64dff).gloss(0.35).glow(AMBIENT_GLOW);
const INDIGO: Material = Material::matte(0x4c2aa0).gloss(0.2).glow(AMBIENT_GLOW);
const VENOM: Material = Material::matte(0x9dff4a).glow(0.85);

/// Tall and thin in a robe, with one great eye.
pub static SHOOTER: EnemyModel = EnemyModel {
    torso: Mesh::new(|shape| {
        shape.sleeve(
            INDIGO,
            IDENTITY,
            HEXAGON,
            &[
                EdgeLoop::at(-0.5).radii(0.4, 0.34),
                EdgeLoop::at(0.12).radii(0.15, 0.13),
            ],
        );
        shape.sleeve(
            PURPLE,
            IDENTITY,
            HEXAGON,
            &[
                EdgeLoop::at(0.1).radii(0.15, 0.13),
                EdgeLoop::at(0.52).radii(0.34, 0.19).forward(0.02),
                EdgeLoop::at(0.72).radius(0.06).forward(0.06),
            ],
        );
        shape.detail(|shape| {
            horns(
                shape,
                INDIGO,
                [
                    Knot::at(0.18, 0.5, -0.12).radius(0.12),
                    Knot::at(0.55, 0.9, -0.25).radius(0.06),
                    Knot::at(0.48, 1.3, -0.2),
                ],
            );
            shape.octahedron(
                VENOM,
                Transform::at(0.0, 0.38, 0.18).stretch(0.07, 0.12, 0.06),
            );
        });
    }),
    head: Mesh::new(|shape| {
        shape.loft_z(
            PURPLE,
            IDENTITY,
            HEXAGON,
            &[
                EdgeLoop::at(-0.5).lift(0.3),
                EdgeLoop::at(-0.02).radii(0.32, 0.29).lift(0.02),
                EdgeLoop::at(0.2).radii(0.23, 0.2),
            ],
        );
        shape.detail(|shape| {
            shape.disc(
                VENOM,
                Transform::at(0.0, 0.01, 0.21).stretch(1.0, 0.8, 1.0),
                HEXAGON,
                0.18,
            );
            shape.disc(
                MAW,
                Transform::at(0.0, 0.01, 0.225).stretch(0.35, 1.0, 1.0),
                DIAMOND,
                0.14,
            );
            horns(
                shape,
                Material::matte(0xff70b8),
                [
                    Knot::at(0.09, -0.2, 0.12).radius(0.055),
                    Knot::at(0.12, -0.55, 0.2),
                ],
            );
        });
    }),
    arm: Mesh::new(|shape| {
        shape.sleeve(
            PURPLE,
            IDENTITY,
            TRIANGLE,
            &[
                EdgeLoop::at(-0.44).radius(0.045),
                EdgeLoop::at(0.04).radius(0.08),
            ],
        )
    }),
    forearm: Mesh::new(|shape| {
        shape.loft(
            INDIGO,
            IDENTITY,
            DIAMOND,
            &[
                EdgeLoop::at(-0.38).radius(0.13),
                EdgeLoop::at(0.04).radius(0.05),
            ],
        );
        shape.detail(|shape| shape.octahedron(VENOM, Transform::at(0.0, -0.46, 0.0).scale(0.1)));
    }),
    thigh: Mesh::new(|shape| {
        shape.detail(|shape| {
            shape.sleeve(
                INDIGO,
                IDENTITY,
                TRIANGLE,
                &[
                    EdgeLoop::at(-0.55).radius(0.06),
                    EdgeLoop::at(-0.2).radius(0.07),
                ],
            )
        })
    }),
    shin: Mesh::new(|shape| shin(shape, PURPLE, 0.52, 0.05)),
    shoulder: vec3(0.34, 0.5, 0.02),
    hip_width: 0.12,
    arm_length: 0.42,
    leg_length: 0.52,
    knee_bend: 0.15,
    scale: 1.0,
};

fn claws(shape: &mut Shape, y: f32, length: f32) {
    for x in [-0.08, 0.0, 0.08] {
        shape.strut(
            BONE,
            IDENTITY,
            TRIANGLE,
            &[
                Knot::at(x, y, 0.03).radius(0.04),
                Knot::at(x * 1.6, y - length, -0.05),
            ],
        );
    }
}
