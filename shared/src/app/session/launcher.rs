//! Makes new runs, and decides which slot each belongs in.

use super::live::{LiveRun, unranked_id};
use super::playable::Playable;
use super::selection::Choice;
use crate::app::picks;
use crate::app::saves::Saves;
use crate::platform;
use crate::sim::{Day, Mode, Pilot, Playback, Random, Replay, ReplayError, Run, Setup, Skill};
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
    /// The pilot's, with `autoplay`.
    pub skill: Skill,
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

    pub fn daily_run<G: Playable>(
        &mut self,
        day: Day,
        saves: &Saves,
    ) -> Result<LiveRun<G>, ReplayError> {
        let run = Run::start(Setup::daily::<G::Rules>(day))?;
        let is_attempt = day == saves.today && saves.attempt == Attempt::Unused;
        Ok(self.launch(is_attempt.then(|| RunId::daily(day)), run, saves))
    }

    /// `is_file` says that the content is the player's own level.
    pub fn new_run<G: Playable>(
        &mut self,
        mode: &'static Mode,
        content: &[u8],
        is_file: bool,
        saves: &Saves,
    ) -> Result<LiveRun<G>, ReplayError> {
        let number = self.random.seed();
        let mut setup = Setup::new::<G::Rules>(mode.id, self.seed.unwrap_or(number));
        setup.content = content.into();
        let picks = picks::of(mode, saves);
        for (option, pick) in mode.options.iter().zip(picks) {
            setup.set_option(option, pick.into());
        }
        let run = Run::start(setup)?;
        let is_chosen = self.seed.is_some()
            || (is_file && run.is_assisted())
            || picks::lock_on(mode, picks, saves).is_some();
        let slot = Slot::Mode(mode);
        Ok(self.launch((!is_chosen).then_some(RunId { slot, number }), run, saves))
    }

    /// With no id, it is unranked.
    fn launch<G: Playable>(
        &mut self,
        id: Option<RunId>,
        run: Run<G::Rules>,
        saves: &Saves,
    ) -> LiveRun<G> {
        let skin_lock = picks::skin(G::SKINS, saves).and_then(|skin| skin.lock);
        let id = id.filter(|_| !self.autoplay && saves.progress.still_locks(skin_lock).is_none());
        let pilot = (self.autoplay).then(|| G::Pilot::with_skill(self.skill, run.setup().seed));
        let mut live = LiveRun::<G>::new(id.unwrap_or_else(|| unranked_id(&mut self.random)), run);
        live.pilot = pilot.flatten();
        live
    }

    /// Takes over a replay after so many of its ticks.
    pub fn rewind<G: Playable>(
        &mut self,
        replay: Replay,
        ticks: u32,
    ) -> Result<LiveRun<G>, ReplayError> {
        let mut playback = Playback::start(replay)?;
        playback.seek(ticks, ticks)?;
        Ok(self.take_over(playback.to_run()))
    }

    pub fn take_over<G: Playable>(&mut self, run: Run<G::Rules>) -> LiveRun<G> {
        self.autoplay = false;
        let mut id = unranked_id(&mut self.random);
        id.number |= RunId::TAKE_OVER;
        LiveRun::new(id, run)
    }
}
