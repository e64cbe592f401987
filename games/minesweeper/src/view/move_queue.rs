//! The player's moves, in order. The rules take one a tick, so a fast player loses none.

use crate::board::Cell;
use crate::rules::{Cover, Input, Minesweeper, Phase};
use std::collections::VecDeque;

/// In seconds.
const DOUBLE_CLICK_TIME: f64 = 0.45;

/// What the player did. It becomes an `Input` only when it is popped, since that depends on what
/// the earlier moves do to the cell.
#[derive(Clone, Copy)]
pub enum Intent {
    /// Opens or flags a hidden cell. A second click on a number chords.
    Click {
        flags: bool,
        time: f64,
        /// The click may have happened this much before `time`.
        time_error: f64,
    },
    OpenOrChord,
    Flag,
    Chord,
    Hint,
}

impl Intent {
    /// Whether it completes a double click that began at `earlier`.
    fn is_double_click(self, earlier: f64) -> bool {
        match self {
            Self::Click {
                time, time_error, ..
            } => time - time_error - earlier < DOUBLE_CLICK_TIME,
            _ => false,
        }
    }
}

#[derive(Default)]
pub struct MoveQueue {
    queue: VecDeque<(Intent, Cell)>,
    /// The number that was clicked last, and when.
    last_click: Option<(Cell, f64)>,
    /// When a click opened the daily run's first cell.
    daily_click_time: Option<f64>,
}

impl MoveQueue {
    pub fn is_empty(&self) -> bool {
        self.queue.is_empty()
    }

    pub fn push(&mut self, intent: Intent, cell: Cell) {
        self.queue.push_back((intent, cell));
    }

    /// Opens `start`, wherever the player clicked.
    fn first_daily_move(&mut self, intent: Intent, start: Cell, game: &Minesweeper) -> Input {
        match intent {
            Intent::Hint => return Input::Hint,
            Intent::Chord | Intent::Flag => return Input::Wait,
            Intent::Click { time, .. } => self.daily_click_time = Some(time),
            Intent::OpenOrChord => {}
        }
        Input::Open(game.spec.grid.coords(start))
    }

    /// The input for this tick.
    pub fn pop(
        &mut self,
        game: &Minesweeper,
        one_click_chord: bool,
        question_marks: bool,
    ) -> Input {
        if matches!(game.phase, Phase::Generating { .. }) {
            return Input::Wait;
        }
        let Some((intent, cell)) = self.queue.pop_front() else {
            return Input::Wait;
        };
        if let Some(start) = game.required_first_cell() {
            return self.first_daily_move(intent, start, game);
        }
        // The second half of a double click would open a cell that the first has left covered.
        if self
            .daily_click_time
            .take()
            .is_some_and(|earlier| intent.is_double_click(earlier))
        {
            return Input::Wait;
        }
        let coords = game.spec.grid.coords(cell);
        let open = game.field.cover(cell) == Cover::Open;
        let is_marked = game.field.cover(cell) == Cover::Flagged || game.field.is_questioned(cell);
        let cycles = question_marks && game.ruleset.has_question_marks && game.exercise.is_none();
        let last_click = self.last_click.take();
        match intent {
            Intent::Click { time, .. } if open => {
                let again = last_click
                    .is_some_and(|(last, earlier)| last == cell && intent.is_double_click(earlier));
                if again || one_click_chord {
                    return Input::Chord(coords);
                }
                self.last_click = Some((cell, time));
                Input::Open(coords)
            }
            Intent::Chord => Input::Chord(coords),
            Intent::OpenOrChord if open => Input::Chord(coords),
            Intent::Click { flags: false, .. } | Intent::OpenOrChord => Input::Open(coords),
            Intent::Click { .. } | Intent::Flag if cycles && is_marked => Input::Question(coords),
            Intent::Click { .. } | Intent::Flag => Input::Flag(coords),
            Intent::Hint => Input::Hint,
        }
    }
}
