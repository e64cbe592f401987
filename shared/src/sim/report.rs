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
    let mut run = Run::<R>::start(setup)?;
    run.assist();
    let mut pilot = P::default();
    let mut events = Vec::new();
    while run.ticks() < max_ticks && run.rules().outcome() == Outcome::Unfinished {
        run.tick(pilot.steer(run.rules()), &mut events);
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
