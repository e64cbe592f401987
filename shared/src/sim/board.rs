//! Which board a run counts on.

use super::{Day, Mode, ModeOption, Rules, Setup};
use std::fmt;

/// The index of the value of each of a mode's options.
pub type Picks = [u8; Mode::MAX_OPTIONS];

/// A game's table of modes, and the boards that follow from it.
#[derive(Clone, Copy)]
pub struct Modes {
    pub all: &'static [Mode],
    edition: u32,
    first_daily_mode: &'static str,
    daily_setup: fn(Day, u32) -> Setup,
}

/// The results that rank against each other. It displays as its name in files and on the server:
/// `arcade`, `arcade-e3-difficulty-hard`, `daily-2026-12-25` or `daily-2026-12-25-caravan`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoardId {
    pub mode: &'static Mode,
    pub day: Option<Day>,
    /// The first edition that it takes.
    pub since: u32,
    /// 0 for an option with no boards of its own, and on a daily board.
    pub picks: Picks,
    /// It is a day's board, of another run than the game's first daily one.
    is_later_daily: bool,
}

impl Modes {
    pub fn new<R: Rules>(all: &'static [Mode]) -> Self {
        Self {
            all,
            edition: R::EDITION,
            first_daily_mode: R::DAILY_MODE,
            daily_setup: Setup::daily_in::<R>,
        }
    }

    pub fn find(self, id: &str) -> Option<&'static Mode> {
        self.all.iter().find(|mode| mode.id == id)
    }

    /// No run or replay starts with a mode that is not in the table.
    pub fn board_of(self, setup: &Setup) -> BoardId {
        let mode = self.find(&setup.mode).unwrap_or(&self.all[0]);
        let picks = setup.daily.map_or(picks_of(mode, setup), |_| [0; _]);
        let board = BoardId::new(mode, setup.edition, picks);
        BoardId {
            day: setup.daily,
            is_later_daily: setup.daily.is_some_and(|day| {
                let has_other_options =
                    setup.edition > 1 && setup.options != (self.daily_setup)(day, 1).options;
                mode.id != self.first_daily_mode || board.since > 1 || has_other_options
            }),
            ..board
        }
    }

    /// All of a mode's, from those of the newest edition back.
    pub fn boards_of(self, mode: &'static Mode) -> Vec<BoardId> {
        let editions = mode.new_boards.iter().rev().chain(&[1]);
        let mut boards = Vec::from_iter(editions.map(|&since| BoardId::new(mode, since, [0; _])));
        for (place, option) in mode.ranked_options() {
            let with_each_value = |board: BoardId| {
                let count = if board.has_options() {
                    option.values.len()
                } else {
                    1
                };
                (0..count).map(move |index| {
                    let mut board = board;
                    board.picks[place] = index as u8;
                    board
                })
            };
            boards = boards.into_iter().flat_map(with_each_value).collect();
        }
        boards
    }

    /// All of a day's, likewise.
    pub fn daily_boards(self, day: Day) -> Vec<BoardId> {
        let of_edition = |edition| self.board_of(&(self.daily_setup)(day, edition));
        let mut boards = Vec::from_iter((1..=self.edition).rev().map(of_edition));
        boards.dedup();
        boards
    }

    pub fn board_named(self, name: &str) -> Option<BoardId> {
        let boards = match BoardId::day_in(name) {
            Some(day) => self.daily_boards(day),
            None => (self.all.iter())
                .filter(|mode| name.starts_with(mode.id))
                .flat_map(|mode| self.boards_of(mode))
                .collect(),
        };
        boards.into_iter().find(|board| board.to_string() == name)
    }
}

#[cfg(feature = "app")]
impl Modes {
    /// The one on which a new run would count.
    pub fn board(self, mode: &'static Mode, picks: Picks) -> BoardId {
        BoardId::new(mode, self.edition, picks)
    }

    /// Likewise.
    pub fn daily_board(self, day: Day) -> BoardId {
        self.board_of(&(self.daily_setup)(day, self.edition))
    }
}

fn picks_of(mode: &Mode, setup: &Setup) -> Picks {
    std::array::from_fn(|place| (mode.options.get(place)).map_or(0, |it| setup.option(it) as u8))
}

impl Mode {
    /// The value of each of its options.
    #[cfg(feature = "app")]
    pub(crate) fn values(&self, picks: Picks) -> impl Iterator<Item = &'static super::OptionValue> {
        (self.options.iter().zip(picks)).map(|(option, pick)| &option.values[usize::from(pick)])
    }

    /// Those with boards of their own, and their places among all.
    pub(crate) fn ranked_options(&self) -> impl Iterator<Item = (usize, &'static ModeOption)> {
        (self.options.iter().enumerate()).filter(|option| option.1.has_own_boards)
    }
}

impl BoardId {
    /// A mode's first.
    #[cfg(all(test, feature = "app"))]
    pub const fn of(mode: &'static Mode) -> Self {
        Self {
            mode,
            day: None,
            since: 1,
            picks: [0; _],
            is_later_daily: false,
        }
    }

    fn new(mode: &'static Mode, edition: u32, all_picks: Picks) -> Self {
        let mut picks = [0; _];
        (mode.ranked_options()).for_each(|(place, _)| picks[place] = all_picks[place]);
        let since = mode.new_boards.iter().rfind(|&&since| since <= edition);
        Self {
            mode,
            day: None,
            since: *since.unwrap_or(&1),
            picks,
            is_later_daily: false,
        }
    }

    /// The last edition that it takes, unless it takes the newest.
    pub(crate) fn until(self) -> Option<u32> {
        let next = self.mode.new_boards.iter().find(|&&it| it > self.since);
        next.map(|since| since - 1)
    }

    /// Whether any of its editions has the mode's options.
    pub(crate) fn has_options(self) -> bool {
        self.until()
            .is_none_or(|last| last >= self.mode.options_since)
    }

    /// If that is the name of a day's board.
    pub fn day_in(name: &str) -> Option<Day> {
        Day::parse(name.strip_prefix("daily-")?.get(..10)?)
    }

    /// Likewise.
    #[cfg(feature = "app")]
    pub fn after_the_date(name: &str) -> Option<&str> {
        name.strip_prefix("daily-")?.get(10..)
    }

    #[cfg(feature = "app")]
    pub fn ranking(self) -> super::Ranking {
        self.mode.ranking
    }

    /// Its name with no date in it, which is the same for the days that rank against each other.
    pub fn series(self) -> String {
        let mut name = String::from(self.mode.id);
        if self.since > 1 {
            name += &format!("-e{}", self.since);
        }
        for (place, option) in self.mode.ranked_options() {
            if let index @ 1.. = usize::from(self.picks[place]) {
                name += &format!("-{}-{}", option.id, option.values[index].id);
            }
        }
        match self.day {
            Some(_) if self.is_later_daily => format!("daily-{name}"),
            Some(_) => "daily".into(),
            None => name,
        }
    }
}

impl fmt::Display for BoardId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let series = self.series();
        match self.day {
            Some(day) => write!(f, "daily-{day}{}", &series["daily".len()..]),
            None => f.write_str(&series),
        }
    }
}
