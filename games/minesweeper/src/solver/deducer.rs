//! Constraint propagation: what follows from one number, or from two that share cells.

use crate::board::{Cell, Grid};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellState {
    Unknown,
    Mine,
    /// Proved, but not opened yet.
    Safe,
    Open,
    Margin,
}

#[derive(Clone, Copy)]
struct CellInfo {
    state: CellState,
    /// A bit for each unknown neighbour, in the order of [`Grid::neighbours`].
    unknown: u8,
    /// The cell's number, once it is open, less the mines that are known around it.
    mines_needed: i8,
    /// Flags: [`IN_SINGLE_QUEUE`] and [`IN_PAIR_QUEUE`].
    queued: u8,
}

const IN_SINGLE_QUEUE: u8 = 1;
const IN_PAIR_QUEUE: u8 = 2;

/// A bit set of the 7 by 7 cells around a centre, eight bits to a row.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CellMask(u64);

impl CellMask {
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

/// Cells that are certain. The masks are centred on the first of the numbers that prove them.
#[derive(Clone, Copy, Debug)]
pub struct Deduction {
    /// The same one twice, if one number is enough.
    pub numbers: [Cell; 2],
    pub safe: CellMask,
    pub mines: CellMask,
}

/// All that is known of a board. It never sees the layout or a player's flags.
#[derive(Clone)]
pub struct Deducer {
    pub grid: Grid,
    pub unknown: usize,
    /// How many of the unknown cells are mines. Only in a contradiction is it negative.
    pub mines_left: isize,
    /// Whether a count of layouts may rely on that. It does, unless this is cleared.
    pub knows_total: bool,
    infos: Vec<CellInfo>,
    /// Numbers that have changed since the single rule, and the pair rule, last tried them.
    single_queue: Vec<Cell>,
    pair_queue: Vec<Cell>,
}

impl Deducer {
    pub fn new(grid: Grid, mines: usize, numbers: impl IntoIterator<Item = (Cell, u8)>) -> Self {
        let info = |state| CellInfo {
            state,
            unknown: 0,
            mines_needed: 0,
            queued: 0,
        };
        let mut infos = grid.padded_vec(info(CellState::Unknown), info(CellState::Margin));
        for cell in grid.cells() {
            for (bit, neighbour) in grid.neighbours(cell).into_iter().enumerate() {
                infos[neighbour].unknown |= 0x80 >> bit;
            }
        }
        let mut deducer = Self {
            grid,
            unknown: grid.area(),
            mines_left: mines as isize,
            knows_total: true,
            infos,
            single_queue: Vec::new(),
            pair_queue: Vec::new(),
        };
        numbers
            .into_iter()
            .for_each(|(cell, number)| deducer.reveal(cell, number));
        deducer
    }

    pub fn state(&self, cell: Cell) -> CellState {
        self.infos[cell].state
    }

    /// The mines that an open cell has among its unknown neighbours.
    pub fn mines_needed(&self, cell: Cell) -> i8 {
        self.infos[cell].mines_needed
    }

    /// Whether it is an open cell with an unknown neighbour.
    pub fn is_clue(&self, cell: Cell) -> bool {
        self.infos[cell].state == CellState::Open && self.infos[cell].unknown != 0
    }

    pub fn clues(&self) -> impl Iterator<Item = Cell> {
        (0..self.infos.len()).filter(|&cell| self.is_clue(cell))
    }

    pub fn cells(&self, state: CellState) -> impl Iterator<Item = Cell> {
        (0..self.infos.len()).filter(move |&cell| self.infos[cell].state == state)
    }

    pub fn neighbours(&self, cell: Cell, state: CellState) -> impl Iterator<Item = Cell> {
        self.grid
            .neighbours(cell)
            .into_iter()
            .filter(move |&other| self.infos[other].state == state)
    }

    pub fn touches_a_number(&self, cell: Cell) -> bool {
        self.neighbours(cell, CellState::Open).next().is_some()
    }

    pub fn unknown_count(&self, cell: Cell) -> u8 {
        self.infos[cell].unknown.count_ones() as u8
    }

    pub fn reveal(&mut self, cell: Cell, number: u8) {
        if self.state(cell) == CellState::Unknown {
            self.set_state(cell, CellState::Safe);
        }
        self.infos[cell].state = CellState::Open;
        self.change_number(cell, number as i8);
    }

    /// For the generator, which moves hidden mines.
    pub fn change_number(&mut self, cell: Cell, by: i8) {
        self.infos[cell].mines_needed += by;
        self.enqueue(cell);
    }

