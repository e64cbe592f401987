//! The shield-bearer, and its shield.

use crate::view::models::body_parts::{AMBIENT_GLOW, Biped, EnemyModel, Limbs, MAW, eyes, shin};
use crate::view::models::primitives::{
    CHAMFERED, DIAMOND, HEXAGON, IDENTITY, Lift, Primitives, SIDES, SQUARE,
};
use shared::scene::{EdgeLoop, Material, Mesh, Section, Transform, vec3};

const COBALT: Material = Material::matte(0x2860f0).gloss(0.5).glow(AMBIENT_GLOW);
const STEEL: Material = Material::matte(0xc8dcf8).gloss(0.9).glow(AMBIENT_GLOW);
const FLESH: Material = Material::matte(0xff7898).gloss(0.3).glow(0.5);
const CREST: Material = Material::matte(0xffd838).glow(0.6);
/// A flat front, and two sides that fall back.
const BOWED: Section = Section(&[(0.55, 1.0), (1.0, -1.0), (-1.0, -1.0), (-0.55, 1.0)]);

/// As tall as its bearer's chin, and centred.
pub static SHIELD: Mesh = Mesh::new(|shape| {
    for (material, size, forward) in [(STEEL, 1.0, 0.0), (COBALT, 0.84, 0.045)] {
        let loops = [(-0.92, 0.2), (-0.4, 0.62), (0.52, 0.7), (0.68, 0.52)].map(|(y, width)| {
            EdgeLoop::at(y * size)
                .radii(width * size, 0.09)
                .forward(forward)
        });
        shape.loft(material, IDENTITY, BOWED, &loops);
    }
    shape.detail(|shape| {
        for side in SIDES {
            for y in [-0.2, -0.42] {
                let stripe = Transform::at(side * 0.1, y, 0.145).roll(side * 0.6);
                shape.rectangle(CREST, stripe, 0.29, 0.09);
            }
        }
        shape.octahedron(
            STEEL,
            Transform::at(0.0, 0.2, 0.13).stretch(0.22, 0.26, 0.22),
        );
    });
});

/// A knight in blue who is bare at the belly and the back, so that it is plain where to shoot.
pub static SHIELD_BEARER: EnemyModel = EnemyModel {
    torso: Mesh::new(|shape| {
        shape.sleeve(
            FLESH,
            IDENTITY,
            HEXAGON,
            &[
                EdgeLoop::at(0.0).radii(0.3, 0.24),
                EdgeLoop::at(0.25).radii(0.4, 0.36),
                EdgeLoop::at(0.6).radii(0.42, 0.32).forward(-0.06),
            ],
        );
        shape.loft(
            COBALT,
            IDENTITY,
            HEXAGON,
            &[
                EdgeLoop::at(0.5).radii(0.48, 0.35),
                EdgeLoop::at(0.72).radii(0.52, 0.34),
                EdgeLoop::at(0.86).radius(0.2),
            ],
        );
        shape.loft(
            COBALT,
            IDENTITY,
            HEXAGON,
            &[
                EdgeLoop::at(-0.24).radii(0.46, 0.34),
                EdgeLoop::at(0.06).radii(0.33, 0.27),
            ],
        );
        shape.rough_ball(FLESH, Transform::at(0.0, 0.55, -0.3).scale(0.36));
    }),
    head: Mesh::new(|shape| {
        shape.loft(
            STEEL,
            IDENTITY,
            CHAMFERED,
            &[
                EdgeLoop::at(-0.22).radius(0.21),
                EdgeLoop::at(0.14).radius(0.2),
                EdgeLoop::at(0.26).radius(0.09),
            ],
        );
        shape.loft_z(
            CREST,
            IDENTITY,
            DIAMOND,
            &[
                EdgeLoop::at(-0.5).lift(0.1),
                EdgeLoop::at(-0.1).radii(0.08, 0.2).lift(0.32),
                EdgeLoop::at(0.22).radii(0.06, 0.12).lift(0.34),
            ],
        );
        shape.detail(|shape| {
            shape.rectangle(MAW, Transform::at(0.0, 0.03, 0.21), 0.33, 0.12);
            eyes(shape, 0x80f8ff, vec3(0.08, 0.03, 0.235), 0.12);
        });
    }),
    limbs: Limbs::Biped(Biped {
        arm: Mesh::new(|shape| {
            shape.rough_ball(STEEL, IDENTITY.stretch(0.27, 0.22, 0.27));
            shape.sleeve(
                FLESH,
                IDENTITY,
                SQUARE,
                &[
                    EdgeLoop::at(-0.44).radius(0.08),
                    EdgeLoop::at(0.0).radius(0.12),
                ],
            );
        }),
        forearm: Mesh::new(|shape| {
            shape.loft(
                COBALT,
                IDENTITY,
                SQUARE,
                &[
                    EdgeLoop::at(-0.44).radius(0.11),
                    EdgeLoop::at(-0.3).radius(0.15),
                    EdgeLoop::at(0.04).radius(0.09),
                ],
            )
        }),
        thigh: Mesh::new(|shape| {
            shape.sleeve(
                COBALT,
                IDENTITY,
                SQUARE,
                &[
                    EdgeLoop::at(-0.48).radius(0.11),
                    EdgeLoop::at(0.0).radius(0.15),
                ],
            )
        }),
        shin: Mesh::new(|shape| shin(shape, STEEL, 0.45, 0.12)),
        shoulder: vec3(0.58, 0.7, 0.0),
        hip_width: 0.24,
        arm_length: 0.4,
        leg_length: 0.45,
        knee_bend: 0.25,
    }),
    scale: 1.0,
};
