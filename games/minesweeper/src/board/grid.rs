//! A board's shape, and the indices of its cells.

/// An index into a [`Grid::padded_vec`].
pub type Cell = usize;

/// A board's shape.
///
/// Per-cell arrays have a margin of two cells on every side, so that looking at a neighbour, or at
/// a neighbour's neighbour, needs no bounds test.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    pub width: usize,
    pub height: usize,
}

impl Grid {
    pub const fn new(width: usize, height: usize) -> Self {
        Self { width, height }
    }

    pub fn area(self) -> usize {
        self.width * self.height
    }

    /// From a cell to the one below it. A row's right margin is the next row's left one.
    pub fn stride(self) -> usize {
        self.width + 2
    }

    /// The length of a per-cell array, margin included.
    pub fn padded_len(self) -> usize {
        (self.height + 4) * self.stride() + 2
    }

    /// A per-cell array that holds `inside` for each cell, and `margin` around them.
    pub fn padded_vec<T: Clone>(self, inside: T, margin: T) -> Vec<T> {
        let mut values = vec![margin; self.padded_len()];
        for row in 0..self.height {
            values[self.cell(0, row)..][..self.width].fill(inside.clone());
        }
        values
    }

    pub fn cell(self, column: usize, row: usize) -> Cell {
        (row + 2) * self.stride() + column + 2
    }

    /// `None` off the board.
    pub fn checked_cell(self, column: usize, row: usize) -> Option<Cell> {
        (column < self.width && row < self.height).then(|| self.cell(column, row))
    }

    /// The column and the row.
    pub fn coords(self, cell: Cell) -> (usize, usize) {
        ((cell - 2) % self.stride(), (cell - 2) / self.stride() - 2)
    }

    /// In reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.height).flat_map(move |row| self.cell(0, row)..self.cell(self.width, row))
    }

    /// All eight, in reading order, even those in the margin.
    pub fn neighbours(self, cell: Cell) -> [Cell; 8] {
        let above = cell - self.stride();
        let below = cell + self.stride();
        [
            above - 1,
            above,
            above + 1,
            cell - 1,
            cell + 1,
            below - 1,
            below,
            below + 1,
        ]
    }

    pub fn distance_squared(self, a: Cell, b: Cell) -> usize {
        let (a_column, a_row) = self.coords(a);
        let (b_column, b_row) = self.coords(b);
        a_column.abs_diff(b_column).pow(2) + a_row.abs_diff(b_row).pow(2)
    }

    /// The cells that may hold a mine if `first` is opened first: all but it and its neighbours.
    pub fn mine_candidates(self, first: Cell) -> Vec<Cell> {
        let near = self.neighbours(first);
        self.cells()
            .filter(|cell| *cell != first && !near.contains(cell))
            .collect()
    }
}
