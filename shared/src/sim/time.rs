//! The rules' clock.

/// Ticks in a second.
pub const TICK_RATE: u32 = 60;

/// A duration in whole ticks, for tuning tables.
pub const fn seconds(seconds: f32) -> u32 {
    (seconds * TICK_RATE as f32 + 0.5) as u32
}
