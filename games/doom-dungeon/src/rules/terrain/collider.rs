//! A solid, axis-aligned box.

use super::dimensions::WALL_HEIGHT;
use crate::rules::geometry::{from_xz, raised};
use shared::sim::math::{Vec2, Vec3, Vec3Swizzles};
use std::ops::Range;

/// The bottom of a collider that stands on the floor.
pub const UNDERGROUND: f32 = -1.0;

#[derive(Clone, Copy, PartialEq)]
pub enum ColliderKind {
    Wall,
    /// Anyone stands on it, and enemies climb it.
    Platform,
    /// Only the player stands on it.
    EnergyPlatform,
    /// Nobody stands on it.
    LowWall,
    Bridge,
}

#[derive(Clone, Copy)]
pub struct Collider {
    pub min: Vec3,
    pub max: Vec3,
    pub kind: ColliderKind,
}

impl Collider {
    pub fn new(kind: ColliderKind, center: Vec2, size: Vec2, heights: Range<f32>) -> Self {
        Self {
            min: raised(from_xz(center - size / 2.0), heights.start),
            max: raised(from_xz(center + size / 2.0), heights.end),
            kind,
        }
    }

    pub fn wall(center: Vec2, size: Vec2) -> Self {
        Self::new(ColliderKind::Wall, center, size, UNDERGROUND..WALL_HEIGHT)
    }

    /// From the nearest point of its footprint. It is zero inside.
    pub fn offset_to(&self, point: Vec2) -> Vec2 {
        point - point.clamp(self.min.xz(), self.max.xz())
    }

    /// The direction of the nearest side, from a point inside.
    pub fn exit_direction(&self, inside: Vec2) -> Vec2 {
        let offset = inside - (self.min + self.max).xz() / 2.0;
        let depth = (self.max - self.min).xz() / 2.0 - offset.abs();
        offset.signum() * if depth.x < depth.y { Vec2::X } else { Vec2::Y }
    }
}
