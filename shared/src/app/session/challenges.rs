//! Follows a run's challenges, and awards those that it or the records have earned.

use crate::app::saves::Saves;
use crate::sim::{Rules, Run};
use crate::store::{Progress, career};

#[derive(Default)]
pub struct Tracker {
    /// The most that the run has reached of each challenge.
    steps: Vec<u32>,
}

impl Tracker {
    /// Called after each tick of an unassisted run.
    pub fn watch<R: Rules>(&mut self, run: &Run<R>, events: &[R::Event]) {
        self.steps.resize(R::CHALLENGES.len(), 0);
        for (best, challenge) in self.steps.iter_mut().zip(R::CHALLENGES) {
            if *best < challenge.goal && challenge.applies_to(run.setup()) {
                *best = challenge.steps(run.rules(), events).max(*best);
            }
        }
    }

    /// Stores how far the run has come.
    pub fn save<R: Rules>(&self, saves: &mut Saves) {
        store::<R>(&self.steps, saves);
    }

    /// Returns the indices of those that it has just earned. They are stored at once.
    pub fn award<R: Rules>(&self, saves: &mut Saves) -> Vec<usize> {
        let mut reached = self.steps.iter().zip(R::CHALLENGES);
        match reached.any(|(&steps, it)| steps == it.goal && !saves.progress.has_earned(it.id)) {
            true => store::<R>(&self.steps, saves),
            false => Vec::new(),
        }
    }
}

/// Likewise for what the records prove, if they have changed.
pub fn award_the_career<R: Rules>(saves: &mut Saves) -> Vec<usize> {
    if !std::mem::take(&mut saves.has_new_records) || R::CHALLENGES.is_empty() {
        return Vec::new();
    }
    let career = career(&saves.records, &saves.calendar, saves.modes);
    let proven = Vec::from_iter(R::CHALLENGES.iter().map(|it| it.steps_proven(&career)));
    store::<R>(&proven, saves)
}

fn store<R: Rules>(steps: &[u32], saves: &mut Saves) -> Vec<usize> {
    let mut gains = Progress::default();
    let mut earned = Vec::new();
    for (index, (&steps, challenge)) in steps.iter().zip(R::CHALLENGES).enumerate() {
        let is_earned = steps == challenge.goal && !saves.progress.has_earned(challenge.id);
        if is_earned || steps > saves.progress.steps(challenge.id) {
            gains.reach(challenge.id, steps, is_earned);
        }
        earned.extend(is_earned.then_some(index));
    }
    if gains != Progress::default() {
        saves.progress = saves.store.add_progress(&gains);
    }
    earned
}
