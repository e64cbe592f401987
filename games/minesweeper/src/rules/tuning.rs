//! The game's numbers.

use crate::board::Grid;

/// The longest side of any board, in cells.
pub const MAX_SIDE: usize = 100;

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

/// About a millisecond of the no-guess generator's work.
pub const GENERATOR_STEPS_PER_TICK: usize = 40_000;
/// The generator gives up after this many ticks.
pub const MAX_GENERATOR_TICKS: u16 = 600;
