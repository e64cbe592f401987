//! The Stoker, at half its size.

use crate::view::models::body_parts::{Biped, EnemyModel, Limbs, eyes, horns, shin};
use crate::view::models::primitives::{HEXAGON, IDENTITY, Knot, OCTAGON, Primitives, SIDES};
use shared::scene::{EdgeLoop, Material, Mesh, Transform, vec3};

const ENAMEL: Material = Material::matte(0x9c38d8).gloss(0.7).glow(0.3);
const BRASS: Material = Material::matte(0xffe0a0).gloss(0.8).glow(0.3);
const FIRE: Material = Material::unlit(0xffa020);

/// A boiler on legs, with a furnace for a belly.
pub static STOKER: EnemyModel = EnemyModel {
    torso: Mesh::new(|shape| {
        shape.loft(
            ENAMEL,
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
                BRASS,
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
                    BRASS,
                    IDENTITY,
                    OCTAGON,
                    &[
                        EdgeLoop::at(y).radii(0.58, 0.5),
                        EdgeLoop::at(y + 0.07).radii(0.58, 0.5),
                    ],
                );
            }
            shape.loft_z(
                BRASS,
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
                shape.block(
                    ENAMEL,
                    Transform::at(x, 0.42, 0.57),
                    vec3(0.045, 0.44, 0.03),
                );
            }
        });
    }),
    head: Mesh::new(|shape| {
        shape.loft(
            BRASS,
            IDENTITY,
            OCTAGON,
            &[
                EdgeLoop::at(-0.24).radii(0.24, 0.22),
                EdgeLoop::at(0.08).radii(0.22, 0.2),
                EdgeLoop::at(0.24).radii(0.1, 0.09),
            ],
        );
        shape.detail(|shape| {
            shape.block(
                ENAMEL,
                Transform::at(0.0, 0.0, 0.17),
                vec3(0.36, 0.15, 0.12),
            );
            eyes(shape, 0xfff0a0, vec3(0.085, 0.0, 0.25), 0.13);
            horns(
                shape,
                ENAMEL,
                [
                    Knot::at(0.16, 0.1, 0.0).radius(0.06),
                    Knot::at(0.33, 0.18, 0.05).radius(0.045),
                    Knot::at(0.33, 0.42, 0.1),
                ],
            );
        });
    }),
    limbs: Limbs::Biped(Biped {
        arm: Mesh::new(|shape| {
            shape.rough_ball(BRASS, IDENTITY.scale(0.25));
            shape.sleeve(
                ENAMEL,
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
                ENAMEL,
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
                BRASS,
                [
                    Knot::at(0.17, -0.55, 0.0).radius(0.08),
                    Knot::at(0.25, -0.78, 0.0).radius(0.06),
                    Knot::at(0.07, -0.98, 0.0),
                ],
            );
        }),
        thigh: Mesh::new(|shape| {
            shape.sleeve(
                BRASS,
                IDENTITY,
                HEXAGON,
                &[
                    EdgeLoop::at(-0.46).radius(0.1),
                    EdgeLoop::at(0.06).radius(0.15),
                ],
            )
        }),
        shin: Mesh::new(|shape| shin(shape, ENAMEL, 0.41, 0.17)),
        shoulder: vec3(0.72, 0.72, 0.0),
        hip_width: 0.3,
        arm_length: 0.46,
        leg_length: 0.41,
        knee_bend: 0.35,
    }),
    scale: 2.0,
};