    /// Marks an unknown cell as safe, or as a mine.
    pub fn set_state(&mut self, cell: Cell, state: CellState) {
        let mine = state == CellState::Mine;
        self.infos[cell].state = state;
        self.unknown -= 1;
        self.mines_left -= isize::from(mine);
        for (bit, neighbour) in self.grid.neighbours(cell).into_iter().enumerate() {
            self.infos[neighbour].unknown &= !(0x80 >> bit);
            self.infos[neighbour].mines_needed -= i8::from(mine);
            self.enqueue(neighbour);
        }
    }

    fn enqueue(&mut self, cell: Cell) {
        let info = &mut self.infos[cell];
        let is_resolved = info.unknown == 0 && info.mines_needed == 0;
        if info.state == CellState::Open && !is_resolved && info.queued & IN_SINGLE_QUEUE == 0 {
            info.queued |= IN_SINGLE_QUEUE;
            self.single_queue.push(cell);
        }
    }

    /// A number that has all its mines, or needs all its cells.
    pub fn single_rule(&self, number: Cell) -> Option<Deduction> {
        let CellInfo {
            unknown,
            mines_needed,
            ..
        } = self.infos[number];
        let all = CellMask::of(unknown, 0);
        let none = CellMask::default();
        let (safe, mines) = match mines_needed {
            _ if unknown == 0 => return None,
            0 => (all, none),
            _ if mines_needed == all.count() => (none, all),
            _ => return None,
        };
        Some(Deduction {
            numbers: [number; 2],
            safe,
            mines,
        })
    }

    /// A number that proves by itself what this cell is.
    #[cfg(feature = "app")]
    pub fn number_that_settles(&self, cell: Cell) -> Option<Cell> {
        let settles = |&number: &Cell| {
            self.grid.distance_squared(number, cell) <= 2 && self.single_rule(number).is_some()
        };
        self.clues().find(settles)
    }

    /// If one of two numbers needs as many more mines as it has unshared cells, then those are all
    /// mines, and the other's unshared cells are all safe. This covers the 1-1 and 1-2 patterns.
    pub fn pair_rule(&self, number: Cell) -> Option<Deduction> {
        let ours = CellMask::of(self.infos[number].unknown, 0);
        for dy in -2..=2 {
            for dx in -2..=2 {
                let other = number.wrapping_add_signed(dy * self.grid.stride() as isize + dx);
                if !self.is_clue(other) {
                    continue;
                }
                let theirs = CellMask::of(self.infos[other].unknown, dy * 8 + dx);
                let only_ours = ours.without(theirs);
                let only_theirs = theirs.without(ours);
                let difference = self.mines_needed(number) - self.mines_needed(other);
                let (safe, mines) = match difference {
                    _ if ours == theirs || ours == only_ours => continue,
                    _ if difference == only_ours.count() => (only_theirs, only_ours),
                    _ if -difference == only_theirs.count() => (only_ours, only_theirs),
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

    /// Records a deduction, and adds its safe cells to `safe`.
    pub fn apply(&mut self, deduction: Deduction, safe: &mut Vec<Cell>) {
        for cell in deduction.mines.cells(self.grid, deduction.numbers[0]) {
            self.set_state(cell, CellState::Mine);
        }
        for cell in deduction.safe.cells(self.grid, deduction.numbers[0]) {
            self.set_state(cell, CellState::Safe);
            safe.push(cell);
        }
    }

    /// Whether the next [`step`](Self::step) tries one number, and not a pair.
    pub fn has_single_to_try(&self) -> bool {
        !self.single_queue.is_empty()
    }

    /// Tries one queued number, and returns whether there was one. The error is a number that
    /// contradicts its neighbours.
    pub fn step(&mut self, safe: &mut Vec<Cell>) -> Result<bool, Cell> {
        if let Some(cell) = self.single_queue.pop() {
            self.infos[cell].queued &= !IN_SINGLE_QUEUE;
            if !(0..=self.unknown_count(cell) as i8).contains(&self.mines_needed(cell)) {
                return Err(cell);
            }
            if let Some(deduction) = self.single_rule(cell) {
                self.apply(deduction, safe);
            } else if self.is_clue(cell) && self.infos[cell].queued & IN_PAIR_QUEUE == 0 {
                self.infos[cell].queued |= IN_PAIR_QUEUE;
                self.pair_queue.push(cell);
            }
        } else if let Some(&cell) = self.pair_queue.last() {
            let deduction = self.is_clue(cell).then(|| self.pair_rule(cell));
            if let Some(deduction) = deduction.flatten() {
                self.apply(deduction, safe);
            } else {
                self.infos[cell].queued &= !IN_PAIR_QUEUE;
                self.pair_queue.pop();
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
