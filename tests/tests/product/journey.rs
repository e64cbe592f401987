//! Dorayaki Dash's Journey: level 1 is cleared by real keys and by real touches, and stays cleared.

use dorayaki_dash::{Autopilot, DorayakiDash};
use harness::{Browser, Desktop, Device, Player, Server, executable, played, repository, target};
use serde_json::Value;
use shared::sim::{Outcome, Pilot, Rules, Run, Setup};
use std::cell::Cell;
use std::fs;

const GAME: &str = "dorayaki-dash";
/// How far off the route's height he may be. With less, input that comes late would make him swing.
const LEEWAY: f64 = 30.0;
/// A jump that has not lifted him after so many ticks is pressed again.
const RETRY_TICKS: u64 = 20;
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

/// The way through level 1, in the rules' pixels.
struct Route {
    /// Where the pilot's feet were, tick by tick.
    track: Vec<(f64, f64)>,
    /// The map's, which lie on the copters that he needs.
    waypoints: Vec<(f64, f64)>,
}

impl Route {
    fn new() -> Self {
        let mut game = DorayakiDash::start(&Setup::new::<DorayakiDash>("journey", 1)).unwrap();
        let mut pilot = Autopilot::default();
        let mut track = Vec::new();
        while game.outcome() == Outcome::Unfinished && track.len() < MOST_TICKS as usize {
            game.tick(pilot.steer(&game), &mut Vec::new());
            let stats = game.stats();
            let stat = |name| stats.iter().find(|it| it.0 == name).unwrap().1 as f64;
            track.push((stat("x"), stat("y")));
        }
        let waypoints = waypoints();
        Self { track, waypoints }
    }

    /// How far he is above where he should be: level with a waypoint that is near, and otherwise a
    /// little over the pilot, who leaves no margin.
    fn height_over(&self, x: f64, y: f64) -> f64 {
        let near = (self.waypoints.iter()).find(|it| it.0 > x && it.0 < x + 80.0);
        let on_track = self.track.iter().find(|it| it.0 >= x);
        let wanted = near.map(|it| it.1 - 8.0).or(on_track.map(|it| it.1 + 20.0));
        wanted.map_or(0.0, |wanted| y - wanted)
    }
}

fn waypoints() -> Vec<(f64, f64)> {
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
    points.collect()
}

/// Holds right, and jumps and sinks by where the trace says that he is, until the level is won.
/// A fall only costs time, so input that comes late costs another try and no more.
fn clear_level_1<P: Player>(player: &mut P, route: &Route, hold: impl Fn(&P, Option<Held>)) {
    let mut held = None;
    let mut jumped_at = 0;
    let mut last = (0.0, 0.0);
    let (mut furthest, mut furthest_at, mut earlier_ticks) = (0.0, 0, 0);
    player.wait_for("play");
    loop {
        let state = player.wait_for_lines(1);
        if state["outcome"] == "won" {
            eprintln!(
                "cleared after {earlier_ticks} ticks of earlier tries: {}",
                state["stats"]
            );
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
        let above_route = route.height_over(x, y);
        if !held.is_some_and(|it: Held| it.jump) {
            jumped_at = tick;
        }
        let is_spent = y <= last.1 && tick > jumped_at + RETRY_TICKS;
        let wanted = Some(Held {
            jump: (above_route < -LEEWAY || x == last.0) && !is_spent,
            down: above_route > LEEWAY && x != last.0,
        });
        if wanted != held {
            hold(player, wanted);
        }
        (held, last) = (wanted, (x, y));
    }
}

/// From a new player's title to the results.
fn play_from_the_map<P: Player>(player: &mut P, hold: impl Fn(&P, Option<Held>)) {
    let route = Route::new();
    player.press("mode-1");
    player.press("map");
    let map = player.wait_for("map");
    assert!(map["buttons"]["level-1"].is_array() && map["buttons"]["level-2"].is_null());
    player.press("start");
    clear_level_1(player, &route, hold);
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

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn a_clear_goes_to_its_level_s_leaderboard_and_another_desktop_races_it() {
    let desktop = Desktop::start();
    let database = desktop.home("boards.db");
    let server = Server::start(
        target("debug/arcade-server"),
        database.to_str().unwrap(),
        &[],
    );
    let open = |data: &str| {
        let mut command = desktop.command(executable(GAME));
        command.args(["--window", "480x270", "--server", &server.url, "--data-dir"]);
        desktop.open(command.arg(desktop.home(data)))
    };
    // Saved at the flagpole, where the stopwatch stops.
    let is_past_goal = |run: &Run<DorayakiDash>| run.rules().stats()[0] == ("loops_cleared", 1);
    let run = played::<_, Autopilot>(Setup::new::<DorayakiDash>("journey", 1), is_past_goal);
    fs::create_dir(desktop.home("first")).unwrap();
    fs::write(desktop.home("first/run.replay"), run.replay().encode()).unwrap();

    let mut window = open("first");
    window.press("continue");
    window.press("resume");
    window.wait_for("keyboard");
    window.keys("N o b y Return");
    window.wait_until("the time", |state| {
        state["board"]["entries"][0]["score"] == run.summary().score
    });
    window.press("back");
    window.press("next");
    assert_eq!(window.wait_for("play")["stats"]["level"], 2);
    drop(window);
    assert_eq!(
        server.board("dorayaki-dash/journey-level-2", "")["players"],
        0
    );

    let mut window = open("second");
    for button in ["records", "tab-1", "race-0"] {
        window.press(button);
    }
    assert_eq!(window.wait_for("play")["stats"]["level"], 1);
}
