//! A position to solve, and its text. `docs/formats.md` describes that.

use crate::board::{Grid, MineLayout};
use crate::rules::limits::BoardError;
use crate::rules::minefield::{Cover, Minefield};

/// Before the rows, it says that the player is told the count of mines.
pub const TOTAL_MARK: &str = "= ";

/// A puzzle's cell, as a character.
#[derive(Clone, Copy, PartialEq)]
pub struct Mark {
    pub cover: Cover,
    pub is_mine: bool,
    pub is_mute: bool,
}

const MARKS: [(u8, Mark); 6] = [
    (b'.', Mark::safe(Cover::Open, false)),
    (b'?', Mark::safe(Cover::Hidden, false)),
    (b'-', Mark::safe(Cover::Open, true)),
    (b'~', Mark::safe(Cover::Hidden, true)),
    (b'*', Mark::mine(Cover::Hidden)),
    (b'F', Mark::mine(Cover::Flagged)),
];

impl Mark {
    pub const fn safe(cover: Cover, is_mute: bool) -> Self {
        Self {
            cover,
            is_mine: false,
            is_mute,
        }
    }

    pub const fn mine(cover: Cover) -> Self {
        Self {
            cover,
            is_mine: true,
            is_mute: false,
        }
    }

    pub fn character(self) -> char {
        let found = MARKS.iter().find(|row| row.1 == self);
        found.map_or('?', |row| row.0.into())
    }
}

pub struct Puzzle {
    pub field: Minefield,
    pub knows_total: bool,
}

impl Puzzle {
    /// The bits of `turn`, from the lowest, mirror it left to right, mirror it top to bottom, and
    /// swap its rows for its columns.
    pub fn parse(text: &str, turn: u8) -> Option<Self> {
        let body = text.strip_prefix(TOTAL_MARK);
        let rows = Vec::from_iter(body.unwrap_or(text).as_bytes().split(|&byte| byte == b' '));
        let written = Grid::new(rows[0].len(), rows.len());
        BoardError::check_sides(written).ok()?;
        if rows.iter().any(|row| row.len() != written.width) {
            return None;
        }
        let is_swapped = turn & 4 != 0;
        let grid = match is_swapped {
            true => Grid::new(written.height, written.width),
            false => written,
        };
        let mirror = |bit: u8, at, side: usize| if turn & bit == 0 { at } else { side - 1 - at };
        let mut layout = MineLayout::empty(grid);
        let mut marks = Vec::new();
        for cell in grid.cells() {
            let (x, y) = grid.coords(cell);
            let (column, row) = if is_swapped { (y, x) } else { (x, y) };
            let byte = rows[mirror(2, row, written.height)][mirror(1, column, written.width)];
            let mark = MARKS.iter().find(|row| row.0 == byte)?.1;
            if mark.is_mine {
                layout.toggle_mine(cell);
            }
            marks.push((cell, mark));
        }
        let mut field = Minefield::new(layout);
        for (cell, mark) in marks {
            field.preset(cell, mark.cover, mark.is_mute);
        }
        Some(Self {
            field,
            knows_total: body.is_some(),
        })
    }
}
