//! The puzzles and the grades, as a checker with none of the game's code sees them.

use mines_checker::{Checker, Step};
use minesweeper::Minesweeper;
use shared::sim::{Input, Outcome, Rules, Setup};
use std::process::Command;

type Move = ((usize, usize), bool);

/// Of each lesson: the hardest step that is not enough, and the hardest that it may take.
const LESSONS: [(Option<Step>, Step); 8] = [
    (None, Step::OneNumber),
    (Some(Step::OneNumber), Step::OneOne),
    (Some(Step::OneOne), Step::OneTwo),
    (Some(Step::OneTwo), Step::OneTwoOne),
    (Some(Step::OneTwoOne), Step::OneTwoTwoOne),
    (Some(Step::OtherPair), Step::Reduced),
    (Some(Step::Reduced), Step::ChainOfFour),
    (Some(Step::AllNumbers), Step::MineCount),
];

/// Each one's position, and all the reasoning that its player may use.
fn puzzles() -> Vec<(Checker, Step)> {
    let lines = include_str!("../src/rules/academy/puzzles.txt").lines();
    let puzzles = lines
        .filter(|line| !line.is_empty())
        .map(|line| match line.strip_prefix("= ") {
            Some(rows) => (Checker::puzzle(rows), Step::MineCount),
            None => (Checker::puzzle(line), Step::AllNumbers),
        });
    let puzzles = Vec::from_iter(puzzles);
    assert_eq!(puzzles.len(), 48);
    puzzles
}

fn answer(puzzle: &Checker, hardest: Step) -> Vec<Move> {
    let mut moves = puzzle.clone().reason_up_to(hardest);
    moves.sort_unstable();
    moves
}

fn start(index: usize) -> Minesweeper {
    let mut setup = Setup::new::<Minesweeper>("academy", 0);
    let academy = Minesweeper::MODE_TABLE
        .iter()
        .find(|mode| setup.plays(mode));
    setup.set_option(&academy.unwrap().options[0], index);
    Minesweeper::start(&setup).unwrap()
}

fn play(game: &mut Minesweeper, ((column, row), is_flag): Move) {
    let channels = [
        1 + i16::from(is_flag),
        column as i16,
        row as i16,
        0,
        0,
        0,
        0,
    ];
    game.tick(Input::unpack(channels), &mut Vec::new());
}

fn stat(game: &Minesweeper, name: &str) -> usize {
    game.stats().iter().find(|stat| stat.0 == name).unwrap().1 as usize
}

#[test]
fn each_puzzle_needs_its_lessons_step_and_no_harder_one() {
    for (index, (puzzle, everything)) in puzzles().iter().enumerate() {
        let (easier, own) = LESSONS[index / 6];
        let whole = answer(puzzle, *everything);
        assert_eq!(
            answer(puzzle, own),
            whole,
            "puzzle {} is too hard",
            index + 1
        );
        let without = easier.map_or(Vec::new(), |step| answer(puzzle, step));
        assert!(
            without.len() < whole.len(),
            "puzzle {} is too easy",
            index + 1
        );
        // A lesson's first puzzle has nothing else to begin with.
        assert!(index % 6 > 0 || without.is_empty(), "puzzle {}", index + 1);
    }
}

#[test]
fn the_checkers_answer_wins_each_puzzle_and_settles_the_same_cells() {
    for (index, (mut puzzle, everything)) in puzzles().into_iter().enumerate() {
        let mut game = start(index);
        for next in puzzle.reason_up_to(everything) {
            if game.outcome() == Outcome::Unfinished {
                play(&mut game, next);
            }
        }
        let position = puzzle.position();
        assert_eq!(
            (
                game.outcome(),
                game.score(),
                stat(&game, "opened"),
                stat(&game, "flags")
            ),
            (
                Outcome::Won,
                3,
                position.matches(char::is_numeric).count(),
                position.matches('F').count()
            ),
            "puzzle {}",
            index + 1
        );
    }
}

#[test]
fn a_first_move_is_a_mistake_exactly_if_the_checker_cannot_prove_it() {
    for (index, (puzzle, everything)) in puzzles().into_iter().enumerate() {
        let certain = puzzle.moves(everything);
        let width = stat(&start(index), "width");
        let position = puzzle.position().replace('\n', "");
        for (cell, _) in position.match_indices('?') {
            for is_flag in [false, true] {
                let mut game = start(index);
                play(&mut game, ((cell % width, cell / width), is_flag));
                let is_certain = certain.contains(&(cell, is_flag));
                assert_eq!(
                    stat(&game, "mistakes") == 0,
                    is_certain,
                    "puzzle {}, cell {cell}",
                    index + 1
                );
            }
        }
    }
}

fn grades(options: &str, count: usize) -> Vec<Option<usize>> {
    let arguments = format!("generate --first 3,3 --seed 1 --count {count} {options}");
    let mut game = Command::new(env!("CARGO_BIN_EXE_minesweeper"));
    let text = String::from_utf8(game.args(arguments.split(' ')).output().unwrap().stdout).unwrap();
    (text
        .split("\n\n")
        .map(|board| Checker::open(board, (3, 3)).grade()))
    .collect()
}

#[test]
fn a_thousand_boards_have_the_grade_that_was_asked_for() {
    for (size, mines, count) in [
        ("10x10", 10, 50),
        ("16x16", 40, 50),
        ("16x16", 58, 45),
        ("30x16", 99, 100),
        ("16x16", 80, 5),
    ] {
        for grade in 1..=4 {
            let options = format!("--size {size} --mines {mines} --no-guess --grade {grade}");
            assert_eq!(
                grades(&options, count),
                vec![Some(grade); count],
                "{options}"
            );
        }
    }
}

#[test]
fn ordinary_boards_have_every_grade_and_some_have_none() {
    let found = grades("--size 9x9 --mines 16", 300);
    for grade in [None, Some(1), Some(2), Some(3), Some(4)] {
        assert!(found.contains(&grade), "{grade:?}");
    }
}
