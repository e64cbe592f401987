//! Makes new runs, and decides which slot each belongs in.

use super::live::{LiveRun, unranked_id};
use super::playable::Playable;
use super::selection::Choice;
use crate::app::saves::Saves;
use crate::platform;
use crate::sim::{Mode, Random, ReplayError, Run, Setup};
use crate::store::{Attempt, RunId, Slot};

/// The mode and the content of the run that a level file gives.
pub type Level = (&'static Mode, Vec<u8>);

pub struct Launcher {
    /// For seeds and ids.
    pub random: Random,
    /// From the command line. A run with it sets no record.
    pub seed: Option<u64>,
    /// From the command line. It is played in place of its mode's own.
    pub level: Option<Level>,
    pub autoplay: bool,
    /// The modes that have a setup screen.
    pub custom_modes: Vec<&'static Mode>,
}

/// A generator that differs from one start to the next.
pub fn fresh_random() -> Random {
    Random::new(platform::unix_time().to_bits() ^ platform::clock().to_bits().rotate_left(32))
}

impl Launcher {
    pub fn is_custom(&self, choice: Choice) -> bool {
        matches!(choice, Choice::Mode(mode) if self.custom_modes.contains(&mode))
    }

    /// `is_file` says that the content is the player's own level.
    pub fn new_run<G: Playable>(
        &mut self,
        choice: Choice,
        content: &[u8],
        is_file: bool,
        saves: &Saves,
    ) -> Result<LiveRun<G>, ReplayError> {
        let number = self.random.seed();
        let mut setup = match choice {
            Choice::Mode(mode) => Setup::new::<G::Rules>(mode.id, self.seed.unwrap_or(number)),
            Choice::Daily => Setup::daily::<G::Rules>(saves.today),
        };
        setup.content = content.into();
        let run = Run::start(setup)?;
        let is_chosen = self.seed.is_some() || (is_file && run.is_assisted());
        let id = match choice.slot() {
            _ if self.autoplay => None,
            Slot::Daily => (saves.attempt == Attempt::Unused).then(|| RunId::daily(saves.today)),
            slot => (!is_chosen).then_some(RunId { slot, number }),
        };
        let id = id.unwrap_or_else(|| unranked_id(&mut self.random));
        let mut live = LiveRun::<G>::new(id, run);
        live.pilot = self.autoplay.then(G::Pilot::default);
        Ok(live)
    }

    pub fn take_over<G: Playable>(&mut self, run: Run<G::Rules>) -> LiveRun<G> {
        self.autoplay = false;
        LiveRun::new(unranked_id(&mut self.random), run)
    }
}
