//! The computer players: the expert, and a model of a person for the lower skills.

mod belief;
mod expert;
mod manoeuvre;
mod objective;
mod person;
mod search;
#[cfg(test)]
mod tests;

use crate::rules::{DorayakiDash, Input, PlayState};
use expert::Expert;
use person::Person;
use shared::sim::{Pilot, Skill, seconds};

/// It stays on the results for this long, so that a viewer can read them.
const RESULTS_TICKS: u32 = seconds(2.0);

/// Plays Dorayaki Dash.
pub struct Autopilot(Player);

enum Player {
    Expert(Expert),
    Person(Box<Person>),
}

impl Default for Autopilot {
    fn default() -> Self {
        Self(Player::Expert(Expert::default()))
    }
}

impl Pilot<DorayakiDash> for Autopilot {
    fn for_title() -> Self {
        Self(Player::Expert(Expert::for_title()))
    }

    fn with_skill(skill: Skill, seed: u64) -> Option<Self> {
        Some(match skill {
            Skill::Expert => Self::default(),
            Skill::Novice | Skill::Average => {
                Self(Player::Person(Box::new(Person::new(skill, seed))))
            }
        })
    }

    fn steer(&mut self, game: &DorayakiDash) -> Input {
        match (&mut self.0, game.flow.state) {
            (Player::Expert(expert), PlayState::Playing) => return expert.steer(game),
            (Player::Person(person), PlayState::Playing) => return person.steer(game),
            (Player::Expert(expert), _) => expert.forget(),
            (Player::Person(person), _) => person.forget(),
        }
        Input {
            next_loop: game.flow.state == PlayState::Results && game.flow.ticks >= RESULTS_TICKS,
            ..Input::default()
        }
    }
}
