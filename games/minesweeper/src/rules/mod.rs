//! The rules, and how `shared` starts, ticks and scores them.

mod board_spec;
mod challenges;
mod checksum;
mod events;
mod game;
mod input;
mod minefield;
pub mod modes;
pub mod ruleset;
#[cfg(test)]
pub mod tests;

pub use board_spec::BoardSpec;
#[cfg(feature = "app")]
pub use board_spec::{BoardError, MAX_SIDE};
pub use events::Event;
pub use game::{Minesweeper, Phase};
pub use input::Input;
pub use minefield::{Cover, Minefield};

use crate::board::MineLayout;
use board_spec::MineSource;
use ruleset::Ruleset;
use shared::sim::{Challenge, Checksum, Mode, Outcome, Rules, Setup, TICK_RATE};

impl Rules for Minesweeper {
    const GAME: &'static str = "minesweeper";
    const EDITION: u32 = ruleset::NEWEST_EDITION;
    const MODE_TABLE: &'static [Mode] = modes::TABLE;
    const DAILY_MODE: &'static str = modes::DAILY.id;
    const CHALLENGES: &'static [Challenge<Self, Self::Event>] = challenges::ALL;
    const HAS_CONTENT: bool = true;

    type Input = Input;
    type Event = Event;

    fn start(setup: &Setup) -> Result<Self, String> {
        let ruleset = Ruleset::of(setup);
        let spec = BoardSpec::read(&ruleset, &setup.content)?;
        let (layout, no_guess) = match &spec.source {
            MineSource::File(layout) => (layout.clone(), None),
            _ => (MineLayout::empty(spec.grid), ruleset.no_guess),
        };
        Ok(Self {
            field: Minefield::new(layout),
            #[cfg(feature = "app")]
            daily_start: setup
                .daily
                .map(|_| spec.grid.cell(spec.grid.width / 2, spec.grid.height / 2)),
            spec,
            phase: Phase::Ready,
            ruleset: Ruleset {
                no_guess,
                ..ruleset
            },
            ticks: 0,
            clicks: 0,
            just_opened: Vec::new(),
            has_flagged: false,
            seed: setup.seed,
            assisted: ruleset.is_custom,
            generator: None,
        })
    }

    fn is_newer_content(content: &[u8]) -> bool {
        BoardSpec::is_newer(content)
    }

    fn tick(&mut self, input: Input, events: &mut Vec<Event>) {
        self.step(input, events);
    }

    fn score(&self) -> u64 {
        u64::from(self.ticks) * 1000 / u64::from(TICK_RATE)
    }

    fn outcome(&self) -> Outcome {
        match self.phase {
            Phase::Ready | Phase::Generating { .. } | Phase::Playing => Outcome::Unfinished,
            Phase::Won => Outcome::Won,
            Phase::Lost { .. } | Phase::GenerationFailed => Outcome::Lost,
        }
    }

    fn has_begun(&self) -> bool {
        self.phase != Phase::Ready
    }

    fn assisted(&self) -> bool {
        self.assisted
    }

    fn content(&self) -> Option<Vec<u8>> {
        matches!(self.spec.source, MineSource::Generated(_)).then(|| self.spec.encode())
    }

    fn checksum(&self, sum: &mut Checksum) {
        checksum::add(self, sum);
    }

    fn stats(&self) -> Vec<(&'static str, i64)> {
        let (all, done) = self.three_bv();
        vec![
            ("width", self.spec.grid.width as i64),
            ("height", self.spec.grid.height as i64),
            ("mines", self.spec.mines as i64),
            ("opened", self.field.opened as i64),
            ("flags", self.field.flags as i64),
            ("clicks", self.clicks.into()),
            ("3bv", all.into()),
            ("3bv_done", done.into()),
        ]
    }
}
