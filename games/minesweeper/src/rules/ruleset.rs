//! All that an edition of a mode decides. A released ruleset never changes, or its replays would
//! break: a change is a new edition.

use super::modes;
use crate::board::Grid;
use crate::solver::Grade;
use shared::sim::{Day, Setup};

pub const NEWEST_EDITION: u32 = 2;

#[derive(Clone, Copy)]
pub struct Ruleset {
    pub preset: Preset,
    /// A replay's content may name any board in its place, and no record is set.
    pub is_custom: bool,
    /// With `None`, the mines fall at random.
    pub no_guess: Option<GeneratorLimits>,
    /// What a no-guess board must need.
    pub grade: Option<Grade>,
    pub has_question_marks: bool,
    /// Whether the stats name a no-guess board's grade.
    pub reports_grade: bool,
}

#[derive(Clone, Copy)]
pub struct GeneratorLimits {
    pub steps_per_tick: usize,
    /// It gives up after this many ticks.
    pub max_ticks: u16,
}

#[derive(Clone, Copy)]
pub struct Preset {
    pub grid: Grid,
    pub mines: usize,
}

/// Beginner, intermediate, expert, and the default custom board.
pub const BOARDS: [Preset; 4] = [
    Preset {
        grid: Grid {
            width: 10,
            height: 10,
        },
        mines: 10,
    },
    Preset {
        grid: Grid {
            width: 16,
            height: 16,
        },
        mines: 40,
    },
    Preset {
        grid: Grid {
            width: 30,
            height: 16,
        },
        mines: 99,
    },
    Preset {
        grid: Grid {
            width: 24,
            height: 20,
        },
        mines: 80,
    },
];
#[cfg(feature = "app")]
pub const EXPERT: usize = 2;
pub const CUSTOM: usize = 3;

pub const GENERATOR: GeneratorLimits = GeneratorLimits {
    // About a millisecond of work.
    steps_per_tick: 40_000,
    max_ticks: 600,
};

/// The daily board of each day from Monday, on intermediate's grid: its grade and its mines.
const WEEK: [(Grade, usize); 7] = [
    (Grade::OneNumber, 40),
    (Grade::TwoNumbers, 40),
    (Grade::TwoNumbers, 46),
    (Grade::SeveralNumbers, 46),
    (Grade::SeveralNumbers, 52),
    (Grade::MineCount, 52),
    (Grade::MineCount, 58),
];

/// The grade and the mines of that day's board, from edition 2.
pub fn daily_board(day: Day) -> (Grade, usize) {
    WEEK[day.weekday() as usize]
}

impl Ruleset {
    /// Edition 2 adds the Academy, grades, question marks and a daily board that climbs.
    pub fn of(setup: &Setup) -> Result<Self, String> {
        let (board, no_guess) = modes::board_of(setup);
        let first = Self {
            preset: BOARDS[board],
            is_custom: board == CUSTOM,
            no_guess: no_guess.then_some(GENERATOR),
            grade: None,
            has_question_marks: false,
            reports_grade: false,
        };
        let grade = Grade::numbered(setup.option(&modes::GRADE));
        let is_academy = setup.plays(&modes::ACADEMY);
        match setup.edition {
            1 if is_academy || grade.is_some() => {
                Err("edition 1 has no Academy and no grades".into())
            }
            1 => Ok(first),
            _ if is_academy => Ok(Self {
                no_guess: None,
                ..first
            }),
            _ => Ok(Self {
                preset: match setup.daily.filter(|_| setup.plays(&modes::DAILY)) {
                    Some(day) => Preset {
                        mines: daily_board(day).1,
                        ..first.preset
                    },
                    None => first.preset,
                },
                grade,
                has_question_marks: true,
                reports_grade: true,
                ..first
            }),
        }
    }
}
