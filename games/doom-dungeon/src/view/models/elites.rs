//! What elites wear. Each faces away from the body.

use super::primitives::{DIAMOND, HEXAGON, IDENTITY, Knot, OCTAGON, Primitives, TRIANGLE};
use shared::scene::{EdgeLoop, Material, Mesh, Transform};

pub static PLATE: Mesh = Mesh::new(|shape| {
    let steel = Material::matte(0xb8c8e0).gloss(0.9).glow(0.4);
    let loops = [
        EdgeLoop::at(-1.2),
        EdgeLoop::at(-0.3).radii(0.8, 0.3),
        EdgeLoop::at(0.9).radii(0.85, 0.3),
    ];
    shape.loft(steel, IDENTITY, DIAMOND, &loops);
});

/// A fan of long feathers.
pub static VANES: Mesh = Mesh::new(|shape| {
    for (up, out, color) in [
        (0.85, 0.75, 0xd8ffff),
        (0.42, 0.85, 0x58e0ff),
        (0.02, 0.7, 0x2898ff),
    ] {
        let knots = [
            Knot::at(0.0, 0.0, 0.0).radius(0.03),
            Knot::at(0.0, up * 0.3, out * 0.5).radius(0.12),
            Knot::at(0.0, up, out),
        ];
        shape.strut(Material::matte(color).glow(0.8), IDENTITY, TRIANGLE, &knots);
    }
});

/// In a runner's colours, with a crack round it.
pub static EGG: Mesh = Mesh::new(|shape| {
    let loops = [
        EdgeLoop::at(-1.0).radius(0.4),
        EdgeLoop::at(-0.45).radius(0.9),
        EdgeLoop::at(0.15).radius(0.9),
        EdgeLoop::at(0.9).radius(0.5),
        EdgeLoop::at(1.2),
    ];
    shape.loft(
        Material::matte(0xffa838).glow(0.6),
        IDENTITY,
        OCTAGON,
        &loops,
    );
    shape.detail(|shape| {
        let crack = [
            EdgeLoop::at(-0.1).radius(1.0),
            EdgeLoop::at(0.1).radius(1.0),
        ];
        for tilt in [-0.3, 0.3] {
            shape.sleeve(
                Material::unlit(0x5a1c10),
                Transform::at(0.0, -0.1, 0.0).roll(tilt),
                HEXAGON,
                &crack,
            );
        }
    });
});
