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
    pub overdrive: bool,
    /// Which of the three modules on offer to take.
    pub pick: Option<usize>,
}

impl sim::Input for Input {
    fn pack(self) -> Channels {
        let step = (self.step * STEP_PRECISION).round();
        [
            step.x as i16,
            step.y as i16,
            self.slow.into(),
            self.bomb.into(),
            self.overdrive.into(),
            self.pick.map_or(0, |index| index as i16 + 1),
            0,
        ]
    }

    fn unpack([x, y, slow, bomb, overdrive, pick, _]: Channels) -> Self {
        Self {
            step: vec2(x.into(), y.into()) / STEP_PRECISION,
            slow: slow != 0,
            bomb: bomb != 0,
            overdrive: overdrive != 0,
            pick: (1..=3).contains(&pick).then(|| pick as usize - 1),
        }
    }
}
