//! What the player is told that a board or a run is.

use crate::app::strings;
use crate::store::{BoardId, Slot};

/// Such as `Expert, No guess` or `Daily 2026-12-25`.
pub fn name_of_board(BoardId { mode, day }: BoardId) -> String {
    match (day, mode.option) {
        (Some(day), _) => format!("{} {day}", strings::DAILY.get()),
        (None, Some(option)) => [mode.name.get(), option.get()].join(strings::COMMA.get()),
        (None, None) => mode.name.get().into(),
    }
}

pub fn name_of_run(slot: Slot, board: BoardId) -> String {
    let name = name_of_board(board);
    let kind = match (slot, board.day) {
        (Slot::Unranked, Some(_)) => strings::PRACTICE,
        (Slot::Unranked, None) => strings::NO_RECORD,
        _ => return name,
    };
    [&name, kind.get()].join(strings::COMMA.get())
}
