//! The expert. It picks an objective from what the level holds, and finds the moves for it by
//! trying them on copies of the game.

use super::objective::{self, Objective};
use super::search;
use crate::rules::{DorayakiDash, Input};
use shared::sim::seconds;
use std::collections::VecDeque;

/// An objective that takes longer than this is abandoned.
const MAX_OBJECTIVE_TICKS: u32 = seconds(9.0);

#[derive(Default)]
pub struct Expert {
    /// It leaves items and tunnels alone, so that the title gives nothing away.
    hides_secrets: bool,
    /// What is left of the route, tick by tick.
    inputs: VecDeque<Input>,
    objective: Option<Objective>,
    /// How long the objective has taken so far.
    objective_ticks: u32,
    abandoned: Vec<Objective>,
}

impl Expert {
    pub fn for_title() -> Self {
        Self {
            hides_secrets: true,
            ..Self::default()
        }
    }

    pub fn forget(&mut self) {
        *self = Self {
            hides_secrets: self.hides_secrets,
            ..Self::default()
        };
    }

    pub fn steer(&mut self, game: &DorayakiDash) -> Input {
        self.objective_ticks += 1;
        if self.inputs.is_empty() {
            self.plan(game);
        }
        self.inputs.pop_front().unwrap_or_default()
    }

    fn plan(&mut self, game: &DorayakiDash) {
        let objective = objective::choose(game, self.hides_secrets, &self.abandoned);
        if self.objective != Some(objective) {
            self.objective = Some(objective);
            self.objective_ticks = 0;
        }
        let route = search::find_route(game, objective, self.hides_secrets);
        let is_stuck = !route.makes_progress || self.objective_ticks > MAX_OBJECTIVE_TICKS;
        if is_stuck && objective != Objective::Finish {
            self.abandoned.push(objective);
        }
        self.inputs = route.inputs.into();
    }
}
