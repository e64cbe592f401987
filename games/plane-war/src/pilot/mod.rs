//! The computer player: a planner, and for the weaker skills a person's limits around it.

mod goal;
mod limits;
mod planner;
mod strategy;
mod threats;

use crate::rules::{Input, Module, PlaneWar};
use limits::Limits;
use planner::Planner;
use shared::sim::{Pilot, Skill, seconds};
use strategy::Strategy;

/// It looks at an offer for this long, so that whoever watches can read it too.
const READING_TICKS: u32 = seconds(1.5);
/// It takes the first of these that is on offer.
const FAVOURITES: [Module; 9] = [
    Module::Shield,
    Module::Magnet,
    Module::Riposte,
    Module::Wingman,
    Module::Flak,
    Module::Orbiter,
    Module::Rockets,
    Module::RearGun,
    Module::Midas,
];

/// Plane War's pilot. It flies no faster than the keys do.
pub struct Ace {
    planner: Planner,
    /// The expert has none.
    limits: Option<Limits>,
    ticks_reading: u32,
}

impl Ace {
    /// The expert, taking no risk for score: the benchmark's measure of what risks are worth.
    pub fn playing_safe() -> Self {
        Self::new(Strategy::SAFE, None)
    }

    fn new(strategy: Strategy, limits: Option<Limits>) -> Self {
        Self {
            planner: Planner::new(strategy),
            limits,
            ticks_reading: 0,
        }
    }

    fn choose(&mut self, offer: [Module; 3]) -> Option<usize> {
        self.ticks_reading = (self.ticks_reading + 1) % READING_TICKS;
        let place = |favourite| offer.iter().position(|&it| it == favourite);
        (FAVOURITES.into_iter().find_map(place)).filter(|_| self.ticks_reading == 0)
    }
}

impl Default for Ace {
    fn default() -> Self {
        Self::new(Strategy::of(Skill::Expert), None)
    }
}

impl Pilot<PlaneWar> for Ace {
    fn with_skill(skill: Skill, seed: u64) -> Option<Self> {
        let limits = (skill != Skill::Expert).then(|| Limits::new(skill, seed));
        Some(Self::new(Strategy::of(skill), limits))
    }

    fn steer(&mut self, game: &PlaneWar) -> Input {
        let world = &game.world;
        let input = match &mut self.limits {
            Some(limits) => limits.steer(world, &mut self.planner),
            None => self.planner.plan(world),
        };
        match world.workshop.offer {
            Some(offer) => Input {
                pick: self.choose(offer),
                ..Input::default()
            },
            None => input,
        }
    }
}
