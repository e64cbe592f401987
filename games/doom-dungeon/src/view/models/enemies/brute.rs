//! The brute.

use crate::view::models::body_parts::{
    AMBIENT_GLOW, BONE, Biped, EnemyModel, Limbs, MAW, eyes, horns, shin,
};
use crate::view::models::primitives::{
    HEXAGON, IDENTITY, Knot, Primitives, SIDES, SQUARE, TRIANGLE,
};
use shared::scene::{EdgeLoop, Material, Mesh, Transform, vec3};

const BLACK: Material = Material::matte(0x18161e).gloss(0.7);
const BRASS: Material = Material::matte(0xf4d060).gloss(0.8).glow(AMBIENT_GLOW);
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
            shape.block(BRASS, Transform::at(0.0, 0.05, 0.3), vec3(0.42, 0.3, 0.12));
        });
    }),
    head: Mesh::new(|shape| {
        shape.loft(
            BRASS,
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
    limbs: Limbs::Biped(Biped {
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
                BRASS,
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
        shin: Mesh::new(|shape| shin(shape, BRASS, 0.45, 0.17)),
        shoulder: vec3(0.86, 1.05, 0.0),
        hip_width: 0.3,
        arm_length: 0.58,
        leg_length: 0.45,
        knee_bend: 0.3,
    }),
    scale: 1.0,
};
