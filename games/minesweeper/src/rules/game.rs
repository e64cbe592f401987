//! The state of a game, and what a move does to it.

use super::academy::Exercise;
use super::board_spec::{BoardSpec, GeneratedBoard, MineSource};
use super::events::Event;
use super::input::Input;
use super::minefield::{Cover, Minefield};
use super::ruleset::Ruleset;
use crate::board::{Cell, MineLayout};
use crate::solver::{Deducer, Generator, Grade};
use shared::sim::Random;

/// A game of Minesweeper.
#[derive(Clone)]
pub struct Minesweeper {
    pub(crate) field: Minefield,
    pub(crate) spec: BoardSpec,
    pub(crate) phase: Phase,
    pub(crate) ruleset: Ruleset,
    /// In the Academy.
    pub(crate) exercise: Option<Exercise>,
    /// Of a no-guess board, once it is laid.
    pub(crate) grade: Option<Grade>,
    /// Every tick of the run, and how many it took to lay the mines. A second chance goes back by them.
    pub(super) run_ticks: u32,
    pub(super) laid_at: u32,
    /// Since the first cell opened.
    pub(crate) ticks: u32,
    pub(crate) clicks: u32,
    /// What the latest move opened.
    pub(crate) just_opened: Vec<Cell>,
    /// Where a daily run begins. The board is generated around the first cell opened, so everyone
    /// must open the same one. Only the view enforces that, so that older replays stay valid.
    #[cfg(feature = "app")]
    pub(super) daily_start: Option<Cell>,
    /// Whether the player has planted a flag. Only the challenges read it, so it is in no checksum.
    pub(super) has_flagged: bool,
    pub(super) seed: u64,
    pub(super) assisted: bool,
    pub(super) generator: Option<Box<Generator>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// No cell has been opened.
    Ready,
    /// A no-guess board has been generating for `ticks`.
    Generating {
        first: Cell,
        ticks: u16,
    },
    Playing,
    Won,
    Lost {
        hit: Cell,
    },
    /// The generator found no board that needs no guess.
    GenerationFailed,
}

impl Minesweeper {
    /// The cell that a daily run's first move must open. `None` once the game has begun.
    #[cfg(feature = "app")]
    pub(crate) fn required_first_cell(&self) -> Option<Cell> {
        self.daily_start.filter(|_| self.phase == Phase::Ready)
    }

    pub(crate) fn is_no_guess(&self) -> bool {
        self.ruleset.no_guess.is_some()
    }

    /// After a loss, how many ticks of the run to keep: to go back to before the fatal move, and to
    /// play the same board again. That keeps the first click, around which the mines were laid.
    #[cfg(any(test, feature = "app"))]
    pub(crate) fn second_chances(&self) -> Option<(u32, u32)> {
        matches!(self.phase, Phase::Lost { .. }).then(|| (self.run_ticks - 1, self.laid_at))
    }

    /// All that the player can know now. Only in the Academy is a flag part of that.
    #[cfg(any(test, feature = "app"))]
    pub(crate) fn deducer(&self) -> Deducer {
        match &self.exercise {
            Some(exercise) => Exercise::seen(&self.field, exercise.knows_total),
            None => Deducer::new(self.spec.grid, self.spec.mines, self.field.numbers()),
        }
    }

    /// All that the player could know when they made the move that opened `just_opened`.
    pub(crate) fn deducer_before_last_move(&self) -> Deducer {
        let grid = self.spec.grid;
        let mut was_seen = grid.padded_vec(true, true);
        for &cell in &self.just_opened {
            was_seen[cell] = false;
        }
        let numbers = self.field.numbers().filter(|number| was_seen[number.0]);
        Deducer::new(grid, self.spec.mines, numbers)
    }

    /// See [`Minefield::three_bv`]. It is 0 until the mines are placed.
    pub(crate) fn three_bv(&self) -> (u32, u32) {
        if self.just_opened.is_empty() {
            (0, 0)
        } else {
            self.field.three_bv()
        }
    }

    pub(super) fn step(&mut self, input: Input, events: &mut Vec<Event>) {
        self.run_ticks = self.run_ticks.saturating_add(1);
        match self.phase {
            Phase::Generating { first, ticks } => return self.generate(first, ticks + 1, events),
            Phase::Playing => self.ticks = self.ticks.saturating_add(1),
            _ => {}
        }
        type Move = fn(&mut Minesweeper, Cell, &mut Vec<Event>);
        let (play, (column, row)): (Move, _) = match input {
            Input::Wait => return,
            Input::Hint => return self.hint(events),
            Input::Question(_) if !self.ruleset.has_question_marks => return,
            Input::Question(coords) => (Self::question, coords),
            Input::Open(coords) if self.exercise.is_some() => (Self::open_if_certain, coords),
            Input::Flag(coords) if self.exercise.is_some() => (Self::flag_if_certain, coords),
            Input::Open(coords) => (Self::open, coords),
            Input::Flag(coords) => (Self::flag, coords),
            Input::Chord(coords) => (Self::chord, coords),
        };
        if let Some(cell) = self.spec.grid.checked_cell(column, row) {
            self.clicks = self.clicks.saturating_add(1);
            play(self, cell, events);
            self.has_flagged |= matches!(input, Input::Flag(_)) && self.field.flags > 0;
        }
    }

    fn hint(&mut self, events: &mut Vec<Event>) {
        if let Some(exercise) = &mut self.exercise {
            exercise.has_used_a_hint = true;
            self.phase = Phase::Playing;
        } else {
            // Before the first click there is nothing to give away.
            self.assisted |= self.phase != Phase::Ready;
        }
        events.push(Event::HintAsked);
    }

