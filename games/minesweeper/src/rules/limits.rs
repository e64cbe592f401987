//! The sizes and counts of mines that a board may have.

use crate::board::Grid;
use std::fmt;

/// The longest side of a board, in cells. A longer one takes a new version of a replay's content.
pub const MAX_SIDE: usize = 100;

/// Why a board cannot be made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BoardError {
    BadSize,
    NoMines,
    TooManyMines { max: usize },
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::BadSize => write!(f, "a side is 1 to {MAX_SIDE} cells"),
            Self::NoMines => write!(f, "a board needs a mine"),
            Self::TooManyMines { max } => write!(
                f,
                "at most {max} mines fit, since the first cell and its neighbours stay free"
            ),
        }
    }
}

impl BoardError {
    pub fn check_sides(grid: Grid) -> Result<(), Self> {
        let fits = |side| (1..=MAX_SIDE).contains(&side);
        (fits(grid.width) && fits(grid.height))
            .then_some(())
            .ok_or(Self::BadSize)
    }

    /// For a board with `room` cells away from the first click.
    pub fn check_mines(mines: usize, room: usize) -> Result<(), Self> {
        match mines {
            0 => Err(Self::NoMines),
            _ if mines > room => Err(Self::TooManyMines { max: room }),
            _ => Ok(()),
        }
    }
}
