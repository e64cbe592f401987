//! The computer player: a planner, and for the weaker skills a person's limits around it.

mod goal;
mod limits;
mod planner;
mod threats;

use crate::rules::{Input, PlaneWar};
use limits::Limits;
use planner::Planner;
use shared::sim::{Pilot, Skill};

/// Plane War's pilot. It flies no faster than the keys do.
#[derive(Default)]
pub struct Ace {
    planner: Planner,
    /// The expert has none.
    limits: Option<Limits>,
}

impl Pilot<PlaneWar> for Ace {
    fn with_skill(skill: Skill, seed: u64) -> Option<Self> {
        Some(Self {
            planner: Planner::default(),
            limits: (skill != Skill::Expert).then(|| Limits::new(skill, seed)),
        })
    }

    fn steer(&mut self, game: &PlaneWar) -> Input {
        match &mut self.limits {
            Some(limits) => limits.steer(&game.world, &mut self.planner),
            None => self.planner.plan(&game.world),
        }
    }
}
