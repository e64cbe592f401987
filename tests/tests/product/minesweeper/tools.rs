//! `generate`, `analyse`, `winrate` and `--board`.

use super::GAME;
use harness::{Checker, assert_refused, executable, output_of};
use serde_json::{Value, json};
use std::fs;
use std::process::Command;
use tempfile::TempDir;

fn game(arguments: &str) -> Command {
    let mut command = Command::new(executable(GAME));
    command.args(arguments.split(' ')).env_remove("DISPLAY");
    command
}

/// How many of the boards the checker finishes from `first`.
fn finished(size: &str, mines: usize, first: (usize, usize), count: usize, flags: &str) -> usize {
    let (column, row) = first;
    let text = output_of(&mut game(&format!(
        "generate --size {size} --mines {mines} --first {column},{row} --count {count} {flags}"
    )));
    let boards: Vec<&str> = text.split("\n\n").collect();
    assert_eq!(boards.len(), count);
    let check = |board: &&str| {
        let rows: Vec<&str> = board.lines().collect();
        assert_eq!(
            (
                format!("{}x{}", rows[0].len(), rows.len()),
                board.matches('*').count()
            ),
            (size.into(), mines)
        );
        let mut checker = Checker::open(board, first);
        assert!(
            checker.position().contains('0'),
            "the first cell touches a mine"
        );
        checker.reason()
    };
    boards.into_iter().filter(check).count()
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn an_independent_checker_finishes_every_no_guess_board_and_few_ordinary_ones() {
    for (size, mines, first, count) in [
        ("10x10", 10, (0, 0), 300),
        ("16x16", 40, (15, 7), 200),
        ("30x16", 99, (3, 3), 200),
        ("30x16", 170, (3, 3), 100),
        ("30x16", 240, (15, 8), 5),
        ("9x9", 35, (4, 4), 100),
        ("4x4", 12, (0, 0), 1),
        ("100x100", 2200, (50, 50), 2),
    ] {
        assert_eq!(
            finished(size, mines, first, count, "--seed 1 --no-guess"),
            count,
            "{size} with {mines}"
        );
    }
    assert!((1..30).contains(&finished("30x16", 99, (3, 3), 100, "--seed 1")));
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn the_pilot_wins_its_share_of_expert_games() {
    let line = output_of(&mut game(
        "winrate --size 30x16 --mines 99 --first 3,3 --games 10000 --seed 1",
    ));
    let line: Value = serde_json::from_str(&line).unwrap();
    assert!(
        line["games"] == 10_000 && (5250..5600).contains(&line["won"].as_u64().unwrap()),
        "{line}"
    );
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn analyse_prints_chances_and_bad_input_gets_one_line_that_names_the_place() {
    let folder = TempDir::new().unwrap();
    for (name, text) in [
        ("good", "\u{feff}1 f ?\r\n1 ? ?\r\n"),
        ("ragged", "1??\n1?\n"),
        ("wrong", "1?\n3?\n"),
        ("board", "..\n.o\n"),
        ("sized", "3x2x3\n1MH\n1HH\n"),
        ("letter", "Dear Sir,\nThank you.\n"),
        ("cut.avf", "4"),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    for arguments in ["analyse good --mines 3", "analyse sized"] {
        let line = output_of(game(arguments).current_dir(&folder));
        let line: Value = serde_json::from_str(&line).unwrap();
        assert_eq!(
            line["probabilities"],
            json!([[null, 0.5, 1], [null, 0.5, 1]])
        );
    }
    for (arguments, status, cause) in [
        (
            "analyse ragged --mines 1",
            1,
            "ragged: line 2: row 1 has 2 cells",
        ),
        (
            "analyse wrong --mines 2",
            1,
            "wrong: the 3 at 0,1 contradicts",
        ),
        (
            "analyse good --mines 0",
            1,
            "from the 1 at 0,0 on, they need at least 1",
        ),
        (
            "analyse good --mines 4",
            1,
            "from the hidden cell at 1,0 on, at most 3 fit",
        ),
        ("analyse /dev/zero --mines 1", 1, "too large"),
        ("analyse good", 2, "--mines is missing"),
        (
            "--board board --lang en",
            1,
            "board: line 2: cell 1,1 is 'o'",
        ),
        (
            "--board letter --lang zh",
            1,
            "letter: 这不是扫雷的雷区文件",
        ),
        (
            "simulate --board letter --lang zh",
            1,
            "这不是扫雷的雷区文件",
        ),
        ("analyse letter --lang zh", 1, "这不是扫雷的雷区文件"),
        ("analyse letter", 1, "letter: it is not a Minesweeper board"),
        (
            "simulate --board cut.avf",
            1,
            "from Minesweeper Arbiter (.avf)",
        ),
        (
            "analyse sized --mines 2",
            1,
            "gives 3 mines, but --mines gives 2",
        ),
        ("generate --size 101x5", 2, "a side is 1 to 100 cells"),
        ("generate --size 9x9 --mines 73", 2, "at most 72 mines fit"),
        ("generate --first 30,0", 2, "off the 30x16 board"),
        (
            "generate --size 100x1 --mines 40 --first 50,0 --no-guess",
            1,
            "found no board",
        ),
        (
            "winrate --games 1 --fast",
            2,
            "unexpected argument '--fast'",
        ),
    ] {
        assert_refused(game(arguments).current_dir(&folder), status, cause);
    }
}
