//! Small helpers for building meshes.

use crate::view::camera::{TILT_DOWN, TILT_SIDE};
use shared::draw::Color;
use shared::scene::{Material, Shape, Transform, Vec3, vec3};
use shared::sim::math::Vec2;
use std::f32::consts::{FRAC_PI_2, TAU};

/// Builds a mesh without the faces that the side view never sees.
pub fn front_only(shape: &mut Shape, build: impl FnOnce(&mut Shape)) {
    shape.seen_from(vec3(TILT_SIDE, TILT_DOWN, 1.0).normalize(), build);
}

/// Turns the unit sphere into an ellipsoid with this centre and these radii.
pub fn ellipsoid(x: f32, y: f32, z: f32, radii: [f32; 3]) -> Transform {
    Transform::at(x, y, z).stretch(radii[0], radii[1], radii[2])
}

/// Gives the unit sphere this centre and this radius.
pub fn sphere(x: f32, y: f32, z: f32, radius: f32) -> Transform {
    Transform::at(x, y, z).scale(radius)
}

/// Turns a shape whose axis is `y` to face the camera.
pub fn face_front(transform: Transform) -> Transform {
    transform.pitch(FRAC_PI_2)
}

/// Points on the plane at depth `z`.
pub fn at_depth<const N: usize>(z: f32, points: [(f32, f32); N]) -> [Vec3; N] {
    points.map(|(x, y)| vec3(x, y, z))
}

/// The outline of a star with tips of radius 1, one of them upward.
pub fn star_outline(tips: usize, waist: f32) -> Vec<Vec2> {
    let corner =
        |index: usize| Vec2::from_angle(FRAC_PI_2 + TAU * index as f32 / (2 * tips) as f32);
    (0..2 * tips)
        .map(|index| corner(index) * if index % 2 == 0 { 1.0 } else { waist })
        .collect()
}

/// A unit square, from its bottom left corner, through these colours from the bottom up.
pub fn gradient(shape: &mut Shape, colors: &[u32]) {
    let rows = colors.len() - 1;
    shape.shaded(
        &|position, _| Color::from_hex(colors[(position.y * rows as f32).round() as usize]),
        |shape| {
            shape.surface(Material::unlit(0), Transform::IDENTITY, 1, rows, &|x, y| {
                vec3(x, y, 0.0)
            });
        },
    );
}
