//! The rules, and how `shared` starts, ticks and scores them.

pub mod academy;
mod board_spec;
mod challenges;
mod checksum;
mod events;
mod game;
mod input;
mod limits;
mod minefield;
pub mod modes;
pub mod ruleset;
mod start;
#[cfg(test)]
pub mod tests;

#[cfg(feature = "app")]
pub use board_spec::BoardSpec;
pub use events::Event;
pub use game::{Minesweeper, Phase};
pub use input::Input;
#[cfg(feature = "app")]
pub use limits::{BoardError, MAX_SIDE};
pub use minefield::Cover;
#[cfg(feature = "app")]
pub use minefield::Minefield;

use academy::{Card, Exercise, Origin};
use board_spec::MineSource;
use ruleset::Ruleset;
use shared::sim::{
    Challenge, Checksum, Day, DeckChange, Mode, Outcome, PersonalBest, Rules, Setup, TICK_RATE,
};
use start::Start;

impl Rules for Minesweeper {
    const GAME: &'static str = "minesweeper";
    const EDITION: u32 = ruleset::NEWEST_EDITION;
    const MODE_TABLE: &'static [Mode] = modes::TABLE;
    const DAILY_MODE: &'static str = modes::DAILY.id;
    const CHALLENGES: &'static [Challenge<Self, Self::Event>] = challenges::ALL;
    const HAS_CONTENT: bool = true;
    const HISTORY: Option<[&'static str; 2]> = Some(["3bv_done", "clicks"]);

    type Input = Input;
    type Event = Event;

    fn start(setup: &Setup) -> Result<Self, String> {
        if Self::is_newer_content(&setup.content) {
            return Err("its board needs a newer version of the game".into());
        }
        let ruleset = Ruleset::of(setup)?;
        let Start {
            spec,
            field,
            exercise,
        } = Start::of(setup, &ruleset)?;
        let is_laid = matches!(spec.source, MineSource::File(_));
        Ok(Self {
            field,
            #[cfg(feature = "app")]
            daily_start: setup
                .daily
                .map(|_| spec.grid.cell(spec.grid.width / 2, spec.grid.height / 2)),
            spec,
            phase: Phase::Ready,
            ruleset: Ruleset {
                no_guess: ruleset.no_guess.filter(|_| !is_laid),
                ..ruleset
            },
            exercise,
            grade: None,
            run_ticks: 0,
            laid_at: 0,
            ticks: 0,
            clicks: 0,
            just_opened: Vec::new(),
            has_flagged: false,
            seed: setup.seed,
            assisted: ruleset.is_custom,
            generator: None,
        })
    }

    fn set_up_daily(setup: &mut Setup, day: Day) {
        if setup.edition >= 2 {
            setup.set_option(&modes::GRADE, ruleset::daily_board(day).0 as usize);
        }
    }

    fn is_newer_content(content: &[u8]) -> bool {
        content.first() > Some(&academy::CONTENT_VERSION)
    }

    fn tick(&mut self, input: Input, events: &mut Vec<Event>) {
        self.step(input, events);
    }

    fn score(&self) -> u64 {
        match &self.exercise {
            Some(exercise) if self.phase == Phase::Won => exercise.stars().into(),
            Some(_) => 0,
            None => u64::from(self.ticks) * 1000 / u64::from(TICK_RATE),
        }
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
        let mut stats = vec![
            ("width", self.spec.grid.width as i64),
            ("height", self.spec.grid.height as i64),
            ("mines", self.spec.mines as i64),
            ("opened", self.field.opened as i64),
            ("flags", self.field.flags as i64),
            ("clicks", self.clicks.into()),
            ("3bv", all.into()),
            ("3bv_done", done.into()),
        ];
        if self.ruleset.reports_grade && self.is_no_guess() {
            stats.push(("grade", self.grade.map_or(0, |grade| grade as i64)));
        }
        if let Some(exercise) = &self.exercise {
            let puzzle = exercise.puzzle().map_or(0, |index| index + 1);
            stats.extend([
                ("puzzle", puzzle as i64),
                ("mistakes", exercise.mistakes.into()),
                ("hinted", exercise.has_used_a_hint.into()),
            ]);
        }
        stats
    }

    fn personal_bests(&self) -> Vec<PersonalBest> {
        let solved = self.exercise.as_ref().filter(|_| self.phase == Phase::Won);
        let stars = |puzzle| PersonalBest::highest(academy::stars_name(puzzle), self.score());
        Vec::from_iter(solved.and_then(Exercise::puzzle).map(stars))
    }

    fn stored_best(name: &str, stars: u64) -> Option<PersonalBest> {
        Some(PersonalBest::highest(name, stars))
    }

    fn deck_change(&self) -> Option<DeckChange> {
        match (self.phase, &self.exercise) {
            (Phase::Lost { hit }, _) => {
                Card::cut(&self.field, self.deducer_before_last_move(), hit).map(DeckChange::Add)
            }
            (Phase::Won, Some(exercise)) => match &exercise.origin {
                Origin::Deck(text) => Some(DeckChange::Review {
                    card: text.clone(),
                    is_clean: exercise.stars() == academy::MAX_STARS,
                }),
                Origin::Lesson(_) => None,
            },
            _ => None,
        }
    }
}
