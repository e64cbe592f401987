//! The challenges, from the first minute to mastery.
//!
//! None is judged on a covered cell, such as by whether a flag is right: its toast would be a hint.

use super::academy::lessons::PUZZLES;
use super::academy::{Lesson, MAX_STARS, stars_name};
use super::events::Event;
use super::game::{Minesweeper, Phase};
use super::modes;
use crate::solver::{CellState, Grade};
use shared::i18n::Text;
use shared::sim::{Career, Challenge, Mode, Rules};

const BEGINNER: &[Mode] = &[modes::BEGINNER, modes::BEGINNER_NO_GUESS];
const INTERMEDIATE: &[Mode] = &[modes::INTERMEDIATE, modes::DAILY];
const EXPERT: &[Mode] = &[modes::EXPERT, modes::EXPERT_NO_GUESS];
const NO_GUESS: &[Mode] = &[
    modes::BEGINNER_NO_GUESS,
    modes::DAILY,
    modes::EXPERT_NO_GUESS,
];

/// All but the Academy, which comes last.
const BOARDS: &[Mode] = modes::TABLE.split_at(modes::TABLE.len() - 1).0;
const ACADEMY: &[Mode] = &[modes::ACADEMY];

pub const ALL: &[Challenge<Minesweeper, Event>] = &[
    Challenge::new(
        "chord",
        Text::new("Strike a chord", "连开"),
        Text::new(
            "Flag a number's mines, then press it twice.",
            "给一个数字周围的雷都插上旗，再双击这个数字。",
        ),
        |game, events| cells_chorded(game, events) > 0,
    ),
    Challenge::new(
        "beginner",
        Text::new("All clear", "初次过关"),
        Text::new("Win on a beginner board.", "完成一局初级。"),
        |game, _| has_won(game),
    )
    .in_modes(BEGINNER)
    .proven_by(|career| wins_within(career, BEGINNER, u64::MAX)),
    Challenge::new(
        "all-flags",
        Text::new("Flag day", "插满旗子"),
        Text::new(
            "Win with every mine flagged by your own hand.",
            "手动给每个雷都插上旗，并完成一局。",
        ),
        |game, events| has_won(game) && !events.iter().any(|it| matches!(it, Event::Flagged(_))),
    )
    .in_modes(BOARDS),
    Challenge::of_career(
        "lesson",
        Text::new("First lesson", "第一课"),
        Text::new(
            "Solve all six puzzles of a lesson in the Academy.",
            "在学院里做完一课的六道题。",
        ),
        6,
        |career| best_lesson(career, 1),
    )
    .in_modes(ACADEMY),
    Challenge::new(
        "no-guess",
        Text::new("No luck needed", "不用运气"),
        Text::new("Win on a no-guess board.", "完成一局无猜雷区。"),
        |game, _| has_won(game),
    )
    .in_modes(NO_GUESS)
    .proven_by(|career| wins_within(career, NO_GUESS, u64::MAX)),
    Challenge::new(
        "pattern",
        Text::new("Two and two together", "两数推理"),
        Text::new(
            "Open a cell that it takes two numbers to prove safe.",
            "翻开一个要用两个数字才能确定安全的格子。",
        ),
        has_used_a_pattern,
    )
    .in_modes(BOARDS),
    Challenge::new(
        "review",
        Text::new("Once bitten", "吃一堑，长一智"),
        Text::new(
            "Solve one of your own mistakes for three stars.",
            "三星做对一道自己的错题。",
        ),
        |game: &Minesweeper, _| {
            let is_card = (game.exercise.as_ref()).is_some_and(|it| it.puzzle().is_none());
            is_card && game.score() == u64::from(MAX_STARS)
        },
    )
    .in_modes(ACADEMY),
    Challenge::of_career(
        "perfect-lesson",
        Text::new("Full marks", "满分"),
        Text::new(
            "Earn three stars on all six puzzles of a lesson.",
            "一课的六道题全部得到三星。",
        ),
        6,
        |career| best_lesson(career, MAX_STARS),
    )
    .in_modes(ACADEMY),
    Challenge::counted(
        "big-chord",
        Text::new("Five at a stroke", "一下五格"),
        Text::new(
            "Open five of a number's neighbours with one chord.",
            "用一次连开，翻开一个数字周围的五格。",
        ),
        5,
        cells_chorded,
    ),
    Challenge::new(
        "no-flags",
        Text::new("All in the head", "心中有数"),
        Text::new("Win without a flag.", "不插旗完成一局。"),
        |game: &Minesweeper, _| has_won(game) && !game.has_flagged,
    )
    .in_modes(BOARDS),
    Challenge::of_career(
        "win-streak",
        Text::new("Hat trick", "三连胜"),
        Text::new(
            "Win three games in a row in one mode.",
            "在同一模式中连胜三局。",
        ),
        3,
        |career| career.win_streak,
    ),
    Challenge::new(
        "quick-beginner",
        Text::new("Warming up", "初级快手"),
        Text::new(
            "Win on a beginner board within 30 seconds.",
            "在 30 秒内完成一局初级。",
        ),
        |game: &Minesweeper, _| has_won(game) && game.score() <= 30_000,
    )
    .in_modes(BEGINNER)
    .proven_by(|career| wins_within(career, BEGINNER, 30_000)),
    Challenge::new(
        "intermediate",
        Text::new("Stepping up", "更进一步"),
        Text::new("Win on an intermediate board.", "完成一局中级。"),
        |game, _| has_won(game),
    )
    .in_modes(INTERMEDIATE)
    .proven_by(|career| wins_within(career, INTERMEDIATE, u64::MAX)),
    Challenge::of_career(
        "daily-streak",
        Text::new("Daily habit", "天天扫雷"),
        Text::new(
            "Play the daily run three days in a row.",
            "连续三天玩每日挑战。",
        ),
        3,
        |career| career.daily_streak,
    ),
    Challenge::new(
        "efficient",
        Text::new("Not a click wasted", "一下不多"),
        Text::new(
            "Win with an efficiency of 100% or more.",
            "以不低于 100% 的效率完成一局。",
        ),
        |game: &Minesweeper, _| has_won(game) && game.clicks <= game.three_bv().0,
    )
    .in_modes(BOARDS),
    Challenge::new(
        "grade-3",
        Text::new("Link by link", "环环相扣"),
        Text::new(
            "Pick grade 3 for a no-guess board, and win.",
            "选择 3 级无猜雷区并完成一局。",
        ),
        |game: &Minesweeper, _| has_won(game) && game.ruleset.grade == Some(Grade::SeveralNumbers),
    )
    .in_modes(NO_GUESS),
    Challenge::of_career(
        "graduate",
        Text::new("Graduate", "毕业"),
        Text::new("Solve every puzzle of the Academy.", "做完学院的全部题目。"),
        PUZZLES as u32,
        |career| solved(career, 0..PUZZLES, 1),
    )
    .in_modes(ACADEMY),
    Challenge::new(
        "quick-intermediate",
        Text::new("In the flow", "得心应手"),
        Text::new(
            "Win on an intermediate board within 90 seconds.",
            "在 90 秒内完成一局中级。",
        ),
        |game: &Minesweeper, _| has_won(game) && game.score() <= 90_000,
    )
    .in_modes(INTERMEDIATE)
    .proven_by(|career| wins_within(career, INTERMEDIATE, 90_000)),
    Challenge::new(
        "expert",
        Text::new("Ninety-nine", "99 个雷"),
        Text::new("Win on an expert board.", "完成一局高级。"),
        |game, _| has_won(game),
    )
    .in_modes(EXPERT)
    .proven_by(|career| wins_within(career, EXPERT, u64::MAX)),
    Challenge::new(
        "grade-4",
        Text::new("Every mine counted", "一个不差"),
        Text::new(
            "Pick grade 4 for an expert no-guess board, and win.",
            "选择 4 级的高级无猜雷区并完成一局。",
        ),
        |game: &Minesweeper, _| has_won(game) && game.ruleset.grade == Some(Grade::MineCount),
    )
    .in_modes(&[modes::EXPERT_NO_GUESS]),
    Challenge::new(
        "speed",
        Text::new("Quick thinking", "又快又好"),
        Text::new(
            "Win on an expert board with a 3BV/s of 1 or more.",
            "完成一局高级，3BV/秒 不低于 1。",
        ),
        |game: &Minesweeper, _| {
            has_won(game) && game.score() <= u64::from(game.three_bv().0) * 1000
        },
    )
    .in_modes(EXPERT),
    Challenge::new(
        "expert-no-flags",
        Text::new("Bare hands", "空手扫雷"),
        Text::new(
            "Win on an expert board without a flag.",
            "不插旗完成一局高级。",
        ),
        |game: &Minesweeper, _| has_won(game) && !game.has_flagged,
    )
    .in_modes(EXPERT),
    Challenge::new(
        "quick-expert",
        Text::new("Master sweeper", "扫雷高手"),
        Text::new(
            "Win on an expert board within two minutes.",
            "在 120 秒内完成一局高级。",
        ),
        |game: &Minesweeper, _| has_won(game) && game.score() <= 120_000,
    )
    .in_modes(EXPERT)
    .proven_by(|career| wins_within(career, EXPERT, 120_000)),
];

