//! The state of a game, and what a move does to it.

mod checksum;
mod events;
mod field;
mod grid;
mod input;
mod layout;
mod plan;
#[cfg(test)]
pub mod tests;
pub mod tuning;

pub use events::Event;
pub use field::{Cover, Field};
pub use grid::{Cell, Grid};
pub use input::Input;
pub use layout::Layout;
#[cfg(feature = "app")]
pub use plan::Impossible;
pub use plan::Plan;

use crate::solver::Generator;
use plan::{Deal, Source};
use shared::sim::{Checksum, Outcome, Random, Ranking, Rules, Setup, TICK_RATE};
use tuning::{BOARDS, CUSTOM, DEALING_STEPS, DEALING_TICKS};

/// A game of Minesweeper.
#[derive(Clone)]
pub struct Minesweeper {
    pub(crate) field: Field,
    pub(crate) plan: Plan,
    pub(crate) phase: Phase,
    pub(crate) no_guess: bool,
    /// Since the first cell opened.
    pub(crate) ticks: u32,
    pub(crate) clicks: u32,
    /// What the latest move opened.
    pub(crate) just_opened: Vec<Cell>,
    /// Where a daily run begins. Its board is dealt around the first cell opened, so it is the same
    /// for everyone only from there. The view keeps to it; the rules take any, as they always have.
    #[cfg(feature = "app")]
    start: Option<Cell>,
    seed: u64,
    assisted: bool,
    generator: Option<Box<Generator>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// No cell has been opened.
    Ready,
    /// A no-guess board is being made, and has been for `ticks`.
    Dealing {
        first: Cell,
        ticks: u16,
    },
    Playing,
    Won,
    Lost {
        hit: Cell,
    },
    /// The generator found no board that needs no guess.
    Undealt,
}

impl Rules for Minesweeper {
    const GAME: &'static str = "minesweeper";
    const EDITION: u32 = 1;
    const MODES: &'static [&'static str] = &[
        "beginner",
        "intermediate",
        "expert",
        "custom",
        "beginner-no-guess",
        "intermediate-no-guess",
        "expert-no-guess",
        "custom-no-guess",
    ];
    const DAILY_MODE: &'static str = "intermediate-no-guess";
    const RANKING: Ranking = Ranking::FastestWin;
    const HAS_CONTENT: bool = true;
    const COLUMN: Option<&'static str> = Some("3bv");

    type Input = Input;
    type Event = Event;

    fn start(setup: &Setup) -> Result<Self, String> {
        let mode = Self::MODES
            .iter()
            .position(|&mode| mode == setup.mode)
            .unwrap_or(0);
        let board = mode % BOARDS.len();
        let plan = Plan::read(board, &setup.content)?;
        let (layout, no_guess) = match &plan.source {
            Source::File(layout) => (layout.clone(), false),
            _ => (Layout::empty(plan.grid), mode >= BOARDS.len()),
        };
        Ok(Self {
            field: Field::new(layout),
            #[cfg(feature = "app")]
            start: setup
                .daily
                .map(|_| plan.grid.cell(plan.grid.width / 2, plan.grid.height / 2)),
            plan,
            phase: Phase::Ready,
            no_guess,
            ticks: 0,
            clicks: 0,
            just_opened: Vec::new(),
            seed: setup.seed,
            assisted: board == CUSTOM,
            generator: None,
        })
    }

    fn is_newer_content(content: &[u8]) -> bool {
        Plan::is_newer(content)
    }

    fn tick(&mut self, input: Input, events: &mut Vec<Event>) {
        match self.phase {
            Phase::Dealing { first, ticks } => return self.deal(first, ticks + 1, events),
            Phase::Playing => self.ticks = self.ticks.saturating_add(1),
            _ => {}
        }
        type Move = fn(&mut Minesweeper, Cell, &mut Vec<Event>);
        let (play, (column, row)): (Move, _) = match input {
            Input::Wait => return,
            Input::Hint => return self.hint(events),
            Input::Open(place) => (Self::open, place),
            Input::Flag(place) => (Self::flag, place),
            Input::Chord(place) => (Self::chord, place),
        };
        if let Some(cell) = self.plan.grid.find(column, row) {
            self.clicks = self.clicks.saturating_add(1);
            play(self, cell, events);
        }
    }

    fn score(&self) -> u64 {
        u64::from(self.ticks) * 1000 / u64::from(TICK_RATE)
    }

    fn outcome(&self) -> Outcome {
        match self.phase {
            Phase::Ready | Phase::Dealing { .. } | Phase::Playing => Outcome::Unfinished,
            Phase::Won => Outcome::Won,
            Phase::Lost { .. } | Phase::Undealt => Outcome::Lost,
        }
    }

    fn has_begun(&self) -> bool {
        self.phase != Phase::Ready
    }

    fn assisted(&self) -> bool {
        self.assisted
    }

    fn content(&self) -> Option<Vec<u8>> {
        matches!(self.plan.source, Source::Dealt(_)).then(|| self.plan.encode())
    }

    fn checksum(&self, sum: &mut Checksum) {
        checksum::add(self, sum);
    }

    fn stats(&self) -> Vec<(&'static str, i64)> {
        let (all, done) = self.three_bv();
        vec![
            ("width", self.plan.grid.width as i64),
            ("height", self.plan.grid.height as i64),
            ("mines", self.plan.mines as i64),
            ("opened", self.field.opened as i64),
            ("flags", self.field.flags as i64),
            ("clicks", self.clicks.into()),
            ("3bv", all.into()),
            ("3bv_done", done.into()),
        ]
    }
}

