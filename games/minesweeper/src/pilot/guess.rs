//! Which cell to risk when none is safe: the one most likely to survive this move and the next.

use super::endgame;
use crate::board::Cell;
use crate::solver::{BigFloat, CellState, CountError, Deducer, LayoutCounter, Probabilities};

pub const MAX_COUNTER_BYTES: usize = 2 << 20;
/// The bonus for a guess that reveals two or more safe cells. One safe cell earns half of it.
const PROGRESS_BONUS: f64 = 0.08;
const MAX_CANDIDATES: usize = 12;
/// Cells that touch no number all have one chance, so only a few of them are tried.
const MAX_INTERIOR_CANDIDATES: usize = 4;
/// Beyond this many groups on the frontier, looking ahead would hold up a frame.
const MAX_GROUPS: usize = 200;

pub fn choose(deducer: &Deducer, probabilities: &Probabilities, chances: &[f64]) -> Option<Cell> {
    let few_layouts = probabilities
        .layouts
        .ratio(BigFloat::new(endgame::MAX_LAYOUTS as f64))
        <= 1.0;
    if let Some(cell) = few_layouts.then(|| endgame::best_guess(deducer)).flatten() {
        return Some(cell);
    }
    let mut candidates = candidates(deducer);
    let mut best = None;
    let mut to_beat = 0.0;
    for _ in 0..MAX_CANDIDATES {
        let Some(cell) = remove_cheapest(&mut candidates, &|cell| chances[cell]) else {
            break;
        };
        best = best.or(Some(cell));
        if probabilities.groups.len() > MAX_GROUPS {
            break;
        }
        let value = expected_value(deducer, probabilities, cell, 1.0 - chances[cell], to_beat);
        if value > to_beat {
            best = Some(cell);
            to_beat = value;
        }
    }
    best
}

fn remove_cheapest(cells: &mut Vec<Cell>, cost: &dyn Fn(Cell) -> f64) -> Option<Cell> {
    let costs = cells.iter().map(|&cell| cost(cell)).enumerate();
    let (index, _) = costs.min_by(|a, b| a.1.total_cmp(&b.1))?;
    Some(cells.swap_remove(index))
}

/// The frontier, and the interior cells with the fewest unknown neighbours.
fn candidates(deducer: &Deducer) -> Vec<Cell> {
    let (mut cells, mut interior): (Vec<Cell>, Vec<Cell>) = deducer
        .cells(CellState::Unknown)
        .partition(|&cell| deducer.touches_a_number(cell));
    let mut unknowns = deducer.grid.padded_vec(0.0, 0.0);
    for &cell in &interior {
        let weight = |other| {
            if deducer.touches_a_number(other) {
                0.8
            } else {
                1.0
            }
        };
        unknowns[cell] = deducer
            .neighbours(cell, CellState::Unknown)
            .map(weight)
            .sum();
    }
    let next = || remove_cheapest(&mut interior, &|cell| unknowns[cell]);
    cells.extend(std::iter::from_fn(next).take(MAX_INTERIOR_CANDIDATES));
    cells
}

/// The next move's safety after each number that the cell might show, weighted by probability. It
/// is 0 for a cell that cannot reach `to_beat`, and for one whose number is known already.
fn expected_value(
    deducer: &Deducer,
    probabilities: &Probabilities,
    cell: Cell,
    safety: f64,
    to_beat: f64,
) -> f64 {
    let known = deducer.neighbours(cell, CellState::Mine).count() as u8;
    let mut value = 0.0;
    let mut untried = safety;
    let mut outcomes = 0;
    for number in known..=known + deducer.unknown_count(cell) {
        if value + untried * (1.0 + PROGRESS_BONUS) <= to_beat {
            return 0.0;
        }
        let mut next = deducer.clone();
        next.reveal(cell, number);
        if let Ok((layouts, next_safety)) = evaluate(&mut next) {
            let share = layouts.ratio(probabilities.layouts);
            value += share * next_safety;
            untried -= share;
            outcomes += 1;
        }
    }
    if outcomes > 1 { value } else { 0.0 }
}

/// How many layouts fit, and how safe the next move is.
fn evaluate(deducer: &mut Deducer) -> Result<(BigFloat, f64), CountError> {
    let mut safe = Vec::new();
    deducer
        .deduce(&mut safe)
        .map_err(CountError::Contradiction)?;
    let counter = LayoutCounter::new(deducer, MAX_COUNTER_BYTES)?;
    if !safe.is_empty() {
        return Ok((
            counter.layouts()?,
            1.0 + PROGRESS_BONUS * safe.len().min(2) as f64 / 2.0,
        ));
    }
    let probabilities = counter.probabilities()?;
    let lowest = probabilities.lowest();
    Ok((
        probabilities.layouts,
        if lowest == 0.0 {
            1.0 + PROGRESS_BONUS / 2.0
        } else {
            1.0 - lowest
        },
    ))
}
