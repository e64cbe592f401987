//! Which cells are certain, by any reasoning at all, and a layout that shows why another is not.

use super::{CellState, Deducer, LayoutCounter};
use crate::board::Cell;

/// Small enough to count within a tick.
const MAX_COUNTER_BYTES: usize = 1 << 20;

/// The unknown cells on which every layout agrees. `None` if counting takes more than `bytes`.
pub fn counted(deducer: &Deducer, bytes: usize) -> Option<Vec<(Cell, CellState)>> {
    let counter = LayoutCounter::new(deducer, bytes).ok()?;
    let chances = counter.probabilities().ok()?.per_cell(deducer);
    let verdict = |cell: Cell| match chances[cell] {
        0.0 => Some((cell, CellState::Safe)),
        1.0 => Some((cell, CellState::Mine)),
        _ => None,
    };
    let unknown = deducer.cells(CellState::Unknown);
    Some(unknown.filter_map(verdict).collect())
}

/// Marks every cell that is certain, without opening any. Returns false if the position is too
/// tangled, and then it has marked only what one or two numbers prove.
pub fn settle(deducer: &mut Deducer) -> bool {
    let deduced = deducer.deduce(&mut Vec::new()).ok();
    let certain = deduced.and_then(|()| counted(deducer, MAX_COUNTER_BYTES));
    for &(cell, state) in certain.iter().flatten() {
        deducer.set_state(cell, state);
    }
    certain.is_some()
}

/// The mines of a layout that fits all that is known, and in which `cell` is as `assumed`. The
/// deducer must be [settled](settle), and must not rule that out.
pub fn layout_where(mut deducer: Deducer, cell: Cell, assumed: CellState) -> Vec<Cell> {
    if deducer.state(cell) == CellState::Unknown {
        deducer.set_state(cell, assumed);
    }
    // What is not certain can be safe, so this never runs into a contradiction.
    while settle(&mut deducer) {
        let Some(next) = deducer.cells(CellState::Unknown).next() else {
            break;
        };
        deducer.set_state(next, CellState::Safe);
    }
    deducer.cells(CellState::Mine).collect()
}
