//! A puzzle that is being solved: what can be known of it, and how well the player has done.

use crate::board::Cell;
use crate::rules::minefield::{Cover, Minefield};
use crate::solver::{CellState, Deducer, certainty};

pub const MAX_STARS: u32 = 3;

#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    /// One of the lessons' puzzles, by its index from 0.
    Lesson(usize),
    /// One of the player's own mistakes, by its card's text.
    Deck(String),
}

/// A move that was not certain. It is not played.
#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    pub cell: Cell,
    /// The player has flagged the cell, and not opened it.
    pub is_flag: bool,
    /// The move fails in every layout that fits, and not only in some.
    pub always_fails: bool,
    /// The mines of one such layout. It is found from the numbers, so it gives nothing away.
    pub mines: Vec<Cell>,
}

#[derive(Clone)]
pub struct Exercise {
    pub origin: Origin,
    /// Whether the player is told the count of mines, and so must use it.
    pub knows_total: bool,
    pub mistakes: u32,
    pub has_used_a_hint: bool,
    /// Until the next move.
    pub last_mistake: Option<Mistake>,
    /// All that follows from the open numbers and the flags, which here are always right.
    known: Deducer,
}

impl Exercise {
    /// `None` if there is nothing to find, or the position is too tangled to judge.
    pub fn new(origin: Origin, field: &Minefield, knows_total: bool) -> Option<Self> {
        let mut known = Self::seen(field, knows_total);
        let is_exact = certainty::settle(&mut known);
        let exercise = Self {
            origin,
            knows_total,
            mistakes: 0,
            has_used_a_hint: false,
            last_mistake: None,
            known,
        };
        (is_exact && exercise.moves(field).next().is_some()).then_some(exercise)
    }

    /// What the player sees, with nothing deduced from it.
    pub fn seen(field: &Minefield, knows_total: bool) -> Deducer {
        let grid = field.grid();
        let mut deducer = Deducer::new(grid, field.layout.mines().count(), field.numbers());
        deducer.knows_total = knows_total;
        for cell in grid.cells() {
            match field.cover(cell) {
                Cover::Flagged => deducer.set_state(cell, CellState::Mine),
                Cover::Open if field.is_mute(cell) => deducer.set_state(cell, CellState::Safe),
                Cover::Open | Cover::Hidden => {}
            }
        }
        deducer
    }

    /// The cells that can be known and are not settled yet, each `Safe` or a `Mine`.
    pub fn moves(&self, field: &Minefield) -> impl Iterator<Item = (Cell, CellState)> {
        let covered = (field.grid().cells()).filter(|&cell| field.cover(cell) == Cover::Hidden);
        let verdicts = covered.map(|cell| (cell, self.known.state(cell)));
        verdicts.filter(|verdict| verdict.1 != CellState::Unknown)
    }

    /// Returns whether it is certain to flag a covered cell, or to open it. If not, it is a mistake.
    pub fn judge(&mut self, cell: Cell, is_flag: bool) -> bool {
        let (claimed, otherwise) = match is_flag {
            true => (CellState::Mine, CellState::Safe),
            false => (CellState::Safe, CellState::Mine),
        };
        let is_certain = self.known.state(cell) == claimed;
        // The second half of a double click is no second mistake.
        let is_repeat = |last: &Mistake| (last.cell, last.is_flag) == (cell, is_flag);
        if !is_certain && !self.last_mistake.as_ref().is_some_and(is_repeat) {
            self.mistakes = self.mistakes.saturating_add(1);
            self.last_mistake = Some(Mistake {
                cell,
                is_flag,
                always_fails: self.known.state(cell) == otherwise,
                mines: certainty::layout_where(self.known.clone(), cell, otherwise),
            });
        }
        is_certain
    }

    /// Called after each move that was played.
    pub fn learn(&mut self, field: &Minefield) {
        self.last_mistake = None;
        self.known = Self::seen(field, self.knows_total);
        certainty::settle(&mut self.known);
    }

    /// Its index among the lessons' puzzles, unless it is from the deck.
    pub fn puzzle(&self) -> Option<usize> {
        match self.origin {
            Origin::Lesson(index) => Some(index),
            Origin::Deck(_) => None,
        }
    }

    /// One for solving it, one for no mistake and one for no hint.
    pub fn stars(&self) -> u32 {
        MAX_STARS - u32::from(self.mistakes > 0) - u32::from(self.has_used_a_hint)
    }
}
