//! The budgets that only Minesweeper has.

use crate::{Game, json, row, share_of_a_core};
use harness::{Checker, Desktop, Player, output_of};

use std::time::Instant;

const EXPERT: &str = "--size 30x16 --first 3,3 --seed 1";
const BOARDS: u32 = 500;
const GAMES: u32 = 10_000;

pub fn measure(desktop: &Desktop, game: Game) {
    for mines in [99, 170] {
        let mut tatham = desktop.command("/usr/games/sgt-mines");
        tatham.args(format!("--generate {BOARDS} --time-generation 30x16n{mines}#1").split(' '));
        let times = output_of(&mut tatham);
        let seconds = times
            .lines()
            .map(|line| line.rsplit(' ').next().unwrap().parse::<f64>().unwrap());
        let theirs = seconds.sum::<f64>() * 1000.0 / f64::from(BOARDS);
        let ours = millis(|| {
            output_of(&mut game(&format!(
                "generate {EXPERT} --mines {mines} --no-guess --count {BOARDS}"
            )))
        })
        .1 / f64::from(BOARDS);
        row(
            &format!("No-guess board, 30x16 with {mines} mines"),
            format!("{ours:.2} ms; Tatham's takes {theirs:.1} ms"),
            "half of his",
        );
    }

    for grade in 1..=4 {
        let command =
            format!("generate {EXPERT} --mines 99 --no-guess --grade {grade} --count {BOARDS}");
        let time = millis(|| output_of(&mut game(&command))).1 / f64::from(BOARDS);
        row(
            &format!("Expert board of grade {grade}"),
            format!("{time:.2} ms"),
            "50 ms",
        );
    }

    let (line, time) = millis(|| {
        json(&mut game(&format!(
            "winrate {EXPERT} --mines 99 --games {GAMES}"
        )))
    });
    let percent = line["won"].as_f64().unwrap() * 100.0 / f64::from(GAMES);
    let rate = f64::from(GAMES) * 1000.0 / time;
    row(
        "The pilot's wins on expert",
        format!("{percent:.1}%, at {rate:.0} games a second"),
        "52.5%, at 200",
    );

    let mut times = analysis_times(desktop, game);
    times.sort_by(f64::total_cmp);
    let count = times.len();
    let worst = times[times.len() - 1];
    row(
        "Exact chances on expert, 99th percentile",
        format!(
            "{:.1} ms; the slowest of {count} took {worst:.1} ms",
            times[count * 99 / 100]
        ),
        "5 ms",
    );

    let mut window = desktop.open(&mut game("--window 1280x720 --mode expert"));
    window.press("start");
    window.press("first-cell");
    window.wait_for_stat("opened", |opened| opened > 0);
    row(
        "CPU on an idle board, 1280x720",
        format!("{:.1}% of a core", share_of_a_core(&window) * 100.0),
        "5%",
    );
}

fn millis<T>(task: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (task(), start.elapsed().as_secs_f64() * 1000.0)
}

/// For every position of ordinary boards in which the checker has to guess.
fn analysis_times(desktop: &Desktop, game: Game) -> Vec<f64> {
    let file = desktop.home("position.txt");
    let mut times = Vec::new();
    for board in output_of(&mut game(&format!(
        "generate {EXPERT} --mines 99 --count 300"
    )))
    .split("\n\n")
    {
        let mut checker = Checker::open(board, (3, 3));
        while !checker.reason() {
            std::fs::write(&file, checker.position()).unwrap();
            times.push(millis(|| output_of(game("analyse --mines 99").arg(&file))).1);
            checker.guess(times.len() * 7919);
        }
    }
    times
}
