//! The mines, and which cells are hidden, flagged or open.

use crate::board::{Cell, Grid, MineLayout};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cover {
    Hidden = 0,
    Flagged = 1,
    Open = 2,
}

#[derive(Clone)]
pub struct Minefield {
    pub layout: MineLayout,
    /// The margin counts as open, so nothing ever opens it.
    covers: Vec<Cover>,
    /// Covered cells with a question mark, which is only a note: they open like any other.
    questioned: Vec<bool>,
    /// Safe cells that show no number, since they lie where a card was cut from its board.
    mute: Vec<bool>,
    pub flags: usize,
    /// Safe cells that are open.
    pub opened: usize,
}

impl Minefield {
    pub fn new(layout: MineLayout) -> Self {
        Self {
            covers: layout.grid.padded_vec(Cover::Hidden, Cover::Open),
            questioned: layout.grid.padded_vec(false, false),
            mute: layout.grid.padded_vec(false, false),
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

    pub fn is_questioned(&self, cell: Cell) -> bool {
        self.questioned[cell] && self.covers[cell] == Cover::Hidden
    }

    pub fn is_mute(&self, cell: Cell) -> bool {
        self.mute[cell]
    }

    /// Sets up a hidden cell of a puzzle.
    pub fn preset(&mut self, cell: Cell, cover: Cover, is_mute: bool) {
        self.covers[cell] = cover;
        self.mute[cell] = is_mute;
        self.flags += usize::from(cover == Cover::Flagged);
        self.opened += usize::from(cover == Cover::Open);
    }

    /// Whether it shows a number once it is open.
    fn has_number(&self, cell: Cell) -> bool {
        !self.layout.is_mine(cell) && !self.mute[cell]
    }

    pub fn neighbours(&self, cell: Cell, cover: Cover) -> impl Iterator<Item = Cell> {
        self.grid()
            .neighbours(cell)
            .into_iter()
            .filter(move |&other| self.covers[other] == cover)
    }

    /// All that a player knows: each open cell and its number.
    pub fn numbers(&self) -> impl Iterator<Item = (Cell, u8)> {
        let shown = |&cell: &Cell| self.covers[cell] == Cover::Open && self.has_number(cell);
        self.grid()
            .cells()
            .filter(shown)
            .map(|cell| (cell, self.layout.number(cell)))
    }

    /// Returns whether the cell is flagged now, or `None` if it is open.
    pub fn toggle_flag(&mut self, cell: Cell) -> Option<bool> {
        self.questioned[cell] = false;
        match self.covers[cell] {
            Cover::Hidden => {
                self.covers[cell] = Cover::Flagged;
                self.flags += 1;
                Some(true)
            }
            Cover::Flagged => {
                self.covers[cell] = Cover::Hidden;
                self.flags -= 1;
                Some(false)
            }
            Cover::Open => None,
        }
    }

    /// Puts a question mark on a hidden cell, or takes it off.
    pub fn toggle_question(&mut self, cell: Cell) {
        self.questioned[cell] = !self.is_questioned(cell);
    }

    /// Opens a hidden cell, flood-filling from each zero. Appends the cells to `opened`.
    pub fn open(&mut self, cell: Cell, opened: &mut Vec<Cell>) {
        let mut next = opened.len();
        self.uncover(cell, opened);
        while let Some(&cell) = opened.get(next) {
            if self.layout.number(cell) == 0 && self.has_number(cell) {
                for neighbour in self.grid().neighbours(cell) {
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

    /// The board's 3BV, which is the fewest clicks that clear it without a chord, and how much of
    /// it has been cleared.
    pub fn three_bv(&self) -> (u32, u32) {
        let mut fresh = Self::new(self.layout.clone());
        let mut all = 0;
        let mut done = 0;
        let mut opened = Vec::new();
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
