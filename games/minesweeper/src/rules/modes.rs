//! The ways to play: each board, with and without guessing.

use shared::i18n::Text;
use shared::sim::{Mode, Ranking, Setup};

pub const NO_GUESS: Text = Text::new("No guess", "无猜");

const fn timed(id: &'static str, name: Text) -> Mode {
    Mode::new(id, name)
        .ranking(Ranking::FastestWin)
        .column("3bv", Text::new("3BV", "3BV"))
}

pub const BEGINNER: Mode = timed("beginner", Text::new("Beginner", "初级"))
    .note(Text::new("10 × 10, with 10 mines", "10 × 10，10 个雷"));
pub const INTERMEDIATE: Mode = timed("intermediate", Text::new("Intermediate", "中级"))
    .note(Text::new("16 × 16, with 40 mines", "16 × 16，40 个雷"));
pub const EXPERT: Mode = timed("expert", Text::new("Expert", "高级"))
    .note(Text::new("30 × 16, with 99 mines", "30 × 16，99 个雷"));
pub const CUSTOM: Mode = timed("custom", Text::new("Custom", "自定义"))
    .note(Text::new("Up to 100 × 100", "最大 100 × 100"));
pub const BEGINNER_NO_GUESS: Mode = BEGINNER.with_tick_box("beginner-no-guess", NO_GUESS);
pub const EXPERT_NO_GUESS: Mode = EXPERT.with_tick_box("expert-no-guess", NO_GUESS);
pub const DAILY: Mode = INTERMEDIATE.with_tick_box("intermediate-no-guess", NO_GUESS);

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
    CUSTOM.with_tick_box("custom-no-guess", NO_GUESS),
];

/// Which of the boards a run is on, and whether it needs no guess.
pub fn board_of(setup: &Setup) -> (usize, bool) {
    let mode = TABLE.iter().find(|mode| setup.plays(mode));
    let mode = mode.unwrap_or(&BEGINNER);
    let board = PLAIN.iter().position(|plain| mode.shares_a_tab_with(plain));
    (board.unwrap_or(0), !PLAIN.contains(mode))
}
