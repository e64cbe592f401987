//! Doom Dungeon's own figures.

use crate::{Game, json, row};
use doom_dungeon::{DoomDungeon, Marine};
use harness::{Desktop, Player};
use shared::sim::{Outcome, Pilot, Run, Setup, seconds};

use std::time::Instant;

const LONG_RUN: u32 = seconds(25.0 * 60.0);

pub fn measure(desktop: &Desktop, game: Game) {
    let runs: Vec<_> = (1..=20)
        .map(|seed| json(&mut game(&format!("simulate --seed {seed}"))))
        .collect();
    let beat = |bosses| {
        runs.iter()
            .filter(|run| run["stats"]["bosses_beaten"].as_u64() >= Some(bosses))
            .count()
    };
    row(
        "The pilot, seeds 1 to 20",
        format!("beats the first boss in {} and wins {}", beat(1), beat(3)),
        "15 and 5",
    );

    let folder = desktop.home("long-run");
    let file = (1..).find_map(long_run).unwrap();
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join("run.replay"), file).unwrap();
    let mut times = [(); 5].map(|()| {
        let mut window = desktop.open(game("--window 960x540 --data-dir").arg(&folder));
        window.press("continue");
        let start = Instant::now();
        assert_eq!(window.wait_for("pause")["tick"], LONG_RUN);
        start.elapsed()
    });
    times.sort();
    row(
        "Resuming a 25-minute run",
        format!("{:.2} s", times[2].as_secs_f64()),
        "1.5 s",
    );
}

/// The pilot would win sooner, so it holds its fire for two seconds in every five.
fn long_run(seed: u64) -> Option<Vec<u8>> {
    let mut run = Run::<DoomDungeon>::start(Setup::new::<DoomDungeon>("classic", seed)).unwrap();
    let mut pilot = Marine::default();
    while run.ticks() < LONG_RUN {
        let mut input = pilot.steer(run.rules());
        input.fire &= run.ticks() % seconds(5.0) < seconds(3.0);
        run.tick(input, &mut Vec::new());
        if run.summary().outcome != Outcome::Unfinished {
            return None;
        }
    }
    Some(run.replay().encode())
}
