//! Where the mines are.

use super::{Cell, Grid};
use shared::sim::Random;

#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    pub grid: Grid,
    mines: Vec<bool>,
    numbers: Vec<u8>,
}

impl Layout {
    pub fn empty(grid: Grid) -> Self {
        Self {
            grid,
            mines: grid.table(false, false),
            numbers: grid.table(0, 0),
        }
    }

    /// Any choice of `count` of the `places` is as likely as any other.
    pub fn scatter(grid: Grid, count: usize, places: &mut [Cell], random: &mut Random) -> Self {
        let mut layout = Self::empty(grid);
        for index in 0..count {
            places.swap(
                index,
                index + random.below((places.len() - index) as u32) as usize,
            );
            layout.flip(places[index]);
        }
        layout
    }

    /// Lays a mine, or takes it away.
    pub fn flip(&mut self, cell: Cell) {
        self.mines[cell] ^= true;
        let change = if self.mines[cell] { 1 } else { -1 };
        for neighbour in self.grid.around(cell) {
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
