//! The Matriarch, at half its size.

use crate::view::models::body_parts::{Biped, EnemyModel, Limbs, eyes, horns};
use crate::view::models::primitives::{
    DIAMOND, HEXAGON, IDENTITY, Knot, Lift, OCTAGON, Primitives, SIDES, TRIANGLE,
};
use shared::scene::{EdgeLoop, Material, Mesh, Transform, vec3};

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
    limbs: Limbs::Biped(Biped {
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
    }),
    scale: 2.0,
};
