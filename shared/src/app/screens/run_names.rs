//! What the player is told that a board or a run is.

use super::ModePicker;
use crate::app::{Game, strings};
use crate::sim::Setup;
use crate::store::{RunId, Slot};

pub const SEPARATOR: &str = "  ·  ";

/// Such as `Expert, No guess` or `Daily 2026-12-25`.
pub fn name_of_board<G: Game>(setup: &Setup) -> String {
    match setup.daily {
        Some(day) => format!("{} {day}", strings::DAILY.get()),
        None => ModePicker::of_mode::<G>(&setup.mode).full_name(),
    }
}

pub fn name_of_run<G: Game>(id: RunId, setup: &Setup) -> String {
    let board = name_of_board::<G>(setup);
    let kind = match (id.slot, setup.daily) {
        (Slot::Unranked, Some(_)) => strings::PRACTICE,
        (Slot::Unranked, None) => strings::NO_RECORD,
        _ => return board,
    };
    [&board, kind.get()].join(strings::COMMA.get())
}
