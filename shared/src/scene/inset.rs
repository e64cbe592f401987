//! Where the picture of what is [supersampled](super::Scene::supersampled) goes.

use super::{Camera, Vec3};
use crate::sim::math::Vec2;
use glam::{Mat4, Vec4};

/// A model that is larger than this on the screen is smooth enough as it is.
const MAX_PIXELS: u32 = 768;
/// Its picture stands this share of its radius in front of it.
const FRONT: f32 = 0.35;

pub struct Inset {
    /// Of its picture, which has two texels each way for a pixel.
    pub side: u32,
    /// From the world to its picture's clip space.
    pub matrix: Mat4,
    /// Its middle and its half size in the screen's clip space, and then its depth.
    pub placing: [Vec4; 2],
}

impl Inset {
    pub fn new(camera: &Camera, (center, radius): (Vec3, f32), pixels: Vec2) -> Option<Self> {
        let wanted =
            (camera.magnification(center) * radius * pixels.y).min(2.0 * MAX_PIXELS as f32);
        let side =
            Some((wanted as u32 + 2).next_multiple_of(64)).filter(|&side| side <= MAX_PIXELS)?;
        // On whole pixels, so that each is the mean of exactly four texels.
        let in_pixels =
            ((camera.matrix.project_point3(center).truncate() + 1.0) * pixels / 2.0).round();
        let middle = in_pixels * 2.0 / pixels - 1.0;
        let half = side as f32 / pixels;
        let to_eye = (camera.eye.truncate() - center * camera.eye.w).normalize_or_zero();
        let depth = camera
            .matrix
            .project_point3(center + to_eye * radius * FRONT)
            .z;
        Some(Self {
            side: 2 * side,
            matrix: Mat4::from_scale(half.recip().extend(1.0))
                * Mat4::from_translation(-middle.extend(0.0))
                * camera.matrix,
            placing: [Vec4::from((middle, half)), Vec4::splat(depth)],
        })
    }
}