fn has_won(game: &Minesweeper) -> bool {
    game.phase == Phase::Won
}

/// How many of these puzzles have that many stars, or more.
fn solved(career: &Career, puzzles: std::ops::Range<usize>, stars: u32) -> u32 {
    let has_them = |&it: &usize| career.personal_best(&stars_name(it)) >= Some(stars.into());
    puzzles.filter(has_them).count() as u32
}

/// The most of one lesson's puzzles that have.
fn best_lesson(career: &Career, stars: u32) -> u32 {
    let counts = Lesson::ALL.map(|lesson| solved(career, lesson.puzzles(), stars));
    counts.into_iter().fold(0, u32::max)
}

fn wins_within(career: &Career, modes: &[Mode], milliseconds: u64) -> u32 {
    career
        .runs_in(modes)
        .filter(|run| run.won && run.score <= milliseconds)
        .count() as u32
}

/// How many neighbours of its number a chord has just opened, without losing.
fn cells_chorded(game: &Minesweeper, events: &[Event]) -> u32 {
    match *events {
        [.., Event::Lost(_)] => 0,
        [Event::Opened(cell), ..] if !game.just_opened.contains(&cell) => {
            let around = game.spec.grid.neighbours(cell).into_iter();
            around.filter(|it| game.just_opened.contains(it)).count() as u32
        }
        _ => 0,
    }
}

/// Whether the cell just opened followed from pairs of numbers, and not from single ones.
fn has_used_a_pattern(game: &Minesweeper, events: &[Event]) -> bool {
    let &[Event::Opened(cell), ..] = events else {
        return false;
    };
    let mut deducer = game.deducer_before_last_move();
    let mut safe = Vec::new();
    while let Some(deduction) = { deducer.clues().find_map(|it| deducer.single_rule(it)) } {
        deducer.apply(deduction, &mut safe);
    }
    deducer.state(cell) == CellState::Unknown
        && deducer.deduce(&mut safe).is_ok()
        && deducer.state(cell) == CellState::Safe
}
