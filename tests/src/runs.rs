//! Runs that the pilot plays but that are not marked as assisted, as a person's would not be.

use shared::sim::{Outcome, Pilot, Rules, Run, Setup};

/// The pilot plays until the run ends or `is_enough`.
pub fn played<R: Rules, P: Pilot<R>>(setup: Setup, is_enough: impl Fn(&Run<R>) -> bool) -> Run<R> {
    let mut run = Run::start(setup).unwrap();
    play_on::<R, P>(&mut run, is_enough);
    run
}

/// The same for a run that has begun.
pub fn play_on<R: Rules, P: Pilot<R>>(run: &mut Run<R>, is_enough: impl Fn(&Run<R>) -> bool) {
    let (mut pilot, mut events) = (P::default(), Vec::new());
    while run.rules().outcome() == Outcome::Unfinished && !is_enough(run) {
        run.tick(pilot.steer(run.rules()), &mut events);
        events.clear();
    }
}

/// A player who touches nothing.
#[derive(Default)]
pub struct Idler;

impl<R: Rules> Pilot<R> for Idler {
    fn steer(&mut self, _: &R) -> R::Input {
        R::Input::default()
    }
}
