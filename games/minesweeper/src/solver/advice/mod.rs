//! The certain move with the shortest explanation, in steps.

mod arguments;
mod step;
#[cfg(test)]
mod tests;

pub use step::{Claim, Role, Step};

use super::{CellState, Deducer, LayoutCounter};
use crate::board::Cell;
use step::{add_new, around, split};

/// Small enough for a phone's browser.
const MAX_COUNTER_BYTES: usize = 8 << 20;
/// If the mines that a move rests on take more steps than this, one step states them.
const MAX_STEPS_FOR_MINES: usize = 8;
const SUMS_AT_A_TIME: usize = 16;
/// So many cells are tried for a short chain.
const MAX_CHAIN_STARTS: usize = 30;

#[derive(Clone, Debug, PartialEq)]
pub enum Advice {
    Certain(Vec<Step>),
    /// Each cell's chance of a mine, and the lowest of any covered cell.
    Guess {
        chances: Vec<f64>,
        lowest: f64,
    },
    /// Nothing simple is certain, and the layouts are too many to count.
    TooComplex,
}

/// The steps of one argument, the last of which settles cells.
#[derive(Clone)]
struct Proof {
    steps: Vec<Step>,
    /// The earlier proofs that it rests on, by their indices, and those that they rest on.
    premises: Vec<usize>,
    /// Of all those steps, and then how far away it is.
    cost: (usize, usize),
}

enum Stage {
    /// One or two numbers at a time.
    Rules,
    /// Each of these numbers is tried against the sum of those around it.
    Sums(Vec<Cell>),
    Counting(Box<LayoutCounter>),
    /// Several numbers prove that these cells have this role. Each is tried for a short chain.
    Chains(Vec<Cell>, Role),
}

/// Looks for advice in slices, so that no frame is held up.
pub struct AdviceSearch {
    deducer: Deducer,
    knows_total: bool,
    /// Whether a mine is worth pointing out, if no cell is safe.
    pub offers_mines: bool,
    /// A flag is never trusted. It only spares the steps for its mine, once that is proved.
    flags: Vec<bool>,
    /// Of two equally simple moves, it picks the one nearer to this cell.
    near: Cell,
    mine_proofs: Vec<Proof>,
    /// An index into those, for each known mine with no flag.
    proved_by: Vec<Option<usize>>,
    /// The mines with no flag that the numbers prove without the count, but that have no proof yet.
    deep_mines: Vec<Cell>,
    best: Option<Proof>,
    stage: Stage,
}

impl AdviceSearch {
    /// `flags` has a value for each cell.
    pub fn new(deducer: Deducer, flags: Vec<bool>, near: Cell) -> Self {
        Self {
            proved_by: deducer.grid.padded_vec(None, None),
            knows_total: deducer.knows_total,
            deducer,
            offers_mines: true,
            flags,
            near,
            mine_proofs: Vec::new(),
            deep_mines: Vec::new(),
            best: None,
            stage: Stage::Rules,
        }
    }

    /// Does about `work` multiplications' worth.
    pub fn advance(&mut self, work: usize) -> Option<Advice> {
        for _ in 0..work.div_ceil(64 * self.deducer.grid.area()) {
            match &mut self.stage {
                Stage::Rules => {
                    if self.apply_the_rules() {
                        continue;
                    }
                    self.stage = Stage::Sums(self.deducer.clues().collect());
                    return self.explain();
                }
                Stage::Sums(numbers) if numbers.is_empty() => {
                    return self.explain().or_else(|| self.count(false));
                }
                Stage::Sums(numbers) => {
                    for number in numbers.split_off(numbers.len().saturating_sub(SUMS_AT_A_TIME)) {
                        if self.try_a_sum(number) {
                            self.stage = Stage::Rules;
                            break;
                        }
                    }
                }
                Stage::Counting(counter) => match counter.advance(work) {
                    Ok(false) => break,
                    Ok(true) => {
                        let chances = counter.result().per_cell(&self.deducer);
                        let lowest = counter.result().lowest();
                        return self.read_the_chances(chances, lowest);
                    }
                    Err(_) => return self.simplest_mine().or(Some(Advice::TooComplex)),
                },
                Stage::Chains(cells, role) => {
                    let role = *role;
                    let cell = cells.pop()?;
                    let is_last = cells.is_empty();
                    if let Some(steps) = arguments::chain(cell, role, &self.deducer) {
                        self.offer(self.proof(steps));
                    }
                    if is_last {
                        if self.best.is_none() {
                            self.offer(self.proof(arguments::tangle(cell, role, &self.deducer)));
                        }
                        return self.explain();
                    }
                }
            }
        }
        None
    }

