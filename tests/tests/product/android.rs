//! Each APK's own library, under qemu.

use harness::{Phone, Player};
use serde_json::Value;
use std::collections::BTreeSet;
use tempfile::TempDir;

pub const QUICK: (&str, &str) = ("STAND_IN_DRAWS_NOTHING", "1");

fn colors(picture: &[[u8; 4]]) -> usize {
    picture.iter().collect::<BTreeSet<_>>().len()
}

/// Sees the title drawn, starts play by a touch, and loses the surface in it. Returns the game in
/// play again, for each game's own test to go on with.
pub fn start_and_lose_the_surface(game: &str, files: &TempDir) -> Phone {
    let mut phone = Phone::launch(game, files.path(), "--trace");
    phone.send("show");
    let start = phone.wait_for("title")["buttons"]["start"].clone();
    let [x, y] = [0, 1].map(|axis| start[axis].as_u64().unwrap() as usize);
    let is_warm = |[red, _, blue, _]: [u8; 4]| red > 220 && blue < 160;
    // The title fades in.
    let shown = (0..100).any(|frame| {
        let picture = phone.screenshot(&files.path().join(frame.to_string()));
        is_warm(picture[y * Phone::SIZE.0 + x - 100]) && colors(&picture) > 1000
    });
    assert!(shown, "{game} never drew its title");

    phone.press("start");
    phone.wait_until("play, with the screen kept on", |state| {
        state["screen"] == "play" && state["java"] == "keepAwake"
    });
    // As when the screen is switched off, with no time between the two.
    phone.send("pause\nlose-surface");
    phone.wait_until("a pause, in silence", |state| {
        state["screen"] == "pause" && state["java"] == "letSleep" && state["sound"] == "closed"
    });
    phone.process.wait_until_asleep();
    phone.send("show");
    assert!(
        colors(&phone.screenshot(&files.path().join("again"))) > 1000,
        "{game}"
    );
    phone.press("resume");
    phone.wait_until("play, with sound", |state| {
        state["screen"] == "play" && state["ready"] == true && state["sound"] == "playing"
    });
    phone
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn the_example_plays_by_its_touch_buttons() {
    let files = TempDir::new().unwrap();
    let mut phone = start_and_lose_the_surface(crate::EXAMPLE, &files);
    phone.send(&format!("down 56 {}", Phone::SIZE.1 - 56));
    phone.wait_for_stat("x", |x| x < 200);
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn the_theme_the_density_and_the_language_follow_the_system() {
    let files = TempDir::new().unwrap();
    let mut phone = Phone::launch("minesweeper", files.path(), "--trace");
    phone.send("show");
    let before = phone.wait_for("title");
    assert_eq!(before["light"], true);
    phone.send("device 0.6 dark en");
    phone.wait_until("smaller and dark", |state| {
        state["light"] == false
            && state["buttons"]["mute"][0].as_u64()
                > before["buttons"]["mute"][0].as_u64().map(|x| x + 20)
    });
    phone.send("pause\ndevice 1 dark zh\nshow");
    phone.wait_until("the usual size", |state| {
        state["buttons"]["mute"][0] == before["buttons"]["mute"][0]
    });
    phone.press("mute");
    phone.wait_for_notice("已静音");
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn a_run_survives_the_process_and_back_steps_out_of_the_app() {
    let files = TempDir::new().unwrap();
    let mut phone = start_and_lose_the_surface("plane-war", &files);
    phone.send("down 200 300\nmove 152 300\nup 152 300");
    phone.wait_for_stat("x", |x| x == 160);
    phone.send("pause");
    let left = phone.wait_for("pause");
    drop(phone);

    let mut phone = Phone::launch("plane-war", files.path(), "--trace");
    phone.send("show");
    phone.press("continue");
    let back = phone.wait_for("pause");
    assert_eq!(
        (&back["tick"], &back["stats"]),
        (&left["tick"], &left["stats"])
    );
    phone.press("resume");
    phone.wait_for("play");
    for screen in ["pause", "title"] {
        phone.send("back");
        phone.wait_for(screen);
    }
    phone.send("back");
    phone.wait_until("the app to leave", |state| state["java"] == "leave");
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn the_libraries_give_the_golden_checksums() {
    let runs = crate::GAMES.map(|game| {
        crate::golden::of(game)
            .into_iter()
            .map(move |run| (game, run))
    });
    for (game, (replay, line)) in runs.into_iter().flatten() {
        let files = TempDir::new().unwrap();
        let copy = files.path().join("golden.replay");
        std::fs::copy(replay, &copy).unwrap();
        let mut phone = Phone::launch(game, files.path(), &format!("verify {}", copy.display()));
        assert_eq!(
            phone.wait_until("the result", |_| true),
            serde_json::from_str::<Value>(&line).unwrap()
        );
    }
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn it_plays_silently_wherever_the_sound_device_fails() {
    for step in ["engine", "mix", "player", "realize"] {
        let files = TempDir::new().unwrap();
        let mut phone = Phone::with(
            crate::EXAMPLE,
            files.path(),
            "--trace",
            &[QUICK, ("STAND_IN_SOUND_FAILS", step)],
        );
        phone.send("show");
        phone.press("start");
        phone.wait_for("play");
        phone.send("pause\nshow");
        phone.press("resume");
        assert!(phone.wait_for("play")["sound"].is_null(), "{step}");
        harness::eventually("a notice", || {
            phone.wait_for_lines(1);
            !phone.trace().other_lines.is_empty()
        });
        assert_eq!(
            phone.trace().other_lines,
            ["star-catcher: no sound device, so playing silently"]
        );
    }
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn two_of_the_devices_own_buffers_are_queued_and_the_music_comes_back_after_a_pause() {
    let files = TempDir::new().unwrap();
    let mut phone = Phone::with(
        "minesweeper",
        files.path(),
        "--trace",
        &[QUICK, ("ARCADE_SOUND_FRAMES", "192")],
    );
    for _ in 0..2 {
        phone.send("show");
        // The first buffers are queued before the player starts, and may hold music already.
        let state = phone.wait_until("music", |state| {
            state["heard"] == true && state["sound"] == "playing"
        });
        assert_eq!(state["queued_frames"], 384);
        phone.send("pause");
        phone.wait_until("silence", |state| state["sound"] == "closed");
    }
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn a_held_back_is_one_step_and_a_french_keyboard_flies_by_position() {
    let files = TempDir::new().unwrap();
    let mut phone = Phone::with("plane-war", files.path(), "--trace", &[QUICK]);
    phone.send("show");
    phone.press("start");
    phone.wait_for("play");
    phone.send("key 30 Q down");
    phone.wait_for_stat("x", |x| x == 51);
    phone.send("back-down\nback-down\nback-down\nback\nnext-frame\nnext-frame\nnext-frame\nlet-go\nkey 50 , down");
    let state = phone.wait_for_notice("Sound off");
    assert!(
        state["screen"] == "pause" && state["java"] != "leave",
        "{state}"
    );
}
