//! Which board a run counts on.

use crate::protocol::daily_board;
use crate::sim::{Day, Mode, Ranking, Setup};
use std::fmt;

/// A game's table of modes.
#[derive(Clone, Copy)]
pub struct Modes {
    pub all: &'static [Mode],
    /// The one that the daily run plays.
    pub daily: &'static Mode,
}

/// A mode's board, or one day's. It displays as its name in files and on the server.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoardId {
    pub mode: &'static Mode,
    pub day: Option<Day>,
}

impl Modes {
    pub fn new(all: &'static [Mode], daily: &str) -> Self {
        let daily = all.iter().find(|mode| mode.id == daily);
        Self {
            all,
            daily: daily.expect("DAILY_MODE is one of the modes"),
        }
    }

    pub fn find(self, id: &str) -> Option<&'static Mode> {
        self.all.iter().find(|mode| mode.id == id)
    }

    /// No run or replay starts with a mode that is not in the table.
    pub fn board_of(self, setup: &Setup) -> BoardId {
        BoardId {
            mode: self.find(&setup.mode).unwrap_or(&self.all[0]),
            day: setup.daily,
        }
    }

    pub fn daily_board(self, day: Day) -> BoardId {
        BoardId {
            mode: self.daily,
            day: Some(day),
        }
    }
}

impl BoardId {
    pub const fn of(mode: &'static Mode) -> Self {
        Self { mode, day: None }
    }

    pub fn ranking(self) -> Ranking {
        self.mode.ranking
    }
}

impl fmt::Display for BoardId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.day {
            Some(day) => f.write_str(&daily_board(day)),
            None => f.write_str(self.mode.id),
        }
    }
}
