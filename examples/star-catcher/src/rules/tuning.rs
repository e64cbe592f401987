//! The game's numbers. Lengths are in units of the field, whose y runs down to the basket.

use shared::sim::math::{Vec2, vec2};
use shared::sim::seconds;

pub const FIELD: Vec2 = vec2(400.0, 440.0);
pub const LIVES: u32 = 3;
/// Units in a tick.
pub const BASKET_SPEED: f32 = 6.0;
/// How far from the basket's middle a star still drops in.
pub const REACH: f32 = 42.0;
pub const NARROW_REACH: f32 = 28.0;
/// Units in a tick.
pub const FALL_SPEED: f32 = 2.6;
/// Ticks between two stars at first. Each star that falls takes one off, down to the least.
pub const GAP: u32 = seconds(1.2);
pub const LEAST_GAP: u32 = seconds(0.3);
pub const POINTS: u32 = 10;
