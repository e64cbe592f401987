//! Maths that gives the same bits on every platform, which std's does not.

pub use glam::{IVec2, Vec2, Vec3, Vec3Swizzles, ivec2, vec2, vec3};
pub use libm::{atan2f as atan2, cosf as cos, expf as exp, powf as pow, sinf as sin};

/// The value a fraction `t` of the way from `from` to `to`.
pub fn lerp(from: f32, to: f32, t: f32) -> f32 {
    from + (to - from) * t
}

/// How far `value` has come from `from` to `to`, clamped to 0..=1.
pub fn progress(value: f32, from: f32, to: f32) -> f32 {
    ((value - from) / (to - from)).clamp(0.0, 1.0)
}
