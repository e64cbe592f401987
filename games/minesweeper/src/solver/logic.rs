//! What follows from one number, or from two that share cells.

use crate::rules::{Cell, Grid};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    Unknown,
    Mine,
    /// Proved, but not opened yet.
    Safe,
    Open,
    Margin,
}

#[derive(Clone, Copy)]
struct Note {
    fact: Fact,
    /// A bit for each unknown neighbour, in the order of [`Grid::around`].
    unknown: u8,
    /// The cell's number, once it is open, less the mines that are known around it.
    owed: i8,
    /// [`ALONE`] and [`PAIRED`]: the queues that it stands in.
    queued: u8,
}

const ALONE: u8 = 1;
const PAIRED: u8 = 2;

/// Some of the 7 by 7 cells around a centre, eight bits to a row.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Patch(u64);

impl Patch {
    /// The neighbours of the cell that lies `offset` bits from the centre.
    fn of(neighbours: u8, offset: isize) -> Self {
        let bits = u64::from(neighbours);
        let rows = (bits & 7) << 18 | (bits & 8) << 23 | (bits & 16) << 24 | (bits >> 5) << 34;
        Self(rows.rotate_left(offset as u32))
    }

    fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn count(self) -> i8 {
        self.0.count_ones() as i8
    }

    pub fn cells(mut self, grid: Grid, center: Cell) -> impl Iterator<Item = Cell> {
        std::iter::from_fn(move || {
            let bit = (self.0 != 0).then_some(self.0.trailing_zeros() as usize)?;
            self.0 &= self.0 - 1;
            Some(center + bit / 8 * grid.stride() + bit % 8 - 3 * grid.stride() - 3)
        })
    }
}

/// Cells that are certain, around the first of the numbers that prove them.
#[derive(Clone, Copy, Debug)]
pub struct Deduction {
    /// The same one twice, if it needs no partner.
    pub numbers: [Cell; 2],
    pub safe: Patch,
    pub mines: Patch,
}

/// All that is known of a board. It never sees the layout or a player's flags.
#[derive(Clone)]
pub struct Logic {
    pub grid: Grid,
    pub unknown: usize,
    /// How many of the unknown cells are mines. Only in a contradiction is it negative.
    pub mines_left: isize,
    notes: Vec<Note>,
    /// Numbers that have changed since they were last tried alone, and with a partner.
    alone: Vec<Cell>,
    paired: Vec<Cell>,
}

impl Logic {
    pub fn new(grid: Grid, mines: usize, numbers: impl IntoIterator<Item = (Cell, u8)>) -> Self {
        let note = |fact| Note {
            fact,
            unknown: 0,
            owed: 0,
            queued: 0,
        };
        let mut notes = grid.table(note(Fact::Unknown), note(Fact::Margin));
        for cell in grid.cells() {
            for (bit, neighbour) in grid.around(cell).into_iter().enumerate() {
                notes[neighbour].unknown |= 0x80 >> bit;
            }
        }
        let mut logic = Self {
            grid,
            unknown: grid.area(),
            mines_left: mines as isize,
            notes,
            alone: Vec::new(),
            paired: Vec::new(),
        };
        numbers
            .into_iter()
            .for_each(|(cell, number)| logic.reveal(cell, number));
        logic
    }

    pub fn fact(&self, cell: Cell) -> Fact {
        self.notes[cell].fact
    }

    /// The mines that an open cell has among its unknown neighbours.
    pub fn owed(&self, cell: Cell) -> i8 {
        self.notes[cell].owed
    }

    /// Whether it is an open cell with something left to tell.
    pub fn is_clue(&self, cell: Cell) -> bool {
        self.notes[cell].fact == Fact::Open && self.notes[cell].unknown != 0
    }

    pub fn clues(&self) -> impl Iterator<Item = Cell> {
        (0..self.notes.len()).filter(|&cell| self.is_clue(cell))
    }

    pub fn cells(&self, fact: Fact) -> impl Iterator<Item = Cell> {
        (0..self.notes.len()).filter(move |&cell| self.notes[cell].fact == fact)
    }

    pub fn neighbours(&self, cell: Cell, fact: Fact) -> impl Iterator<Item = Cell> {
        self.grid
            .around(cell)
            .into_iter()
            .filter(move |&other| self.notes[other].fact == fact)
    }

    pub fn touches_a_number(&self, cell: Cell) -> bool {
        self.neighbours(cell, Fact::Open).next().is_some()
    }

    pub fn unknown_around(&self, cell: Cell) -> u8 {
        self.notes[cell].unknown.count_ones() as u8
    }

