//! Recorded runs that every later version must play to the same end.

use doom_dungeon::DoomDungeon;
use dorayaki_dash::DorayakiDash;
use harness::repository;
use minesweeper::Minesweeper;
use plane_war::PlaneWar;
use shared::sim::{Rules, verify};
use std::path::PathBuf;

/// Each of a game's replays, with the line that `verify` must print for it.
pub fn of(game: &str) -> Vec<(PathBuf, String)> {
    let runs: &[&str] = match game {
        "plane-war" => &["classic", "arcade"],
        "dorayaki-dash" => &["adventure", "example"],
        "doom-dungeon" => &["classic", "shuffle"],
        "minesweeper" => &["expert", "expert-no-guess", "custom"],
        _ => &["endless"],
    };
    let read = |run| {
        let replay = repository(&format!("tests/golden/{game}-{run}-v1.replay"));
        let line = std::fs::read_to_string(replay.with_extension("json")).unwrap();
        (replay, line.trim().into())
    };
    runs.iter().map(read).collect()
}

fn check<R: Rules>() {
    for (replay, line) in of(R::GAME) {
        assert_eq!(
            verify::<R>(&std::fs::read(replay).unwrap())
                .unwrap()
                .to_string(),
            line
        );
    }
}

#[test]
fn golden_replays_end_as_recorded() {
    check::<PlaneWar>();
    check::<Minesweeper>();
    check::<DorayakiDash>();
    check::<DoomDungeon>();
    check::<star_catcher::StarCatcher>();
}
