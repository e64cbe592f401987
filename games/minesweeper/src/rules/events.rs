//! What a tick reports, for the view to show and sound.

use super::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A move on this cell has opened those in `just_opened`.
    Opened(Cell),
    Flagged(Cell),
    Unflagged(Cell),
    /// A chord on a number with too few flags around it, or too many.
    ChordRefused(Cell),
    HintAsked,
    Won,
    Lost(Cell),
}
