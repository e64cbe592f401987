//! The computer player.

use crate::rules::{Input, StarCatcher, tuning::BASKET_SPEED};
use shared::sim::Pilot;

/// Runs for the lowest star.
#[derive(Default)]
pub struct Chaser;

impl Pilot<StarCatcher> for Chaser {
    fn steer(&mut self, game: &StarCatcher) -> Input {
        let gap = game.stars.first().map_or(0.0, |star| star.x - game.basket);
        Input {
            run: (gap / BASKET_SPEED).clamp(-1.0, 1.0) as i8,
        }
    }
}
