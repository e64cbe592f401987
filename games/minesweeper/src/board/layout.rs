//! Where the mines are.

use super::{Cell, Grid};
use shared::sim::Random;

#[derive(Clone, Debug, PartialEq)]
pub struct MineLayout {
    pub grid: Grid,
    mines: Vec<bool>,
    numbers: Vec<u8>,
}

impl MineLayout {
    pub fn empty(grid: Grid) -> Self {
        Self {
            grid,
            mines: grid.padded_vec(false, false),
            numbers: grid.padded_vec(0, 0),
        }
    }

    /// Picks `count` of the `candidates` uniformly, by a partial Fisher-Yates shuffle.
    pub fn random(grid: Grid, count: usize, candidates: &mut [Cell], random: &mut Random) -> Self {
        let mut layout = Self::empty(grid);
        for index in 0..count {
            candidates.swap(
                index,
                index + random.below((candidates.len() - index) as u32) as usize,
            );
            layout.toggle_mine(candidates[index]);
        }
        layout
    }

    /// Adds or removes a mine, and updates the numbers around it.
    pub fn toggle_mine(&mut self, cell: Cell) {
        self.mines[cell] ^= true;
        let change = if self.mines[cell] { 1 } else { -1 };
        for neighbour in self.grid.neighbours(cell) {
            self.numbers[neighbour] = self.numbers[neighbour].wrapping_add_signed(change);
        }
    }

    pub fn is_mine(&self, cell: Cell) -> bool {
        self.mines[cell]
    }

    /// How many of its neighbours are mines.
    pub fn number(&self, cell: Cell) -> u8 {
        self.numbers[cell]
    }

    pub fn mines(&self) -> impl Iterator<Item = Cell> {
        self.grid.cells().filter(|&cell| self.mines[cell])
    }
}
