//! What tells one run from another.

use crate::sim::{Day, Mode};
use std::fmt;

/// A new run takes the place of the saved run in its own slot, and of no other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slot {
    Mode(&'static Mode),
    /// A day's ranked attempt.
    Daily,
    /// A take-over, a chosen seed, a file, or practice on the daily run.
    Unranked,
}

/// Names a run from its start until it has been counted. It displays as `run-classic-7`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RunId {
    pub slot: Slot,
    /// The day of a daily attempt, and otherwise random.
    pub number: u64,
}

impl Slot {
    /// As it is stored.
    pub fn name(self) -> &'static str {
        match self {
            Self::Mode(mode) => mode.id,
            Self::Daily => "daily",
            Self::Unranked => "unranked",
        }
    }
}

impl RunId {
    /// Set in the number of a run that goes on from another's replay. No random one has it.
    pub const TAKE_OVER: u64 = 1 << 48;

    pub fn is_take_over(self) -> bool {
        self.slot == Slot::Unranked && self.number & Self::TAKE_OVER != 0
    }

    pub fn daily(day: Day) -> Self {
        Self {
            slot: Slot::Daily,
            number: day.0.into(),
        }
    }

    pub(super) fn of_file(file: &str, modes: &'static [Mode]) -> Option<Self> {
        let name = file.strip_suffix(".bak").unwrap_or(file);
        let name = name.strip_prefix("run-")?.strip_suffix(".replay")?;
        let (slot, number) = name.rsplit_once('-')?;
        let slots = modes.iter().map(Slot::Mode);
        let mut slots = slots.chain([Slot::Daily, Slot::Unranked]);
        Some(Self {
            slot: slots.find(|it| it.name() == slot)?,
            number: number.parse().ok()?,
        })
    }

    pub(super) fn file(self) -> String {
        format!("{self}.replay")
    }

    pub(super) fn lock_file(self) -> String {
        format!("{self}.lock")
    }
}

impl fmt::Display for RunId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "run-{}-{}", self.slot.name(), self.number)
    }
}
