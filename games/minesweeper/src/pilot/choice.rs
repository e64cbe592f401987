//! Which cells to open, for one who misses no deduction.

use super::guess::{self, MAX_COUNTER_BYTES};
use crate::board::{Cell, Grid};
use crate::solver::{CellState, Deducer, LayoutCounter};

/// Near a corner, but with room for an opening on every side.
pub fn first_click(grid: Grid) -> (usize, usize) {
    (3.min(grid.width - 1), 3.min(grid.height - 1))
}

/// Cells that are certainly safe, or else one guess.
pub fn cells_to_open(deducer: &mut Deducer) -> Vec<Cell> {
    let mut safe = Vec::new();
    if deducer.deduce(&mut safe).is_err() || !safe.is_empty() {
        return safe;
    }
    let Ok(probabilities) =
        LayoutCounter::new(deducer, MAX_COUNTER_BYTES).and_then(LayoutCounter::probabilities)
    else {
        return deducer.cells(CellState::Unknown).take(1).collect();
    };
    let chances = probabilities.per_cell(deducer);
    safe.extend(
        deducer
            .cells(CellState::Unknown)
            .filter(|&cell| chances[cell] == 0.0),
    );
    if safe.is_empty() {
        safe.extend(guess::choose(deducer, &probabilities, &chances));
    }
    safe
}
