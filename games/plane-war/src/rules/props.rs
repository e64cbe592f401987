//! Scenery that a stage's script places. Nothing can touch it.

use shared::sim::math::Vec2;

/// How fast the ground goes by, in units a tick.
pub const SCROLL_SPEED: f32 = 0.9;
/// No prop reaches further than this above or below its position.
pub const PROP_REACH: f32 = 200.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prop {
    pub kind: PropKind,
    pub position: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PropKind {
    /// One of the stage's three, each of which appears once.
    Landmark(usize),
    /// A track across the whole field, for a train.
    Railway,
}
