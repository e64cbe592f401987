//! Angles and ray casts. An aim is a yaw and a pitch.

use shared::sim::math::{Vec2, Vec3, Vec3Swizzles, atan2, cos, sin, vec2, vec3};
use std::f32::consts::{PI, TAU};

pub fn aim_direction(aim: Vec2) -> Vec3 {
    let horizontal = cos(aim.y);
    vec3(
        sin(aim.x) * horizontal,
        sin(aim.y),
        -cos(aim.x) * horizontal,
    )
}

/// The direction of an aim on the floor, whatever its pitch.
pub fn heading(aim: Vec2) -> Vec2 {
    aim_direction(aim.with_y(0.0)).xz()
}

/// The inverse of [`aim_direction`], for a vector of any length.
pub fn aim_along(direction: Vec3) -> Vec2 {
    vec2(
        atan2(direction.x, -direction.z),
        atan2(direction.y, direction.xz().length()),
    )
}

/// The same angle, between -PI and PI.
pub fn wrap_angle(radians: f32) -> f32 {
    radians - TAU * ((radians + PI) / TAU).floor()
}

/// A point or a direction on the floor, in three dimensions.
pub fn from_xz(xz: Vec2) -> Vec3 {
    vec3(xz.x, 0.0, xz.y)
}

pub fn raised(point: Vec3, by: f32) -> Vec3 {
    point + Vec3::Y * by
}

/// A line segment. Each hit test returns how far along it the hit is, from 0 to 1.
#[derive(Clone, Copy)]
pub struct Segment {
    pub from: Vec3,
    pub delta: Vec3,
}

impl Segment {
    pub fn between(from: Vec3, to: Vec3) -> Self {
        Self {
            from,
            delta: to - from,
        }
    }

    pub fn point(self, t: f32) -> Vec3 {
        self.from + self.delta * t
    }

    pub fn hit_box(self, min: Vec3, max: Vec3) -> Option<f32> {
        let mut enters = 0.0_f32;
        let mut leaves = 1.0_f32;
        for axis in [0, 2, 1] {
            let low = min[axis] - self.from[axis];
            let high = max[axis] - self.from[axis];
            let delta = self.delta[axis];
            if low > delta.max(0.0) || high < delta.min(0.0) {
                return None;
            }
            if delta != 0.0 {
                let t_low = low / delta;
                let t_high = high / delta;
                enters = enters.max(t_low.min(t_high));
                leaves = leaves.min(t_low.max(t_high));
            }
        }
        (enters <= leaves).then_some(enters)
    }

    pub fn hit_sphere(self, center: Vec3, radius: f32) -> Option<f32> {
        let offset = center - self.from;
        let length_squared = self.delta.length_squared();
        let along = offset.dot(self.delta);
        let outside = offset.length_squared() - radius * radius;
        if outside <= 0.0 {
            return Some(0.0);
        }
        let discriminant = along * along - length_squared * outside;
        (along > 0.0 && discriminant >= 0.0)
            .then(|| (along - discriminant.sqrt()) / length_squared)
            .filter(|&t| t <= 1.0)
    }

    /// The cylinder stands upright on `base`.
    pub fn hit_cylinder(self, base: Vec3, radius: f32, height: f32) -> Option<f32> {
        let on_floor = Self {
            from: from_xz(self.from.xz()),
            delta: from_xz(self.delta.xz()),
        };
        let extent = vec3(radius, 0.0, radius);
        let side = on_floor.hit_sphere(from_xz(base.xz()), radius)?;
        Some(side.max(self.hit_box(base - extent, raised(base + extent, height))?))
    }
}
