//! The flyer.

use crate::view::models::body_parts::{AMBIENT_GLOW, BONE, EnemyModel, Limbs, horns};
use crate::view::models::primitives::{DIAMOND, HEXAGON, IDENTITY, Knot, Primitives, SIDES};
use shared::scene::{EdgeLoop, Material, Mesh, Shape, Transform};

const YELLOW: Material = Material::matte(0xffe020).gloss(0.5).glow(0.5);
const SOOT: Material = Material::matte(0x241c30).gloss(0.6).glow(AMBIENT_GLOW);
const MEMBRANE: Material = Material::matte(0x60e8ff).gloss(0.6).glow(0.65);

/// Half a wing: a membrane behind a spar. Each station is a distance out and the width there.
fn wing(shape: &mut Shape, stations: [(f32, f32); 3]) {
    let loops = stations.map(|(out, width)| EdgeLoop::at(out).radii(width, 0.025));
    shape.loft_z(MEMBRANE, IDENTITY, DIAMOND, &loops);
    let spar = stations.map(|(out, width)| Knot::at(width, 0.0, out).radius(0.045));
    shape.strut(SOOT, IDENTITY, DIAMOND, &spar);
}

/// A hornet with a lance for a face.
pub static FLYER: EnemyModel = EnemyModel {
    torso: Mesh::new(|shape| {
        shape.rough_ball(
            SOOT,
            Transform::at(0.0, 0.08, 0.08).stretch(0.36, 0.32, 0.38),
        );
        for y in [0.0, -0.15] {
            horns(
                shape,
                YELLOW,
                [
                    Knot::at(0.2, y, 0.15).radius(0.05),
                    Knot::at(0.48, y - 0.08, 0.3).radius(0.04),
                    Knot::at(0.32, y - 0.34, 0.42),
                ],
            );
        }
    }),
    head: Mesh::new(|shape| {
        shape.rough_ball(YELLOW, IDENTITY.stretch(0.27, 0.25, 0.26));
        shape.strut(
            BONE,
            IDENTITY,
            DIAMOND,
            &[
                Knot::at(0.0, -0.06, 0.15).radius(0.09),
                Knot::at(0.0, -0.26, 0.7),
            ],
        );
        shape.detail(|shape| {
            for side in SIDES {
                let eye = Transform::at(side * 0.14, 0.04, 0.17).roll(side * 0.6);
                shape.octahedron(Material::unlit(0xff2040), eye.stretch(0.15, 0.09, 0.1));
            }
            horns(
                shape,
                SOOT,
                [
                    Knot::at(0.07, 0.15, 0.05).radius(0.04),
                    Knot::at(0.16, 0.42, 0.1).radius(0.03),
                    Knot::at(0.32, 0.48, 0.25),
                ],
            );
        });
    }),
    limbs: Limbs::Wings {
        inner: Mesh::new(|shape| wing(shape, [(0.0, 0.08), (0.3, 0.24), (0.57, 0.3)])),
        outer: Mesh::new(|shape| wing(shape, [(0.0, 0.3), (0.35, 0.24), (0.8, 0.0)])),
        tail: Mesh::new(|shape| {
            let loops = [
                EdgeLoop::at(-0.85).forward(0.3),
                EdgeLoop::at(-0.55).radius(0.14).forward(0.06),
                EdgeLoop::at(-0.4).radius(0.26),
                EdgeLoop::at(-0.26).radius(0.32).forward(-0.03),
                EdgeLoop::at(-0.12).radius(0.3).forward(-0.03),
                EdgeLoop::at(0.08).radius(0.16),
            ];
            for (stripe, band) in loops.windows(2).enumerate() {
                shape.sleeve([SOOT, YELLOW][stripe % 2], IDENTITY, HEXAGON, band);
            }
        }),
    },
    scale: 1.0,
};
