//! Which cell to risk when none is safe: the one most likely to survive this move and the next.

use super::{CENSUS_BYTES, endgame};
use crate::rules::Cell;
use crate::solver::{Census, Fact, Fault, Logic, Odds, Weight};

/// What a guess gains by leaving safe cells behind it. One safe cell gains half of this.
const PROGRESS: f64 = 0.08;
const MOST_CANDIDATES: usize = 12;
/// Cells that touch no number all have one chance, so only a few of them are tried.
const MOST_FROM_THE_INTERIOR: usize = 4;
/// Beyond this many groups on the frontier, looking ahead would hold up a frame.
const MOST_GROUPS: usize = 200;

pub fn choose(logic: &Logic, odds: &Odds, chances: &[f64]) -> Option<Cell> {
    let few_layouts = odds.layouts.over(Weight::new(endgame::MOST_LAYOUTS as f64)) <= 1.0;
    if let Some(cell) = few_layouts.then(|| endgame::best_guess(logic)).flatten() {
        return Some(cell);
    }
    let mut candidates = candidates(logic);
    let (mut best, mut to_beat) = (None, 0.0);
    for _ in 0..MOST_CANDIDATES {
        let Some(cell) = take_least(&mut candidates, &|cell| chances[cell]) else {
            break;
        };
        best = best.or(Some(cell));
        if odds.groups.len() > MOST_GROUPS {
            break;
        }
        let worth = worth(logic, odds, cell, 1.0 - chances[cell], to_beat);
        if worth > to_beat {
            (best, to_beat) = (Some(cell), worth);
        }
    }
    best
}

fn take_least(cells: &mut Vec<Cell>, cost: &dyn Fn(Cell) -> f64) -> Option<Cell> {
    let costs = cells.iter().map(|&cell| cost(cell)).enumerate();
    let (index, _) = costs.min_by(|a, b| a.1.total_cmp(&b.1))?;
    Some(cells.swap_remove(index))
}

/// The frontier, and the cells beyond it that have the fewest strangers around them.
fn candidates(logic: &Logic) -> Vec<Cell> {
    let (mut cells, mut interior): (Vec<Cell>, Vec<Cell>) = logic
        .cells(Fact::Unknown)
        .partition(|&cell| logic.touches_a_number(cell));
    let mut strangers = logic.grid.table(0.0, 0.0);
    for &cell in &interior {
        let weight = |other| {
            if logic.touches_a_number(other) {
                0.8
            } else {
                1.0
            }
        };
        strangers[cell] = logic.neighbours(cell, Fact::Unknown).map(weight).sum();
    }
    let next = || take_least(&mut interior, &|cell| strangers[cell]);
    cells.extend(std::iter::from_fn(next).take(MOST_FROM_THE_INTERIOR));
    cells
}

/// The outlook after each number that the cell might show, weighed by how likely that is. It is 0
/// for a cell that cannot reach `to_beat`, and for one whose number is known already.
fn worth(logic: &Logic, odds: &Odds, cell: Cell, safety: f64, to_beat: f64) -> f64 {
    let known = logic.neighbours(cell, Fact::Mine).count() as u8;
    let (mut worth, mut untried, mut outcomes) = (0.0, safety, 0);
    for number in known..=known + logic.unknown_around(cell) {
        if worth + untried * (1.0 + PROGRESS) <= to_beat {
            return 0.0;
        }
        let mut next = logic.clone();
        next.reveal(cell, number);
        if let Ok((layouts, outlook)) = outlook(&mut next) {
            let share = layouts.over(odds.layouts);
            (worth, untried, outcomes) = (worth + share * outlook, untried - share, outcomes + 1);
        }
    }
    if outcomes > 1 { worth } else { 0.0 }
}

/// How many layouts fit, and how safe the next move is.
fn outlook(logic: &mut Logic) -> Result<(Weight, f64), Fault> {
    let mut safe = Vec::new();
    logic.deduce(&mut safe).map_err(Fault::Number)?;
    let census = Census::new(logic, CENSUS_BYTES)?;
    if !safe.is_empty() {
        return Ok((
            census.layouts()?,
            1.0 + PROGRESS * safe.len().min(2) as f64 / 2.0,
        ));
    }
    let odds = census.odds()?;
    let lowest = odds.lowest();
    Ok((
        odds.layouts,
        if lowest == 0.0 {
            1.0 + PROGRESS / 2.0
        } else {
            1.0 - lowest
        },
    ))
}
