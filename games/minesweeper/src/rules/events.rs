//! What happened in a tick. The view turns these into animations and sounds.

use crate::board::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A move on this cell has opened the cells in `just_opened`.
    Opened(Cell),
    Flagged(Cell),
    Unflagged(Cell),
    /// A question mark has been put on this cell, or taken off.
    Questioned(Cell),
    /// In the Academy, a move on this cell was not certain. The exercise has the details.
    Mistake(Cell),
    /// A chord on a number with too few flags around it, or too many.
    ChordRefused(Cell),
    HintAsked,
    Won,
    Lost(Cell),
}
