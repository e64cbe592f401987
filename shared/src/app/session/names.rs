//! What the player is told that a board or a run is.

use crate::app::strings;
use crate::i18n::Text;
use crate::sim::{BoardId, Picks};
use crate::store::Slot;

/// Such as `Expert, No guess`, `Arcade, Hard` or `Daily 2026-12-25`.
pub fn name_of_board(board: BoardId) -> String {
    if let Some(day) = board.day {
        return format!("{} {day}", strings::DAILY.get());
    }
    let names = [board.mode.name].into_iter().chain(board.mode.tick_box);
    // With a tick box it is long enough, and goes without the defaults.
    let is_plain = board.mode.tick_box.is_some() && board.picks == Picks::default();
    let values = ranked_values(board).filter(|_| !is_plain);
    let names = Vec::from_iter(names.map(Text::get).chain(values));
    names.join(strings::COMMA.get())
}

/// What tells it from the other boards of its mode or its day, such as `Hard, Editions 1-2`.
pub fn name_of_variant(board: BoardId, newest: BoardId) -> String {
    let mut names = match board.day {
        // The edition alone tells it from the newest.
        Some(_) if board.mode == newest.mode && board != newest => Vec::new(),
        Some(_) => vec![board.mode.name.get()],
        None => ranked_values(board).collect(),
    };
    let edition = match board.until().filter(|&last| last > board.since) {
        Some(last) => strings::EDITIONS.with_each(&[&board.since, &last]),
        None => strings::EDITION.with(board.since),
    };
    if board.since != newest.since || names.is_empty() {
        names.push(&edition);
    }
    names.join(strings::COMMA.get())
}

fn ranked_values(board: BoardId) -> impl Iterator<Item = &'static str> {
    let options = (board.mode.ranked_options()).filter(move |_| board.has_options());
    options.map(move |(place, option)| option.values[usize::from(board.picks[place])].name.get())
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
