//! The mode that the player has picked.

use crate::app::picks;
use crate::app::saves::Saves;
use crate::sim::{BoardId, Mode};
use crate::store::Slot;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice {
    Mode(&'static Mode),
    Daily,
}

impl Choice {
    pub fn of(board: BoardId) -> Self {
        board.day.map_or(Self::Mode(board.mode), |_| Self::Daily)
    }

    /// The one on which a new run would count.
    pub fn board(self, saves: &Saves) -> BoardId {
        match self {
            Self::Mode(mode) => saves.modes.board(mode, picks::of(mode, saves)),
            Self::Daily => saves.modes.daily_board(saves.today),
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
    /// The ranked one that was chosen last, whose tick outlasts a look at the other tabs.
    pub mode: &'static Mode,
    has_unranked_tabs: bool,
}

impl Selection {
    pub fn new(modes: &'static [Mode], mode: &'static Mode) -> Self {
        Self {
            modes,
            choice: Choice::Mode(mode),
            mode: if mode.is_ranked() { mode } else { &modes[0] },
            has_unranked_tabs: true,
        }
    }

    pub fn with_choice(self, choice: Choice) -> Self {
        match choice {
            Choice::Mode(mode) if mode.is_ranked() => Self {
                choice,
                mode,
                ..self
            },
            _ => Self { choice, ..self },
        }
    }

    /// With only the tabs that have records to show, unless the game has none.
    pub fn ranked(self) -> Self {
        Self {
            choice: match self.choice {
                Choice::Mode(_) => Choice::Mode(self.mode),
                Choice::Daily => Choice::Daily,
            },
            has_unranked_tabs: !self.mode.is_ranked(),
            ..self
        }
    }

    /// What each tab would choose: a mode with the tick box as it is now, and last the daily run.
    pub fn tabs(self) -> impl Iterator<Item = Choice> {
        let has_tab = move |mode: &&Mode| {
            mode.tick_box.is_none() && (self.has_unranked_tabs || mode.is_ranked())
        };
        let plain = self.modes.iter().filter(has_tab);
        let with_tick_box = move |plain: &'static Mode| {
            let twin = self.mode.tick_box.and_then(|_| self.twin_of(plain));
            Choice::Mode(twin.unwrap_or(plain))
        };
        plain.map(with_tick_box).chain([Choice::Daily])
    }

    pub fn has_tick_box(self) -> bool {
        self.modes.iter().any(|mode| mode.tick_box.is_some())
    }

    /// The same mode with its box ticked, or unticked.
    pub fn twin_of(self, mode: &Mode) -> Option<&'static Mode> {
        let mut modes = self.modes.iter();
        modes.find(|other| other.shares_a_tab_with(mode) && *other != mode)
    }
}

#[test]
fn the_tick_outlasts_the_daily_tab_and_is_dropped_for_a_mode_without_it() {
    use crate::sim::tests::{LOADED, PLAIN};
    const FAST: Mode = PLAIN.with_tick_box("fast", PLAIN.name);
    for mode in [&PLAIN, &FAST] {
        let daily = Selection::new(&[PLAIN, LOADED, FAST], mode).with_choice(Choice::Daily);
        assert_eq!(
            Vec::from_iter(daily.tabs()),
            [Choice::Mode(mode), Choice::Mode(&LOADED), Choice::Daily]
        );
    }
}

#[test]
fn an_unranked_mode_keeps_the_tick_and_has_no_tab_among_the_records() {
    use crate::sim::Ranking;
    use crate::sim::tests::{LOADED, PLAIN};
    const FAST: Mode = PLAIN.with_tick_box("fast", PLAIN.name);
    const SCHOOL: Mode = LOADED.ranking(Ranking::Unranked);
    let ticked = Selection::new(&[PLAIN, SCHOOL, FAST], &FAST);
    let at_school = ticked.with_choice(Choice::Mode(&SCHOOL));
    assert_eq!(at_school.tabs().nth(1), Some(at_school.choice));
    let records = at_school.ranked();
    assert_eq!(records.choice, Choice::Mode(&FAST));
    assert_eq!(
        Vec::from_iter(records.tabs()),
        [Choice::Mode(&FAST), Choice::Daily]
    );
}
