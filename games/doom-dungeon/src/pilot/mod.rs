//! The computer player. It shoots only what it can see, after a reaction time, with an aim that
//! turns no faster than a person's and is no steadier. Below the expert, it also knows only what a
//! person would.

mod aiming;
mod choices;
mod danger;
#[cfg(test)]
mod descent_tests;
#[cfg(test)]
mod dumb_strategies;
mod goals;
mod limits;
mod perception;
mod steering;
mod tactics;
#[cfg(test)]
mod tests;

use crate::rules::{Cheat, DoomDungeon, Grab, Input, RoomPhase, heading};
use aiming::Aiming;
use limits::Limits;
use perception::Perception;
use shared::sim::math::{Vec2, vec2};
use shared::sim::{Human, Pilot, Skill};
use steering::Steering;

/// The title's demo begins here, where every kind of enemy and of terrain has been unlocked.
const SHOWCASE_WAVE: u32 = 7;

/// Plays Doom Dungeon.
#[derive(Default)]
pub struct Marine {
    is_title_demo: bool,
    aiming: Aiming,
    steering: Steering,
    /// `None` for the expert.
    person: Option<Person>,
}

struct Person {
    human: Human,
    perception: Perception,
    /// The buttons that stay down through a lapse.
    held: Input,
}

impl Pilot<DoomDungeon> for Marine {
    fn for_title() -> Self {
        Self {
            is_title_demo: true,
            ..Self::default()
        }
    }

    fn with_skill(skill: Skill, seed: u64) -> Option<Self> {
        let person = (skill != Skill::Expert).then(|| Person {
            human: Human::new(skill, seed),
            perception: Perception::new(skill),
            held: Input::default(),
        });
        Some(Self {
            person,
            ..Self::default()
        })
    }

    fn steer(&mut self, game: &DoomDungeon) -> Input {
        let Some(mut person) = self.person.take() else {
            return self.decide(game, None, &Limits::EXPERT);
        };
        person.human.tick();
        let (belief, arrow) = person.perception.update(game);
        let input = if person.human.is_lapsing() {
            person.held
        } else {
            let search = arrow.or(look_round(&belief));
            self.decide(&belief, search, &Limits::of(&person.human))
        };
        person.held = Input {
            jump_pressed: false,
            buy: false,
            choice: None,
            ..input
        };
        self.person = Some(person);
        input
    }
}

/// In a fight with nothing to fetch, a person turns on the spot to find an enemy.
fn look_round(game: &DoomDungeon) -> Option<Vec2> {
    let is_searching =
        game.dungeon.phase == RoomPhase::Fighting && goals::destination(game).is_none();
    is_searching.then(|| heading(game.player.aim + Vec2::X * 0.5))
}

impl Marine {
    /// With no enemy in sight it looks along `search`, or else where it is going.
    fn decide(&mut self, game: &DoomDungeon, search: Option<Vec2>, limits: &Limits) -> Input {
        let movement = self.steering.update(game, limits);
        let interest = search.unwrap_or(movement.direction);
        let shooting = self.aiming.update(game, interest, limits);
        let forward = heading(shooting.aim);
        let mashes =
            game.player.grab == Grab::Pinned && game.ticks.is_multiple_of(limits.mash_interval);
        let mut input = Input {
            walk: vec2(
                movement.direction.dot(forward.perp()),
                movement.direction.dot(forward),
            ),
            sprint: movement.sprint,
            crouch: movement.crouch,
            jump: movement.jump || !game.player.is_grounded,
            jump_pressed: movement.jump || mashes,
            use_item: goals::wants_to_use_item(game, shooting.fire),
            choice: choices::card(game),
            buy: goals::wants_to_buy(game),
            // A scope would black out the title.
            scope: shooting.scope && !self.is_title_demo,
            cheat: (self.is_title_demo && game.ticks == 0).then_some(Cheat::Wave(SHOWCASE_WAVE)),
            ..shooting
        };
        if game.ruleset.descent.is_some() {
            tactics::add_moves(game, &mut input);
        }
        input
    }
}
