//! Curves for animation. Each takes a time that is clamped to 0..=1.

use crate::sim::math::{exp, lerp};

/// Fast, then settling.
pub fn out(t: f32) -> f32 {
    let left = 1.0 - t.clamp(0.0, 1.0);
    1.0 - left * left * left
}

/// Fast, a little too far, then back.
pub fn pop(t: f32) -> f32 {
    let left = 1.0 - t.clamp(0.0, 1.0);
    1.0 + left * left * (1.7 - 2.7 * left)
}

/// `value` after `dt` seconds of exponential smoothing towards `target`, at the same speed whatever the frame rate.
pub fn damp(value: f32, target: f32, rate: f32, dt: f32) -> f32 {
    lerp(target, value, exp(-rate * dt))
}

#[doc(hidden)]
#[deprecated = "use `damp`"]
pub fn chase(value: f32, target: f32, rate: f32, dt: f32) -> f32 {
    damp(value, target, rate, dt)
}
