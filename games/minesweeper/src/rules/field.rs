//! A layout under its cover.

use super::{Cell, Grid, Layout};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cover {
    Hidden = 0,
    Flagged = 1,
    Open = 2,
}

#[derive(Clone)]
pub struct Field {
    pub layout: Layout,
    /// The margin counts as open, so nothing ever opens it.
    covers: Vec<Cover>,
    pub flags: usize,
    /// Safe cells that are open.
    pub opened: usize,
}

impl Field {
    pub fn new(layout: Layout) -> Self {
        Self {
            covers: layout.grid.table(Cover::Hidden, Cover::Open),
            layout,
            flags: 0,
            opened: 0,
        }
    }

    pub fn grid(&self) -> Grid {
        self.layout.grid
    }

    pub fn cover(&self, cell: Cell) -> Cover {
        self.covers[cell]
    }

    pub fn neighbours(&self, cell: Cell, cover: Cover) -> impl Iterator<Item = Cell> {
        self.grid()
            .around(cell)
            .into_iter()
            .filter(move |&other| self.covers[other] == cover)
    }

    /// All that a player knows: each open cell and its number.
    pub fn numbers(&self) -> impl Iterator<Item = (Cell, u8)> {
        let shown = |&cell: &Cell| self.covers[cell] == Cover::Open && !self.layout.is_mine(cell);
        self.grid()
            .cells()
            .filter(shown)
            .map(|cell| (cell, self.layout.number(cell)))
    }

    /// Returns whether the cell is flagged now, or `None` if it is open.
    pub fn toggle_flag(&mut self, cell: Cell) -> Option<bool> {
        (self.covers[cell], self.flags) = match self.covers[cell] {
            Cover::Hidden => (Cover::Flagged, self.flags + 1),
            Cover::Flagged => (Cover::Hidden, self.flags - 1),
            Cover::Open => return None,
        };
        Some(self.covers[cell] == Cover::Flagged)
    }

    /// Opens a hidden cell, and the neighbours of each zero in turn. Adds them to `opened`.
    pub fn open(&mut self, cell: Cell, opened: &mut Vec<Cell>) {
        let mut next = opened.len();
        self.uncover(cell, opened);
        while let Some(&cell) = opened.get(next) {
            if self.layout.number(cell) == 0 && !self.layout.is_mine(cell) {
                for neighbour in self.grid().around(cell) {
                    self.uncover(neighbour, opened);
                }
            }
            next += 1;
        }
    }

    fn uncover(&mut self, cell: Cell, opened: &mut Vec<Cell>) {
        if self.covers[cell] == Cover::Hidden {
            self.covers[cell] = Cover::Open;
            self.opened += usize::from(!self.layout.is_mine(cell));
            opened.push(cell);
        }
    }

    /// The board's 3BV, which is the fewest clicks that clear it without a chord, and how many of
    /// those clicks have been made good so far.
    pub fn three_bv(&self) -> (u32, u32) {
        let mut fresh = Self::new(self.layout.clone());
        let (mut all, mut done, mut opened) = (0, 0, Vec::new());
        for zeros in [true, false] {
            for cell in self
                .grid()
                .cells()
                .filter(|&cell| !self.layout.is_mine(cell))
            {
                if fresh.covers[cell] == Cover::Hidden && (self.layout.number(cell) == 0) == zeros {
                    opened.clear();
                    fresh.open(cell, &mut opened);
                    all += 1;
                    done += u32::from(opened.iter().all(|&cell| self.covers[cell] == Cover::Open));
                }
            }
        }
        (all, done)
    }
}
