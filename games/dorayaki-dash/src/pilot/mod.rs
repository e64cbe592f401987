//! The computer players: the expert, and a model of a person for the lower skills.

mod belief;
mod expert;
mod journey;
mod manoeuvre;
mod objective;
mod person;
mod search;
mod steps;
#[cfg(test)]
mod tests;

use crate::rules::{DorayakiDash, Input, PlayState};
use expert::Expert;
use journey::Traveller;
use person::Person;
use shared::sim::math::IVec2;
use shared::sim::{Human, Pilot, Skill, seconds};

/// It stays on the results for this long, so that a viewer can read them.
const RESULTS_TICKS: u32 = seconds(2.0);

/// Plays Dorayaki Dash.
pub struct Autopilot {
    adventurer: Adventurer,
    /// Journey's, for one life.
    traveller: Option<Box<Traveller>>,
    /// The limits of the next one.
    human: Human,
}

enum Adventurer {
    Expert(Expert),
    Person(Box<Person>),
}

impl Autopilot {
    fn new(adventurer: Adventurer, human: Human) -> Self {
        Self {
            adventurer,
            traveller: None,
            human,
        }
    }

    pub(crate) fn steer_journey(&mut self, game: &DorayakiDash, route: &[IVec2]) -> Input {
        if game.flow.state != PlayState::Playing {
            if let Some(traveller) = self.traveller.take() {
                self.human = traveller.into_human();
            }
            return Input::default();
        }
        let new = || Box::new(Traveller::new(game, route, self.human.clone()));
        self.traveller.get_or_insert_with(new).steer(game)
    }
}

impl Default for Autopilot {
    fn default() -> Self {
        Self::new(
            Adventurer::Expert(Expert::default()),
            Human::new(Skill::Expert, 0),
        )
    }
}

impl Pilot<DorayakiDash> for Autopilot {
    fn for_title() -> Self {
        Self {
            adventurer: Adventurer::Expert(Expert::for_title()),
            ..Self::default()
        }
    }

    fn with_skill(skill: Skill, seed: u64) -> Option<Self> {
        Some(match skill {
            Skill::Expert => Self::default(),
            Skill::Novice | Skill::Average => {
                let person = Box::new(Person::new(skill, seed));
                Self::new(Adventurer::Person(person), Human::new(skill, seed))
            }
        })
    }

    fn steer(&mut self, game: &DorayakiDash) -> Input {
        if game.journey.is_some() {
            return self.steer_journey(game, &game.level.course.route);
        }
        match (&mut self.adventurer, game.flow.state) {
            (Adventurer::Expert(expert), PlayState::Playing) => return expert.steer(game),
            (Adventurer::Person(person), PlayState::Playing) => return person.steer(game),
            (Adventurer::Expert(expert), _) => expert.forget(),
            (Adventurer::Person(person), _) => person.forget(),
        }
        Input {
            next_loop: game.flow.state == PlayState::Results && game.flow.ticks >= RESULTS_TICKS,
            ..Input::default()
        }
    }
}
