//! The mortar, and its shell.

use crate::view::models::body_parts::{AMBIENT_GLOW, BONE, EnemyModel, Limbs, eyes, horns};
use crate::view::models::primitives::{
    DIAMOND, HEXAGON, IDENTITY, Knot, OCTAGON, Primitives, upward,
};
use shared::scene::{EdgeLoop, Material, Mesh, Transform, vec3};
use std::f32::consts::TAU;

const TEAL: Material = Material::matte(0x14b4b8).gloss(0.7).glow(AMBIENT_GLOW);
const IRON: Material = Material::matte(0x243440).gloss(0.7).glow(AMBIENT_GLOW);
const HOT: Material = Material::unlit(0xffa020);

/// Of radius 1.
pub static SHELL: Mesh = Mesh::new(|shape| {
    let loops = [
        EdgeLoop::at(-1.0).radius(0.4),
        EdgeLoop::at(-0.45).radius(0.9),
        EdgeLoop::at(0.45).radius(0.9),
        EdgeLoop::at(1.3),
    ];
    shape.loft_z(IRON, IDENTITY, HEXAGON, &loops);
    shape.loft_z(
        HOT,
        IDENTITY,
        HEXAGON,
        &[
            EdgeLoop::at(-0.25).radius(0.97),
            EdgeLoop::at(0.25).radius(0.97),
        ],
    );
    shape.octahedron(HOT, Transform::at(0.0, 0.0, -1.1).stretch(0.4, 0.4, 0.7));
});

/// A crab under a studded dome, with a barrel for a head.
pub static MORTAR: EnemyModel = EnemyModel {
    torso: Mesh::new(|shape| {
        shape.loft(
            TEAL,
            IDENTITY,
            OCTAGON,
            &[
                EdgeLoop::at(0.12).radius(0.8),
                EdgeLoop::at(0.48).radius(0.66),
                EdgeLoop::at(0.72).radius(0.36),
            ],
        );
        shape.loft(
            BONE,
            IDENTITY,
            OCTAGON,
            &[
                EdgeLoop::at(0.05).radius(0.78),
                EdgeLoop::at(0.14).radius(0.84),
            ],
        );
        shape.sleeve(
            IRON,
            IDENTITY,
            OCTAGON,
            &[
                EdgeLoop::at(-0.3).radius(0.5),
                EdgeLoop::at(0.05).radius(0.68),
            ],
        );
        shape.detail(|shape| {
            for index in 0..8 {
                let stud = IDENTITY
                    .yaw(TAU * index as f32 / 8.0)
                    .translate(0.0, 0.36, 0.7)
                    .pitch(-0.5);
                shape.octahedron(BONE, stud.stretch(0.1, 0.1, 0.2));
            }
            eyes(shape, 0xffe040, vec3(0.17, -0.07, 0.7), 0.25);
            horns(
                shape,
                BONE,
                [
                    Knot::at(0.25, -0.22, 0.55).radius(0.07),
                    Knot::at(0.3, -0.28, 0.85).radius(0.06),
                    Knot::at(0.08, -0.26, 1.0),
                ],
            );
        });
    }),
    head: Mesh::new(|shape| {
        let barrel = IDENTITY.pitch(0.25);
        shape.loft(
            IRON,
            barrel,
            OCTAGON,
            &[
                EdgeLoop::at(-0.5).radius(0.3),
                EdgeLoop::at(0.15).radius(0.23),
                EdgeLoop::at(0.4).radius(0.34),
            ],
        );
        shape.detail(|shape| {
            shape.sleeve(
                HOT,
                barrel,
                OCTAGON,
                &[
                    EdgeLoop::at(-0.04).radius(0.27),
                    EdgeLoop::at(0.1).radius(0.255),
                ],
            );
            shape.disc(HOT, upward(barrel.translate(0.0, 0.41, 0.0)), OCTAGON, 0.26);
        });
    }),
    limbs: Limbs::Legs(Mesh::new(|shape| {
        let knee = Knot::at(0.0, 0.12, 0.55);
        shape.strut(
            IRON,
            IDENTITY,
            DIAMOND,
            &[Knot::at(0.0, -0.15, 0.0).radius(0.1), knee.radius(0.1)],
        );
        shape.strut(
            TEAL,
            IDENTITY,
            DIAMOND,
            &[
                Knot::at(0.0, 0.32, 0.5),
                knee.radius(0.18),
                Knot::at(0.0, -0.52, 0.7).radius(0.02),
            ],
        );
    })),
    scale: 1.0,
};
