//! Hints, and the explanation of a loss: when to ask the solver, and how to word its answer.

use super::strings::{DAILY_CAPTION, hints as text};
use crate::board::Cell;
use crate::rules::{Cover, Event, Minesweeper, Phase};
use crate::solver::{Advice, AdviceSearch, Proof, Reason};
use shared::sim::Rules;

/// The solver's share of a frame: about a millisecond.
const WORK_PER_FRAME: usize = 300_000;

#[derive(Default)]
pub struct Hints {
    search: Option<AdviceSearch>,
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

impl Hints {
    pub fn new(game: &Minesweeper) -> Self {
        let mut hints = Self::default();
        if let Phase::Lost { hit } = game.phase {
            hints.on_event(game, Event::Lost(hit));
        }
        hints
    }

    pub fn on_event(&mut self, game: &Minesweeper, event: Event) {
        let field = &game.field;
        let grid = game.spec.grid;
        match event {
            Event::Opened(cell) => {
                *self = Self {
                    last_move: Some(cell),
                    ..Self::default()
                }
            }
            // A hint about mines stays until all are flagged. Any other stays until a cell opens.
            Event::Flagged(cell) | Event::Unflagged(cell) => {
                let unflagged = |&cell: &Cell| field.cover(cell) != Cover::Flagged;
                let done = |advice: &mut Advice| match advice {
                    Advice::Certain(proof) => {
                        proof.safe.is_empty() && !proof.mines.iter().any(unflagged)
                    }
                    Advice::Guess { .. } | Advice::TooComplex => false,
                };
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
                self.search = Some(AdviceSearch::new(game.deducer(), flags, near));
            }
            Event::Lost(hit) => {
                let deducer = game.deducer_before_last_move();
                // Marking every cell limits the advice to safe moves.
                self.search = Some(AdviceSearch::new(deducer, grid.cells(), hit));
            }
            Event::ChordRefused(_) | Event::Questioned(_) | Event::Mistake(_) | Event::Won => {}
        }
    }

    /// Does a frame's work. Returns a cell that the player should now see.
    pub fn update(&mut self, dt: f32) -> Option<Cell> {
        self.age += dt;
        self.advice = Some(self.search.as_mut()?.advance(WORK_PER_FRAME)?);
        self.search = None;
        self.age = 0.0;
        self.subject()
    }

    pub fn is_busy(&self) -> bool {
        self.search.is_some() || self.age < 0.5
    }

    pub fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()
    }

    /// The cell that the advice is about.
    pub fn subject(&self) -> Option<Cell> {
        match self.advice()? {
            Advice::Certain(proof) => proof.safe.iter().chain(&proof.mines).next().copied(),
            Advice::Guess { .. } | Advice::TooComplex => None,
        }
    }

    pub fn hint(&self, game: &Minesweeper) -> Option<String> {
        if self.asked_too_early {
            let prompt = game
                .required_first_cell()
                .map_or(text::START_ANYWHERE, |_| DAILY_CAPTION);
            return Some(prompt.get().into());
        }
        Some(
            match self.advice().filter(|_| game.phase == Phase::Playing)? {
                Advice::Certain(proof) => {
                    let flagged = proof
                        .safe
                        .iter()
                        .any(|&cell| game.field.cover(cell) == Cover::Flagged);
                    explain_proof(game, proof) + if flagged { text::WRONG_FLAG.get() } else { "" }
                }
                Advice::Guess { .. } => text::NOTHING_CERTAIN.get().into(),
                Advice::TooComplex => text::TOO_COMPLEX.get().into(),
            },
        )
    }

    pub fn explain_loss(&self, game: &Minesweeper) -> String {
        let Phase::Lost { hit } = game.phase else {
            return text::GENERATION_FAILED.get().into();
        };
        match self.advice() {
            None => text::THINKING.get().into(),
            Some(Advice::Certain(proof)) if proof.given.contains(&hit) => {
                text::KNOWN_MINE.with(explain_proof(game, proof))
            }
            Some(Advice::Certain(proof)) => text::SAFE_MOVE.with(explain_proof(game, proof)),
            Some(Advice::Guess { chances, lowest }) => {
                let taken = percent(chances[hit]);
                let lowest = percent(*lowest);
                let template = if taken == lowest {
                    text::FORCED
                } else {
                    text::FORCED_BUT_RISKY
                };
                template.with_each(&[&taken, &lowest])
            }
            Some(Advice::TooComplex) => text::TOO_COMPLEX.get().into(),
        }
    }
}

fn explain_proof(game: &Minesweeper, proof: &Proof) -> String {
    let number = |index: usize| {
        proof
            .numbers
            .get(index)
            .map_or(0, |&cell| game.field.layout.number(cell))
    };
    let first = number(0);
    let second = number(1);
    let safe = !proof.safe.is_empty();
    let other = if first == second {
        text::THE_OTHER.with(second)
    } else {
        second.to_string()
    };
    let cause = match proof.reason {
        Reason::One if first == 0 => text::ZERO,
        Reason::One if safe && first == 1 => text::FULL_ONE,
        Reason::One if safe => text::FULL,
        Reason::One if first == 1 => text::TIGHT_ONE,
        Reason::One => text::TIGHT,
        Reason::Pair if safe => text::FILLS,
        Reason::Pair => text::LIMITS,
        Reason::Several if safe => text::NO_ROOM,
        Reason::Several => text::NO_OTHER_WAY,
        Reason::Total => text::TOTAL,
    };
    let effect = match (proof.safe.len(), proof.mines.len()) {
        (1, _) => text::IS_SAFE,
        (2.., _) => text::ARE_SAFE,
        (_, 1) => text::IS_A_MINE,
        _ => text::ARE_MINES,
    };
    cause.with_each(&[&first, &other]) + effect.get()
}

#[cfg(test)]
mod tests;
