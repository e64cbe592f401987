//! A card of the deck: the part of a lost board in which a safe move was missed.

use super::exercise::{Exercise, Origin};
use super::puzzle::{Mark, Puzzle, TOTAL_MARK};
use crate::board::{Cell, Grid};
use crate::rules::minefield::{Cover, Minefield};
use crate::solver::{CellState, Deducer, certainty};
use std::ops::{Range, RangeInclusive};

/// It follows that of a board's content.
pub const CONTENT_VERSION: u8 = 2;
/// How far a card reaches from its cell. The least that still proves the cell is taken.
const REACH: RangeInclusive<usize> = 3..=6;
/// A known mine that is this near to the cell, as a squared distance, is the player's to find.
const NEAR: usize = 8;
/// That of an expert board.
const MAX_AREA: usize = 480;

pub struct Card<'a> {
    pub text: &'a str,
    /// See [`Puzzle::parse`].
    pub turn: u8,
}

impl<'a> Card<'a> {
    /// As it is served after so many reviews: each time another way round, and never as it was.
    #[cfg(any(test, feature = "app"))]
    pub fn served(text: &'a str, reviews: u32) -> Self {
        let turn = [7, 5, 1, 6, 4, 3, 2][reviews as usize % 7];
        Self { text, turn }
    }

    /// The content of its run.
    #[cfg(any(test, feature = "app"))]
    pub fn encode(&self) -> Vec<u8> {
        [&[CONTENT_VERSION, self.turn], self.text.as_bytes()].concat()
    }

    pub fn decode(content: &'a [u8]) -> Option<Self> {
        let &[CONTENT_VERSION, turn @ 0..8, ref text @ ..] = content else {
            return None;
        };
        let text = str::from_utf8(text).ok()?;
        Some(Self { text, turn })
    }

    pub fn puzzle(&self) -> Option<Puzzle> {
        Puzzle::parse(self.text, self.turn).filter(|it| it.field.grid().area() <= MAX_AREA)
    }

    /// The text of a card for a loss on `hit`, unless the guess was forced. `seen` is what the
    /// player knew before that move.
    pub fn cut(field: &Minefield, mut seen: Deducer, hit: Cell) -> Option<String> {
        certainty::settle(&mut seen);
        let grid = field.grid();
        let missed =
            (seen.cells(CellState::Safe)).min_by_key(|&it| grid.distance_squared(it, hit))?;
        let cutter = |focus| Cutter {
            field,
            known: &seen,
            focus,
        };
        // If the cell that was hit had to be a mine, that is the thing to learn.
        (cutter(hit).around_the_focus())
            .or_else(|| cutter(missed).around_the_focus())
            .or_else(|| cutter(missed).all_that_is_left())
    }
}

struct Cutter<'a> {
    field: &'a Minefield,
    known: &'a Deducer,
    /// The cell that the card must prove.
    focus: Cell,
}

impl Cutter<'_> {
    fn around_the_focus(&self) -> Option<String> {
        let grid = self.field.grid();
        let (column, row) = grid.coords(self.focus);
        REACH.into_iter().find_map(|reach| {
            let columns = span(column, column, reach, grid.width);
            self.window(columns, span(row, row, reach, grid.height), "")
        })
    }

    /// For a move that took the count of mines, which says nothing of a part of the unknown cells.
    fn all_that_is_left(&self) -> Option<String> {
        let grid = self.field.grid();
        let is_left =
            |&cell: &Cell| self.known.state(cell) != CellState::Open && !self.is_given(cell);
        let (mut low, mut high) = ((usize::MAX, usize::MAX), (0, 0));
        for (column, row) in grid.cells().filter(is_left).map(|cell| grid.coords(cell)) {
            low = (low.0.min(column), low.1.min(row));
            high = (high.0.max(column), high.1.max(row));
        }
        let columns = span(low.0, high.0, 2, grid.width);
        self.window(columns, span(low.1, high.1, 2, grid.height), TOTAL_MARK)
    }

    /// Whether the card shows it as a flag.
    fn is_given(&self, cell: Cell) -> bool {
        let is_far = self.field.grid().distance_squared(cell, self.focus) > NEAR;
        self.known.state(cell) == CellState::Mine
            && (is_far || self.field.cover(cell) == Cover::Flagged)
    }

    /// Its text, if it proves the focus and has a safe move.
    fn window(&self, columns: Range<usize>, rows: Range<usize>, prefix: &str) -> Option<String> {
        let grid = self.field.grid();
        let is_cut_off = |cell: &Cell| {
            !matches!(self.known.state(*cell), CellState::Open | CellState::Margin) && {
                let (column, row) = grid.coords(*cell);
                !columns.contains(&column) || !rows.contains(&row)
            }
        };
        let mut text = String::from(prefix);
        for row in rows.clone() {
            for cell in grid.cell(columns.start, row)..grid.cell(columns.end, row) {
                // Its number would count cells that the card does not have.
                let is_mute = grid.neighbours(cell).iter().any(is_cut_off);
                let mark = match self.known.state(cell) {
                    CellState::Open => Mark::safe(Cover::Open, is_mute),
                    _ if self.is_given(cell) => Mark::mine(Cover::Flagged),
                    _ if self.field.layout.is_mine(cell) => Mark::mine(Cover::Hidden),
                    _ => Mark::safe(Cover::Hidden, is_mute),
                };
                text.push(mark.character());
            }
            text.push(' ');
        }
        text.pop();

        let card = Card {
            text: &text,
            turn: 0,
        };
        let Puzzle { field, knows_total } = card.puzzle()?;
        let exercise = Exercise::new(Origin::Lesson(0), &field, knows_total)?;
        let (column, row) = grid.coords(self.focus);
        let focus = Grid::cell(field.grid(), column - columns.start, row - rows.start);
        let is_sound = exercise.moves(&field).any(|it| it.0 == focus)
            && exercise.moves(&field).any(|it| it.1 == CellState::Safe);
        is_sound.then_some(text)
    }
}

/// From `first` to `last` and `margin` further each way, on a side of that `length`.
fn span(first: usize, last: usize, margin: usize, length: usize) -> Range<usize> {
    first.saturating_sub(margin)..(last + margin + 1).min(length)
}
