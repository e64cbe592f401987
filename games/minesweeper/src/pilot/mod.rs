//! The computer player. It sees only the open numbers and the count of mines.

mod endgame;
mod guess;

use crate::board::{Cell, Grid};
use crate::rules::{Cover, Input, Minesweeper, Phase};
use crate::solver::{CellState, Deducer, LayoutCounter};
use guess::MAX_COUNTER_BYTES;
use shared::sim::{Pilot, seconds};

/// Slow enough that a person can follow its moves.
const MOVE_INTERVAL: u32 = seconds(0.3);

/// The computer player.
#[derive(Default)]
pub struct Sapper {
    /// Cells to open, and to flag.
    planned: Vec<(Cell, CellState)>,
    last: Option<Cell>,
    waited: u32,
}

impl Pilot<Minesweeper> for Sapper {
    fn steer(&mut self, game: &Minesweeper) -> Input {
        let field = &game.field;
        let grid = game.spec.grid;
        self.waited += 1;
        if self.waited < MOVE_INTERVAL || matches!(game.phase, Phase::Generating { .. }) {
            return Input::Wait;
        }
        self.waited = 0;
        if game.phase == Phase::Ready {
            return Input::Open(first_click(grid));
        }
        self.planned
            .retain(|&(cell, _)| field.cover(cell) == Cover::Hidden);
        if self.planned.is_empty() {
            let mut deducer = Deducer::new(grid, game.spec.mines, field.numbers());
            self.planned.extend(
                cells_to_open(&mut deducer)
                    .into_iter()
                    .map(|cell| (cell, CellState::Safe)),
            );
            let unflagged = deducer
                .cells(CellState::Mine)
                .filter(|&cell| field.cover(cell) == Cover::Hidden);
            self.planned
                .extend(unflagged.map(|cell| (cell, CellState::Mine)));
        }
        let distance = |&&(cell, _): &&(Cell, CellState)| {
            self.last.map(|last| grid.distance_squared(last, cell))
        };
        let Some(&(cell, state)) = self.planned.iter().min_by_key(distance) else {
            return Input::Wait;
        };
        self.last = Some(cell);
        if state == CellState::Mine {
            Input::Flag(grid.coords(cell))
        } else {
            Input::Open(grid.coords(cell))
        }
    }
}

/// Near a corner, but with room for an opening on every side.
pub fn first_click(grid: Grid) -> (usize, usize) {
    (3.min(grid.width - 1), 3.min(grid.height - 1))
}

/// Cells that are certainly safe, or else one guess.
pub fn cells_to_open(deducer: &mut Deducer) -> Vec<Cell> {
    let mut safe = Vec::new();
    if deducer.deduce(&mut safe).is_err() || !safe.is_empty() {
        return safe;
    }
    let Ok(probabilities) =
        LayoutCounter::new(deducer, MAX_COUNTER_BYTES).and_then(LayoutCounter::probabilities)
    else {
        return deducer.cells(CellState::Unknown).take(1).collect();
    };
    let chances = probabilities.per_cell(deducer);
    safe.extend(
        deducer
            .cells(CellState::Unknown)
            .filter(|&cell| chances[cell] == 0.0),
    );
    if safe.is_empty() {
        safe.extend(guess::choose(deducer, &probabilities, &chances));
    }
    safe
}

/// Plays a whole game with no clock and no flags. Returns whether it was won.
#[cfg(feature = "app")]
pub fn wins(layout: crate::board::MineLayout, first: Cell) -> bool {
    let grid = layout.grid;
    let mines = layout.mines().count();
    let mut field = crate::rules::Minefield::new(layout);
    let mut deducer = Deducer::new(grid, mines, []);
    let mut moves = vec![first];
    let mut opened = Vec::new();
    while !moves.is_empty() && moves.iter().all(|&cell| !field.layout.is_mine(cell)) {
        moves.iter().for_each(|&cell| field.open(cell, &mut opened));
        opened
            .drain(..)
            .for_each(|cell| deducer.reveal(cell, field.layout.number(cell)));
        if field.opened + mines == grid.area() {
            return true;
        }
        moves = cells_to_open(&mut deducer);
    }
    false
}
