//! Angles, boxes and rays.

use shared::sim::math::{Vec2, Vec3, Vec3Swizzles, atan2, cos, sin, vec2, vec3};
use std::f32::consts::{PI, TAU};

/// The way that a yaw and a pitch look.
pub fn direction(aim: Vec2) -> Vec3 {
    let level = cos(aim.y);
    vec3(sin(aim.x) * level, sin(aim.y), -cos(aim.x) * level)
}

/// The inverse of [`direction`], for a way of any length.
pub fn angles_of(way: Vec3) -> Vec2 {
    vec2(atan2(way.x, -way.z), atan2(way.y, way.xz().length()))
}

/// The same turn, within half a circle either way.
pub fn shortest_turn(radians: f32) -> f32 {
    radians - TAU * ((radians + PI) / TAU).floor()
}

/// A point or a way on the floor.
pub fn flat(on_floor: Vec2) -> Vec3 {
    vec3(on_floor.x, 0.0, on_floor.y)
}

pub fn raised(point: Vec3, by: f32) -> Vec3 {
    point + Vec3::Y * by
}

/// A straight path. Its methods give the share of it that lies before something.
#[derive(Clone, Copy)]
pub struct Path {
    pub from: Vec3,
    pub step: Vec3,
}

impl Path {
    pub fn between(from: Vec3, to: Vec3) -> Self {
        Self {
            from,
            step: to - from,
        }
    }

    pub fn point(self, share: f32) -> Vec3 {
        self.from + self.step * share
    }

    pub fn to_box(self, min: Vec3, max: Vec3) -> Option<f32> {
        let (mut enters, mut leaves) = (0.0_f32, 1.0_f32);
        for axis in [0, 2, 1] {
            let (low, high, step) = (
                min[axis] - self.from[axis],
                max[axis] - self.from[axis],
                self.step[axis],
            );
            if low > step.max(0.0) || high < step.min(0.0) {
                return None;
            }
            if step != 0.0 {
                let (a, b) = (low / step, high / step);
                (enters, leaves) = (enters.max(a.min(b)), leaves.min(a.max(b)));
            }
        }
        (enters <= leaves).then_some(enters)
    }

    pub fn to_ball(self, center: Vec3, radius: f32) -> Option<f32> {
        let offset = center - self.from;
        let (square, along) = (self.step.length_squared(), offset.dot(self.step));
        let outside = offset.length_squared() - radius * radius;
        if outside <= 0.0 {
            return Some(0.0);
        }
        let room = along * along - square * outside;
        (along > 0.0 && room >= 0.0)
            .then(|| (along - room.sqrt()) / square)
            .filter(|&share| share <= 1.0)
    }

    /// To an upright column that stands on `foot`.
    pub fn to_column(self, foot: Vec3, radius: f32, height: f32) -> Option<f32> {
        let level = Self {
            from: flat(self.from.xz()),
            step: flat(self.step.xz()),
        };
        let reach = vec3(radius, 0.0, radius);
        let side = level.to_ball(flat(foot.xz()), radius)?;
        Some(side.max(self.to_box(foot - reach, raised(foot + reach, height))?))
    }
}
