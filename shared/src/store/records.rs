use super::json::{Document, Field, FromJson};
use super::run_id::RunId;
use crate::sim::{BoardId, Day, Outcome, PersonalBest, Ranking, Summary};
use nanoserde::SerJson;

const ENTRIES_PER_BOARD: usize = 10;
/// A counted run's file outlasts its result only until the next start, so few need be remembered.
pub const COUNTED_RUNS: usize = 16;

#[derive(Clone, Debug, PartialEq, SerJson)]
pub struct Records {
    version: u32,
    pub(super) boards: Vec<Board>,
    #[nserde(rename = "feats")]
    pub personal_bests: Vec<Named>,
    /// The ids of the latest runs. Each is written along with its result, so none counts twice.
    counted: Option<Vec<String>>,
    /// Random. It tells the runs that were played here from those of other devices.
    pub(super) device: Option<String>,
}

/// A number that is kept under a name.
#[derive(Clone, Debug, PartialEq, SerJson)]
pub struct Named {
    pub name: String,
    pub value: u64,
}

/// The results of one mode, or of one day's daily run.
#[derive(Clone, Debug, Default, PartialEq, SerJson)]
pub struct Board {
    pub name: String,
    pub plays: u32,
    pub wins: u32,
    /// Wins in a row: now, and at most.
    pub streak: u32,
    pub best_streak: u32,
    /// Best first.
    pub entries: Vec<Entry>,
    /// How much of its counts has come from each other device.
    pub(super) imported: Option<Vec<Share>>,
}

#[derive(Clone, Debug, PartialEq, SerJson)]
pub struct Share {
    pub device: String,
    pub plays: u32,
    pub wins: u32,
}

/// A result. It stands by itself, and never needs its replay.
#[derive(Clone, Copy, Debug, PartialEq, SerJson)]
pub struct Entry {
    pub score: u64,
    pub ticks: u32,
    pub won: bool,
    /// Days since 1970-01-01: the player's own date, or a daily run's day.
    pub day: u32,
}

/// How a result compares with its board.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Placing {
    pub record: bool,
    pub best: Option<Entry>,
}

/// Higher is better; `None` does not rank at all.
pub fn rank_key(summary: Summary, ranking: Ranking) -> Option<u64> {
    Entry::new(summary, Day(0)).rank_key(ranking)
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

    /// An equal result ranks below the one that came first.
    pub(super) fn beats(&self, other: Option<Self>, ranking: Ranking) -> bool {
        self.rank_key(ranking) > other.and_then(|other| other.rank_key(ranking))
    }

    fn rank_key(&self, ranking: Ranking) -> Option<u64> {
        match ranking {
            Ranking::HighestScore => (self.score > 0).then_some(self.score),
            Ranking::FastestWin => self.won.then_some(u64::MAX - self.score),
            Ranking::Unranked => None,
        }
    }
}

impl Board {
    pub(super) fn insert(&mut self, entry: Entry, ranking: Ranking) {
        let is_beaten = |other: &Entry| entry.beats(Some(*other), ranking);
        let rank = self.entries.iter().position(is_beaten);
        if entry.beats(None, ranking) {
            self.entries
                .insert(rank.unwrap_or(self.entries.len()), entry);
            self.entries.truncate(ENTRIES_PER_BOARD);
        }
    }
}

impl Default for Records {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            boards: Vec::new(),
            personal_bests: Vec::new(),
            counted: None,
            device: None,
        }
    }
}

impl Records {
    pub fn board(&self, id: BoardId) -> Option<&Board> {
        let name = id.to_string();
        self.boards.iter().find(|board| board.name == name)
    }

    /// It is made if need be.
    pub(super) fn board_mut(&mut self, name: &str) -> &mut Board {
        let found = self.boards.iter().position(|board| board.name == name);
        let index = found.unwrap_or_else(|| {
            self.boards.push(Board {
                name: name.into(),
                ..Board::default()
            });
            self.boards.len() - 1
        });
        &mut self.boards[index]
    }

    /// The result to beat on a board. On a daily run it is the best of any day.
    pub fn best(&self, board: BoardId) -> Option<Entry> {
        if board.day.is_some() {
            return self.dailies(board).entries.first().copied();
        }
        self.board(board)?.entries.first().copied()
    }

