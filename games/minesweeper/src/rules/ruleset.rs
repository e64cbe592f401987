//! All that an edition of a mode decides. A released ruleset never changes, or its replays would
//! break: a change is a new edition.

use super::modes;
use crate::board::Grid;
use shared::sim::Setup;

pub const NEWEST_EDITION: u32 = 1;

#[derive(Clone, Copy)]
pub struct Ruleset {
    pub preset: Preset,
    /// A replay's content may name any board in its place, and no record is set.
    pub is_custom: bool,
    /// With `None`, the mines fall at random.
    pub no_guess: Option<GeneratorLimits>,
}

#[derive(Clone, Copy)]
pub struct GeneratorLimits {
    pub steps_per_tick: usize,
    /// It gives up after this many ticks.
    pub max_ticks: u16,
}

#[derive(Clone, Copy)]
pub struct Preset {
    pub grid: Grid,
    pub mines: usize,
}

/// Beginner, intermediate, expert, and the default custom board.
pub const BOARDS: [Preset; 4] = [
    Preset {
        grid: Grid {
            width: 10,
            height: 10,
        },
        mines: 10,
    },
    Preset {
        grid: Grid {
            width: 16,
            height: 16,
        },
        mines: 40,
    },
    Preset {
        grid: Grid {
            width: 30,
            height: 16,
        },
        mines: 99,
    },
    Preset {
        grid: Grid {
            width: 24,
            height: 20,
        },
        mines: 80,
    },
];
#[cfg(feature = "app")]
pub const EXPERT: usize = 2;
pub const CUSTOM: usize = 3;

pub const GENERATOR: GeneratorLimits = GeneratorLimits {
    // About a millisecond of work.
    steps_per_tick: 40_000,
    max_ticks: 600,
};

impl Ruleset {
    /// There is only one edition, so the mode alone picks it.
    pub fn of(setup: &Setup) -> Self {
        let (board, no_guess) = modes::board_of(setup);
        Self {
            preset: BOARDS[board],
            is_custom: board == CUSTOM,
            no_guess: no_guess.then_some(GENERATOR),
        }
    }
}
