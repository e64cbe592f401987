//! Hints, and the verdict on a loss: when to look for them, and how to put them in words.

use super::strings::{DAILY_CAPTION, coaching as words};
use crate::rules::{Cell, Cover, Event, Minesweeper, Phase};
use crate::solver::{Advice, Adviser, Logic, Proof, Reason};
use shared::sim::Rules;

/// The solver's share of a frame: about a millisecond.
const WORK: usize = 300_000;

#[derive(Default)]
pub struct Coach {
    adviser: Option<Adviser>,
    advice: Option<Advice>,
    /// Seconds since the advice came.
    pub age: f32,
    asked_too_early: bool,
    last_move: Option<Cell>,
}

/// A chance as a whole percentage, which is 0 or 100 only if it is certain.
pub fn percent(chance: f64) -> u32 {
    let rounded = (chance * 100.0).round() as u32;
    if chance > 0.0 && chance < 1.0 {
        rounded.clamp(1, 99)
    } else {
        rounded
    }
}

impl Coach {
    pub fn new(game: &Minesweeper) -> Self {
        let mut coach = Self::default();
        if let Phase::Lost { hit } = game.phase {
            coach.notice(game, Event::Lost(hit));
        }
        coach
    }

    pub fn notice(&mut self, game: &Minesweeper, event: Event) {
        let (field, grid) = (&game.field, game.plan.grid);
        match event {
            Event::Opened(cell) => {
                *self = Self {
                    last_move: Some(cell),
                    ..Self::default()
                }
            }
            // A hint about several mines stays until the last is flagged, and any other until a cell opens.
            Event::Flagged(cell) | Event::Unflagged(cell) => {
                let unflagged = |&cell: &Cell| field.cover(cell) != Cover::Flagged;
                let done = |advice: &mut Advice| matches!(advice, Advice::Certain(proof) if proof.safe.is_empty() && !proof.mines.iter().any(unflagged));
                self.advice.take_if(done);
                self.last_move = Some(cell);
            }
            Event::HintAsked if !game.has_begun() => self.asked_too_early ^= true,
            Event::HintAsked if self.advice.is_some() => self.advice = None,
            Event::HintAsked => {
                let flags = grid
                    .cells()
                    .filter(|&cell| field.cover(cell) == Cover::Flagged);
                let near = self.last_move.unwrap_or(grid.cell(0, 0));
                self.adviser = Some(Adviser::new(
                    Logic::new(grid, game.plan.mines, field.numbers()),
                    flags,
                    near,
                ));
            }
            Event::Lost(hit) => {
                let mut seen_before = grid.table(true, true);
                game.just_opened
                    .iter()
                    .for_each(|&cell| seen_before[cell] = false);
                let logic = Logic::new(
                    grid,
                    game.plan.mines,
                    field.numbers().filter(|number| seen_before[number.0]),
                );
                // With every cell marked, only a safe one is news.
                self.adviser = Some(Adviser::new(logic, grid.cells(), hit));
            }
            Event::ChordRefused(_) | Event::Won => {}
        }
    }

    /// Does a frame's work. Returns a cell that the player should now see.
    pub fn think(&mut self, seconds: f32) -> Option<Cell> {
        self.age += seconds;
        self.advice = Some(self.adviser.as_mut()?.advance(WORK)?);
        (self.adviser, self.age) = (None, 0.0);
        self.subject()
    }

    pub fn is_busy(&self) -> bool {
        self.adviser.is_some() || self.age < 0.5
    }

    pub fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()
    }

    /// The cell that the advice is about.
    pub fn subject(&self) -> Option<Cell> {
        match self.advice()? {
            Advice::Certain(proof) => proof.safe.iter().chain(&proof.mines).next().copied(),
            Advice::Guess { .. } | Advice::Tangled => None,
        }
    }

    pub fn hint(&self, game: &Minesweeper) -> Option<String> {
        if self.asked_too_early {
            let words = game
                .cell_to_start_on()
                .map_or(words::START_ANYWHERE, |_| DAILY_CAPTION);
            return Some(words.get().into());
        }
        Some(
            match self.advice().filter(|_| game.phase == Phase::Playing)? {
                Advice::Certain(proof) => {
                    let flagged = proof
                        .safe
                        .iter()
                        .any(|&cell| game.field.cover(cell) == Cover::Flagged);
                    because(game, proof) + if flagged { words::WRONG_FLAG.get() } else { "" }
                }
                Advice::Guess { .. } => words::NOTHING_CERTAIN.get().into(),
                Advice::Tangled => words::TANGLED.get().into(),
            },
        )
    }

    pub fn verdict(&self, game: &Minesweeper) -> String {
        let Phase::Lost { hit } = game.phase else {
            return words::UNDEALT.get().into();
        };
        match self.advice() {
            None => words::THINKING.get().into(),
            Some(Advice::Certain(proof)) if proof.given.contains(&hit) => {
                words::KNOWN_MINE.with(because(game, proof))
            }
            Some(Advice::Certain(proof)) => words::SAFE_MOVE.with(because(game, proof)),
            Some(Advice::Guess { chances, lowest }) => {
                let (taken, lowest) = (percent(chances[hit]), percent(*lowest));
                let text = if taken == lowest {
                    words::FORCED
                } else {
                    words::FORCED_BUT_RISKY
                };
                text.with_each(&[&taken, &lowest])
            }
            Some(Advice::Tangled) => words::TANGLED.get().into(),
        }
    }
}

fn because(game: &Minesweeper, proof: &Proof) -> String {
    let number = |index: usize| {
        proof
            .numbers
            .get(index)
            .map_or(0, |&cell| game.field.layout.number(cell))
    };
    let (first, second, safe) = (number(0), number(1), !proof.safe.is_empty());
    let other = if first == second {
        words::THE_OTHER.with(second)
    } else {
        second.to_string()
    };
    let cause = match proof.reason {
        Reason::One if first == 0 => words::ZERO,
        Reason::One if safe && first == 1 => words::FULL_ONE,
        Reason::One if safe => words::FULL,
        Reason::One if first == 1 => words::TIGHT_ONE,
        Reason::One => words::TIGHT,
        Reason::Pair if safe => words::FILLS,
        Reason::Pair => words::LIMITS,
        Reason::Several if safe => words::NO_ROOM,
        Reason::Several => words::NO_OTHER_WAY,
        Reason::Total => words::TOTAL,
    };
    let effect = match (proof.safe.len(), proof.mines.len()) {
        (1, _) => words::IS_SAFE,
        (2.., _) => words::ARE_SAFE,
        (_, 1) => words::IS_A_MINE,
        _ => words::ARE_MINES,
    };
    cause.with_each(&[&first, &other]) + effect.get()
}

#[cfg(test)]
mod tests;