    pub fn personal_best(&self, name: &str) -> Option<u64> {
        self.personal_bests
            .iter()
            .find(|candidate| candidate.name == name)
            .map(|candidate| candidate.value)
    }

    pub fn is_beaten_by(&self, candidate: &PersonalBest) -> bool {
        self.personal_best(&candidate.name).is_none_or(|best| {
            if candidate.lowest_wins {
                candidate.value < best
            } else {
                candidate.value > best
            }
        })
    }

    pub(super) fn add_personal_best(&mut self, candidate: &PersonalBest) {
        if self.is_beaten_by(candidate) {
            self.personal_bests.retain(|old| old.name != candidate.name);
            self.personal_bests.push(Named {
                name: candidate.name.clone(),
                value: candidate.value,
            });
        }
    }

    /// The best of the days that rank against this one, as one board.
    pub fn dailies(&self, id: BoardId) -> Board {
        let own = id.to_string();
        let suffix = BoardId::after_the_date(&own);
        let mut all = Board::default();
        for board in (self.boards.iter()).filter(|it| BoardId::after_the_date(&it.name) == suffix) {
            all.plays = all.plays.saturating_add(board.plays);
            all.wins = all.wins.saturating_add(board.wins);
            if let Some(&best) = board.entries.first() {
                all.insert(best, id.ranking());
            }
        }
        all
    }

    /// In any edition.
    pub(super) fn has_played(&self, day: Day) -> bool {
        let name = format!("daily-{day}");
        self.boards.iter().any(|it| it.name.starts_with(&name))
    }

    pub(super) fn has_counted(&self, id: RunId) -> bool {
        let counted = self.counted.as_deref().unwrap_or_default();
        counted.contains(&id.to_string())
    }

    /// Adds a run's result to a board, unless it has been added before.
    pub(super) fn count(&mut self, id: RunId, board: BoardId, entry: Entry) {
        if self.has_counted(id) {
            return;
        }
        let name = board.to_string();
        let ranking = board.ranking();
        let counted = self.counted.get_or_insert_default();
        counted.insert(0, id.to_string());
        counted.truncate(COUNTED_RUNS);
        let board = self.board_mut(&name);
        board.plays = board.plays.saturating_add(1);
        board.wins = board.wins.saturating_add(entry.won.into());
        board.streak = if entry.won {
            board.streak.saturating_add(1)
        } else {
            0
        };
        board.best_streak = board.best_streak.max(board.streak);
        board.insert(entry, ranking);
    }
}

impl Document for Records {
    const FILE: &str = "records.json";
    const VERSION: u32 = 1;
}

impl FromJson for Records {
    fn read(file: &Field) -> Option<Self> {
        Some(Self {
            version: Self::VERSION,
            // Without them, the backup is the better file.
            boards: file.get("boards")?,
            personal_bests: file.or_default("feats"),
            counted: file.or_default("counted"),
            device: file.or_default("device"),
        })
    }
}

impl FromJson for Board {
    fn read(board: &Field) -> Option<Self> {
        Some(Self {
            name: board.get("name")?,
            plays: board.or_default("plays"),
            wins: board.or_default("wins"),
            streak: board.or_default("streak"),
            best_streak: board.or_default("best_streak"),
            entries: board.or_default("entries"),
            imported: board.or_default("imported"),
        })
    }
}

impl FromJson for Share {
    fn read(share: &Field) -> Option<Self> {
        Some(Self {
            device: share.get("device")?,
            plays: share.or_default("plays"),
            wins: share.or_default("wins"),
        })
    }
}

impl FromJson for Entry {
    fn read(entry: &Field) -> Option<Self> {
        Some(Self {
            score: entry.get("score")?,
            ticks: entry.or_default("ticks"),
            won: entry.or_default("won"),
            day: entry.or_default("day"),
        })
    }
}

impl FromJson for Named {
    fn read(named: &Field) -> Option<Self> {
        Some(Self {
            name: named.get("name")?,
            value: named.get("value")?,
        })
    }
}
