//! The fields that the checksum covers. Adding or reordering any breaks every stored replay.

use super::Minesweeper;
use shared::sim::{Checksum, Rules};

pub fn add(game: &Minesweeper, sum: &mut Checksum) {
    sum.int(game.ticks)
        .int(game.clicks)
        .int(game.assisted)
        .int(game.has_begun());
    for cell in game.plan.grid.cells() {
        sum.int(game.field.cover(cell) as u8)
            .int(game.field.layout.is_mine(cell));
    }
}
