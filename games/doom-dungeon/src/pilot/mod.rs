//! The computer player. It shoots only what it can see, after a moment, with a hand that turns no
//! faster than a person's and is no steadier.

mod errands;
mod footwork;
mod gunnery;
#[cfg(test)]
mod tests;

use crate::rules::{Cheat, DoomDungeon, Hold, Input, direction};
use footwork::Feet;
use gunnery::Hand;
use shared::sim::Pilot;
use shared::sim::math::{Vec3Swizzles, vec2};

/// Ticks between two presses, when it shakes off a runner.
const MASHING: u32 = 11;
/// The title's demo begins here, where every kind of enemy and of terrain has been unlocked.
const SHOWCASE_WAVE: u32 = 7;

/// Plays Doom Dungeon.
#[derive(Default)]
pub struct Marine {
    is_showing_off: bool,
    hand: Hand,
    feet: Feet,
}

impl Pilot<DoomDungeon> for Marine {
    fn for_title() -> Self {
        Self {
            is_showing_off: true,
            ..Self::default()
        }
    }

    fn steer(&mut self, game: &DoomDungeon) -> Input {
        let step = self.feet.step(game);
        let mut input = self.hand.work(game, step.way);
        let forward = direction(input.aim.with_y(0.0)).xz();
        input.walk = vec2(step.way.dot(forward.perp()), step.way.dot(forward));
        (input.sprint, input.crouch, input.jump) = (
            step.sprint,
            step.crouch,
            step.jump || !game.player.is_grounded,
        );
        input.jump_pressed =
            step.jump || (game.player.hold == Hold::Pinned && game.ticks.is_multiple_of(MASHING));
        input.use_item = errands::wants_item(game, input.fire);
        // A scope would black out the title.
        input.scope &= !self.is_showing_off;
        input.cheat =
            (self.is_showing_off && game.ticks == 0).then_some(Cheat::Wave(SHOWCASE_WAVE));
        input
    }
}
