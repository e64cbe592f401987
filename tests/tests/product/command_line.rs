use harness::{Desktop, assert_refused, executable, output_of};
use serde_json::Value;
use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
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
#[ignore = "needs ./build.sh test-packages"]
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
#[ignore = "needs ./build.sh test-packages"]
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
        (
            "--mode easy",
            2,
            "one of classic, arcade, caravan, not 'easy'",
        ),
        ("--seed 1", 1, "no display"),
    ] {
        assert_refused(&mut game(&folder, arguments), status, cause);
    }
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn output_to_a_full_device_is_a_failure_and_to_a_closed_pipe_is_not() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("position"), "1?").unwrap();
    let common = [
        "--help",
        "--version",
        "simulate --ticks 9 --record a",
        "verify a",
        "simulate --ticks 9 --record /dev/stdout",
    ];
    let own = [
        ("minesweeper", "generate --count 999999999"),
        ("minesweeper", "analyse position --mines 1"),
        ("minesweeper", "winrate --games 1"),
        ("dorayaki-dash", "export-models models"),
    ];
    let of_each = crate::GAMES
        .into_iter()
        .flat_map(|game| common.map(|arguments| (game, arguments)));
    for (game, arguments) in of_each.chain(own) {
        let mut command = Command::new(executable(game));
        command.args(arguments.split(' ')).current_dir(&folder);
        command.stdout(fs::File::create("/dev/full").unwrap());
        assert_refused(&mut command, 1, "No space left");
        let (_, closed) = std::io::pipe().unwrap();
        let output = command.stdout(closed).output().unwrap();
        assert!(
            output.status.success() && output.stderr.is_empty(),
            "{command:?}"
        );
    }
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn a_write_that_fails_leaves_no_file_and_spoils_none() {
    let desktop = Desktop::start();
    for (game, arguments, name) in [
        (
            "plane-war",
            "simulate --seed 1 --ticks 3600 --record a",
            "a",
        ),
        ("plane-war", "picture a.png --window 320x180", "a.png"),
        ("dorayaki-dash", "export-models .", "mouse.glb"),
    ] {
        let folder = TempDir::new().unwrap();
        let files = || folder.path().read_dir().unwrap().count();
        // A file can have 512 bytes, as if the disk were then full.
        let mut command = desktop.command("sh");
        command.args(["-c", r#"trap '' XFSZ; ulimit -f 1; exec "$@""#, "sh"]);
        command
            .arg(executable(game))
            .args(arguments.split(' '))
            .current_dir(&folder);
        let cause = format!("{name}: File too large");
        assert_refused(&mut command, 1, &cause);
        assert_eq!(files(), 0);

        let file = folder.path().join(name);
        fs::write(&file, "precious").unwrap();
        assert_refused(&mut command, 1, &cause);
        assert_eq!((files(), fs::read(file).unwrap()), (1, b"precious".into()));
    }
    let folder = TempDir::new().unwrap();
    assert_refused(&mut game(&folder, "picture a.png"), 1, "no display");
    assert!(!folder.path().join("a.png").exists());
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn a_recording_goes_through_links_pipes_and_open_files() {
    let folder = TempDir::new().unwrap();
    let path = |name| folder.path().join(name);
    let record = |to| {
        game(
            &folder,
            &format!("simulate --seed 1 --ticks 60 --record {to}"),
        )
    };
    let line = output_of(&mut record("plain"));
    let replay = fs::read(path("plain")).unwrap();

    let piped = record("/dev/stdout").output().unwrap().stdout;
    assert_eq!(piped, [&replay, line.as_bytes()].concat());
    assert_eq!(output_of(&mut record("/dev/null")), line);

    // A second name sees what a holder of the open file does.
    fs::write(path("held"), [0; 999]).unwrap();
    fs::hard_link(path("held"), path("seen")).unwrap();
    let held = fs::File::options().write(true).open(path("held")).unwrap();
    output_of(record("/dev/stderr").stderr(held));
    assert_eq!(fs::read(path("seen")).unwrap(), replay);

    symlink("private", path("link")).unwrap();
    output_of(&mut record("link"));
    fs::write(path("private"), "old").unwrap();
    fs::set_permissions(path("private"), PermissionsExt::from_mode(0o600)).unwrap();
    output_of(&mut record("link"));
    let mode = path("private").metadata().unwrap().permissions().mode();
    assert_eq!(
        (fs::read(path("private")).unwrap(), mode & 0o777),
        (replay, 0o600)
    );
}
