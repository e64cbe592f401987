//! His joints and proportions.

use super::ellipsoid::Ellipsoid;
use shared::scene::{Vec3, vec3};

pub const HEIGHT: f32 = 1.5;
pub const JOINTS: usize = 9;
// Indices of joints.
pub const BODY: usize = 0;
pub const HEAD: usize = 1;
pub const SWEAT: usize = 3;
/// The one at `-x`, and the one at `+x`.
pub const ARMS: [usize; 2] = [4, 5];
pub const LEGS: [usize; 2] = [6, 7];
pub const TAIL: usize = 8;
/// Where each joint rests on its parent.
pub const REST_POSITIONS: [Vec3; JOINTS] = [
    vec3(0.0, 0.24, 0.0),
    vec3(0.0, 0.4, 0.0),
    Vec3::ZERO,
    SKULL.center,
    vec3(-0.27, 0.28, 0.0),
    vec3(0.27, 0.28, 0.0),
    vec3(-0.16, 0.0, 0.0),
    vec3(0.16, 0.0, 0.0),
    vec3(0.0, 0.08, -0.28),
];
/// From the head's joint.
pub const HEAD_CENTER: Vec3 = SKULL.center;
pub const HEAD_RADIUS: f32 = SKULL.radii.x;
/// Where gadgets attach: on an arm, and on the head.
pub const HAND: Vec3 = vec3(0.0, -0.3, 0.0);
pub const CROWN: Vec3 = vec3(0.0, 0.86, 0.0);

pub(super) const SKULL: Ellipsoid = Ellipsoid {
    center: vec3(0.0, 0.38, 0.0),
    radii: vec3(0.54, 0.49, 0.5),
};
pub(super) const TORSO: Ellipsoid = Ellipsoid {
    center: vec3(0.0, 0.19, 0.0),
    radii: vec3(0.365, 0.34, 0.325),
};
