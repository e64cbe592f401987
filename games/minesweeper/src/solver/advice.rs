//! The simplest certain move, with the numbers that prove it.

use super::logic::Deduction;
use super::{Census, Fact, Logic, Search};
use crate::rules::Cell;

/// A census for a hint fits in a phone's browser.
const CENSUS_BYTES: usize = 8 << 20;
/// A proof from more numbers than this would teach nobody anything.
const MOST_NUMBERS: usize = 14;
const SEARCH_STEPS: usize = 5000;

/// From the simplest to the hardest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    /// One number has all its mines, or needs all its cells.
    One,
    /// The first of two numbers has the mines, and fills the second.
    Pair,
    Several,
    /// The count of mines comes into it.
    Total,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Proof {
    pub reason: Reason,
    pub safe: Vec<Cell>,
    pub mines: Vec<Cell>,
    pub numbers: Vec<Cell>,
    /// The mines that those numbers count on, and the further numbers that prove them.
    pub given: Vec<Cell>,
    pub support: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Advice {
    Certain(Proof),
    /// Each slot's chance of a mine, and the lowest of any covered cell.
    Guess {
        chances: Vec<f64>,
        lowest: f64,
    },
    /// Nothing simple is certain, and the layouts are too many to count.
    Tangled,
}

/// Looks for advice, a slice at a time.
pub struct Adviser {
    logic: Logic,
    /// Mines that are no news to the player. They still have to be proved.
    marked: Vec<bool>,
    /// Of two equal moves, the one nearer to this is given.
    near: Cell,
    /// The one or two numbers that proved each mine.
    proved_by: Vec<[Cell; 2]>,
    census: Option<Census>,
}

impl Adviser {
    pub fn new(logic: Logic, marked: impl Iterator<Item = Cell>, near: Cell) -> Self {
        let mut table = logic.grid.table(false, false);
        marked.for_each(|cell| table[cell] = true);
        Self {
            proved_by: logic.grid.table([0; 2], [0; 2]),
            logic,
            marked: table,
            near,
            census: None,
        }
    }

    /// Does about `work` multiplications' worth.
    pub fn advance(&mut self, work: usize) -> Option<Advice> {
        let Some(census) = &mut self.census else {
            let rounds = work.div_ceil(16 * self.logic.grid.area());
            return (0..rounds).find_map(|_| self.census.is_none().then(|| self.round())?);
        };
        match census.advance(work) {
            Ok(false) => None,
            Ok(true) => {
                let (chances, lowest) =
                    (census.result().table(&self.logic), census.result().lowest());
                let proof = self.by_counting(&chances);
                Some(proof.map_or(Advice::Guess { chances, lowest }, Advice::Certain))
            }
            Err(_) => Some(Advice::Tangled),
        }
    }

    /// Tries each number alone, and failing that in pairs. If all that they give is marked mines,
    /// it notes those for the next round. If they give nothing, it starts the census.
    fn round(&mut self) -> Option<Advice> {
        let grid = self.logic.grid;
        for rule in [Logic::by_itself, Logic::with_a_partner] {
            let found: Vec<Deduction> = self
                .logic
                .clues()
                .filter_map(|number| rule(&self.logic, number))
                .collect();
            let news = found.iter().filter(|it| {
                it.safe.count() > 0
                    || it
                        .mines
                        .cells(grid, it.numbers[0])
                        .any(|cell| !self.marked[cell])
            });
            if let Some(&best) =
                news.min_by_key(|it| (it.safe.count() == 0, grid.apart(it.numbers[0], self.near)))
            {
                return Some(Advice::Certain(self.by_rule(best)));
            }
            for it in &found {
                for cell in it.mines.cells(grid, it.numbers[0]) {
                    if self.logic.fact(cell) == Fact::Unknown {
                        self.logic.settle(cell, Fact::Mine);
                        self.proved_by[cell] = it.numbers;
                    }
                }
            }
            if !found.is_empty() {
                return None;
            }
        }
        self.census = Census::new(&self.logic, CENSUS_BYTES).ok();
        self.census.is_none().then_some(Advice::Tangled)
    }

    fn by_rule(&self, deduction: Deduction) -> Proof {
        let (grid, [number, partner]) = (self.logic.grid, deduction.numbers);
        let [safe, mines] = [deduction.safe, deduction.mines]
            .map(|patch| patch.cells(grid, number).collect::<Vec<_>>());
        if partner == number {
            return self.proof(Reason::One, safe, mines, vec![number]);
        }
        let touches =
            |number, cells: &[Cell]| cells.iter().any(|cell| grid.around(number).contains(cell));
        let pair = if touches(number, &safe) || touches(partner, &mines) {
            [partner, number]
        } else {
            [number, partner]
        };
        self.proof(Reason::Pair, safe, mines, pair.into())
    }

    fn by_counting(&self, chances: &[f64]) -> Option<Proof> {
        let with_chance = |chance| {
            self.logic
                .cells(Fact::Unknown)
                .filter(move |&cell| chances[cell] == chance)
        };
        let mut cells: Vec<Cell> = with_chance(0.0).collect();
        let mined = cells.is_empty();
        if mined {
            cells.extend(with_chance(1.0).filter(|&cell| !self.marked[cell]));
        }
        let &nearest = cells
            .iter()
            .min_by_key(|&&cell| self.logic.grid.apart(cell, self.near))?;
        let (reason, cells, numbers) = match self.fewest_numbers(nearest, mined) {
            Some(numbers) => (Reason::Several, vec![nearest], numbers),
            None => (Reason::Total, cells, self.logic.clues().collect()),
        };
        let (safe, mines) = if mined {
            (Vec::new(), cells)
        } else {
            (cells, Vec::new())
        };
        Some(self.proof(reason, safe, mines, numbers))
    }

    /// Takes in numbers outwards from the cell until they prove it, then drops those not needed.
    fn fewest_numbers(&self, cell: Cell, mined: bool) -> Option<Vec<Cell>> {
        let proves = |numbers: &[Cell]| {
            let mut search = Search::default();
            search.require(&mut [cell].into_iter(), u32::from(!mined))?;
            numbers
                .iter()
                .try_for_each(|&number| search.require_number(&self.logic, number))?;
            Some(search.layouts(1, SEARCH_STEPS)?.is_empty())
        };
        let (mut numbers, mut taken): (Vec<Cell>, _) =
            (self.logic.neighbours(cell, Fact::Open).collect(), 0);
        while !proves(&numbers[..taken])? {
            let &next = numbers.get(taken).filter(|_| taken < MOST_NUMBERS)?;
            for shared in self.logic.neighbours(next, Fact::Unknown) {
                add_new(&mut numbers, self.logic.neighbours(shared, Fact::Open));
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
        let (mut given, mut support) = (Vec::new(), Vec::new());
        // The count rests on every mine that is known, and lighting them all would say nothing.
        for &number in numbers.iter().filter(|_| reason != Reason::Total) {
            add_new(&mut given, self.logic.neighbours(number, Fact::Mine));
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
