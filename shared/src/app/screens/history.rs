//! The way from the records to a game's history.

use crate::app::session::name_of_board;
use crate::app::{BoardHistory, Command, Game, HistoryPage, ScreenContext, strings};
use crate::draw::Rect;
use crate::sim::BoardId;
use crate::ui::layout::{cut_right, grid};
use crate::ui::{Button, Ui};

/// Cuts its button, if the game has a history, off the right of `strip`. A narrow one has only its icon.
pub fn button<G: Game>(
    ui: &mut Ui,
    strip: &mut Rect,
    width: f32,
    id: BoardId,
    cx: &ScreenContext<G>,
) -> Option<Command<G>> {
    let page: HistoryPage<G> = G::HISTORY?;
    let label = if width > strip.h * 2.0 {
        page.label.get()
    } else {
        ""
    };
    let button = Button::new("history", label).icon(page.icon);
    let is_pressed = ui.button(cut_right(strip, width), button);
    is_pressed.then(|| Command::Push((page.open)(history_of(id, cx))))
}

/// Lets a tap on each of the records' `count` figures in `row` say what it is.
pub fn explain_figures<G: Game>(ui: &mut Ui, row: Rect, count: usize, cx: &mut ScreenContext<G>) {
    let Some(page) = G::HISTORY else {
        return;
    };
    for (index, cell) in grid(row, count, count, row.h).enumerate() {
        if ui.target(cell, ("figure", index)).pressed {
            (cx.feedback.toasts).inform(page.figure_notes[index].get().into());
        }
    }
}

fn history_of<'a, G: Game>(id: BoardId, cx: &'a ScreenContext<G>) -> BoardHistory<'a> {
    let games = cx.saves.history.games(id);
    let counted = || games.iter().filter(|game| !game.assisted);
    let records = &cx.saves.records;
    let (name, plays, streak) = match (id.day, records.board(id)) {
        // Each day has its own board, so the records have no streak.
        (Some(_), _) => (
            strings::DAILY_RUN.get().into(),
            records.dailies(id).plays,
            counted().rev().take_while(|game| game.won).count() as u32,
        ),
        (None, Some(board)) => (name_of_board(id), board.plays, board.streak),
        (None, None) => (name_of_board(id), 0, 0),
    };
    BoardHistory {
        name,
        games,
        earlier_games: plays.saturating_sub(counted().count() as u32),
        streak,
    }
}
