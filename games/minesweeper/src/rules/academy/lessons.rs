//! The eight lessons, and their puzzles.

use super::puzzle::Puzzle;
use shared::i18n::Text;

pub const PUZZLES_PER_LESSON: usize = 6;
pub const PUZZLES: usize = Lesson::ALL.len() * PUZZLES_PER_LESSON;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Counting,
    OneOne,
    OneTwo,
    OneTwoOne,
    OneTwoTwoOne,
    Reducing,
    Chains,
    MineCount,
}

impl Lesson {
    pub const ALL: [Self; 8] = [
        Self::Counting,
        Self::OneOne,
        Self::OneTwo,
        Self::OneTwoOne,
        Self::OneTwoTwoOne,
        Self::Reducing,
        Self::Chains,
        Self::MineCount,
    ];

    /// The lesson of the puzzle with this index, from 0.
    pub const fn of(puzzle: usize) -> Self {
        Self::ALL[puzzle / PUZZLES_PER_LESSON]
    }

    /// The indices of its puzzles.
    pub fn puzzles(self) -> std::ops::Range<usize> {
        let first = self as usize * PUZZLES_PER_LESSON;
        first..first + PUZZLES_PER_LESSON
    }

    pub const fn name(self) -> Text {
        match self {
            Self::Counting => Text::new("Counting", "数一数"),
            Self::OneOne => Text::new("1-1", "1-1"),
            Self::OneTwo => Text::new("1-2", "1-2"),
            Self::OneTwoOne => Text::new("1-2-1", "1-2-1"),
            Self::OneTwoTwoOne => Text::new("1-2-2-1", "1-2-2-1"),
            Self::Reducing => Text::new("Known mines", "减去已知的雷"),
            Self::Chains => Text::new("Chains", "连锁推理"),
            Self::MineCount => Text::new("Mines left", "剩余雷数"),
        }
    }
}

/// Replays name a puzzle by its number, so a released line never changes.
pub fn puzzle(index: usize) -> Option<Puzzle> {
    let lines = include_str!("puzzles.txt").lines();
    Puzzle::parse(lines.filter(|line| !line.is_empty()).nth(index)?, 0)
}

/// The personal best that keeps a puzzle's stars.
pub fn stars_name(puzzle: usize) -> String {
    format!("puzzle-{}", puzzle + 1)
}
