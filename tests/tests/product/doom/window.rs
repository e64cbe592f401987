//! With a real mouse, keys and gamepad.

use super::{GAME, about_to_buy, cheat, stands_and_then_buys, wait_for_lock};
use crate::gamepad::Hands;
use harness::{Desktop, Evdev, Gamepad, Player, assert_refused, executable};

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn a_locked_mouse_looks_and_fires_and_esc_frees_it_until_a_click() {
    for desktop in Desktop::each() {
        let mut window = desktop.open(
            desktop
                .command(executable(GAME))
                .args(["--window", "640x360", "--debug"]),
        );
        window.press("start");
        wait_for_lock(&mut window, "play", true);
        for button in ["god", "room-1"] {
            window.keys("grave");
            cheat(&mut window, button);
        }
        wait_for_lock(&mut window, "play", true);

        // 1,200 counts are 151 degrees, and twice the window's width. The last move is a spike.
        (0..6).for_each(|_| window.xdotool("mousemove_relative 200 0"));
        window.xdotool(
            "mousemove_relative -- 0 -8 mousemove_relative 600 0 mousemove_relative -- 0 -72",
        );
        let state = window.wait_for_stat("pitch", |pitch| pitch == 10);
        assert_eq!(state["stats"]["yaw"], 151);
        window.xdotool("mousedown 1");
        window.wait_for_stat("loaded", |loaded| loaded <= 9);
        window.xdotool("mouseup 1 click 5");
        window.wait_for_stat("weapon", |weapon| weapon == 2);
        window.keys("4");
        window.wait_for_stat("weapon", |weapon| weapon == 4);
        window.xdotool("keydown s keydown c");
        window.wait_until("a crouching step back", |state| {
            state["stats"]["crouching"] == 1 && state["stats"]["z"].as_i64() < Some(1300)
        });
        window.xdotool("keyup s keyup c");

        window.keys("Escape");
        wait_for_lock(&mut window, "pause", false);
        window.click(20.0, 340.0);
        wait_for_lock(&mut window, "play", true);
        window.xdotool("mousemove_relative -- -100 0");
        window.wait_for_stat("yaw", |yaw| yaw == 139);
        window.xdotool("keydown Left");
        window.wait_for_stat("yaw", |yaw| (0..100).contains(&yaw));
    }
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn only_debug_gives_a_console_and_only_this_game_takes_it() {
    let desktop = Desktop::start();
    let mut window = desktop.open(
        desktop
            .command(executable(GAME))
            .args(["--window", "320x240"]),
    );
    window.press("start");
    assert!(window.wait_for("play")["buttons"]["console"].is_null());
    window.keys("grave p");
    window.wait_for("pause");
    assert_refused(
        desktop.command(executable("plane-war")).arg("--debug"),
        2,
        "unexpected argument '--debug'",
    );
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn a_purchase_waits_for_the_key_or_the_pad_s_button() {
    let run = about_to_buy();
    for has_pad in [false, true] {
        let desktop = Desktop::start();
        let data = desktop.home("data");
        std::fs::create_dir(&data).unwrap();
        std::fs::write(data.join("run.replay"), &run).unwrap();
        let (pad, mut command) = Evdev::plug(&desktop, &executable(GAME));
        command.args(["--window", "320x180", "--continue", "--data-dir"]);
        let mut window = desktop.open(command.arg(data));
        window.wait_for("pause");
        if has_pad {
            let mut hands = Hands(window, pad);
            hands.tap("Start");
            stands_and_then_buys(&mut hands, |hands| hands.tap("X"));
        } else {
            window.press("resume");
            stands_and_then_buys(&mut window, |window| window.keys("r"));
        }
    }
}
