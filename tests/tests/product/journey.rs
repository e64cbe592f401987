//! Dorayaki Dash's Journey: level 1 is cleared by real keys and by real touches, and stays cleared.

use harness::{Browser, Desktop, Device, Player, executable, repository};
use serde_json::Value;
use std::cell::Cell;
use std::fs;

const GAME: &str = "dorayaki-dash";
/// He steers for the route's height this many pixels ahead.
const LOOK_AHEAD: f64 = 56.0;
/// With no new ground for so many ticks he has missed a copter, and starts again.
const PATIENCE: u64 = 1500;
/// In all his tries. The clock of a slow machine does not count.
const MOST_TICKS: u64 = 60_000;

/// What is held besides right.
#[derive(Clone, Copy, Default, PartialEq)]
struct Held {
    jump: bool,
    down: bool,
}

/// The line that the level's map draws for the pilot, in the rules' pixels.
struct Route(Vec<(f64, f64)>);

impl Route {
    fn of_level_1() -> Self {
        let file = fs::read(repository("assets/dorayaki-dash/journey/level-01.tmj")).unwrap();
        let map: Value = serde_json::from_slice(&file).unwrap();
        let layers = map["layers"].as_array().unwrap().iter();
        let mut objects = layers.filter_map(|it| it["objects"].as_array()).flatten();
        let route = objects.find(|it| it["type"] == "route").unwrap();
        let number = |value: &Value| value.as_f64().unwrap();
        let top = 16.0 * number(&map["height"]);
        let points = route["polyline"].as_array().unwrap().iter().map(|point| {
            let [x, y] = ["x", "y"].map(|axis| number(&route[axis]) + number(&point[axis]));
            (x, top - y)
        });
        Self(points.collect())
    }

    /// Of the first waypoint that lies beyond `x`.
    fn height_after(&self, x: f64) -> f64 {
        let next = self.0.iter().find(|point| point.0 > x);
        next.or(self.0.last()).unwrap().1
    }
}

/// Holds right, and jumps and sinks by where the trace says that he is, until the level is won.
/// A fall only costs time, so input that comes late costs another try and no more.
fn clear_level_1<P: Player>(player: &mut P, hold: impl Fn(&P, Option<Held>)) {
    let route = Route::of_level_1();
    let mut held = None;
    let mut last = (0.0, 0.0);
    let (mut furthest, mut furthest_at, mut earlier_ticks) = (0.0, 0, 0);
    player.wait_for("play");
    loop {
        let state = player.wait_for_lines(1);
        if state["outcome"] == "won" {
            return hold(player, None);
        }
        let [x, y] = ["x", "y"].map(|axis| state["stats"][axis].as_f64().unwrap());
        let tick = state["tick"].as_u64().unwrap();
        assert!(earlier_ticks + tick < MOST_TICKS, "never cleared: {state}");
        if x > furthest {
            (furthest, furthest_at) = (x, tick);
        } else if tick > furthest_at + PATIENCE {
            hold(player, None);
            player.press("restart");
            player.press("give-up");
            player.wait_until("a new run", |it| it["tick"].as_u64() < Some(tick));
            (held, furthest, furthest_at) = (None, 0.0, 0);
            earlier_ticks += tick;
            continue;
        }
        let above_route = y + 8.0 - route.height_after(x + LOOK_AHEAD);
        // Only a new press jumps, so one that has stopped lifting him is let go.
        let is_spent = held.is_some_and(|it: Held| it.jump) && y <= last.1;
        let wanted = Some(Held {
            jump: (above_route < -4.0 || x == last.0) && !is_spent,
            down: above_route > 24.0 && x != last.0,
        });
        if wanted != held {
            hold(player, wanted);
        }
        (held, last) = (wanted, (x, y));
    }
}

/// From a new player's title to the results.
fn play_from_the_map<P: Player>(player: &mut P, hold: impl Fn(&P, Option<Held>)) {
    player.press("mode-1");
    player.press("map");
    let map = player.wait_for("map");
    assert!(map["buttons"]["level-1"].is_array() && map["buttons"]["level-2"].is_null());
    player.press("start");
    clear_level_1(player, hold);
    let results = player.wait_for("results");
    assert!(results["stats"]["level"] == 1 && results["buttons"]["next"].is_array());
}

/// From the title, in a game that has been started again.
fn find_level_2_open(player: &mut impl Player) {
    player.press("map");
    let buttons = &player.wait_for("map")["buttons"];
    assert!(buttons["level-2"].is_array() && buttons["level-3"].is_null());
    player.press("start");
    assert_eq!(player.wait_for("play")["stats"]["level"], 2);
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn level_1_is_cleared_by_keys_and_level_2_is_open_after_a_kill() {
    let desktop = Desktop::start();
    let open = || {
        let mut command = desktop.command(executable(GAME));
        command.args(["--window", "480x270", "--data-dir"]);
        desktop.open(command.arg(desktop.home("data")))
    };
    play_from_the_map(&mut open(), |window, held| {
        let Held { jump, down } = held.unwrap_or_default();
        let keys = [(held.is_some(), "Right"), (jump, "space"), (down, "Down")];
        let words = keys.map(|(is_down, key)| match is_down {
            true => format!("keydown {key}"),
            false => format!("keyup {key}"),
        });
        window.xdotool(&words.join(" "));
    });
    let records = fs::read_to_string(desktop.home("data/records.json")).unwrap();
    assert!(records.contains("level-1-time"), "{records}");
    find_level_2_open(&mut open());
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn level_1_is_cleared_by_touch_and_level_2_is_open_after_a_reload() {
    const RIGHT: (f64, f64) = (129.0, 564.0);
    const DOWN: (f64, f64) = (86.0, 609.0);
    const JUMP: (f64, f64) = (305.0, 582.0);
    let browser = Browser::start(GAME);
    let mut tab = browser.new_tab(Device {
        size: (360, 640),
        ratio: 1.0,
        touch: true,
    });
    tab.open("trace");
    let is_touching = Cell::new(false);
    play_from_the_map(&mut tab, |tab, held| {
        if is_touching.replace(held.is_some()) {
            tab.touch("touchEnd", &[]);
        }
        if let Some(Held { jump, down }) = held {
            let fingers = [(true, RIGHT), (jump, JUMP), (down, DOWN)].into_iter();
            let fingers = Vec::from_iter(fingers.filter(|it| it.0).map(|it| it.1));
            tab.touch("touchStart", &fingers);
        }
    });
    tab.wait_for_script(&format!(
        "localStorage['pocket-arcade/{GAME}/records.json']?.includes('level-1-time')"
    ));
    tab.open("trace");
    find_level_2_open(&mut tab);
    assert_eq!(browser.take_complaints(), [""; 0]);
}
