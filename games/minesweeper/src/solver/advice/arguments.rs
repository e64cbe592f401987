//! The steps of each kind of argument. All take the deducer's known mines as given.

use super::step::{Claim, Role, Step, add_new, around, split};
use crate::board::Cell;
use crate::solver::{CellState, Deducer, LayoutSearch};

/// An argument from more numbers than this would teach nobody anything.
const MAX_TANGLED_NUMBERS: usize = 14;
const MAX_SEARCH_STEPS: usize = 5000;
/// How many numbers a supposition is followed through, with its dead ends and without them.
const MAX_TRAIL: usize = 30;
const MAX_CHAIN: usize = 6;
/// A sum adds up at most this many numbers. For the count of mines, so many are looked at.
const MAX_ADDED: usize = 5;
const MAX_CLUES_TO_ADD: usize = 60;

fn unknown(number: Cell, deducer: &Deducer) -> Vec<Cell> {
    around(number, CellState::Unknown, deducer)
}

/// What the [pair rule](Deducer::pair_rule) proves. If that is both mines and safe cells, this
/// shows only the mines, after which the two numbers prove the safe cells more simply.
pub fn pair(mut numbers: [Cell; 2], deducer: &Deducer) -> Vec<Step> {
    let rank = |number| (deducer.mines_needed(number), deducer.unknown_count(number));
    if rank(numbers[0]) > rank(numbers[1]) {
        numbers.swap(0, 1);
    }
    let [lesser, greater] = numbers;
    let (shared, beyond) = split(&unknown(greater, deducer), &unknown(lesser, deducer));
    let (first, second, role) = match () {
        () if rank(lesser).0 == rank(greater).0 => (Claim::Holds, Claim::Filled, Role::Safe),
        () if shared.len() == usize::from(rank(lesser).1) => {
            (Claim::Holds, Claim::Gets, Role::Mine)
        }
        () => (Claim::HoldsAtMost, Claim::GetsAtMost, Role::Mine),
    };
    let first = Step::about(first, lesser, deducer).with(Role::Group, &shared);
    let second = Step::new(second, first.count).with_number(greater, deducer);
    vec![first, second.with(Role::Group, &shared).with(role, &beyond)]
}

/// Proves that `cell` has the `role` of a safe cell or a mine, by the `absurdity` of the opposite.
fn by_contradiction(cell: Cell, role: Role, mut absurdity: Vec<Step>) -> Vec<Step> {
    absurdity.insert(0, supposition(cell, role));
    absurdity.push(Step::new(Claim::Therefore, 0).with(role, &[cell]));
    absurdity
}

fn supposition(cell: Cell, role: Role) -> Step {
    let opposite = match role {
        Role::Safe => Role::Pretend,
        _ => Role::RuledOut,
    };
    Step::new(Claim::Suppose, 0).with(opposite, &[cell])
}

/// Supposes the opposite, and follows that from one number to the next until one cannot be right.
pub fn chain(cell: Cell, role: Role, deducer: &Deducer) -> Option<Vec<Step>> {
    let mut supposed = supposition(cell, role);
    let mut trail = Vec::new();
    let mut next = 0;
    while trail.len() < MAX_TRAIL {
        for number in around(supposed.cells.get(next)?.0, CellState::Open, deducer) {
            let cells = unknown(number, deducer);
            let (pretend, others) = split(&cells, &supposed.cells_of(Role::Pretend));
            let (ruled_out, room) = split(&cells, &supposed.cells_of(Role::RuledOut));
            let (_, rest) = split(&room, &pretend);
            let need = deducer.mines_needed(number) as usize;
            let (claim, pretend, ruled_out) = match () {
                () if pretend.len() > need => (Claim::TooMany, pretend, Vec::new()),
                () if room.len() < need => (Claim::TooFew, Vec::new(), ruled_out),
                () if rest.is_empty() => continue,
                () if pretend.len() == need => (Claim::ThenFull, pretend, others),
                () if room.len() == need => (Claim::ThenTight, room, ruled_out),
                () => continue,
            };
            let lit =
                |step: Step| (step.with(Role::Pretend, &pretend)).with(Role::RuledOut, &ruled_out);
            supposed = lit(supposed);
            trail.push((lit(Step::about(claim, number, deducer)), rest));
            if matches!(claim, Claim::TooMany | Claim::TooFew) {
                let steps = without_dead_ends(trail);
                return (steps.len() <= MAX_CHAIN).then(|| by_contradiction(cell, role, steps));
            }
        }
        next += 1;
    }
    None
}

/// Keeps the last step, and each whose newly settled cells a later one goes on from.
fn without_dead_ends(mut trail: Vec<(Step, Vec<Cell>)>) -> Vec<Step> {
    let mut kept = Vec::new();
    let mut needed = Vec::new();
    while let Some((step, settled)) = trail.pop() {
        if kept.is_empty() || settled.iter().any(|cell| needed.contains(cell)) {
            let premise = match step.claim {
                Claim::TooMany | Claim::ThenFull => Role::Pretend,
                _ => Role::RuledOut,
            };
            needed.extend(step.cells_of(premise));
            kept.insert(0, step);
        }
    }
    kept
}

