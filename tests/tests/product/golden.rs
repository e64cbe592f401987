//! Recorded runs that every later version must play to the same end.

use doom_dungeon::DoomDungeon;
use dorayaki_dash::DorayakiDash;
use harness::repository;
use minesweeper::Minesweeper;
use plane_war::PlaneWar;
use shared::sim::{Rules, verify};
use std::path::PathBuf;

/// Each of a game's replays, with the line that `verify` must print for it. A name ends in its edition.
pub fn of(game: &str) -> Vec<(PathBuf, String)> {
    let runs: &[&str] = match game {
        "plane-war" => &[
            "classic-v1",
            "arcade-v1",
            "classic-v2",
            "arcade-v2",
            "arcade-v3",
            "arcade-hard-v3",
            "arcade-practice-v3",
            "caravan-v3",
        ],
        "dorayaki-dash" => &[
            "adventure-v1",
            "example-v1",
            "adventure-v2",
            "journey-4-v2",
            "journey-8-v2",
            "journey-12-v2",
            "daily-v2",
            "own-map-v2",
        ],
        "doom-dungeon" => &[
            "classic-v1",
            "shuffle-v1",
            "classic-v2",
            "shuffle-v2",
            "descent-v2",
        ],
        "minesweeper" => &[
            "expert-v1",
            "expert-no-guess-v1",
            "custom-v1",
            "academy-v2",
            "card-v2",
            "daily-v2",
            // It stores no board, so each platform has to deal the one that the server would.
            "grade-4-v2",
        ],
        _ => &["endless-v1", "narrow-v1"],
    };
    let read = |run| {
        let replay = repository(&format!("tests/golden/{game}-{run}.replay"));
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
