//! The Wrecker, at half its size.

use crate::view::models::body_parts::{BONE, Biped, EnemyModel, Limbs, eyes, horns, shin};
use crate::view::models::primitives::{
    CHAMFERED, HEXAGON, IDENTITY, Knot, OCTAGON, Primitives, SQUARE,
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
    limbs: Limbs::Biped(Biped {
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
    }),
    scale: 2.0,
};
