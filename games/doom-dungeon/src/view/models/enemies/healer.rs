//! The healer.

use crate::view::models::body_parts::{EnemyModel, Limbs, MAW, eyes};
use crate::view::models::primitives::{DIAMOND, HEXAGON, IDENTITY, OCTAGON, Primitives};
use shared::scene::{EdgeLoop, Material, Mesh, Transform, vec3};
use std::f32::consts::{FRAC_PI_2, TAU};

const PEARL: Material = Material::matte(0xf0fff8).gloss(0.5).glow(0.5);
const MINT: Material = Material::matte(0x48f0a0).glow(0.8);
const GREEN: Material = Material::unlit(0x00a858);

/// A pale jellyfish under a wide cap, with a cross on each side of its lantern.
pub static HEALER: EnemyModel = EnemyModel {
    torso: Mesh::new(|shape| {
        shape.loft(
            PEARL,
            IDENTITY,
            OCTAGON,
            &[
                EdgeLoop::at(-0.34).radius(0.24),
                EdgeLoop::at(-0.2).radius(0.38),
                EdgeLoop::at(0.26).radius(0.38),
                EdgeLoop::at(0.55).radius(0.1),
            ],
        );
        shape.detail(|shape| {
            for side in 0..4 {
                let face = IDENTITY
                    .yaw(FRAC_PI_2 * side as f32)
                    .translate(0.0, 0.03, 0.39);
                shape.rectangle(GREEN, face, 0.38, 0.13);
                shape.rectangle(GREEN, face, 0.13, 0.38);
            }
        });
    }),
    head: Mesh::new(|shape| {
        shape.sleeve(
            MAW,
            IDENTITY,
            HEXAGON,
            &[
                EdgeLoop::at(-0.3).radius(0.12),
                EdgeLoop::at(0.05).radii(0.28, 0.24),
            ],
        );
        shape.loft(
            PEARL,
            IDENTITY,
            OCTAGON,
            &[
                EdgeLoop::at(0.03).radius(0.7),
                EdgeLoop::at(0.24).radius(0.48),
                EdgeLoop::at(0.38).radius(0.14),
            ],
        );
        shape.detail(|shape| {
            eyes(shape, 0x80ffc0, vec3(0.1, -0.1, 0.24), 0.15);
            for index in 0..8 {
                let drop = IDENTITY
                    .yaw(TAU * (index as f32 + 0.5) / 8.0)
                    .then(Transform::at(0.0, -0.08, 0.68));
                shape.octahedron(MINT, drop.stretch(0.07, 0.17, 0.07));
            }
        });
    }),
    limbs: Limbs::Tendrils(Mesh::new(|shape| {
        shape.sleeve(
            MINT,
            IDENTITY,
            DIAMOND,
            &[
                EdgeLoop::at(-1.05).radius(0.06),
                EdgeLoop::at(-0.3).radius(0.16),
                EdgeLoop::at(0.1).radius(0.08),
            ],
        )
    })),
    scale: 1.0,
};
