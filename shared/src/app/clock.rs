//! Turns frames of any length into ticks.

use crate::sim::TICK_RATE;

/// A frame longer than this is a stall, not a slow machine.
const STALL_SECONDS: f64 = 0.25;
/// Below ten frames a second an action game slows down, which is easier to play than jumps.
const LONGEST_STEP: f64 = 0.1;

/// What a game's clock does when frames are late.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Timing {
    /// It waits: a stall never fast-forwards the game.
    Action,
    /// It catches up, for a game that is played against real time.
    RealTime,
}

#[derive(Default)]
pub struct Clock {
    /// The part of a tick that has passed since the last whole one.
    leftover: f64,
}

impl Clock {
    /// The ticks that are due after a frame of `dt`, played at `speed`.
    pub fn advance(&mut self, dt: f64, speed: f32, timing: Timing) -> u32 {
        let dt = match timing {
            Timing::Action if dt > STALL_SECONDS => 1.0 / f64::from(TICK_RATE),
            Timing::Action => dt.min(LONGEST_STEP),
            Timing::RealTime => dt,
        };
        self.leftover += dt * f64::from(speed) * f64::from(TICK_RATE);
        let ticks = self.leftover as u32;
        self.leftover -= f64::from(ticks);
        ticks
    }

    pub fn alpha(&self) -> f32 {
        self.leftover as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ten_seconds_are_600_ticks_at_any_frame_rate() {
        for rate in [30, 60, 144] {
            let mut clock = Clock { leftover: 0.5 };
            let ticks =
                (0..rate * 10).map(|_| clock.advance(1.0 / f64::from(rate), 1.0, Timing::Action));
            assert_eq!(ticks.sum::<u32>(), 600);
        }
    }

    #[test]
    fn a_stall_is_one_tick_in_an_action_game_and_counts_in_full_in_real_time() {
        assert_eq!(Clock::default().advance(5.0, 1.0, Timing::Action), 1);
        assert_eq!(Clock::default().advance(5.0, 1.0, Timing::RealTime), 300);
    }
}
