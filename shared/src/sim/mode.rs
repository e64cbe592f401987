//! A game's modes, as a table.

use super::ModeOption;
use crate::i18n::Text;

/// One way to play, with its own records, saved run and leaderboard.
///
/// ```
/// use shared::i18n::Text;
/// use shared::sim::{Mode, Ranking};
///
/// const SPRINT: Mode = Mode::new("sprint", Text::new("Sprint", "冲刺")).ranking(Ranking::FastestWin);
/// const MIRRORED: Mode = SPRINT.with_tick_box("sprint-mirrored", Text::new("Mirror", "镜像"));
/// assert_eq!(MIRRORED.ranking, Ranking::FastestWin);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Mode {
    /// Its name in files, on the command line and on the server. It must never change.
    pub id: &'static str,
    /// Its name for the player.
    pub name: Text,
    /// How its results are ordered.
    pub ranking: Ranking,
    /// The [stat](super::Rules::stats) that its leaderboard shows beside the score, and its heading.
    pub column: Option<(&'static str, Text)>,
    /// A few words that the title shows while it is chosen.
    pub note: Option<Text>,
    /// The label of the tick box that picks it.
    pub tick_box: Option<Text>,
    /// What the player can choose before a run.
    pub options: &'static [ModeOption],
    /// The editions, in rising order, from which it has new boards.
    pub(crate) new_boards: &'static [u32],
    /// The first edition that has its options.
    pub(crate) options_since: u32,
    /// Its own id, or with a tick box that of the mode whose tab it shares.
    pub(crate) base: &'static str,
}

impl Mode {
    pub(crate) const MAX_OPTIONS: usize = 4;

    /// One that is ranked by the highest score. `id` has only letters, digits and `-`.
    pub const fn new(id: &'static str, name: Text) -> Self {
        Self {
            id,
            name,
            ranking: Ranking::HighestScore,
            column: None,
            note: None,
            tick_box: None,
            options: &[],
            new_boards: &[],
            options_since: 1,
            base: id,
        }
    }

    /// With a [`note`](#structfield.note).
    pub const fn note(self, note: Text) -> Self {
        Self {
            note: Some(note),
            ..self
        }
    }

    /// Ranked otherwise.
    pub const fn ranking(self, ranking: Ranking) -> Self {
        Self { ranking, ..self }
    }

    /// With a [`column`](#structfield.column) on its leaderboard.
    pub const fn column(self, stat: &'static str, heading: Text) -> Self {
        Self {
            column: Some((stat, heading)),
            ..self
        }
    }

    /// With up to four [`options`](#structfield.options).
    pub const fn options(self, options: &'static [ModeOption]) -> Self {
        assert!(options.len() <= Self::MAX_OPTIONS);
        Self { options, ..self }
    }

    /// With new records and leaderboards from each of these editions, in rising order, since they
    /// have changed what a good score is. The earlier ones stay.
    pub const fn new_boards_from(self, editions: &'static [u32]) -> Self {
        Self {
            new_boards: editions,
            ..self
        }
    }

    /// The editions before this one have none of its options, and so no boards for their values.
    pub const fn options_from(self, edition: u32) -> Self {
        Self {
            options_since: edition,
            ..self
        }
    }

    /// Another mode, which shares this one's tab and is picked by a tick box named `label`.
    pub const fn with_tick_box(self, id: &'static str, label: Text) -> Self {
        Self {
            id,
            tick_box: Some(label),
            ..self
        }
    }

    /// Whether it keeps records.
    #[cfg(feature = "app")]
    pub(crate) fn is_ranked(&self) -> bool {
        self.ranking != Ranking::Unranked
    }

    /// Whether the two are one mode, but for its tick box.
    pub fn shares_a_tab_with(&self, other: &Self) -> bool {
        self.base == other.base
    }
}

impl PartialEq for Mode {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

/// Which of two results is the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ranking {
    /// More points, however the run ended.
    HighestScore,
    /// A lower score, which is a time; only a win counts.
    FastestWin,
    /// Neither: the mode has no records and no leaderboard. It still keeps personal bests.
    Unranked,
}

/// One field of each row of a table of up to 32 modes, as a constant slice.
macro_rules! each_mode {
    ($table:expr, |$mode:ident| $field:expr, $filler:expr) => {
        const {
            &{
                let mut fields = [$filler; 32];
                let mut index = 0;
                while index < $table.len() {
                    let $mode = $table[index];
                    fields[index] = $field;
                    index += 1;
                }
                fields
            }
        }
        .split_at($table.len())
        .0
    };
}
pub(crate) use each_mode;
