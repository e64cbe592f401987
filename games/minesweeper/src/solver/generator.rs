//! Boards that logic alone can finish.
//!
//! It plays a board as a careful player would. At first a board on which it sticks is dealt again,
//! which keeps every solvable layout equally likely. Dense boards would never come up that way, so
//! later it moves a mine where it sticks and plays on, as Simon Tatham's generator does. A move
//! changes numbers that were relied on, so only a pass with no move at all proves a board.

use super::{Fact, Logic};
use crate::rules::{Cell, Grid, Layout};
use shared::sim::Random;

/// The steps that are spent on fresh deals before mines are moved.
const DEALING_STEPS: usize = 20_000;

/// For this many steps a cell, mines move to the frontier as often as from it, which keeps them
/// evenly spread. Then they mostly move away, which is the only hope of a very dense board.
const PATIENCE: usize = 400;

#[derive(Clone)]
pub struct Generator {
    layout: Layout,
    mines: usize,
    first: Cell,
    /// Where a mine may lie.
    places: Vec<Cell>,
    random: Random,
    blank: Logic,
    logic: Logic,
    to_open: Vec<Cell>,
    moved_in_this_pass: bool,
    steps: usize,
}

impl Generator {
    /// The mines must fit [away from](Grid::away_from) the first cell.
    pub fn new(grid: Grid, mines: usize, first: Cell, mut random: Random) -> Self {
        let (mut places, blank) = (grid.away_from(first), Logic::new(grid, mines, []));
        Self {
            layout: Layout::scatter(grid, mines, &mut places, &mut random),
            mines,
            first,
            places,
            random,
            logic: blank.clone(),
            blank,
            to_open: vec![first],
            moved_in_this_pass: false,
            steps: 0,
        }
    }

    /// Works for about `steps`. Returns the board once it is proved.
    pub fn advance(&mut self, steps: usize) -> Option<Layout> {
        let until = self.steps + steps;
        while self.steps < until {
            self.steps += 1;
            if let Some(cell) = self.to_open.pop() {
                self.logic.reveal(cell, self.layout.number(cell));
            } else if self.logic.step(&mut self.to_open) != Ok(true) && self.end_of_logic() {
                return Some(self.layout.clone());
            }
        }
        None
    }

    /// The numbers have no more to tell. Returns whether that is because the board is proved.
    fn end_of_logic(&mut self) -> bool {
        let Logic {
            unknown,
            mines_left,
            grid,
            ..
        } = self.logic;
        // With no mine left or no safe cell left, the count of mines settles the rest.
        if mines_left == 0 || mines_left == unknown as isize {
            if !self.moved_in_this_pass {
                return true;
            }
            self.start_over();
        } else if self.steps < DEALING_STEPS {
            self.layout = Layout::scatter(grid, self.mines, &mut self.places, &mut self.random);
            self.start_over();
        } else {
            self.move_a_mine();
        }
        false
    }

    fn start_over(&mut self) {
        self.logic.clone_from(&self.blank);
        self.to_open.push(self.first);
        self.moved_in_this_pass = false;
        self.steps += self.places.len() / 16;
    }

    fn move_a_mine(&mut self) {
        self.moved_in_this_pass = true;
        let unknown = |this: &Self, cell| this.logic.fact(cell) == Fact::Unknown;
        let seen = |this: &Self, cell| this.logic.touches_a_number(cell);
        let patient = self.steps < PATIENCE * self.places.len();
        let mined = self.random.chance(if patient { 0.5 } else { 0.85 });
        let near = self.pick(|this, cell| {
            unknown(this, cell) && this.layout.is_mine(cell) == mined && seen(this, cell)
        });
        let far = self.pick(|this, cell| {
            unknown(this, cell) && this.layout.is_mine(cell) != mined && !seen(this, cell)
        });
        if let (Some(near), Some(far)) = (near, far) {
            return self.swap(near, far);
        }
        // Little is left unknown, so a mine goes from there or from its wall to anywhere.
        let stuck = self.pick(|this, cell| {
            this.layout.is_mine(cell)
                && this.logic.unknown_around(cell) > 0
                && (unknown(this, cell) || seen(this, cell))
        });
        if let (Some(from), Some(to)) = (stuck, self.pick(|this, cell| !this.layout.is_mine(cell)))
        {
            self.swap(from, to);
        }
        self.start_over();
    }

    /// A random place that passes the test.
    fn pick(&mut self, test: impl Fn(&Self, Cell) -> bool) -> Option<Cell> {
        let count = self.places.len();
        let start = self.random.below(count as u32) as usize;
        let (before, after) = self.places.split_at(start);
        let tries = after
            .iter()
            .chain(before)
            .position(|&cell| test(self, cell));
        self.steps += tries.unwrap_or(count) / 8;
        tries.map(|tries| self.places[(start + tries) % count])
    }

    fn swap(&mut self, a: Cell, b: Cell) {
        for cell in [a, b] {
            self.layout.flip(cell);
            for neighbour in self.logic.grid.around(cell) {
                if self.logic.fact(neighbour) == Fact::Open {
                    self.logic
                        .change_number(neighbour, if self.layout.is_mine(cell) { 1 } else { -1 });
                }
            }
        }
    }
}
