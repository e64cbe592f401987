//! The grunt.

use crate::view::models::body_parts::{
    AMBIENT_GLOW, BONE, Biped, EnemyModel, Limbs, MAW, claws, eyes, horns, shin,
};
use crate::view::models::primitives::{DIAMOND, HEXAGON, IDENTITY, Knot, Primitives};
use shared::scene::{EdgeLoop, Material, Mesh, Transform, vec3};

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
    limbs: Limbs::Biped(Biped {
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
    }),
    scale: 1.0,
};
