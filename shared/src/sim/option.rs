//! What a player can choose before a run, such as a plane, a difficulty or a level.

use crate::i18n::Text;

/// One of a [mode's](super::Mode::options) options. The rules read it with
/// [`Setup::option`](super::Setup::option).
///
/// ```
/// use shared::i18n::Text;
/// use shared::sim::{ModeOption, OptionValue};
///
/// const SLOW: OptionValue = OptionValue::new("slow", Text::new("Slow", "慢"));
/// const FAST: OptionValue = OptionValue::new("fast", Text::new("Fast", "快")).unlocked_by("win");
/// const PACE: ModeOption = ModeOption::new("pace", Text::new("Pace", "速度"), &[SLOW, FAST]);
/// assert_eq!(PACE.find("FAST"), Some(1));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct ModeOption {
    /// Its name in replays and after `--with`. It must never change.
    pub id: &'static str,
    /// Its name for the player.
    pub name: Text,
    /// The first is the default, and must stay so.
    pub values: &'static [OptionValue],
    pub(crate) has_own_boards: bool,
}

impl ModeOption {
    /// One whose values share their mode's records. Ids have only letters, digits and `-`.
    pub const fn new(id: &'static str, name: Text, values: &'static [OptionValue]) -> Self {
        assert!(values.len() >= 2 && values.len() <= 256);
        Self {
            id,
            name,
            values,
            has_own_boards: false,
        }
    }

    /// With records and a leaderboard for each value.
    pub const fn own_boards(self) -> Self {
        Self {
            has_own_boards: true,
            ..self
        }
    }

    /// The index of the value with this id, in either letter case.
    pub fn find(&self, id: &str) -> Option<usize> {
        (self.values.iter()).position(|value| value.id.eq_ignore_ascii_case(id))
    }
}

/// What an option can be set to.
#[derive(Clone, Copy, Debug)]
pub struct OptionValue {
    /// Its name in replays and after `--with`. It must never change.
    pub id: &'static str,
    /// Its name for the player.
    pub name: Text,
    /// A few words on how it plays.
    pub note: Option<Text>,
    /// What keeps it from a new player.
    pub lock: Option<Lock>,
}

impl OptionValue {
    /// One that is open from the start.
    pub const fn new(id: &'static str, name: Text) -> Self {
        Self {
            id,
            name,
            note: None,
            lock: None,
        }
    }

    /// With a [`note`](#structfield.note).
    pub const fn note(self, note: Text) -> Self {
        Self {
            note: Some(note),
            ..self
        }
    }

    /// Locked until the [challenge](super::Challenge) with this id is earned.
    pub const fn unlocked_by(self, challenge: &'static str) -> Self {
        self.unlocked_at(challenge, u32::MAX)
    }

    /// Locked until that challenge has come so many steps, as when each level opens the next.
    pub const fn unlocked_at(self, challenge: &'static str, steps: u32) -> Self {
        Self {
            lock: Some(Lock { challenge, steps }),
            ..self
        }
    }
}

/// It opens once a challenge has come so many steps, or has been earned.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Lock {
    /// The challenge's id.
    pub challenge: &'static str,
    /// More than its goal stands for the goal.
    pub steps: u32,
}
