//! The time limit.

use crate::rules::events::Event;
use crate::rules::ruleset::ClockTuning;
use dorayaki_level::Level;

#[derive(Clone)]
pub struct Clock {
    tuning: &'static ClockTuning,
    pub ticks_left: u32,
}

impl Clock {
    pub fn new(level: &Level, tuning: &'static ClockTuning) -> Self {
        Self {
            tuning,
            ticks_left: u32::from(level.clock) * tuning.ticks_per_unit,
        }
    }

    /// The number that the player sees.
    pub fn units_left(&self) -> u32 {
        self.ticks_left.div_ceil(self.tuning.ticks_per_unit)
    }

    #[cfg(feature = "app")]
    pub fn is_low(&self) -> bool {
        self.units_left() <= self.tuning.hurry_units
    }

    pub fn tick(&mut self, events: &mut Vec<Event>) {
        self.ticks_left -= 1;
        if self.ticks_left == self.tuning.hurry_units * self.tuning.ticks_per_unit {
            events.push(Event::Hurry);
        }
    }
}
