//! The rules measure in pixels on a plane, and the view in tiles in 3D.

use dorayaki_level::TILE;
use shared::sim::math::{Vec2, Vec3};

/// A point of the rules, on the plane `z = 0`.
pub fn in_tiles(pixels: Vec2) -> Vec3 {
    (pixels / TILE).extend(0.0)
}
