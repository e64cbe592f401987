//! The proofs of Journey's levels.

mod daily;
mod difficulty;
mod levels;
mod obstacles;

use crate::Autopilot;
use crate::rules::{DorayakiDash, modes};
use shared::sim::{Outcome, Pilot, Rules, Setup, Skill, seconds};
use std::ops::RangeInclusive;

const LEVELS: RangeInclusive<usize> = 1..=12;

fn setup_of(level: usize, seed: u64) -> Setup {
    let mut setup = Setup::new::<DorayakiDash>("journey", seed);
    setup.set_option(&modes::LEVEL, level - 1);
    setup
}

/// Empty-handed, at the checkpoint with this index.
fn at_checkpoint(mut game: DorayakiDash, index: usize) -> DorayakiDash {
    let flag = game.level.checkpoints[index];
    game.hero.respawn(flag);
    game.world.respawn_point = flag;
    game.world.reset_after_death(&game.level);
    game.journey.as_mut().unwrap().checkpoints.extend(0..=index);
    game
}

/// To the end of the level, or for ten minutes.
fn play(mut game: DorayakiDash, skill: Skill, seed: u64) -> DorayakiDash {
    let mut pilot = Autopilot::with_skill(skill, seed).unwrap();
    for _ in 0..seconds(600.0) {
        if game.outcome() == Outcome::Unfinished {
            game.tick(pilot.steer(&game), &mut Vec::new());
        }
    }
    game
}

fn stat(game: &DorayakiDash, name: &str) -> i64 {
    game.stats().iter().find(|it| it.0 == name).unwrap().1
}
