//! Generates no-guess boards: those that logic alone can finish.
//!
//! It plays a board with the deducer. At first it reshuffles whenever it gets stuck, which keeps
//! every solvable layout equally likely. Dense boards would never come up that way, so later it
//! moves a mine where it is stuck and plays on, as Simon Tatham's generator does. Moving a mine
//! changes numbers that were relied on, so only a pass that moves none proves a board.
//!
//! For a grade, it plays with every step up to that one, and throws away a board that was easier.

use super::grade::{Grade, Playthrough, Progress};
use super::{CellState, Deducer};
use crate::board::{Cell, Grid, MineLayout};
use shared::sim::Random;

/// How many steps it reshuffles for, before it starts to move mines.
const RESHUFFLE_STEPS: usize = 20_000;
/// The same for a grade, which fewer boards have.
const GRADED_RESHUFFLE_STEPS: usize = 200_000;

/// For this many steps a cell, mines move to the frontier as often as from it, which keeps them
/// evenly spread. Then they mostly move away, which is the only hope of a very dense board.
const BALANCED_STEPS_PER_CELL: usize = 400;

#[derive(Clone)]
pub struct Generator {
    layout: MineLayout,
    mines: usize,
    first: Cell,
    /// Where a mine may lie.
    candidates: Vec<Cell>,
    random: Random,
    blank: Deducer,
    play: Playthrough,
    grade: Option<Grade>,
    moved_in_this_pass: bool,
    steps: usize,
}

impl Generator {
    /// The mines must fit in [`Grid::mine_candidates`].
    pub fn new(
        grid: Grid,
        mines: usize,
        first: Cell,
        grade: Option<Grade>,
        mut random: Random,
    ) -> Self {
        let mut candidates = grid.mine_candidates(first);
        let blank = Deducer::new(grid, mines, []);
        Self {
            layout: MineLayout::random(grid, mines, &mut candidates, &mut random),
            mines,
            first,
            candidates,
            random,
            play: Playthrough::new(blank.clone(), first),
            blank,
            grade,
            moved_in_this_pass: false,
            steps: 0,
        }
    }

    /// Works for about `steps`. Returns the board once it is proved.
    pub fn advance(&mut self, steps: usize) -> Option<MineLayout> {
        let until = self.steps + steps;
        while self.steps < until {
            let is_proved = match self.grade {
                Some(grade) => self.graded_step(grade),
                None => self.step(),
            };
            if is_proved {
                return Some(self.layout.clone());
            }
        }
        None
    }

    /// Returns whether the board is proved.
    fn step(&mut self) -> bool {
        self.steps += 1;
        let Playthrough {
            deducer, to_open, ..
        } = &mut self.play;
        if let Some(cell) = to_open.pop() {
            deducer.reveal(cell, self.layout.number(cell));
            return false;
        }
        deducer.step(to_open) != Ok(true) && self.on_stuck()
    }

    /// Likewise.
    fn graded_step(&mut self, grade: Grade) -> bool {
        let is_early = self.steps < GRADED_RESHUFFLE_STEPS;
        match self.play.step(&self.layout, grade) {
            Progress::Worked { cost } => self.steps += cost,
            Progress::Stuck { cost } => {
                self.steps += cost;
                if is_early {
                    self.reshuffle();
                } else {
                    self.move_mine();
                }
            }
            Progress::Solved if self.moved_in_this_pass => self.restart_pass(),
            Progress::Solved => {
                // "No mine is left" is the count too, but a player who asks for it wants more.
                let is_dull = grade == Grade::MineCount && !self.play.has_weighed_the_count;
                if self.play.hardest == grade && !is_dull {
                    return true;
                }
                self.reshuffle();
            }
        }
        false
    }

    /// Handles the end of all deductions. Returns whether the board is proved.
    fn on_stuck(&mut self) -> bool {
        let Deducer {
            unknown,
            mines_left,
            ..
        } = self.play.deducer;
        // With no mine left or no safe cell left, the count of mines settles the rest.
        if mines_left == 0 || mines_left == unknown as isize {
            if !self.moved_in_this_pass {
                return true;
            }
            self.restart_pass();
        } else if self.steps < RESHUFFLE_STEPS {
            self.reshuffle();
        } else {
            self.move_mine();
        }
        false
    }

    fn reshuffle(&mut self) {
        let grid = self.layout.grid;
        self.layout = MineLayout::random(grid, self.mines, &mut self.candidates, &mut self.random);
        self.restart_pass();
    }

    fn restart_pass(&mut self) {
        self.play.restart(&self.blank, self.first);
        self.moved_in_this_pass = false;
        self.steps += self.candidates.len() / 16;
    }

    fn move_mine(&mut self) {
        self.moved_in_this_pass = true;
        let unknown = |this: &Self, cell| this.play.deducer.state(cell) == CellState::Unknown;
        let on_frontier = |this: &Self, cell| this.play.deducer.touches_a_number(cell);
        let head_start = self.grade.map_or(0, |_| GRADED_RESHUFFLE_STEPS);
        let is_balanced = self.steps < head_start + BALANCED_STEPS_PER_CELL * self.candidates.len();
        let mined = self.random.chance(if is_balanced { 0.5 } else { 0.85 });
        let near = self.pick(|this, cell| {
            unknown(this, cell) && this.layout.is_mine(cell) == mined && on_frontier(this, cell)
        });
        let far = self.pick(|this, cell| {
            unknown(this, cell) && this.layout.is_mine(cell) != mined && !on_frontier(this, cell)
        });
        if let (Some(near), Some(far)) = (near, far) {
            return self.swap(near, far);
        }
        // Little is left unknown, so move a mine from there, or from the mines around it, to
        // anywhere.
        let stuck = self.pick(|this, cell| {
            this.layout.is_mine(cell)
                && this.play.deducer.unknown_count(cell) > 0
                && (unknown(this, cell) || on_frontier(this, cell))
        });
        if let (Some(from), Some(to)) = (stuck, self.pick(|this, cell| !this.layout.is_mine(cell)))
        {
            self.swap(from, to);
        }
        self.restart_pass();
    }

    /// A random candidate that passes the test.
    fn pick(&mut self, test: impl Fn(&Self, Cell) -> bool) -> Option<Cell> {
        let count = self.candidates.len();
        let start = self.random.below(count as u32) as usize;
        let (before, after) = self.candidates.split_at(start);
        let tries = after
            .iter()
            .chain(before)
            .position(|&cell| test(self, cell));
        self.steps += tries.unwrap_or(count) / 8;
        tries.map(|tries| self.candidates[(start + tries) % count])
    }

    fn swap(&mut self, a: Cell, b: Cell) {
        for cell in [a, b] {
            self.layout.toggle_mine(cell);
            for neighbour in self.play.deducer.grid.neighbours(cell) {
                if self.play.deducer.state(neighbour) == CellState::Open {
                    self.play
                        .deducer
                        .change_number(neighbour, if self.layout.is_mine(cell) { 1 } else { -1 });
                }
            }
        }
    }
}