    fn flag(&mut self, cell: Cell, events: &mut Vec<Event>) {
        match self.field.toggle_flag(cell) {
            Some(true) => events.push(Event::Flagged(cell)),
            Some(false) => events.push(Event::Unflagged(cell)),
            None => {}
        }
    }

    fn question(&mut self, cell: Cell, events: &mut Vec<Event>) {
        if self.field.cover(cell) == Cover::Flagged {
            self.flag(cell, events);
        }
        if self.field.cover(cell) == Cover::Hidden {
            self.field.toggle_question(cell);
            events.push(Event::Questioned(cell));
        }
    }

    fn open_if_certain(&mut self, cell: Cell, events: &mut Vec<Event>) {
        if self.is_certain(cell, false, events) {
            self.uncover(cell, &[cell], events);
        }
    }

    /// A flag in the Academy is right, so it stays.
    fn flag_if_certain(&mut self, cell: Cell, events: &mut Vec<Event>) {
        if self.is_certain(cell, true, events) {
            self.flag(cell, events);
            self.check_the_exercise(events);
        }
    }

    fn is_certain(&mut self, cell: Cell, is_flag: bool, events: &mut Vec<Event>) -> bool {
        let (Some(exercise), Cover::Hidden) = (&mut self.exercise, self.field.cover(cell)) else {
            return false;
        };
        self.phase = Phase::Playing;
        let is_certain = exercise.judge(cell, is_flag);
        events.extend((!is_certain).then_some(Event::Mistake(cell)));
        is_certain
    }

    /// It is solved once nothing more can be known.
    fn check_the_exercise(&mut self, events: &mut Vec<Event>) {
        if let Some(exercise) = &mut self.exercise {
            exercise.learn(&self.field);
            if exercise.moves(&self.field).next().is_none() {
                self.phase = Phase::Won;
                events.push(Event::Won);
            }
        }
    }

    fn open(&mut self, cell: Cell, events: &mut Vec<Event>) {
        if self.field.cover(cell) != Cover::Hidden {
            return;
        }
        if self.phase == Phase::Ready && !matches!(self.spec.source, MineSource::File(_)) {
            if self.is_no_guess() {
                return self.generate(cell, 0, events);
            }
            let BoardSpec { grid, mines, .. } = self.spec;
            let mut random = Random::new(self.seed);
            self.field.layout =
                MineLayout::random(grid, mines, &mut grid.mine_candidates(cell), &mut random);
            self.laid_at = self.run_ticks;
        }
        self.uncover(cell, &[cell], events);
    }

    fn chord(&mut self, cell: Cell, events: &mut Vec<Event>) {
        let hidden: Vec<Cell> = self.field.neighbours(cell, Cover::Hidden).collect();
        if self.field.cover(cell) != Cover::Open || self.field.is_mute(cell) || hidden.is_empty() {
            return;
        }
        let flags = self.field.neighbours(cell, Cover::Flagged).count();
        if flags == usize::from(self.field.layout.number(cell)) {
            self.uncover(cell, &hidden, events);
        } else {
            events.push(Event::ChordRefused(cell));
        }
    }

    fn uncover(&mut self, clicked: Cell, cells: &[Cell], events: &mut Vec<Event>) {
        self.phase = Phase::Playing;
        self.just_opened.clear();
        for &cell in cells {
            self.field.open(cell, &mut self.just_opened);
        }
        events.push(Event::Opened(clicked));
        if let Some(&hit) = cells.iter().find(|&&cell| self.field.layout.is_mine(cell)) {
            self.phase = Phase::Lost { hit };
            events.push(Event::Lost(hit));
        } else if self.exercise.is_some() {
            self.check_the_exercise(events);
        } else if self.field.opened + self.spec.mines == self.spec.grid.area() {
            for cell in self.spec.grid.cells() {
                if self.field.cover(cell) == Cover::Hidden {
                    self.flag(cell, events);
                }
            }
            self.phase = Phase::Won;
            events.push(Event::Won);
        }
    }

    /// One tick's work on a no-guess board. A replay that stores the board just waits as long.
    fn generate(&mut self, first: Cell, ticks: u16, events: &mut Vec<Event>) {
        let Some(limits) = self.ruleset.no_guess else {
            return;
        };
        let Self {
            seed,
            spec: BoardSpec { grid, mines, .. },
            ruleset: Ruleset { grade, .. },
            ..
        } = *self;
        let layout = match &self.spec.source {
            MineSource::Generated(generated)
                if (generated.seed, generated.first) == (seed, first) =>
            {
                (ticks == generated.ticks).then(|| generated.layout.clone())
            }
            _ => {
                let start =
                    || Box::new(Generator::new(grid, mines, first, grade, Random::new(seed)));
                self.generator
                    .get_or_insert_with(start)
                    .advance(limits.steps_per_tick)
            }
        };
        if let Some(layout) = layout {
            self.field.layout = layout.clone();
            self.grade = Grade::of(&layout, first);
            self.laid_at = self.run_ticks;
            self.generator = None;
            self.spec.source = MineSource::Generated(GeneratedBoard {
                seed,
                first,
                ticks,
                layout,
            });
            self.uncover(first, &[first], events);
        } else if ticks < limits.max_ticks {
            self.phase = Phase::Generating { first, ticks };
        } else {
            self.phase = Phase::GenerationFailed;
            self.generator = None;
        }
    }
}
