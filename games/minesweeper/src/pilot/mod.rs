//! The computer player. It sees only the open numbers and the count of mines.

mod endgame;
mod guess;

use crate::rules::{Cell, Cover, Grid, Input, Minesweeper, Phase};
use crate::solver::{Census, Fact, Logic};
use shared::sim::{Pilot, seconds};

/// Between two moves, so that it can be watched.
const PAUSE: u32 = seconds(0.3);

const CENSUS_BYTES: usize = 2 << 20;

/// The computer player.
#[derive(Default)]
pub struct Sapper {
    /// Cells to open, and to flag.
    planned: Vec<(Cell, Fact)>,
    last: Option<Cell>,
    waited: u32,
}

impl Pilot<Minesweeper> for Sapper {
    fn steer(&mut self, game: &Minesweeper) -> Input {
        let (field, grid) = (&game.field, game.plan.grid);
        self.waited += 1;
        if self.waited < PAUSE || matches!(game.phase, Phase::Dealing { .. }) {
            return Input::Wait;
        }
        self.waited = 0;
        if game.phase == Phase::Ready {
            return Input::Open(opening(grid));
        }
        self.planned
            .retain(|&(cell, _)| field.cover(cell) == Cover::Hidden);
        if self.planned.is_empty() {
            let mut logic = Logic::new(grid, game.plan.mines, field.numbers());
            self.planned.extend(
                cells_to_open(&mut logic)
                    .into_iter()
                    .map(|cell| (cell, Fact::Safe)),
            );
            let unflagged = logic
                .cells(Fact::Mine)
                .filter(|&cell| field.cover(cell) == Cover::Hidden);
            self.planned
                .extend(unflagged.map(|cell| (cell, Fact::Mine)));
        }
        let distance = |plan: &&(Cell, Fact)| self.last.map(|last| grid.apart(last, plan.0));
        let Some(&(cell, fact)) = self.planned.iter().min_by_key(distance) else {
            return Input::Wait;
        };
        self.last = Some(cell);
        if fact == Fact::Mine {
            Input::Flag(grid.place(cell))
        } else {
            Input::Open(grid.place(cell))
        }
    }
}

/// Its first cell: near a corner, but with room for an opening on every side.
pub fn opening(grid: Grid) -> (usize, usize) {
    (3.min(grid.width - 1), 3.min(grid.height - 1))
}

/// Cells that are certainly safe, or else one guess.
pub fn cells_to_open(logic: &mut Logic) -> Vec<Cell> {
    let mut safe = Vec::new();
    if logic.deduce(&mut safe).is_err() || !safe.is_empty() {
        return safe;
    }
    let Ok(odds) = Census::new(logic, CENSUS_BYTES).and_then(Census::odds) else {
        return logic.cells(Fact::Unknown).take(1).collect();
    };
    let chances = odds.table(logic);
    safe.extend(
        logic
            .cells(Fact::Unknown)
            .filter(|&cell| chances[cell] == 0.0),
    );
    if safe.is_empty() {
        safe.extend(guess::choose(logic, &odds, &chances));
    }
    safe
}

/// Plays a whole game with no clock and no flags. Returns whether it was won.
#[cfg(feature = "app")]
pub fn wins(layout: crate::rules::Layout, first: Cell) -> bool {
    let (grid, mines) = (layout.grid, layout.mines().count());
    let (mut field, mut logic) = (
        crate::rules::Field::new(layout),
        Logic::new(grid, mines, []),
    );
    let (mut moves, mut opened) = (vec![first], Vec::new());
    while !moves.is_empty() && moves.iter().all(|&cell| !field.layout.is_mine(cell)) {
        moves.iter().for_each(|&cell| field.open(cell, &mut opened));
        opened
            .drain(..)
            .for_each(|cell| logic.reveal(cell, field.layout.number(cell)));
        if field.opened + mines == grid.area() {
            return true;
        }
        moves = cells_to_open(&mut logic);
    }
    false
}