    /// Tries each number alone and in a pair. Returns whether that has found more mines, with which
    /// a safe cell may be simpler to show.
    fn apply_the_rules(&mut self) -> bool {
        let mut mines = Vec::new();
        let mut by_one_number = Vec::new();
        let mut by_two = Vec::new();
        for number in Vec::from_iter(self.deducer.clues()) {
            let deducer = &self.deducer;
            let cells = around(number, CellState::Unknown, deducer);
            if deducer.mines_needed(number) == 0 {
                let step = Step::about(Claim::Full, number, deducer).with(Role::Safe, &cells);
                self.offer(self.proof(vec![step]));
            } else if deducer.single_rule(number).is_some() {
                let mut step = Step::about(Claim::Tight, number, deducer);
                for &cell in &cells {
                    let role = if self.flags[cell] {
                        Role::Known
                    } else {
                        Role::Mine
                    };
                    step = step.with(role, &[cell]);
                }
                step.count = step.cells_of(Role::Mine).len();
                mines.extend(cells);
                by_one_number.push(self.proof(vec![step]));
            } else if let Some(pair) = deducer.pair_rule(number)
                && deducer.single_rule(pair.numbers[1]).is_none()
            {
                let proof = self.proof(arguments::pair(pair.numbers, deducer));
                match pair.mines.count() {
                    0 => self.offer(proof),
                    _ => by_two.push(proof),
                }
            }
        }
        let proofs = if mines.is_empty() {
            by_two
        } else {
            by_one_number
        };
        self.learn(proofs) | self.settle(&mines)
    }

    /// Returns whether it has found more mines.
    fn try_a_sum(&mut self, number: Cell) -> bool {
        if let Some(steps) = arguments::sum(number, Role::Safe, &self.deducer) {
            self.offer(self.proof(steps));
        }
        let steps = arguments::sum(number, Role::Mine, &self.deducer);
        self.best.is_none() && steps.is_some_and(|steps| self.learn(vec![self.proof(steps)]))
    }

    /// Keeps the simplest proof of each new mine. Returns whether there were any.
    fn learn(&mut self, proofs: Vec<Proof>) -> bool {
        let mut mines = Vec::new();
        for proof in proofs {
            for mine in proof.steps[proof.steps.len() - 1].cells_of(Role::Mine) {
                let is_dearer = |index: usize| self.mine_proofs[index].cost > proof.cost;
                if !self.flags[mine] && self.proved_by[mine].is_none_or(is_dearer) {
                    self.proved_by[mine] = Some(self.mine_proofs.len());
                }
                mines.push(mine);
            }
            self.mine_proofs.push(proof);
        }
        self.settle(&mines)
    }

    /// Returns whether there were any.
    fn settle(&mut self, mines: &[Cell]) -> bool {
        for &mine in mines {
            if self.deducer.state(mine) == CellState::Unknown {
                self.deducer.set_state(mine, CellState::Mine);
            }
        }
        !mines.is_empty()
    }

    /// The layouts are counted without the total first, to tell what really takes that.
    fn count(&mut self, with_total: bool) -> Option<Advice> {
        self.deducer.knows_total = with_total;
        let Ok(counter) = LayoutCounter::new(&self.deducer, MAX_COUNTER_BYTES) else {
            return self.simplest_mine().or(Some(Advice::TooComplex));
        };
        self.stage = Stage::Counting(Box::new(counter));
        None
    }

