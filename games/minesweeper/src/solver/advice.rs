//! The simplest certain move, with the numbers that prove it.

use super::deducer::Deduction;
use super::{CellState, Deducer, LayoutCounter, LayoutSearch};
use crate::board::Cell;

/// Small enough for a phone's browser.
const MAX_COUNTER_BYTES: usize = 8 << 20;
/// A proof from more numbers than this would teach nobody anything.
const MAX_PROOF_NUMBERS: usize = 14;
const MAX_SEARCH_STEPS: usize = 5000;

/// From the simplest to the hardest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    /// One number has all its mines, or needs all its cells.
    One,
    /// The mines of the first number satisfy the second.
    Pair,
    Several,
    /// The proof needs the board's total of mines.
    Total,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Proof {
    pub reason: Reason,
    pub safe: Vec<Cell>,
    pub mines: Vec<Cell>,
    pub numbers: Vec<Cell>,
    /// Known mines that the proof relies on, and the further numbers that prove those.
    pub given: Vec<Cell>,
    pub support: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Advice {
    Certain(Proof),
    /// Each cell's chance of a mine, and the lowest of any covered cell.
    Guess {
        chances: Vec<f64>,
        lowest: f64,
    },
    /// Nothing simple is certain, and the layouts are too many to count.
    TooComplex,
}

/// Looks for advice in slices, so that no frame is held up.
pub struct AdviceSearch {
    deducer: Deducer,
    /// Cells that are not worth pointing out as mines, such as flagged ones. They are not trusted.
    marked: Vec<bool>,
    /// Of two equally simple moves, it picks the one nearer to this cell.
    near: Cell,
    /// The one or two numbers that proved each mine.
    proved_by: Vec<[Cell; 2]>,
    counter: Option<LayoutCounter>,
}

impl AdviceSearch {
    pub fn new(deducer: Deducer, marked: impl Iterator<Item = Cell>, near: Cell) -> Self {
        let mut is_marked = deducer.grid.padded_vec(false, false);
        marked.for_each(|cell| is_marked[cell] = true);
        Self {
            proved_by: deducer.grid.padded_vec([0; 2], [0; 2]),
            deducer,
            marked: is_marked,
            near,
            counter: None,
        }
    }

    /// Does about `work` multiplications' worth.
    pub fn advance(&mut self, work: usize) -> Option<Advice> {
        let Some(counter) = &mut self.counter else {
            let rounds = work.div_ceil(16 * self.deducer.grid.area());
            return (0..rounds)
                .find_map(|_| self.counter.is_none().then(|| self.deduce_round())?);
        };
        match counter.advance(work) {
            Ok(false) => None,
            Ok(true) => {
                let chances = counter.result().per_cell(&self.deducer);
                let lowest = counter.result().lowest();
                let proof = self.proof_from_chances(&chances);
                Some(proof.map_or(Advice::Guess { chances, lowest }, Advice::Certain))
            }
            Err(_) => Some(Advice::TooComplex),
        }
    }

    /// Tries the single rule on each number, then the pair rule. If they find only marked mines, it
    /// records those for the next round. If they find nothing, it starts the counter.
    fn deduce_round(&mut self) -> Option<Advice> {
        let grid = self.deducer.grid;
        for rule in [Deducer::single_rule, Deducer::pair_rule] {
            let found: Vec<Deduction> = self
                .deducer
                .clues()
                .filter_map(|number| rule(&self.deducer, number))
                .collect();
            let useful = found.iter().filter(|deduction| {
                deduction.safe.count() > 0
                    || deduction
                        .mines
                        .cells(grid, deduction.numbers[0])
                        .any(|cell| !self.marked[cell])
            });
            if let Some(&best) = useful.min_by_key(|deduction| {
                (
                    deduction.safe.count() == 0,
                    grid.distance_squared(deduction.numbers[0], self.near),
                )
            }) {
                return Some(Advice::Certain(self.proof_from_rule(best)));
            }
            for deduction in &found {
                for cell in deduction.mines.cells(grid, deduction.numbers[0]) {
                    if self.deducer.state(cell) == CellState::Unknown {
                        self.deducer.set_state(cell, CellState::Mine);
                        self.proved_by[cell] = deduction.numbers;
                    }
                }
            }
            if !found.is_empty() {
                return None;
            }
        }
        self.counter = LayoutCounter::new(&self.deducer, MAX_COUNTER_BYTES).ok();
        self.counter.is_none().then_some(Advice::TooComplex)
    }

    fn proof_from_rule(&self, deduction: Deduction) -> Proof {
        let grid = self.deducer.grid;
        let [number, partner] = deduction.numbers;
        let [safe, mines] = [deduction.safe, deduction.mines]
            .map(|mask| mask.cells(grid, number).collect::<Vec<_>>());
        if partner == number {
            return self.proof(Reason::One, safe, mines, vec![number]);
        }
        let touches = |number, cells: &[Cell]| {
            cells
                .iter()
                .any(|cell| grid.neighbours(number).contains(cell))
        };
        let pair = if touches(number, &safe) || touches(partner, &mines) {
            [partner, number]
        } else {
            [number, partner]
        };
        self.proof(Reason::Pair, safe, mines, pair.into())
    }

    fn proof_from_chances(&self, chances: &[f64]) -> Option<Proof> {
        let with_chance = |chance| {
            self.deducer
                .cells(CellState::Unknown)
                .filter(move |&cell| chances[cell] == chance)
        };
        let mut cells: Vec<Cell> = with_chance(0.0).collect();
        let is_mine = cells.is_empty();
        if is_mine {
            cells.extend(with_chance(1.0).filter(|&cell| !self.marked[cell]));
        }
        let &nearest = cells
            .iter()
            .min_by_key(|&&cell| self.deducer.grid.distance_squared(cell, self.near))?;
        let (reason, cells, numbers) = match self.minimal_proof(nearest, is_mine) {
            Some(numbers) => (Reason::Several, vec![nearest], numbers),
            None => (Reason::Total, cells, self.deducer.clues().collect()),
        };
        let (safe, mines) = if is_mine {
            (Vec::new(), cells)
        } else {
            (cells, Vec::new())
        };
        Some(self.proof(reason, safe, mines, numbers))
    }

    /// Adds numbers outwards from the cell until they prove it, then drops those not needed.
    fn minimal_proof(&self, cell: Cell, is_mine: bool) -> Option<Vec<Cell>> {
        let proves = |numbers: &[Cell]| {
            let mut search = LayoutSearch::default();
            search.require(&mut [cell].into_iter(), u32::from(!is_mine))?;
            numbers
                .iter()
                .try_for_each(|&number| search.require_number(&self.deducer, number))?;
            Some(search.layouts(1, MAX_SEARCH_STEPS)?.is_empty())
        };
        let mut numbers: Vec<Cell> = self.deducer.neighbours(cell, CellState::Open).collect();
        let mut taken = 0;
        while !proves(&numbers[..taken])? {
            let &next = numbers.get(taken).filter(|_| taken < MAX_PROOF_NUMBERS)?;
            for shared in self.deducer.neighbours(next, CellState::Unknown) {
                add_new(
                    &mut numbers,
                    self.deducer.neighbours(shared, CellState::Open),
                );
            }
            taken += 1;
        }
        numbers.truncate(taken);
        for index in (0..taken).rev() {
            let number = numbers.remove(index);
            if proves(&numbers) != Some(true) {
                numbers.push(number);
            }
        }
        Some(numbers)
    }

    fn proof(
        &self,
        reason: Reason,
        safe: Vec<Cell>,
        mines: Vec<Cell>,
        numbers: Vec<Cell>,
    ) -> Proof {
        let mut given = Vec::new();
        let mut support = Vec::new();
        // A proof from the total relies on every known mine, which is too many to highlight.
        for &number in numbers.iter().filter(|_| reason != Reason::Total) {
            add_new(&mut given, self.deducer.neighbours(number, CellState::Mine));
        }
        for &mine in &given {
            add_new(
                &mut support,
                self.proved_by[mine]
                    .into_iter()
                    .filter(|number| !numbers.contains(number)),
            );
        }
        Proof {
            reason,
            safe,
            mines,
            numbers,
            given,
            support,
        }
    }
}

fn add_new(list: &mut Vec<Cell>, cells: impl Iterator<Item = Cell>) {
    for cell in cells {
        if !list.contains(&cell) {
            list.push(cell);
        }
    }
}