    pub fn reveal(&mut self, cell: Cell, number: u8) {
        if self.fact(cell) == Fact::Unknown {
            self.settle(cell, Fact::Safe);
        }
        self.notes[cell].fact = Fact::Open;
        self.change_number(cell, number as i8);
    }

    /// For the generator, which moves mines under the cover.
    pub fn change_number(&mut self, cell: Cell, by: i8) {
        self.notes[cell].owed += by;
        self.revisit(cell);
    }

    /// Notes that an unknown cell is safe, or a mine.
    pub fn settle(&mut self, cell: Cell, fact: Fact) {
        let mine = fact == Fact::Mine;
        self.notes[cell].fact = fact;
        self.unknown -= 1;
        self.mines_left -= isize::from(mine);
        for (bit, neighbour) in self.grid.around(cell).into_iter().enumerate() {
            self.notes[neighbour].unknown &= !(0x80 >> bit);
            self.notes[neighbour].owed -= i8::from(mine);
            self.revisit(neighbour);
        }
    }

    fn revisit(&mut self, cell: Cell) {
        let note = &mut self.notes[cell];
        let spent = note.unknown == 0 && note.owed == 0;
        if note.fact == Fact::Open && !spent && note.queued & ALONE == 0 {
            note.queued |= ALONE;
            self.alone.push(cell);
        }
    }

    /// A number that has all its mines, or needs all its cells.
    pub fn by_itself(&self, number: Cell) -> Option<Deduction> {
        let Note { unknown, owed, .. } = self.notes[number];
        let (all, none) = (Patch::of(unknown, 0), Patch::default());
        let (safe, mines) = match owed {
            _ if unknown == 0 => return None,
            0 => (all, none),
            _ if owed == all.count() => (none, all),
            _ => return None,
        };
        Some(Deduction {
            numbers: [number; 2],
            safe,
            mines,
        })
    }

    /// If one of two numbers owes as many more mines as it has cells of its own, then those are
    /// all mines, and the other's own cells are all safe. The 1-1 and 1-2 patterns are both this.
    pub fn with_a_partner(&self, number: Cell) -> Option<Deduction> {
        let ours = Patch::of(self.notes[number].unknown, 0);
        for down in -2..=2 {
            for across in -2..=2 {
                let other = number.wrapping_add_signed(down * self.grid.stride() as isize + across);
                if !self.is_clue(other) {
                    continue;
                }
                let theirs = Patch::of(self.notes[other].unknown, down * 8 + across);
                let (only_ours, only_theirs) = (ours.without(theirs), theirs.without(ours));
                let more = self.owed(number) - self.owed(other);
                let (safe, mines) = match more {
                    _ if ours == theirs || ours == only_ours => continue,
                    _ if more == only_ours.count() => (only_theirs, only_ours),
                    _ if -more == only_theirs.count() => (only_ours, only_theirs),
                    _ => continue,
                };
                return Some(Deduction {
                    numbers: [number, other],
                    safe,
                    mines,
                });
            }
        }
        None
    }

    /// Notes what was deduced, and adds its safe cells to `safe`.
    pub fn accept(&mut self, deduction: Deduction, safe: &mut Vec<Cell>) {
        for cell in deduction.mines.cells(self.grid, deduction.numbers[0]) {
            self.settle(cell, Fact::Mine);
        }
        for cell in deduction.safe.cells(self.grid, deduction.numbers[0]) {
            self.settle(cell, Fact::Safe);
            safe.push(cell);
        }
    }

    /// Tries one number. Returns whether there was one to try, or as an error the number that
    /// cannot be right.
    pub fn step(&mut self, safe: &mut Vec<Cell>) -> Result<bool, Cell> {
        if let Some(cell) = self.alone.pop() {
            self.notes[cell].queued &= !ALONE;
            if !(0..=self.unknown_around(cell) as i8).contains(&self.owed(cell)) {
                return Err(cell);
            }
            if let Some(deduction) = self.by_itself(cell) {
                self.accept(deduction, safe);
            } else if self.is_clue(cell) && self.notes[cell].queued & PAIRED == 0 {
                self.notes[cell].queued |= PAIRED;
                self.paired.push(cell);
            }
        } else if let Some(&cell) = self.paired.last() {
            let deduction = self.is_clue(cell).then(|| self.with_a_partner(cell));
            if let Some(deduction) = deduction.flatten() {
                self.accept(deduction, safe);
            } else {
                self.notes[cell].queued &= !PAIRED;
                self.paired.pop();
            }
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// Deduces all that it can without opening anything.
    pub fn deduce(&mut self, safe: &mut Vec<Cell>) -> Result<(), Cell> {
        while self.step(safe)? {}
        Ok(())
    }
}
