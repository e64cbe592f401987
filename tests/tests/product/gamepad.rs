//! Each game and its menus by gamepad alone, on the web and on Linux. `windows` plays it too.

use crate::{GAMES, TINY};
use harness::{Browser, Desktop, Evdev, Gamepad, Grip, Player, Tab, Trace, executable};
use serde_json::Value;

/// A player and the pad in their hands.
pub struct Hands<P, G>(pub P, pub G);

impl<P: Player, G> Player for Hands<P, G> {
    fn trace(&mut self) -> &mut Trace {
        self.0.trace()
    }

    fn click(&mut self, _: f64, _: f64) {
        panic!("a pad has no pointer");
    }
}

impl<P, G: Gamepad> Gamepad for Hands<P, G> {
    fn grip(&mut self, grip: Grip) {
        self.1.grip(grip);
    }
}

fn stat(state: &Value, name: &str) -> i64 {
    state["stats"][name].as_i64().unwrap()
}

/// From the title: plays a little, and goes round the pause menu.
pub fn play(game: &str, player: &mut (impl Player + Gamepad)) {
    player.wait_for("title");
    player.tap("A");
    let start = player.wait_for("play");
    match game {
        "minesweeper" => {
            player.tap("X");
            player.wait_for_stat("flags", |flags| flags == 1);
            player.tap("Down");
            player.tap("A");
            player.wait_for_stat("opened", |cells| cells > 0);
        }
        "doom-dungeon" => {
            player.grip(Grip {
                button: "RT",
                sticks: [0.0, 0.0, 0.0, -1.0],
            });
            player.wait_until("shots at the sky", |state| {
                stat(state, "bullets") > 0 && stat(state, "pitch") > 20
            });
            player.tilt([1.0, 0.0, 0.0, 0.0]);
            player.wait_for_stat("x", |x| x > stat(&start, "x") + 30);
        }
        _ => {
            player.tilt([1.0, 0.0, 0.0, 0.0]);
            player.wait_for_stat("x", |x| x > stat(&start, "x") + 30);
        }
    }
    if game == "dorayaki-dash" {
        player.grip(Grip {
            button: "A",
            ..Grip::default()
        });
        player.wait_for_stat("y", |y| y > stat(&start, "y"));
    }
    for (buttons, screen) in [
        ("Start", "pause"),
        ("Down Down A", "help"),
        ("B", "pause"),
        ("Start", "play"),
    ] {
        buttons.split(' ').for_each(|button| player.tap(button));
        player.wait_for(screen);
    }
}

fn unplug(tab: &mut Tab) {
    tab.evaluate("navigator.getGamepads = () => []; 0");
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn in_a_browser_where_unplugging_it_pauses() {
    for game in GAMES {
        let browser = Browser::start(game);
        let mut tab = browser.new_tab(TINY);
        tab.open("trace&seed=1");
        play(game, &mut tab);
        unplug(&mut tab);
        tab.wait_for("pause");
        assert_eq!(browser.take_complaints(), [""; 0], "{game}");
    }
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn on_linux() {
    for game in GAMES {
        let desktop = Desktop::start();
        let (pad, mut command) = Evdev::plug(&desktop, &executable(game));
        let window = desktop.open(command.args(["--window", "320x180", "--seed", "1"]));
        play(game, &mut Hands(window, pad));
    }
}
