//! How hard a board is: the hardest step that it takes to open every safe cell.
//!
//! A harder step is tried only when the easier ones have run out. No deduction ever spoils another,
//! so the order of the moves does not change the grade.

use super::{CellState, Deducer, certainty};
use crate::board::{Cell, MineLayout};

/// It bounds the time of one step too.
const MAX_COUNTER_BYTES: usize = 256 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    OneNumber = 1,
    TwoNumbers = 2,
    SeveralNumbers = 3,
    MineCount = 4,
}

impl Grade {
    pub const ALL: [Self; 4] = [
        Self::OneNumber,
        Self::TwoNumbers,
        Self::SeveralNumbers,
        Self::MineCount,
    ];

    /// From 1 to 4.
    pub fn numbered(number: usize) -> Option<Self> {
        Self::ALL.get(number.checked_sub(1)?).copied()
    }

    /// `None` if the board needs a guess.
    pub fn of(layout: &MineLayout, first: Cell) -> Option<Self> {
        let blank = Deducer::new(layout.grid, layout.mines().count(), []);
        let mut play = Playthrough::new(blank, first);
        loop {
            match play.step(layout, Self::MineCount) {
                Progress::Worked { .. } => {}
                Progress::Stuck { .. } => return None,
                Progress::Solved => return Some(play.hardest),
            }
        }
    }
}

/// A board that is being played by logic alone.
#[derive(Clone)]
pub struct Playthrough {
    pub deducer: Deducer,
    pub to_open: Vec<Cell>,
    pub hardest: Grade,
    /// The count of mines has said more than that none is left.
    pub has_weighed_the_count: bool,
}

/// A `cost` is in the generator's steps.
pub enum Progress {
    Worked { cost: usize },
    Stuck { cost: usize },
    Solved,
}

impl Playthrough {
    pub fn new(blank: Deducer, first: Cell) -> Self {
        Self {
            deducer: blank,
            to_open: vec![first],
            hardest: Grade::OneNumber,
            has_weighed_the_count: false,
        }
    }

    pub fn restart(&mut self, blank: &Deducer, first: Cell) {
        self.deducer.clone_from(blank);
        self.to_open.push(first);
        self.hardest = Grade::OneNumber;
        self.has_weighed_the_count = false;
    }

    /// Takes the easiest step that is left, and none harder than `limit`.
    pub fn step(&mut self, layout: &MineLayout, limit: Grade) -> Progress {
        let unknown = self.deducer.unknown;
        if let Some(cell) = self.to_open.pop() {
            self.deducer.reveal(cell, layout.number(cell));
            return Progress::Worked { cost: 1 };
        }
        if self.deducer.mines_left == unknown as isize {
            return Progress::Solved;
        }
        let grade = match self.deducer.has_single_to_try() {
            true => Grade::OneNumber,
            false => Grade::TwoNumbers,
        };
        if grade > limit || self.deducer.step(&mut self.to_open) != Ok(true) {
            return self.count_layouts(limit);
        }
        if self.deducer.unknown < unknown {
            self.hardest = self.hardest.max(grade);
        }
        Progress::Worked { cost: 1 }
    }

    fn count_layouts(&mut self, limit: Grade) -> Progress {
        let mut cost = 1;
        for grade in [Grade::SeveralNumbers, Grade::MineCount] {
            if !(self.hardest..=limit).contains(&grade) {
                continue;
            }
            cost += self.deducer.grid.area() + 40 * self.deducer.clues().count();
            self.deducer.knows_total = grade == Grade::MineCount;
            // If the numbers are too tangled to count, nothing shows that they are not enough.
            let Some(certain) = certainty::counted(&self.deducer, MAX_COUNTER_BYTES) else {
                break;
            };
            if certain.is_empty() {
                continue;
            }
            self.has_weighed_the_count |= grade == Grade::MineCount && self.deducer.mines_left > 0;
            self.hardest = grade;
            for (cell, state) in certain {
                self.deducer.set_state(cell, state);
                self.to_open
                    .extend((state == CellState::Safe).then_some(cell));
            }
            return Progress::Worked { cost };
        }
        Progress::Stuck { cost }
    }
}
