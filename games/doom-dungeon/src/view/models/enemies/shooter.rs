//! The shooter.

use crate::view::models::body_parts::{AMBIENT_GLOW, Biped, EnemyModel, Limbs, MAW, horns, shin};
use crate::view::models::primitives::{
    DIAMOND, HEXAGON, IDENTITY, Knot, Lift, Primitives, TRIANGLE,
};
use shared::scene::{EdgeLoop, Material, Mesh, Transform, vec3};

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
    limbs: Limbs::Biped(Biped {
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
            shape
                .detail(|shape| shape.octahedron(VENOM, Transform::at(0.0, -0.46, 0.0).scale(0.1)));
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
    }),
    scale: 1.0,
};
