//! The runner.

use crate::view::models::body_parts::{AMBIENT_GLOW, BONE, Biped, EnemyModel, Limbs, horns, shin};
use crate::view::models::primitives::{
    DIAMOND, HEXAGON, IDENTITY, Knot, Lift, Primitives, SIDES, TRIANGLE,
};
use shared::scene::{EdgeLoop, Material, Mesh, Transform, vec3};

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
    limbs: Limbs::Biped(Biped {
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
    }),
    scale: 1.0,
};
