//! The mode that the player has picked.

use crate::sim::{Day, Mode};
use crate::store::{BoardId, Modes, Slot};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice {
    Mode(&'static Mode),
    Daily,
}

impl Choice {
    pub fn of(board: BoardId) -> Self {
        board.day.map_or(Self::Mode(board.mode), |_| Self::Daily)
    }

    pub fn board(self, modes: Modes, today: Day) -> BoardId {
        match self {
            Self::Mode(mode) => BoardId::of(mode),
            Self::Daily => modes.daily_board(today),
        }
    }

    pub fn slot(self) -> Slot {
        match self {
            Self::Mode(mode) => Slot::Mode(mode),
            Self::Daily => Slot::Daily,
        }
    }
}

/// The state of a row of mode tabs.
#[derive(Clone, Copy)]
pub struct Selection {
    modes: &'static [Mode],
    pub choice: Choice,
    /// The one that was chosen last, whose option outlasts a look at the daily run.
    pub mode: &'static Mode,
}

impl Selection {
    pub fn new(modes: &'static [Mode], mode: &'static Mode) -> Self {
        Self {
            modes,
            choice: Choice::Mode(mode),
            mode,
        }
    }

    pub fn with_choice(self, choice: Choice) -> Self {
        match choice {
            Choice::Mode(mode) => Self::new(self.modes, mode),
            Choice::Daily => Self { choice, ..self },
        }
    }

    /// What each tab would choose: a mode with the option as it is now, and last the daily run.
    pub fn tabs(self) -> impl Iterator<Item = Choice> {
        let plain = self.modes.iter().filter(|mode| mode.option.is_none());
        let with_option = move |plain: &'static Mode| {
            let twin = self.mode.option.and_then(|_| self.twin_of(plain));
            Choice::Mode(twin.unwrap_or(plain))
        };
        plain.map(with_option).chain([Choice::Daily])
    }

    pub fn has_options(self) -> bool {
        self.modes.iter().any(|mode| mode.option.is_some())
    }

    /// The same mode with its option ticked, or unticked.
    pub fn twin_of(self, mode: &Mode) -> Option<&'static Mode> {
        let mut modes = self.modes.iter();
        modes.find(|other| other.shares_a_tab_with(mode) && *other != mode)
    }
}

#[test]
fn the_option_outlasts_the_daily_tab_and_is_dropped_for_a_mode_without_it() {
    use crate::sim::tests::{LOADED, PLAIN};
    const FAST: Mode = PLAIN.with_option("fast", PLAIN.name);
    for mode in [&PLAIN, &FAST] {
        let daily = Selection::new(&[PLAIN, LOADED, FAST], mode).with_choice(Choice::Daily);
        assert_eq!(
            Vec::from_iter(daily.tabs()),
            [Choice::Mode(mode), Choice::Mode(&LOADED), Choice::Daily]
        );
    }
}
