//! The player's input for a tick, and how a replay stores it.

use shared::sim::math::{Vec2, vec2};
use shared::sim::{self, Channels};

/// A step is stored in quarters of a unit.
const STEP_PRECISION: f32 = 4.0;

/// One tick of input. Keys, mouse and touch all become a `step`: how far to move.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Input {
    pub step: Vec2,
    pub slow: bool,
    pub bomb: bool,
}

impl Input {
    /// The length of a step made with the keys.
    pub const KEY_SPEED: f32 = 7.0;
}

impl sim::Input for Input {
    fn pack(self) -> Channels {
        let step = (self.step * STEP_PRECISION).round();
        [
            step.x as i16,
            step.y as i16,
            self.slow.into(),
            self.bomb.into(),
            0,
            0,
            0,
        ]
    }

    fn unpack([x, y, slow, bomb, ..]: Channels) -> Self {
        Self {
            step: vec2(x.into(), y.into()) / STEP_PRECISION,
            slow: slow != 0,
            bomb: bomb != 0,
        }
    }
}
