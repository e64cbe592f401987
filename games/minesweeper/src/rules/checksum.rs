//! The fields that the checksum covers. Adding or reordering any breaks every stored replay.

use super::game::{Minesweeper, Phase};
use shared::sim::Checksum;

pub fn add(game: &Minesweeper, sum: &mut Checksum) {
    sum.int(game.ticks)
        .int(game.clicks)
        .int(game.assisted)
        .int(game.phase != Phase::Ready);
    for cell in game.spec.grid.cells() {
        sum.int(game.field.cover(cell) as u8)
            .int(game.field.layout.is_mine(cell));
    }
    if let Some(exercise) = &game.exercise {
        sum.int(exercise.mistakes).int(exercise.has_used_a_hint);
    }
}
