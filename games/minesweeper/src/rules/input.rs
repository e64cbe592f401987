use shared::sim::{self, Channels};

/// What the player does in a tick, to the cell at a column and a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Input {
    #[default]
    Wait,
    Open((usize, usize)),
    Flag((usize, usize)),
    Chord((usize, usize)),
    /// Changes nothing on the board, but the run no longer sets a record, or a puzzle loses a star.
    Hint,
    /// Turns a flag or a bare cell into a question mark, or takes one off.
    Question((usize, usize)),
}

impl sim::Input for Input {
    fn pack(self) -> Channels {
        let (kind, (column, row)) = match self {
            Self::Wait => (0, (0, 0)),
            Self::Open(coords) => (1, coords),
            Self::Flag(coords) => (2, coords),
            Self::Chord(coords) => (3, coords),
            Self::Hint => (4, (0, 0)),
            Self::Question(coords) => (5, coords),
        };
        [kind, column as i16, row as i16, 0, 0, 0, 0]
    }

    fn unpack([kind, column, row, ..]: Channels) -> Self {
        let coords = (usize::from(column as u16), usize::from(row as u16));
        match kind {
            1 => Self::Open(coords),
            2 => Self::Flag(coords),
            3 => Self::Chord(coords),
            4 => Self::Hint,
            5 => Self::Question(coords),
            _ => Self::Wait,
        }
    }
}
