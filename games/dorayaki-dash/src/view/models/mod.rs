//! Every mesh, in tiles. Each stands on its origin or is centred there, and faces `+z`.

pub mod blocks;
pub mod goal;
pub mod ground;
pub mod hero;
pub mod items;
pub mod mouse;
pub mod nature;
pub mod sparks;

use super::lens::TILT;
use shared::draw::Color;
use shared::scene::{Paint, Place, Shape, Vec3, vec3};
use shared::sim::math::Vec2;
use std::f32::consts::{FRAC_PI_2, TAU};

/// Builds what the side view never sees the back of.
pub fn scenery(shape: &mut Shape, build: impl FnOnce(&mut Shape)) {
    shape.seen_from(vec3(TILT.1, TILT.0, 1.0).normalize(), build);
}

/// Where an ellipsoid with these radii goes.
fn egg(x: f32, y: f32, z: f32, radii: [f32; 3]) -> Place {
    Place::at(x, y, z).stretch(radii[0], radii[1], radii[2])
}

/// Where a ball of this radius goes.
fn bead(x: f32, y: f32, z: f32, radius: f32) -> Place {
    Place::at(x, y, z).scale(radius)
}

/// Turns what is made round the `y` axis to face the front.
fn forward(place: Place) -> Place {
    place.pitch(FRAC_PI_2)
}

/// Points on the plane at depth `z`.
fn flat<const N: usize>(z: f32, points: [(f32, f32); N]) -> [Vec3; N] {
    points.map(|(x, y)| vec3(x, y, z))
}

/// The outline of a star with tips of radius 1, one of them upward.
fn star_outline(tips: usize, waist: f32) -> Vec<Vec2> {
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
        &|at, _| Color::from_hex(colors[(at.y * rows as f32).round() as usize]),
        |shape| {
            shape.surface(Paint::unlit(0), Place::ORIGIN, 1, rows, &|x, y| {
                vec3(x, y, 0.0)
            });
        },
    );
}