    fn read_the_chances(&mut self, chances: Vec<f64>, lowest: f64) -> Option<Advice> {
        let mut safe = Vec::new();
        let mut mines = Vec::new();
        let mut flagged = Vec::new();
        for cell in self.deducer.cells(CellState::Unknown) {
            match chances[cell] {
                0.0 => safe.push(cell),
                1.0 if self.flags[cell] => flagged.push(cell),
                1.0 if self.offers_mines => mines.push(cell),
                _ => {}
            }
        }
        let with_total = self.deducer.knows_total;
        if self.settle(&flagged) {
            self.stage = Stage::Rules;
            return None;
        }
        let (mut cells, role) = if safe.is_empty() {
            if !with_total {
                self.deep_mines.clone_from(&mines);
                if self.knows_total {
                    return self.count(true);
                }
            }
            if let Some(advice) = self.simplest_mine() {
                return Some(advice);
            }
            (mines, Role::Mine)
        } else {
            (safe, Role::Safe)
        };
        let Some(&first) = cells.first() else {
            return Some(Advice::Guess { chances, lowest });
        };
        let (deep, _) = split(&cells, &self.deep_mines);
        cells.truncate(MAX_CHAIN_STARTS);
        self.stage = match () {
            () if !with_total => Stage::Chains(cells, role),
            () if !deep.is_empty() => Stage::Chains(deep, role),
            () => {
                self.offer(self.proof(arguments::count(first, role, &self.deducer)));
                return self.explain();
            }
        };
        None
    }

    /// Among those that have a proof already, and that have no flag.
    fn simplest_mine(&mut self) -> Option<Advice> {
        for cell in 0..self.proved_by.len() {
            if let Some(index) = self.proved_by[cell].filter(|_| self.offers_mines) {
                self.offer(self.mine_proofs[index].clone());
            }
        }
        self.explain()
    }

    fn proof(&self, steps: Vec<Step>) -> Proof {
        let mut premises = Vec::new();
        let mut effort = 0;
        let mut distance = 0;
        for step in &steps {
            effort += step.effort();
            for &(cell, role) in &step.cells {
                distance = self.deducer.grid.distance_squared(cell, self.near);
                if let (Role::Known, Some(index)) = (role, self.proved_by[cell]) {
                    add_new(&mut premises, &self.mine_proofs[index].premises);
                    add_new(&mut premises, &[index]);
                }
            }
        }
        for &index in &premises {
            for step in &self.mine_proofs[index].steps {
                effort += step.effort();
            }
        }
        Proof {
            steps,
            premises,
            cost: (effort, distance),
        }
    }

    fn offer(&mut self, proof: Proof) {
        if self.best.as_ref().is_none_or(|best| proof.cost < best.cost) {
            self.best = Some(proof);
        }
    }

    /// The best proof, after the steps for the mines that it rests on.
    fn explain(&mut self) -> Option<Advice> {
        let best = self.best.take()?;
        let mut steps = Vec::new();
        for &index in &best.premises {
            steps.extend_from_slice(&self.mine_proofs[index].steps);
        }
        if steps.len() > MAX_STEPS_FOR_MINES {
            let mut proved = Step::new(Claim::Proved, 0);
            for step in &best.steps {
                let mut unflagged = step.cells_of(Role::Known);
                unflagged.retain(|&cell| !self.flags[cell]);
                proved = proved.with(Role::Mine, &unflagged);
            }
            steps = vec![proved];
        }
        steps.extend_from_slice(&best.steps);
        let mut wrong = steps.last()?.cells_of(Role::Safe);
        wrong.retain(|&cell| self.flags[cell]);
        if !wrong.is_empty() {
            steps.push(Step::new(Claim::WrongFlag, 0).with(Role::WrongFlag, &wrong));
        }
        Some(Advice::Certain(steps))
    }
}
