//! A solid, axis-aligned box, whose top may slope.

use super::dimensions::WALL_HEIGHT;
use crate::rules::geometry::{Segment, from_xz, raised};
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
    /// A terrace or its stairs. Nobody climbs its sides.
    Ground,
    /// Over an open door.
    Lintel,
    /// A barrel or a sac.
    Trap,
}

#[derive(Clone, Copy)]
pub struct Collider {
    pub min: Vec3,
    pub max: Vec3,
    pub kind: ColliderKind,
    /// How much its top rises in a metre along each axis.
    pub slope: Vec2,
}

impl Collider {
    pub fn new(kind: ColliderKind, center: Vec2, size: Vec2, heights: Range<f32>) -> Self {
        Self {
            min: raised(from_xz(center - size / 2.0), heights.start),
            max: raised(from_xz(center + size / 2.0), heights.end),
            kind,
            slope: Vec2::ZERO,
        }
    }

    pub fn wall(center: Vec2, size: Vec2) -> Self {
        Self::new(ColliderKind::Wall, center, size, UNDERGROUND..WALL_HEIGHT)
    }

    /// From the nearest point of its footprint. It is zero inside.
    pub fn offset_to(&self, point: Vec2) -> Vec2 {
        point - point.clamp(self.min.xz(), self.max.xz())
    }

    /// The height of its top's plane over a point.
    pub fn top_at(&self, point: Vec2) -> f32 {
        let highest = Vec2::select(self.slope.cmpgt(Vec2::ZERO), self.max.xz(), self.min.xz());
        self.max.y + self.slope.dot(point - highest)
    }

    /// How far along a segment it is, from 0 to 1.
    pub fn hit(&self, segment: Segment) -> Option<f32> {
        let enters = segment.hit_box(self.min, self.max)?;
        if self.slope == Vec2::ZERO {
            return Some(enters);
        }
        let [above_first, above_last] = [enters, 1.0]
            .map(|t| segment.point(t))
            .map(|point| point.y - self.top_at(point.xz()));
        if above_first <= 0.0 {
            return Some(enters);
        }
        (above_last < 0.0)
            .then(|| enters + (1.0 - enters) * above_first / (above_first - above_last))
            .filter(|&t| self.offset_to(segment.point(t).xz()) == Vec2::ZERO)
    }

    /// The direction of the nearest side, from a point inside.
    pub fn exit_direction(&self, inside: Vec2) -> Vec2 {
        let offset = inside - (self.min + self.max).xz() / 2.0;
        let depth = (self.max - self.min).xz() / 2.0 - offset.abs();
        offset.signum() * if depth.x < depth.y { Vec2::X } else { Vec2::Y }
    }
}
