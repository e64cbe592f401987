//! The computer player. It picks an errand from what the level holds, and finds the moves for it
//! by trying them on copies of the game.

mod errand;
mod search;
#[cfg(test)]
mod tests;

use crate::rules::{DorayakiDash, Input, Scene};
use errand::Errand;
use shared::sim::{Pilot, seconds};
use std::collections::VecDeque;

/// An errand that takes longer than this is given up.
const PATIENCE: u32 = seconds(9.0);
const READING_RESULTS: u32 = seconds(2.0);

/// Plays Dorayaki Dash.
#[derive(Default)]
pub struct Scout {
    /// It leaves items and tunnels alone, so that the title gives nothing away.
    discreet: bool,
    moves: VecDeque<Input>,
    /// With the ticks that it has taken so far.
    errand: Option<(Errand, u32)>,
    given_up: Vec<Errand>,
}

impl Pilot<DorayakiDash> for Scout {
    fn for_title() -> Self {
        Self {
            discreet: true,
            ..Self::default()
        }
    }

    fn steer(&mut self, game: &DorayakiDash) -> Input {
        if game.scene != Scene::Playing {
            *self = Self {
                discreet: self.discreet,
                ..Self::default()
            };
            return Input {
                next_loop: game.scene == Scene::Results && game.scene_ticks >= READING_RESULTS,
                ..Input::default()
            };
        }
        if let Some((_, ticks)) = &mut self.errand {
            *ticks += 1;
        }
        if self.moves.is_empty() {
            self.plan(game);
        }
        self.moves.pop_front().unwrap_or_default()
    }
}

impl Scout {
    fn plan(&mut self, game: &DorayakiDash) {
        let errand = errand::choose(game, self.discreet, &self.given_up);
        let ticks = self
            .errand
            .filter(|old| old.0 == errand)
            .map_or(0, |old| old.1);
        self.errand = Some((errand, ticks));
        let route = search::route(game, errand, self.discreet);
        if errand != Errand::Finish && (!route.helps || ticks > PATIENCE) {
            self.given_up.push(errand);
        }
        self.moves = route.inputs.into();
    }
}
