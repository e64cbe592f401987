//! The pilot's game behind the title.

use super::playable::{Events, Playable};
use crate::sim::{Mode, Outcome, Pilot, Rules, Setup, seconds};

/// How long it goes on after its game has ended.
const AFTERMATH: u32 = seconds(3.0);

pub struct Demo<G: Playable> {
    pub mode: &'static Mode,
    pub rules: G::Rules,
    pilot: G::Pilot,
    ticks_since_end: u32,
}

impl<G: Playable> Demo<G> {
    pub fn new(mode: &'static Mode, seed: u64) -> Self {
        let setup = Setup::new::<G::Rules>(mode.id, seed);
        let mut demo = Self {
            mode,
            rules: G::Rules::start(&setup).expect("every mode starts without content"),
            pilot: G::Pilot::for_title(),
            ticks_since_end: 0,
        };
        (0..G::DEMO_HEAD_START).for_each(|_| demo.tick(&mut Vec::new()));
        demo
    }

    pub fn tick(&mut self, events: &mut Events<G>) {
        if self.rules.outcome() == Outcome::Unfinished {
            self.rules.tick(self.pilot.steer(&self.rules), events);
        } else {
            self.ticks_since_end += 1;
        }
    }

    pub fn is_over(&self) -> bool {
        self.ticks_since_end >= AFTERMATH
    }
}
