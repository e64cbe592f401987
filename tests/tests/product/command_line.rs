use harness::{assert_refused, executable, output_of};
use serde_json::Value;
use std::fs;
use std::process::Command;
use tempfile::TempDir;

fn game(folder: &TempDir, arguments: &str) -> Command {
    let mut command = Command::new(executable("plane-war"));
    command
        .args(arguments.split(' '))
        .current_dir(folder)
        .env_remove("DISPLAY");
    command
}

#[test]
#[ignore = "needs ./build.sh test"]
fn verify_prints_what_simulate_did() {
    let folder = TempDir::new().unwrap();
    let simulated = output_of(&mut game(
        &folder,
        "simulate --seed 7 --mode arcade --ticks 3600 --record a.replay",
    ));
    assert_eq!(output_of(&mut game(&folder, "verify a.replay")), simulated);
    let line: Value = serde_json::from_str(&simulated).unwrap();
    assert!(line["game"] == "plane-war" && line["mode"] == "arcade" && line["seed"] == 7);
    assert!(
        line["ticks"] == 3600
            && line["outcome"] == "unfinished"
            && line["score"].as_u64() > Some(0)
    );
    assert!(line["checksum"].as_str().unwrap().len() == 16 && line["stats"]["stage"] == 1);
}

#[test]
#[ignore = "needs ./build.sh test"]
fn bad_input_gets_one_line_that_names_the_cause() {
    let folder = TempDir::new().unwrap();
    let good = fs::read(&crate::golden::of("plane-war")[0].0).unwrap();
    fs::write(folder.path().join("cut.replay"), &good[..good.len() / 2]).unwrap();
    fs::write(folder.path().join("letter.txt"), "Dear sir").unwrap();
    for (arguments, status, cause) in [
        ("verify cut.replay", 1, "cut.replay: damaged"),
        ("--replay cut.replay", 1, "cut.replay: damaged"),
        ("verify letter.txt", 1, "letter.txt: not a replay file"),
        ("verify /dev/zero", 1, "too large"),
        ("verify gone.replay", 1, "gone.replay: No such file"),
        (
            "simulate --ticks 1 --record no/such/folder",
            1,
            "no/such/folder: No such file",
        ),
        ("--mode easy", 2, "one of classic, arcade, not 'easy'"),
        ("--seed 1", 1, "no display"),
    ] {
        assert_refused(&mut game(&folder, arguments), status, cause);
    }
}
