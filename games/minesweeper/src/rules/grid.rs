//! Where cells lie, and which touch which.

/// An index into any table of a [`Grid`]'s slots.
pub type Cell = usize;

/// A board's shape.
///
/// Its tables have two slots of margin on every side, so that looking at a neighbour, or at a
/// neighbour's neighbour, needs no test for the edge.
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

    /// The length of a table.
    pub fn slots(self) -> usize {
        (self.height + 4) * self.stride() + 2
    }

    /// A table that holds `inside` for each cell, and `margin` around them.
    pub fn table<T: Clone>(self, inside: T, margin: T) -> Vec<T> {
        let mut table = vec![margin; self.slots()];
        for row in 0..self.height {
            table[self.cell(0, row)..][..self.width].fill(inside.clone());
        }
        table
    }

    pub fn cell(self, column: usize, row: usize) -> Cell {
        (row + 2) * self.stride() + column + 2
    }

    /// `None` off the board.
    pub fn find(self, column: usize, row: usize) -> Option<Cell> {
        (column < self.width && row < self.height).then(|| self.cell(column, row))
    }

    /// The column and the row.
    pub fn place(self, cell: Cell) -> (usize, usize) {
        ((cell - 2) % self.stride(), (cell - 2) / self.stride() - 2)
    }

    /// In reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.height).flat_map(move |row| self.cell(0, row)..self.cell(self.width, row))
    }

    /// The eight slots around a cell in reading order, margin included.
    pub fn around(self, cell: Cell) -> [Cell; 8] {
        let (above, below) = (cell - self.stride(), cell + self.stride());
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

    /// The square of the distance between two cells.
    pub fn apart(self, a: Cell, b: Cell) -> usize {
        let (a, b) = (self.place(a), self.place(b));
        a.0.abs_diff(b.0).pow(2) + a.1.abs_diff(b.1).pow(2)
    }

    /// Where a mine may lie once `first` has been opened.
    pub fn away_from(self, first: Cell) -> Vec<Cell> {
        let near = self.around(first);
        self.cells()
            .filter(|cell| *cell != first && !near.contains(cell))
            .collect()
    }
}
