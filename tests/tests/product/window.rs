//! Plane War in a real window, by mouse and keys.

use harness::{Desktop, Player, Window, executable, output_of, saved_runs};
use serde_json::Value;
use std::fs;

const DATA: &str = ".local/share/pocket-arcade/plane-war";
const DASHBOARD_HEIGHT: f64 = 68.0;

/// At 480x918 a pixel is a unit of the field, which begins under the dashboard.
fn open<'a>(desktop: &'a Desktop, arguments: &str) -> Window<'a> {
    let mut command = desktop.command(executable("plane-war"));
    let window = desktop.open(
        command
            .args(["--window", "480x918"])
            .args(arguments.split_whitespace()),
    );
    window.point(240.0, 400.0);
    window
}

fn fly_to(window: &Window, x: f64, y: f64) {
    window.point(x, y + DASHBOARD_HEIGHT);
}

fn tick(state: &Value) -> u64 {
    state["tick"].as_u64().unwrap()
}

/// Flies to and fro until `done`: low down that scores, and along the top it crashes.
fn patrol(window: &mut Window, height: f64, done: impl Fn(&Value) -> bool) -> Value {
    loop {
        let now = tick(&window.trace().state);
        fly_to(
            window,
            60.0 + (now as f64 * 4.0 % 720.0 - 360.0).abs(),
            height,
        );
        let state = window.wait_until("progress", |state| done(state) || tick(state) > now);
        if done(&state) {
            return state;
        }
    }
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn by_mouse_start_score_pause_by_leaving_die_and_restart() {
    for desktop in Desktop::each() {
        let mut window = open(&desktop, "");
        window.wait_for("title");
        window.click(240.0, 420.0);
        let start = window.wait_for("play");
        assert!(start["score"] == 0 && start["stats"]["lives"] == 3);
        fly_to(&window, 100.0, 700.0);
        window.wait_until("the hero to follow", |state| {
            state["stats"]["x"] == 100 && state["stats"]["y"] == 700
        });

        window.point(900.0, 700.0);
        let paused_at = tick(&window.wait_for("pause"));
        fly_to(&window, 300.0, 700.0);
        assert!(tick(&window.wait_for("play")) <= paused_at + 6);

        patrol(&mut window, 760.0, |state| {
            state["score"].as_u64() > Some(0)
        });
        let end = patrol(&mut window, 70.0, |state| state["outcome"] == "lost");
        assert_eq!(end["stats"]["lives"], 0);
        window.wait_for("results");
        window.click(20.0, 20.0);
        let again = window.wait_for("play");
        assert!(again["score"] == 0 && again["stats"]["lives"] == 3);

        let records: Value =
            serde_json::from_slice(&fs::read(desktop.home(DATA).join("records.json")).unwrap())
                .unwrap();
        assert_eq!(records["boards"][0]["entries"][0]["score"], end["score"]);
        let best = desktop.home(DATA).join("classic-best.replay");
        let verified: Value = serde_json::from_str(&output_of(
            desktop
                .command(executable("plane-war"))
                .arg("verify")
                .arg(best),
        ))
        .unwrap();
        assert_eq!(
            (&verified["score"], &verified["ticks"]),
            (&end["score"], &end["tick"])
        );
    }
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn by_keys_start_fly_pause_die_and_restart() {
    for desktop in Desktop::each() {
        let mut window = open(&desktop, "--mode arcade --seed 1");
        window.wait_for("title");
        window.keys("j");
        window.wait_for("play");
        window.keys("space");
        window.wait_for_stat("bombs", |bombs| bombs == 2);

        // A pause that the player asked for outlasts the mouse's leaving and coming back.
        window.keys("p");
        window.wait_for("pause");
        window.point(900.0, 400.0);
        window.point(240.0, 800.0);
        window.keys("m");
        assert_eq!(window.wait_for_notice("Sound off")["screen"], "pause");
        window.keys("Escape");
        window.wait_for("play");

        window.xdotool("keydown a");
        window.wait_for_stat("x", |x| x <= 39);
        window.xdotool("keyup a keydown Right keydown Up");
        window.wait_for_stat("x", |x| x > 150);
        window.xdotool("keyup Right keyup Up");
        window.wait_for("results");
        window.keys("Return");
        assert_eq!(window.wait_for("play")["stats"]["bombs"], 3);
    }
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn killed_in_mid_run_it_offers_continue_and_comes_back_paused() {
    let desktop = Desktop::start();
    let mut window = open(&desktop, "--seed 3");
    window.press("start");
    window.wait_for("play");
    fly_to(&window, 111.0, 777.0);
    let killed_at = tick(&window.wait_for_tick(500));
    drop(window);

    // Damage on top of the kill costs nothing more.
    fs::write(&saved_runs(&desktop.home(DATA))[0], "PKRP, and no more").unwrap();
    let mut window = open(&desktop, "");
    window.wait_for_notice(".replay was damaged");
    window.press("continue");
    let resumed = window.wait_for("pause");
    assert!(tick(&resumed) + 300 >= killed_at, "{resumed}");
    assert!(resumed["stats"]["x"] == 111 && resumed["stats"]["y"] == 777);
    window.press("resume");
    window.wait_for_tick(tick(&resumed) + 30);
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn after_resume_by_mouse_the_hero_stays_where_it_was() {
    let desktop = Desktop::start();
    let mut window = open(&desktop, "");
    window.press("start");
    window.wait_for("play");
    fly_to(&window, 100.0, 780.0);
    window.wait_for_stat("y", |y| y == 780);
    window.keys("p");
    let paused = window.wait_for("pause");
    window.press("resume");
    window.wait_for("play");
    // A hand on a mouse is never still.
    window.xdotool("mousemove_relative 0 1");
    let later = window.wait_for_tick(tick(&paused) + 60);
    let [x, y] = ["x", "y"].map(|axis| later["stats"][axis].as_i64().unwrap());
    assert!(x.abs_diff(100) < 4 && y.abs_diff(780) < 4, "{later}");
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn a_replay_is_watched_saved_opened_and_taken_over() {
    let desktop = Desktop::start();
    let replay = &crate::golden::of("plane-war")[1].0;
    let mut window = open(&desktop, &format!("--replay {}", replay.display()));
    window.press("save");
    window.wait_for_notice("Downloads");
    let saved = fs::read_dir(desktop.home("Downloads"))
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .path();
    assert_eq!(fs::read(saved).unwrap(), fs::read(replay).unwrap());

    fs::write(desktop.home("Downloads/broken.replay"), "PKRP?").unwrap();
    for button in ["back", "records", "open", "file-0"] {
        window.press(button);
    }
    window.wait_for_notice("That replay is damaged");
    for button in ["file-1", "seek"] {
        window.press(button);
    }
    window.wait_for_stat("stage", |stage| stage == 2);
    window.press("take-over");
    assert_eq!(window.wait_for("pause")["stats"]["stage"], 2);
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn a_crash_keeps_the_run_and_a_second_one_offers_it_rewound() {
    let desktop = Desktop::start();
    let mut window = desktop.open(
        desktop
            .command(env!("CARGO_BIN_EXE_fragile"))
            .args(["--window", "360x640", "--seed", "1"]),
    );
    window.press("start");
    window.wait_for("crash");
    assert!(
        fs::read_to_string(desktop.home(DATA).join("crash.json"))
            .unwrap()
            .contains("the wings fell off")
    );
    window.press("ok");
    window.press("continue");
    let resumed_at = tick(&window.wait_for("pause"));
    assert!((420..720).contains(&resumed_at));
    for button in ["resume", "ok", "continue"] {
        window.press(button);
    }
    assert_eq!(
        tick(&window.wait_for("pause")),
        resumed_at.saturating_sub(600)
    );
}
