//! Whole runs with no window.

use super::playback::Playback;
use super::{Outcome, Pilot, Replay, ReplayError, Rules, Run, Setup, Summary};
use std::fmt;

/// How a run ended. It displays as the JSON line of `simulate` and `verify`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Report {
    /// [`Rules::GAME`].
    pub game: &'static str,
    /// What the run started from.
    pub setup: Setup,
    /// Where it stood at the end.
    pub summary: Summary,
    /// [`Rules::stats`] at the end.
    pub stats: Vec<(&'static str, i64)>,
}

impl Report {
    pub(super) fn new<R: Rules>(rules: &R, setup: &Setup, summary: Summary) -> Self {
        Self {
            game: R::GAME,
            setup: setup.clone(),
            summary,
            stats: rules.stats(),
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self {
            game,
            setup: Setup { mode, seed, .. },
            summary,
            stats,
        } = self;
        let Summary {
            ticks,
            score,
            outcome,
            checksum,
            ..
        } = summary;
        let outcome = outcome.name();
        let stats = json_stats(stats);
        write!(
            f,
            r#"{{"game":"{game}","mode":"{mode}","seed":{seed},"ticks":{ticks},"#
        )?;
        write!(
            f,
            r#""score":{score},"outcome":"{outcome}","checksum":"{checksum:016x}","#
        )?;
        write!(f, r#""stats":{stats}}}"#)
    }
}

pub fn json_stats(stats: &[(&str, i64)]) -> String {
    let fields: Vec<_> = stats
        .iter()
        .map(|(name, value)| format!(r#""{name}":{value}"#))
        .collect();
    format!("{{{}}}", fields.join(","))
}

/// Lets the pilot `P` play until the run ends or `max_ticks` have passed.
pub fn simulate<R: Rules, P: Pilot<R>>(
    setup: Setup,
    max_ticks: u32,
) -> Result<(Report, Replay), ReplayError> {
    let mut pilot = P::default();
    simulate_with(setup, max_ticks, |rules| pilot.steer(rules))
}

/// The same with any source of input, such as a weaker pilot or a dumb strategy.
pub fn simulate_with<R: Rules>(
    setup: Setup,
    max_ticks: u32,
    mut steer: impl FnMut(&R) -> R::Input,
) -> Result<(Report, Replay), ReplayError> {
    let mut run = Run::<R>::start(setup)?;
    run.assist();
    let mut events = Vec::new();
    // A game that waits for its first move counts no ticks, and may wait for ever.
    let mut waits = 0;
    while run.ticks() < max_ticks
        && waits < Replay::MAX_TICKS
        && run.rules().outcome() == Outcome::Unfinished
    {
        waits += u32::from(!run.rules().has_begun());
        run.tick(steer(run.rules()), &mut events);
        events.clear();
    }
    Ok((
        Report::new(run.rules(), run.setup(), run.summary()),
        run.replay(),
    ))
}

/// Plays a replay file through and checks that it ends as it says.
pub fn verify<R: Rules>(file: &[u8]) -> Result<Report, ReplayError> {
    let mut playback = Playback::<R>::start(Replay::decode::<R>(file)?)?;
    let mut events = Vec::new();
    while !playback.finished() {
        playback.step(&mut events)?;
        events.clear();
    }
    let replay = playback.replay();
    Ok(Report::new(
        playback.rules(),
        replay.setup(),
        replay.summary(),
    ))
}

/// The ids of the challenges that a replay's run would earn, were it unassisted.
pub fn challenges_met<R: Rules>(replay: &Replay) -> Result<Vec<&'static str>, ReplayError> {
    let mut playback = Playback::<R>::start(replay.clone())?;
    let mut events = Vec::new();
    let mut met = Vec::new();
    while !playback.finished() {
        playback.step(&mut events)?;
        for challenge in R::CHALLENGES {
            let is_open = challenge.applies_to(replay.setup()) && !met.contains(&challenge.id);
            if is_open && challenge.steps(playback.rules(), &events) == challenge.goal {
                met.push(challenge.id);
            }
        }
        events.clear();
    }
    Ok(met)
}