impl Minesweeper {
    /// The cell that the first move has to open, until it has.
    #[cfg(feature = "app")]
    pub(crate) fn cell_to_start_on(&self) -> Option<Cell> {
        self.start.filter(|_| !self.has_begun())
    }

    /// See [`Field::three_bv`]. It is 0 until the mines are laid.
    pub(crate) fn three_bv(&self) -> (u32, u32) {
        if self.just_opened.is_empty() {
            (0, 0)
        } else {
            self.field.three_bv()
        }
    }

    fn hint(&mut self, events: &mut Vec<Event>) {
        // Before the first click there is nothing to give away.
        self.assisted |= self.has_begun();
        events.push(Event::HintAsked);
    }

    fn flag(&mut self, cell: Cell, events: &mut Vec<Event>) {
        events.extend(self.field.toggle_flag(cell).map(|flagged| {
            if flagged {
                Event::Flagged(cell)
            } else {
                Event::Unflagged(cell)
            }
        }));
    }

    fn open(&mut self, cell: Cell, events: &mut Vec<Event>) {
        if self.field.cover(cell) != Cover::Hidden {
            return;
        }
        if self.phase == Phase::Ready && !matches!(self.plan.source, Source::File(_)) {
            if self.no_guess {
                return self.deal(cell, 0, events);
            }
            let Plan { grid, mines, .. } = self.plan;
            let mut random = Random::new(self.seed);
            self.field.layout =
                Layout::scatter(grid, mines, &mut grid.away_from(cell), &mut random);
        }
        self.uncover(cell, &[cell], events);
    }

    fn chord(&mut self, cell: Cell, events: &mut Vec<Event>) {
        let hidden: Vec<Cell> = self.field.neighbours(cell, Cover::Hidden).collect();
        if self.field.cover(cell) != Cover::Open || hidden.is_empty() {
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
        } else if self.field.opened + self.plan.mines == self.plan.grid.area() {
            for cell in self.plan.grid.cells() {
                if self.field.cover(cell) == Cover::Hidden {
                    self.flag(cell, events);
                }
            }
            self.phase = Phase::Won;
            events.push(Event::Won);
        }
    }

    /// One tick's work on a no-guess board. A replay that carries the board only waits as long.
    fn deal(&mut self, first: Cell, ticks: u16, events: &mut Vec<Event>) {
        let Self {
            seed,
            plan: Plan { grid, mines, .. },
            ..
        } = *self;
        let layout = match &self.plan.source {
            Source::Dealt(deal) if (deal.seed, deal.first) == (seed, first) => {
                (ticks == deal.ticks).then(|| deal.layout.clone())
            }
            _ => {
                let start = || Box::new(Generator::new(grid, mines, first, Random::new(seed)));
                self.generator
                    .get_or_insert_with(start)
                    .advance(DEALING_STEPS)
            }
        };
        if let Some(layout) = layout {
            (self.field.layout, self.generator) = (layout.clone(), None);
            self.plan.source = Source::Dealt(Deal {
                seed,
                first,
                ticks,
                layout,
            });
            self.uncover(first, &[first], events);
        } else if ticks < DEALING_TICKS {
            self.phase = Phase::Dealing { first, ticks };
        } else {
            (self.phase, self.generator) = (Phase::Undealt, None);
        }
    }
}
