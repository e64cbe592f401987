//! The gauge that risks fill, and the few seconds that it pays for.

use crate::rules::events::Event;
use crate::rules::ruleset::OverdriveRules;
use shared::sim::math::Vec2;

#[derive(Clone)]
pub struct Overdrive {
    pub rules: &'static OverdriveRules,
    pub gauge: u32,
    /// Above 0 while it runs.
    pub ticks_left: u32,
    /// How often it has been set off.
    pub uses: u32,
    /// The medals that the latest one has made.
    pub medals_made: u32,
}

impl Overdrive {
    pub fn new(rules: &'static OverdriveRules) -> Self {
        Self {
            rules,
            gauge: rules.first_gauge,
            ticks_left: 0,
            uses: 0,
            medals_made: 0,
        }
    }

    pub fn is_ready(&self) -> bool {
        self.gauge == self.rules.full_gauge
    }

    pub fn is_active(&self) -> bool {
        self.ticks_left > 0
    }

    /// It takes no charge while it runs.
    pub fn charge(&mut self, amount: u32, events: &mut Vec<Event>) {
        if !self.is_active() && !self.is_ready() {
            self.gauge = (self.gauge + amount).min(self.rules.full_gauge);
            if self.is_ready() {
                events.push(Event::OverdriveReady);
            }
        }
    }

    pub fn set_off(&mut self, at: Vec2, events: &mut Vec<Event>) {
        if self.is_ready() {
            self.gauge = 0;
            self.ticks_left = self.rules.duration;
            self.uses += 1;
            self.medals_made = 0;
            events.push(Event::OverdriveStarted { at });
        }
    }

    pub fn tick(&mut self, events: &mut Vec<Event>) {
        if self.ticks_left == 1 {
            events.push(Event::OverdriveEnded {
                medals: self.medals_made,
            });
        }
        self.ticks_left = self.ticks_left.saturating_sub(1);
    }
}
