use super::files::Flaw;
use super::json;
use crate::sim::{Day, Feat, Outcome, Ranking, Summary};
use nanoserde::{DeJson, SerJson};

const VERSION: u32 = 1;
const ENTRIES_PER_BOARD: usize = 10;
pub const DAILY: &str = "daily";

#[derive(Clone, Debug, PartialEq, DeJson, SerJson)]
pub struct Records {
    version: u32,
    boards: Vec<Board>,
    #[nserde(default)]
    pub feats: Vec<Named>,
}

/// A number that is kept under a name.
#[derive(Clone, Debug, PartialEq, DeJson, SerJson)]
pub struct Named {
    pub name: String,
    pub value: u64,
}

/// The results of one mode, or of one day's daily run.
#[derive(Clone, Debug, Default, PartialEq, DeJson, SerJson)]
pub struct Board {
    pub name: String,
    pub plays: u32,
    pub wins: u32,
    /// Wins in a row: now, and at most.
    #[nserde(default)]
    pub streak: u32,
    #[nserde(default)]
    pub best_streak: u32,
    /// Best first.
    pub entries: Vec<Entry>,
}

/// A result. It stands by itself, and never needs its replay.
#[derive(Clone, Copy, Debug, PartialEq, DeJson, SerJson)]
pub struct Entry {
    pub score: u64,
    pub ticks: u32,
    pub won: bool,
    /// Days since 1970-01-01, in UTC.
    pub day: u32,
}

/// How a result compares with its board.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Placing {
    pub record: bool,
    pub best: Option<Entry>,
}

impl Entry {
    pub(super) fn new(summary: Summary, day: Day) -> Self {
        Self {
            score: summary.score,
            ticks: summary.ticks,
            won: summary.outcome == Outcome::Won,
            day: day.0,
        }
    }

    /// Higher is better; `None` does not rank at all.
    fn merit(&self, ranking: Ranking) -> Option<u64> {
        match ranking {
            Ranking::HighestScore => (self.score > 0).then_some(self.score),
            Ranking::FastestWin => self.won.then_some(u64::MAX - self.score),
        }
    }
}

impl Default for Records {
    fn default() -> Self {
        Self {
            version: VERSION,
            boards: Vec::new(),
            feats: Vec::new(),
        }
    }
}

impl Records {
    pub(super) fn parse(bytes: &[u8]) -> Result<Self, Flaw> {
        json::decode(bytes, VERSION)
    }

    pub fn board(&self, name: &str) -> Option<&Board> {
        self.boards.iter().find(|board| board.name == name)
    }

    pub fn best(&self, board: &str) -> Option<Entry> {
        self.board(board)?.entries.first().copied()
    }

    pub fn feat(&self, name: &str) -> Option<u64> {
        self.feats
            .iter()
            .find(|feat| feat.name == name)
            .map(|feat| feat.value)
    }

    pub fn is_beaten_by(&self, feat: &Feat) -> bool {
        self.feat(&feat.name).is_none_or(|best| {
            if feat.lowest_wins {
                feat.value < best
            } else {
                feat.value > best
            }
        })
    }

    pub(super) fn add_feat(&mut self, feat: &Feat) {
        if self.is_beaten_by(feat) {
            self.feats.retain(|old| old.name != feat.name);
            self.feats.push(Named {
                name: feat.name.clone(),
                value: feat.value,
            });
        }
    }

    /// Every day's best, newest first, as one board.
    pub fn dailies(&self) -> Board {
        let mut all = Board {
            name: DAILY.into(),
            ..Board::default()
        };
        for board in self
            .boards
            .iter()
            .rev()
            .filter(|board| board.name.starts_with(DAILY))
        {
            all.plays = all.plays.saturating_add(board.plays);
            all.wins = all.wins.saturating_add(board.wins);
            all.entries.extend(board.entries.first());
        }
        all
    }

    pub(super) fn add(&mut self, name: &str, entry: Entry, ranking: Ranking) -> Placing {
        let index = self
            .boards
            .iter()
            .position(|board| board.name == name)
            .unwrap_or_else(|| {
                self.boards.push(Board {
                    name: name.into(),
                    ..Board::default()
                });
                self.boards.len() - 1
            });
        let board = &mut self.boards[index];
        board.plays = board.plays.saturating_add(1);
        board.wins = board.wins.saturating_add(entry.won.into());
        board.streak = if entry.won {
            board.streak.saturating_add(1)
        } else {
            0
        };
        board.best_streak = board.best_streak.max(board.streak);
        let merit = entry.merit(ranking);
        // An equal result ranks below the one that came first.
        let rank = board
            .entries
            .iter()
            .take_while(|other| other.merit(ranking) >= merit)
            .count();
        if merit.is_some() {
            board.entries.insert(rank, entry);
            board.entries.truncate(ENTRIES_PER_BOARD);
        }
        Placing {
            record: merit.is_some() && rank == 0,
            best: board.entries.first().copied(),
        }
    }
}
