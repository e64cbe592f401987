//! The computer player. It sees only the open numbers and the count of mines.

mod choice;
mod endgame;
mod guess;
mod person;

pub use choice::{cells_to_open, first_click};

use crate::board::Cell;
use crate::rules::{Cover, Input, Minesweeper, Phase};
use crate::solver::{CellState, Deducer};
use person::Person;
use shared::sim::{Pilot, Skill, seconds};

/// Slow enough that a person can follow its moves.
const MOVE_INTERVAL: u32 = seconds(0.3);

/// The computer player.
#[derive(Default)]
pub struct Sapper {
    /// Cells to open, and to flag.
    planned: Vec<(Cell, CellState)>,
    last: Option<Cell>,
    waited: u32,
    /// Plays in its place at the weaker skills.
    person: Option<Person>,
}

impl Pilot<Minesweeper> for Sapper {
    fn with_skill(skill: Skill, seed: u64) -> Option<Self> {
        Some(Self {
            person: (skill != Skill::Expert).then(|| Person::new(skill, seed)),
            ..Self::default()
        })
    }

    fn steer(&mut self, game: &Minesweeper) -> Input {
        // In the Academy a guess is never played, so a person would repeat theirs for ever.
        if let (Some(person), None) = (&mut self.person, &game.exercise) {
            return person.steer(game);
        }
        let field = &game.field;
        let grid = game.spec.grid;
        self.waited += 1;
        if self.waited < MOVE_INTERVAL || matches!(game.phase, Phase::Generating { .. }) {
            return Input::Wait;
        }
        self.waited = 0;
        if let Some(exercise) = &game.exercise {
            self.planned = exercise.moves(field).collect();
        } else if game.phase == Phase::Ready {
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
