//! The computer player. It shoots only what it can see, after a reaction time, with an aim that
//! turns no faster than a person's and is no steadier.

mod aiming;
#[cfg(test)]
mod dumb_strategies;
mod goals;
mod steering;
#[cfg(test)]
mod tests;

use crate::rules::{Cheat, DoomDungeon, Grab, Input, heading};
use aiming::Aiming;
use shared::sim::Pilot;
use shared::sim::math::vec2;
use steering::Steering;

/// Ticks between two presses, when it shakes off a runner.
const MASH_INTERVAL: u32 = 11;
/// The title's demo begins here, where every kind of enemy and of terrain has been unlocked.
const SHOWCASE_WAVE: u32 = 7;

/// Plays Doom Dungeon.
#[derive(Default)]
pub struct Marine {
    is_title_demo: bool,
    aiming: Aiming,
    steering: Steering,
}

impl Pilot<DoomDungeon> for Marine {
    fn for_title() -> Self {
        Self {
            is_title_demo: true,
            ..Self::default()
        }
    }

    fn steer(&mut self, game: &DoomDungeon) -> Input {
        let movement = self.steering.update(game);
        let shooting = self.aiming.update(game, movement.direction);
        let forward = heading(shooting.aim);
        let mashes = game.player.grab == Grab::Pinned && game.ticks.is_multiple_of(MASH_INTERVAL);
        Input {
            walk: vec2(
                movement.direction.dot(forward.perp()),
                movement.direction.dot(forward),
            ),
            sprint: movement.sprint,
            crouch: movement.crouch,
            jump: movement.jump || !game.player.is_grounded,
            jump_pressed: movement.jump || mashes,
            use_item: goals::wants_to_use_item(game, shooting.fire),
            buy: goals::wants_to_buy(game),
            // A scope would black out the title.
            scope: shooting.scope && !self.is_title_demo,
            cheat: (self.is_title_demo && game.ticks == 0).then_some(Cheat::Wave(SHOWCASE_WAVE)),
            ..shooting
        }
    }
}
