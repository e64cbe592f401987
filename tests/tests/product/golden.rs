//! Recorded runs that every later version must play to the same end.

use harness::repository;
use plane_war::PlaneWar;
use std::path::PathBuf;

/// Each replay, with the line that `verify` must print for it.
pub fn all() -> [(PathBuf, String); 2] {
    ["classic", "arcade"].map(|mode| {
        let replay = repository(&format!("tests/golden/plane-war-{mode}-v1.replay"));
        let line = std::fs::read_to_string(replay.with_extension("json")).unwrap();
        (replay, line.trim().into())
    })
}

#[test]
fn golden_replays_end_as_recorded() {
    for (replay, line) in all() {
        let report = shared::sim::verify::<PlaneWar>(&std::fs::read(replay).unwrap());
        assert_eq!(report.unwrap().to_string(), line);
    }
}
