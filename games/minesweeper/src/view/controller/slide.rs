//! A finger that slides over a board that is wholly in view, and may end in a tap.

use shared::sim::math::Vec2;

/// It must leave where it landed by this share of a cell, which a long press that drifts does not.
const MIN_TRAVEL: f32 = 0.8;
/// It must then stay this near one point for so many seconds, which a swipe does not.
const REST_RADIUS: f32 = 8.0;
const REST_TIME: f64 = 0.25;

#[derive(Clone, Copy)]
pub struct Slide {
    landed: Vec2,
    has_travelled: bool,
    position: Vec2,
    rests_at: Vec2,
    rests_since: f64,
}

impl Slide {
    pub fn new(position: Vec2) -> Self {
        Self {
            landed: position,
            has_travelled: false,
            position,
            rests_at: position,
            rests_since: 0.0,
        }
    }

    pub fn follow(&mut self, position: Vec2, time: f64, cell_size: f32) {
        self.position = position;
        self.has_travelled |= self.landed.distance(position) > MIN_TRAVEL * cell_size;
        if self.rests_at.distance(position) > REST_RADIUS {
            self.rests_at = position;
            self.rests_since = time;
        }
    }

    /// Where it is, once it has come far enough to press another cell.
    pub fn pressed(self) -> Option<Vec2> {
        self.has_travelled.then_some(self.position)
    }

    /// Whether lifting the finger at `time` is a tap.
    pub fn is_armed(&self, time: f64) -> bool {
        self.has_travelled && time - self.rests_since >= REST_TIME
    }
}
