//! The ways to play: each board, with and without guessing, and the Academy.

use super::academy::lessons::{Lesson, PUZZLES};
use shared::i18n::Text;
use shared::sim::{Mode, ModeOption, OptionValue, Ranking, Setup};

pub const NO_GUESS: Text = Text::new("No guess", "无猜");

const fn timed(id: &'static str, name: Text) -> Mode {
    Mode::new(id, name)
        .ranking(Ranking::FastestWin)
        .column("3bv", Text::new("3BV", "3BV"))
}

const fn no_guess(plain: Mode, id: &'static str) -> Mode {
    plain.with_tick_box(id, NO_GUESS).options(&[GRADE])
}

pub const BEGINNER: Mode = timed("beginner", Text::new("Beginner", "初级"))
    .note(Text::new("10 × 10, with 10 mines", "10 × 10，10 个雷"));
pub const INTERMEDIATE: Mode = timed("intermediate", Text::new("Intermediate", "中级"))
    .note(Text::new("16 × 16, with 40 mines", "16 × 16，40 个雷"));
pub const EXPERT: Mode = timed("expert", Text::new("Expert", "高级"))
    .note(Text::new("30 × 16, with 99 mines", "30 × 16，99 个雷"));
pub const CUSTOM: Mode = timed("custom", Text::new("Custom", "自定义"))
    .note(Text::new("Up to 100 × 100", "最大 100 × 100"));
pub const BEGINNER_NO_GUESS: Mode = no_guess(BEGINNER, "beginner-no-guess");
pub const EXPERT_NO_GUESS: Mode = no_guess(EXPERT, "expert-no-guess");
pub const DAILY: Mode = no_guess(INTERMEDIATE, "intermediate-no-guess");
pub const ACADEMY: Mode = Mode::new("academy", Text::new("Academy", "学院"))
    .note(Text::new(
        "Learn to see the safe move",
        "学会看出安全的一步",
    ))
    .ranking(Ranking::Unranked)
    .options(&[PUZZLE]);

/// The modes of each of [`BOARDS`](super::ruleset::BOARDS).
pub const PLAIN: [Mode; 4] = [BEGINNER, INTERMEDIATE, EXPERT, CUSTOM];

pub const TABLE: &[Mode] = &[
    BEGINNER,
    INTERMEDIATE,
    EXPERT,
    CUSTOM,
    BEGINNER_NO_GUESS,
    DAILY,
    EXPERT_NO_GUESS,
    no_guess(CUSTOM, "custom-no-guess"),
    ACADEMY,
];

/// A value's index is its [grade's](crate::solver::Grade::numbered) number.
pub const GRADE: ModeOption = ModeOption::new(
    "grade",
    Text::new("Reasoning", "推理"),
    &[
        OptionValue::new("any", Text::new("Any grade", "不限等级")).note(Text::new(
            "Whichever board comes up. None needs a guess.",
            "随机生成，都不用猜。",
        )),
        OptionValue::new("1", Text::new("Grade 1", "1 级")).note(Text::new(
            "Every move follows from a single number.",
            "每一步只看一个数字就够了。",
        )),
        OptionValue::new("2", Text::new("Grade 2", "2 级")).note(Text::new(
            "Somewhere you must compare two numbers, as in 1-1 or 1-2.",
            "总有一步要比较两个数字，如 1-1 或 1-2。",
        )),
        OptionValue::new("3", Text::new("Grade 3", "3 级")).note(Text::new(
            "Somewhere you must link three numbers or more.",
            "总有一步要连用三个或更多数字。",
        )),
        OptionValue::new("4", Text::new("Grade 4", "4 级")).note(Text::new(
            "Somewhere you must use the count of mines left.",
            "总有一步要用到剩余雷数。",
        )),
    ],
)
.own_boards();

/// A puzzle is named after its lesson.
pub const PUZZLE: ModeOption =
    ModeOption::new("puzzle", Text::new("Puzzle", "题目"), &PUZZLE_VALUES);

const PUZZLE_VALUES: [OptionValue; PUZZLES] = {
    const IDS: [&str; PUZZLES] = [
        "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15", "16",
        "17", "18", "19", "20", "21", "22", "23", "24", "25", "26", "27", "28", "29", "30", "31",
        "32", "33", "34", "35", "36", "37", "38", "39", "40", "41", "42", "43", "44", "45", "46",
        "47", "48",
    ];
    let mut values = [OptionValue::new("", NO_GUESS); PUZZLES];
    let mut index = 0;
    while index < PUZZLES {
        values[index] = OptionValue::new(IDS[index], Lesson::of(index).name());
        index += 1;
    }
    values
};

/// Which of the boards a run is on, and whether it needs no guess.
pub fn board_of(setup: &Setup) -> (usize, bool) {
    let mode = TABLE.iter().find(|mode| setup.plays(mode));
    let mode = mode.unwrap_or(&BEGINNER);
    let board = PLAIN.iter().position(|plain| mode.shares_a_tab_with(plain));
    (board.unwrap_or(0), !PLAIN.contains(mode))
}