/// For a cell that the numbers prove, though by no chain: names the numbers, if they are few.
pub fn tangle(cell: Cell, role: Role, deducer: &Deducer) -> Vec<Step> {
    let mut step = Step::new(Claim::LongChain, 0);
    for number in numbers_that_prove(cell, role, deducer).unwrap_or_default() {
        step.claim = Claim::Tangle;
        step = step.with_number(number, deducer);
    }
    by_contradiction(cell, role, vec![with_supposition(step, cell, role)])
}

fn with_supposition(mut step: Step, cell: Cell, role: Role) -> Step {
    step.cells.extend(supposition(cell, role).cells);
    step
}

/// Adds numbers outwards from the cell until they prove it, then drops those not needed.
fn numbers_that_prove(cell: Cell, role: Role, deducer: &Deducer) -> Option<Vec<Cell>> {
    let proves = |numbers: &[Cell]| {
        let mut search = LayoutSearch::default();
        search.require(&mut [cell].into_iter(), u32::from(role == Role::Safe))?;
        for &number in numbers {
            search.require_number(deducer, number)?;
        }
        Some(search.layouts(1, MAX_SEARCH_STEPS)?.is_empty())
    };
    let mut numbers = around(cell, CellState::Open, deducer);
    let mut taken = 0;
    while !proves(&numbers[..taken])? {
        let &next = numbers.get(taken).filter(|_| taken < MAX_TANGLED_NUMBERS)?;
        for shared in unknown(next, deducer) {
            add_new(&mut numbers, &around(shared, CellState::Open, deducer));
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

/// For a number whose neighbouring numbers give it all its mines, or too few.
pub fn sum(number: Cell, role: Role, deducer: &Deducer) -> Option<Vec<Step>> {
    let cells = unknown(number, deducer);
    let mut others = vec![number];
    for &cell in &cells {
        add_new(&mut others, &around(cell, CellState::Open, deducer));
    }
    let need = deducer.mines_needed(number) as usize;
    let mut steps = add_up(&others[1..], &cells, need, role, deducer)?;
    let mut last = steps.pop()?.with_number(number, deducer);
    last.claim = match role {
        Role::Safe => Claim::Filled,
        _ if steps.iter().all(|step| step.claim == Claim::Holds) => Claim::Gets,
        _ => Claim::GetsAtMost,
    };
    steps.push(last);
    Some(steps)
}

/// For a cell that only the count of mines proves.
pub fn count(cell: Cell, role: Role, deducer: &Deducer) -> Vec<Step> {
    let left = deducer.mines_left as usize;
    let mut clues = Vec::from_iter(deducer.clues());
    clues.truncate(MAX_CLUES_TO_ADD);
    let cells = Vec::from_iter(deducer.cells(CellState::Unknown));
    let no_fit = with_supposition(Step::new(Claim::NoFit, left), cell, role);
    let mut steps = add_up(&clues, &cells, left, role, deducer).unwrap_or(by_contradiction(
        cell,
        role,
        vec![no_fit],
    ));
    let known = Vec::from_iter(deducer.cells(CellState::Mine));
    steps.insert(0, Step::new(Claim::Left, left).with(Role::Known, &known));
    steps
}

/// Some `cells` hold `total` mines. This looks for numbers that share none of them, and whose needs
/// leave the other cells no mine, or fill them. The last step is that [rest](Claim::Rest).
fn add_up(
    numbers: &[Cell],
    cells: &[Cell],
    total: usize,
    role: Role,
    deducer: &Deducer,
) -> Option<Vec<Step>> {
    let mut terms = Vec::new();
    for &number in numbers {
        let (inside, outside) = split(&unknown(number, deducer), cells);
        let mut term = Step::about(Claim::Holds, number, deducer).with(Role::Group, &inside);
        match role {
            _ if outside.is_empty() => {}
            Role::Mine => term.claim = Claim::HoldsAtMost,
            _ if outside.len() < term.count => {
                term.claim = Claim::HoldsAtLeast;
                term.count -= outside.len();
                term = term.with(Role::Outside, &outside);
            }
            _ => continue,
        }
        terms.push(term);
    }
    for first in 0..=terms.len() {
        let mut steps = Vec::new();
        let mut rest = Step::new(Claim::Rest, 0);
        for index in first..=first + terms.len() {
            let others = cells.len() - rest.cells.len();
            if others > 0 && rest.count + others * usize::from(role == Role::Mine) == total {
                steps.push(rest.with(role, cells));
                return Some(steps);
            }
            let term = &terms[index.checked_rem(terms.len())?];
            let group = term.cells_of(Role::Group);
            let helps = term.count < group.len() && !group.iter().any(|&cell| rest.has(cell));
            if helps && steps.len() < MAX_ADDED {
                rest.count += term.count;
                rest = rest.with(Role::Group, &group);
                steps.push(term.clone());
            }
        }
    }
    None
}
