//! Runs that the pilot plays but that are not marked as assisted, as a person's would not be.

use shared::sim::{Outcome, Pilot, Rules, Run, Setup};
use std::path::{Path, PathBuf};

/// The pilot plays until the run ends or `is_enough`.
pub fn played<R: Rules, P: Pilot<R>>(setup: Setup, is_enough: impl Fn(&Run<R>) -> bool) -> Run<R> {
    let mut run = Run::start(setup).unwrap();
    play_on::<R, P>(&mut run, is_enough);
    run
}

/// The same for a run that has begun.
pub fn play_on<R: Rules, P: Pilot<R>>(run: &mut Run<R>, is_enough: impl Fn(&Run<R>) -> bool) {
    let mut pilot = P::default();
    let mut events = Vec::new();
    while run.rules().outcome() == Outcome::Unfinished && !is_enough(run) {
        run.tick(pilot.steer(run.rules()), &mut events);
        events.clear();
    }
}

/// The files of the runs in progress in a data folder.
pub fn saved_runs(folder: &Path) -> Vec<PathBuf> {
    let files = std::fs::read_dir(folder).unwrap().map(Result::unwrap);
    let is_a_run = |name: &str| name.starts_with("run-") && name.ends_with(".replay");
    let runs = files.filter(|file| is_a_run(&file.file_name().to_string_lossy()));
    runs.map(|file| file.path()).collect()
}

/// A player who touches nothing.
#[derive(Default)]
pub struct Idler;

impl<R: Rules> Pilot<R> for Idler {
    fn steer(&mut self, _: &R) -> R::Input {
        R::Input::default()
    }
}
