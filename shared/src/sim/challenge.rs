//! Named deeds, judged from the rules' state and events.

use super::{Career, Mode, Setup};
use crate::i18n::Text;

/// A row of [`CHALLENGES`](super::Rules::CHALLENGES), for the rules `R` and their events `E`.
///
/// It is judged after each tick of an unassisted run, from the state and that tick's events. What
/// it must remember, such as "no flag so far", belongs in the rules: a resumed run then has it too.
pub struct Challenge<R, E> {
    /// Its name in `progress.json`. It must never change.
    pub id: &'static str,
    /// Its name for the player.
    pub name: Text,
    /// What to do, in one sentence.
    pub deed: Text,
    /// How many steps it has. The most that one run has reached is kept.
    pub goal: u32,
    modes: &'static [Mode],
    judge: Judge<R, E>,
    proof: fn(&Career) -> u32,
}

enum Judge<R, E> {
    Done(fn(&R, &[E]) -> bool),
    Steps(fn(&R, &[E]) -> u32),
}

impl<R, E> Challenge<R, E> {
    /// One that is earned as soon as `is_done`.
    pub const fn new(
        id: &'static str,
        name: Text,
        deed: Text,
        is_done: fn(&R, &[E]) -> bool,
    ) -> Self {
        Self {
            judge: Judge::Done(is_done),
            ..Self::of_career(id, name, deed, 1, |_| 0)
        }
    }

    /// One that shows its progress, and is earned once `steps` reaches `goal`.
    pub const fn counted(
        id: &'static str,
        name: Text,
        deed: Text,
        goal: u32,
        steps: fn(&R, &[E]) -> u32,
    ) -> Self {
        Self {
            judge: Judge::Steps(steps),
            ..Self::of_career(id, name, deed, goal, |_| 0)
        }
    }

    /// One that takes several runs, and is judged from the records alone.
    pub const fn of_career(
        id: &'static str,
        name: Text,
        deed: Text,
        goal: u32,
        steps: fn(&Career) -> u32,
    ) -> Self {
        assert!(goal > 0);
        Self {
            id,
            name,
            deed,
            goal,
            modes: &[],
            judge: Judge::Steps(|_, _| 0),
            proof: steps,
        }
    }

    /// Judged only in runs of these modes.
    pub const fn in_modes(self, modes: &'static [Mode]) -> Self {
        Self { modes, ..self }
    }

    /// With the steps that the records prove, which may be older than the challenge.
    pub const fn proven_by(self, proof: fn(&Career) -> u32) -> Self {
        Self { proof, ..self }
    }

    /// Whether a run from this setup is judged.
    pub fn applies_to(&self, setup: &Setup) -> bool {
        self.modes.is_empty() || self.modes.iter().any(|mode| setup.plays(mode))
    }

    /// How far a run that it [applies to](Self::applies_to) has come in this tick, up to the goal.
    pub fn steps(&self, rules: &R, events: &[E]) -> u32 {
        match self.judge {
            Judge::Done(is_done) => is_done(rules, events).into(),
            Judge::Steps(steps) => steps(rules, events).min(self.goal),
        }
    }

    /// How far the records prove that the player has come, up to the goal.
    pub fn steps_proven(&self, career: &Career) -> u32 {
        (self.proof)(career).min(self.goal)
    }
}
