//! The game's numbers.

use super::Grid;

/// The longest side of any board, in cells.
pub const LONGEST_SIDE: usize = 100;

/// The shape and the mines of beginner, intermediate, expert, and a custom board at first.
pub const BOARDS: [(Grid, usize); 4] = [
    (Grid::new(10, 10), 10),
    (Grid::new(16, 16), 40),
    (Grid::new(30, 16), 99),
    (Grid::new(24, 20), 80),
];
pub const CUSTOM: usize = 3;

/// The steps of the no-guess generator in one tick: about a millisecond's worth.
pub const DEALING_STEPS: usize = 40_000;
/// It gives up after this many ticks.
pub const DEALING_TICKS: u16 = 600;
