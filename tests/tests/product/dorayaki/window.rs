//! By keys, in a real window.

use super::{GAME, yard};
use harness::{Desktop, Player, Window, executable};
use serde_json::Value;
use std::fs;
use std::process::Command;

fn command(desktop: &Desktop, arguments: &str) -> Command {
    let mut command = desktop.command(executable(GAME));
    command
        .args("--window 480x270 --data-dir .".split(' '))
        .args(arguments.split_whitespace())
        .current_dir(desktop.home(""));
    command
}

fn open<'a>(desktop: &'a Desktop, command: &mut Command) -> Window<'a> {
    let window = desktop.open(command);
    window.point(240.0, 135.0);
    window
}

fn stored(desktop: &Desktop, file: &str) -> Value {
    serde_json::from_slice(&fs::read(desktop.home(file)).unwrap()).unwrap()
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn by_keys_run_jump_pause_zoom_lose_every_life_and_restart() {
    for desktop in Desktop::each() {
        let mut window = open(&desktop, &mut command(&desktop, ""));
        window.wait_for("title");
        window.keys("Return");
        assert!(window.wait_for("play")["buttons"]["fire-forward"].is_null());
        window.xdotool("keydown space");
        window.wait_for_stat("y", |y| y > 60);
        window.xdotool("keyup space keydown a");
        window.wait_for_stat("x", |x| x == 6);
        window.xdotool("keyup a key v key p");
        window.wait_for("pause");
        window.keys("Escape");
        window.wait_for("play");

        // Running right and never jumping, he is caught by the first mouse each time.
        window.xdotool("keydown Right");
        let end = window.wait_for("results");
        window.xdotool("keyup Right");
        assert!(end["outcome"] == "lost" && end["stats"]["lives"] == 0);
        assert_eq!(stored(&desktop, "settings.json")["dials"][0]["value"], 2);
        let feats = stored(&desktop, "records.json")["feats"].to_string();
        assert!(
            feats.contains(r#"{"name":"loop","value":1}"#) && feats.contains(r#""speed""#),
            "{feats}"
        );
        window.keys("r");
        let again = window.wait_for("play");
        assert!(again["stats"]["lives"] == 3 && again["stats"]["loop"] == 1);
    }
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn with_no_instancing_the_gallery_opens_and_a_map_is_cleared_into_loop_2() {
    let desktop = Desktop::start();
    fs::write(desktop.home("yard.tmj"), yard()).unwrap();
    let mut old_driver = command(&desktop, "--level yard.tmj");
    let mut window = open(&desktop, old_driver.env("MESA_GL_VERSION_OVERRIDE", "2.1"));
    window.wait_for("play");
    window.xdotool("keydown d");
    window.wait_for_stat("loops_cleared", |loops| loops == 1);
    window.xdotool("keyup d");
    for (key, number) in [("Return", 2), ("space", 3)] {
        let shown = window.wait_until("the results", |state| {
            state["buttons"]["next-loop"].is_array()
        });
        window.wait_for_tick(shown["tick"].as_u64().unwrap() + 30);
        window.keys(key);
        window.wait_for_stat("loop", |now| now == number);
        window.xdotool("keydown Right");
        window.wait_for_stat("loops_cleared", |loops| loops == number);
        window.xdotool("keyup Right");
    }
    ["pause", "title", "extra", "face-2", "pose-3", "model-1"]
        .into_iter()
        .for_each(|button| window.press(button));
    window.wait_until("the mouse", |state| {
        state["screen"] == "extra" && state["buttons"]["face-2"].is_null()
    });
    window.keys("Escape");
    window.wait_for("title");
    assert!(
        !desktop.home("records.json").exists(),
        "a map of one's own sets no record"
    );
}
