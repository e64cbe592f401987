//! One step of an explanation: a claim, and the cells that it is about.

use crate::board::Cell;
use crate::solver::{CellState, Deducer};

/// What a cell is to a step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Number,
    /// A mine that is flagged and proved, or that an earlier step has shown.
    Known,
    /// One of the cells that hold the step's `count` of mines between them.
    Group,
    /// The number's other covered cells.
    Outside,
    Safe,
    Mine,
    /// While something is supposed: it would be a mine, or would be none.
    Pretend,
    RuledOut,
    /// A flag on a safe cell.
    WrongFlag,
}

/// What a step says. A number's need is what is left of it after its known mines.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Claim {
    /// The number needs all its other cells.
    Tight,
    /// It needs no more.
    Full,
    /// Its need lies in the group.
    Holds,
    /// The group holds no more than its need.
    HoldsAtMost,
    /// It holds at least `count`, since the cells outside it are too few.
    HoldsAtLeast,
    /// The group gives it exactly `count`, so it needs all its other cells.
    Gets,
    /// The same with at most `count`.
    GetsAtMost,
    /// The group meets its need.
    Filled,

    /// The start of a proof by contradiction.
    Suppose,
    ThenFull,
    ThenTight,
    /// Each of the next five is a contradiction.
    TooMany,
    TooFew,
    /// The numbers cannot all be right.
    Tangle,
    /// The same, of more numbers than can be shown.
    LongChain,
    /// The `count` of mines left cannot be placed.
    NoFit,
    /// So the opposite of what was supposed holds.
    Therefore,

    /// The board has `count` mines besides the known ones.
    Left,
    /// The group holds `count` of those. That leaves none for the other cells, or fills them.
    Rest,

    /// These are mines, for reasons that would take too many steps.
    Proved,
    WrongFlag,

    /// After a loss: these cells were safe.
    Missed,
    /// Or wrong flags made the number look full.
    Misled,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub claim: Claim,
    pub count: usize,
    pub cells: Vec<(Cell, Role)>,
}

impl Step {
    pub fn new(claim: Claim, count: usize) -> Self {
        Self {
            claim,
            count,
            cells: Vec::new(),
        }
    }

    /// About a number and its known mines. The count is its need.
    pub(super) fn about(claim: Claim, number: Cell, deducer: &Deducer) -> Self {
        Self::new(claim, deducer.mines_needed(number) as usize).with_number(number, deducer)
    }

    pub(super) fn with_number(self, number: Cell, deducer: &Deducer) -> Self {
        let known = around(number, CellState::Mine, deducer);
        self.with(Role::Number, &[number]).with(Role::Known, &known)
    }

    /// A cell that has a role already keeps it.
    pub fn with(mut self, role: Role, cells: &[Cell]) -> Self {
        for &cell in cells {
            if !self.has(cell) {
                self.cells.push((cell, role));
            }
        }
        self
    }

    pub fn has(&self, cell: Cell) -> bool {
        self.cells.iter().any(|it| it.0 == cell)
    }

    pub fn cells_of(&self, role: Role) -> Vec<Cell> {
        let cells = self.cells.iter().filter(|it| it.1 == role);
        cells.map(|it| it.0).collect()
    }

    /// How much it asks of a learner: three steps on one number are easier than two on a pair.
    pub(super) fn effort(&self) -> usize {
        match self.claim {
            Claim::Tight | Claim::Full => 3,
            _ => 5,
        }
    }
}

pub(super) fn around(cell: Cell, state: CellState, deducer: &Deducer) -> Vec<Cell> {
    deducer.neighbours(cell, state).collect()
}

/// Those of `cells` that are among `others`, and the rest.
pub(super) fn split(cells: &[Cell], others: &[Cell]) -> (Vec<Cell>, Vec<Cell>) {
    cells.iter().partition(|cell| others.contains(cell))
}

pub(super) fn add_new(list: &mut Vec<usize>, items: &[usize]) {
    for item in items {
        if !list.contains(item) {
            list.push(*item);
        }
    }
}
