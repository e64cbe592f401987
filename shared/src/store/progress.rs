//! How far the player has come with each challenge. It only ever grows, so any two merge.

use super::json::{Document, Field, FromJson};
use crate::sim::Lock;
use nanoserde::SerJson;

#[derive(Clone, Debug, PartialEq, SerJson)]
pub struct Progress {
    version: u32,
    pub(super) challenges: Vec<Reached>,
    /// The days whose daily attempt had help, and so is not in the records.
    pub(super) assisted_days: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, SerJson)]
pub struct Reached {
    name: String,
    steps: u32,
    /// It stays so, whatever goal a later version sets.
    earned: bool,
}

impl Progress {
    fn find(&self, challenge: &str) -> Option<&Reached> {
        self.challenges.iter().find(|it| it.name == challenge)
    }

    pub fn steps(&self, challenge: &str) -> u32 {
        self.find(challenge).map_or(0, |it| it.steps)
    }

    pub fn has_earned(&self, challenge: &str) -> bool {
        self.find(challenge).is_some_and(|it| it.earned)
    }

    /// The lock, unless it has been opened.
    pub fn still_locks(&self, lock: Option<Lock>) -> Option<Lock> {
        lock.filter(|it| !self.has_earned(it.challenge) && self.steps(it.challenge) < it.steps)
    }

    pub fn reach(&mut self, challenge: &str, steps: u32, earned: bool) {
        match self.challenges.iter_mut().find(|it| it.name == challenge) {
            Some(old) => {
                old.steps = old.steps.max(steps);
                old.earned |= earned;
            }
            None => self.challenges.push(Reached {
                name: challenge.into(),
                steps,
                earned,
            }),
        }
    }

    pub(super) fn merge(&mut self, other: &Self) {
        for it in &other.challenges {
            self.reach(&it.name, it.steps, it.earned);
        }
        for day in &other.assisted_days {
            if !self.assisted_days.contains(day) {
                self.assisted_days.push(*day);
            }
        }
    }
}

impl Default for Progress {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            challenges: Vec::new(),
            assisted_days: Vec::new(),
        }
    }
}

impl Document for Progress {
    const FILE: &str = "progress.json";
    const VERSION: u32 = 1;
}

impl FromJson for Progress {
    fn read(file: &Field) -> Option<Self> {
        Some(Self {
            version: Self::VERSION,
            // Without them, the backup is the better file.
            challenges: file.get("challenges")?,
            assisted_days: file.or_default("assisted_days"),
        })
    }
}

impl FromJson for Reached {
    fn read(reached: &Field) -> Option<Self> {
        Some(Self {
            name: reached.get("name")?,
            steps: reached.or_default("steps"),
            earned: reached.or_default("earned"),
        })
    }
}

#[test]
fn a_lock_opens_at_its_own_step_or_once_its_challenge_is_earned() {
    let value = crate::sim::tests::LOAD.values[0];
    let locks = [2, 3, 99].map(|steps| value.unlocked_at("levels", steps).lock);
    let mut progress = Progress::default();
    for (steps, earned, expected) in [(2, false, [false, true, true]), (12, true, [false; 3])] {
        progress.reach("levels", steps, earned);
        let are_shut = locks.map(|lock| progress.still_locks(lock).is_some());
        assert_eq!(are_shut, expected);
    }
}
