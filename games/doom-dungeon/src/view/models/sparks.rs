//! The meshes of effects. They are white and of radius 1, and are tinted when they are drawn.

use super::{DIAMOND, Forms, HERE, OCTAGON, TRIANGLE, upward};
use shared::draw::{Color, mix};
use shared::scene::{Material, Mesh, Shape, Transform, Vec3};
use shared::sim::math::{Vec2, progress};
use std::f32::consts::TAU;

const LIGHT: Material = Material::unlit(0xffffff);

/// It trails back from the origin.
pub static SPARK: Mesh = Mesh::new(|shape| {
    shape.barrel(
        LIGHT,
        HERE,
        TRIANGLE,
        &[[-1.0, 0.0, 0.0, 0.0], [0.0, 1.0, 1.0, 0.0]],
    )
});
/// From the origin to one ahead.
pub static BEAM: Mesh = Mesh::new(|shape| {
    shape.barrel(
        LIGHT,
        HERE,
        TRIANGLE,
        &[[0.0, 0.4, 0.4, 0.0], [1.0, 1.0, 1.0, 0.0]],
    )
});
pub static CHIP: Mesh = Mesh::new(|shape| {
    shape.loft(
        Material::matte(0xffffff).glow(0.3),
        HERE,
        TRIANGLE,
        &[[-0.6, 1.0, 1.0, 0.0], [1.0, 0.0, 0.0, 0.0]],
    )
});
pub static PUFF: Mesh = Mesh::new(|shape| shape.lump(Material::matte(0xffffff).glow(0.35), HERE));
/// Darker and redder towards its top, so that a heap of them looks like fire.
pub static FLAME: Mesh = Mesh::new(|shape| {
    let cooling = |at: Vec3, color: Color| {
        mix(
            color,
            Color::from_hex(0xc86050),
            progress(at.y + 0.4 * at.x, -0.5, 1.1),
        )
    };
    shape.shaded(&cooling, |shape| {
        shape.lump(Material::matte(0xffffff).glow(0.75), HERE)
    });
});
pub static MOTE: Mesh = Mesh::new(|shape| shape.gem(LIGHT, HERE));
pub static ROCK: Mesh =
    Mesh::new(|shape| shape.lump(Material::matte(0xffffff), HERE.stretch(1.1, 0.85, 1.0)));

/// A stain, flat on the floor.
pub static SPLAT: Mesh = Mesh::new(|shape| {
    shape.detail(|shape| {
        for (x, z, size) in [
            (0.0, 0.0, 0.6),
            (0.7, 0.35, 0.25),
            (-0.5, 0.75, 0.17),
            (-0.3, -0.75, 0.28),
        ] {
            shape.disc(
                Material::glossy(0x908088),
                upward(Transform::at(x, 0.0, z).yaw(x + z)),
                OCTAGON,
                size,
            );
        }
    });
});

/// A muzzle's flash: petals round a tongue of flame.
pub static FLASH: Mesh = Mesh::new(|shape| {
    for petal in 0..5 {
        let transform = HERE.roll(TAU * petal as f32 / 5.0).pitch(-1.15);
        shape.barrel(
            Material::unlit(0xffb030),
            transform,
            DIAMOND,
            &[
                [0.0, 0.0, 0.0, 0.0],
                [0.35, 0.2, 0.06, 0.0],
                [1.0 + 0.3 * (petal % 2) as f32, 0.0, 0.0, 0.0],
            ],
        );
    }
    shape.barrel(
        Material::unlit(0xfffbe0),
        HERE,
        DIAMOND,
        &[
            [-0.2, 0.0, 0.0, 0.0],
            [0.1, 0.42, 0.42, 0.0],
            [2.2, 0.0, 0.0, 0.0],
        ],
    );
});

/// A soft spot of light that faces forward.
pub static HALO: Mesh = Mesh::new(|shape| {
    band(
        shape,
        HERE,
        8,
        &[(0.0, 0.0, 1.0), (0.4, 0.0, 0.3), (1.0, 0.0, 0.0)],
    )
});
/// A ring on the floor, brightest at its edge.
pub static RING: Mesh = Mesh::new(|shape| {
    band(
        shape,
        upward(HERE),
        20,
        &[(0.7, 0.0, 0.0), (0.92, 0.0, 0.35), (1.0, 0.0, 1.0)],
    )
});
/// A wall of light of height 1, seen from both sides, which fades upward.
pub static COLUMN: Mesh = Mesh::new(|shape| {
    band(shape, upward(HERE), 16, &[(1.0, 1.0, 0.0), (1.0, 0.0, 1.0)]);
    band(shape, upward(HERE), 16, &[(1.0, 0.0, 1.0), (1.0, 1.0, 0.0)]);
});

/// Circles round the `z` axis, each a radius, a distance forward and an opacity.
fn band(shape: &mut Shape, transform: Transform, sides: usize, circles: &[(f32, f32, f32)]) {
    let point = |side: usize, (radius, forward, _): (f32, f32, f32)| {
        (Vec2::from_angle(-TAU * side as f32 / sides as f32) * radius).extend(forward)
    };
    // Every corner lies on one of the circles, and takes its opacity.
    let opacity = |at: Vec3, color: Color| {
        let off = |circle: &(f32, f32, f32)| {
            (0..sides)
                .map(|side| transform.transform_point(point(side, *circle)).distance(at))
                .fold(f32::MAX, f32::min)
        };
        color.with_alpha(
            circles
                .iter()
                .min_by(|a, b| off(a).total_cmp(&off(b)))
                .map_or(1.0, |circle| circle.2),
        )
    };
    shape.shaded(&opacity, |shape| {
        shape.sheet(LIGHT, transform, sides, circles.len() - 1, &|side, row| {
            (point(side, circles[row]), Vec3::Z)
        })
    });
}
