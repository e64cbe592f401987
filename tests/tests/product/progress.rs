//! Challenges, exports and the calendar, in a real window and by touch in a browser.

use harness::{Browser, Desktop, Device, Player, Tab, Window, eventually, executable};
use serde_json::{Value, json};
use std::fs;

const GAME: &str = "plane-war";
const PHONE: Device = Device {
    size: (360, 640),
    ratio: 1.0,
    touch: true,
};

/// What these tests do in their own way on each platform.
trait Pilot: Player {
    /// Flies to the left or to the right.
    fn fly(&mut self, is_left: bool);
}

impl Pilot for Window<'_> {
    fn fly(&mut self, is_left: bool) {
        self.point(if is_left { 70.0 } else { 290.0 }, 560.0);
    }
}

impl Pilot for Tab<'_> {
    fn fly(&mut self, is_left: bool) {
        let (from, to) = if is_left {
            (300.0, 60.0)
        } else {
            (60.0, 300.0)
        };
        let tick = self.trace().state["tick"].as_u64().unwrap();
        self.touch("touchStart", &[(from, 400.0)]);
        self.touch("touchMove", &[(to, 400.0)]);
        self.wait_until("the flight", |state| has_flown(state, tick + 20));
        self.touch("touchEnd", &[]);
    }
}

fn has_flown(state: &Value, tick: u64) -> bool {
    state["tick"].as_u64() >= Some(tick) || state["outcome"] != "unfinished"
}

fn open_window<'a>(desktop: &'a Desktop, clock: Option<&std::path::Path>) -> Window<'a> {
    let mut game = desktop.command(executable(GAME));
    if let Some(clock) = clock {
        game.env("LD_PRELOAD", "/usr/$LIB/faketime/libfaketimeMT.so.1")
            .env("FAKETIME_TIMESTAMP_FILE", clock)
            .envs([
                ("FAKETIME_NO_CACHE", "1"),
                ("DONT_FAKE_MONOTONIC", "1"),
                ("TZ", "UTC"),
            ]);
    }
    desktop.open(game.args(["--window", "360x640"]))
}

fn press_to_reach(player: &mut impl Player, steps: &[(&str, &str)]) {
    for (button, screen) in steps {
        player.press(button);
        player.wait_for(screen);
    }
}

/// Flies to and fro, over as many runs as it takes, and puts on the look that this earns.
fn earn_a_look(player: &mut impl Pilot) {
    assert_eq!(player.wait_for("title")["earned"], 0);
    press_to_reach(player, &[("start", "play")]);
    let mut is_unlocked = false;
    let mut is_left = false;
    while !is_unlocked {
        is_left = !is_left;
        player.fly(is_left);
        let tick = player.trace().state["tick"].as_u64().unwrap();
        let state = player.wait_until("a while", |state| {
            is_unlocked |= (state["notice"].as_str()).is_some_and(|it| it.contains("Kingfisher"));
            has_flown(state, tick + 150)
        });
        if state["outcome"] != "unfinished" {
            player.wait_for("results");
            press_to_reach(player, &[("restart", "play")]);
        }
    }
    leave_the_run(player);
    choose_the_look(player);
}

fn leave_the_run(player: &mut impl Player) {
    player.press("pause");
    player.wait_until("a menu", |state| state["buttons"]["title"].is_array());
    press_to_reach(player, &[("title", "title")]);
}

fn choose_the_look(player: &mut impl Player) {
    press_to_reach(player, &[("challenges", "challenges"), ("looks", "looks")]);
    player.press("look-1");
    player.wait_until("the look", |state| state["look"] == "kingfisher");
    press_to_reach(player, &[("back", "challenges"), ("back", "title")]);
}

fn assert_it_was_kept(player: &mut impl Player) {
    let state = player.wait_for("title");
    assert!(state["earned"].as_u64() >= Some(1));
    assert_eq!(state["look"], "kingfisher");
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn a_challenge_unlocks_a_look_that_outlasts_a_kill_in_a_window() {
    let desktop = Desktop::start();
    earn_a_look(&mut open_window(&desktop, None));
    assert_it_was_kept(&mut open_window(&desktop, None));
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn a_look_earned_by_touch_outlasts_a_reload_and_is_exported_to_the_desktop() {
    let desktop = Desktop::start();
    let downloads = desktop.home("Downloads");
    let browser = Browser::start(GAME);
    let behavior = json!({ "behavior": "allow", "downloadPath": downloads });
    browser.call("Browser.setDownloadBehavior", behavior);
    let mut tab = browser.new_tab(PHONE);
    tab.open("trace");
    earn_a_look(&mut tab);
    tab.open("trace");
    assert_it_was_kept(&mut tab);
    // The daily run gives the export a record, whatever became of the other runs.
    play_the_day(&mut tab);
    press_to_reach(&mut tab, &[("back", "title"), ("settings", "settings")]);
    tab.press("tab-4");
    tab.press("export");
    let is_whole = |file: fs::DirEntry| file.path().extension() == Some("progress".as_ref());
    eventually("the download", || {
        (fs::read_dir(&downloads).into_iter().flatten().flatten()).any(is_whole)
    });
    assert_eq!(browser.take_complaints(), [""; 0]);
    let earned = tab.trace().state["earned"].clone();
    drop(tab);

    let mut window = open_window(&desktop, None);
    press_to_reach(&mut window, &[("settings", "settings")]);
    window.press("tab-4");
    press_to_reach(&mut window, &[("import", "files"), ("file-0", "settings")]);
    let state = window.wait_for_notice("Imported");
    assert_eq!((&state["earned"], &state["streak"]), (&earned, &json!(1)));
    press_to_reach(&mut window, &[("back", "title")]);
    choose_the_look(&mut window);
}

/// From the title or the calendar to the calendar. Returns the streak.
fn play_the_day(player: &mut impl Pilot) -> Value {
    if player.trace().state["screen"] == "title" {
        player.press("mode-3");
        press_to_reach(player, &[("calendar", "calendar")]);
    }
    press_to_reach(player, &[("play", "play")]);
    player.fly(true);
    // Past a false start.
    player.wait_for_tick(200);
    press_to_reach(player, &[("pause", "pause")]);
    player.press("restart");
    let state = player.wait_until("the next screen", |state| state["screen"] != "pause");
    if state["screen"] == "question" {
        player.press("give-up");
    }
    player.wait_for("play");
    leave_the_run(player);
    player.press("calendar");
    player.wait_for("calendar")["streak"].clone()
}

/// `set_clock` takes a date and a time in UTC.
fn check_the_streak<P: Pilot>(player: &mut P, set_clock: impl Fn(&P, &str)) {
    player.wait_for("title");
    // The time, the streak then, and the streak after that day's run, if it is played.
    for (time, before, after) in [
        ("2031-02-28 23:59:59", 0, Some(1)),
        ("2031-03-01 00:00:00", 1, Some(2)),
        ("2031-03-02 23:59:59", 2, None),
        ("2031-03-03 00:00:00", 0, Some(1)),
        ("2031-03-02 12:00:00", 1, Some(1)),
        ("2031-03-04 12:00:00", 1, Some(2)),
    ] {
        set_clock(player, time);
        let state = player.wait_until(time, |state| state["today"] == time[..10]);
        assert_eq!(state["streak"], before, "at {time}");
        if let Some(after) = after {
            assert_eq!(play_the_day(player), after, "after a run at {time}");
        }
    }
    player.press("share");
    player.wait_for_notice("Copied");
}

const SHARED: &str = "Plane War · Daily 2031-03-04\n";

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn the_streak_follows_the_clock_in_a_window() {
    let desktop = Desktop::start();
    let [clock, scratch] = ["clock", "scratch"].map(|name| desktop.home(name));
    let set_clock = |time: &str| {
        fs::write(&scratch, time).unwrap();
        fs::rename(&scratch, &clock).unwrap();
    };
    set_clock("2031-02-27 12:00:00");
    let mut window = open_window(&desktop, Some(&clock));
    check_the_streak(&mut window, |_, time| set_clock(time));
    let text = desktop.ask("xclip", "-o -selection clipboard");
    assert!(
        text.starts_with(SHARED) && text.ends_with("2 days in a row"),
        "{text}"
    );
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn the_streak_follows_the_clock_in_a_browser_and_a_shared_link_plays_its_day() {
    let browser = Browser::start(GAME);
    let mut tab = browser.new_tab(PHONE);
    tab.open("trace");
    tab.wait_for("title");
    let read = "() => window.copied = event.clipboardData.getData('text/plain')";
    let listen = "addEventListener('copy', read, { once: true })";
    tab.evaluate(&format!(
        "{{ const read = {read}; document.addEventListener('copy', () => {listen}); }}"
    ));
    check_the_streak(&mut tab, |tab, time| {
        tab.evaluate(&format!("void (Date.now = () => Date.parse('{time}Z'))"));
    });
    let copied = tab.evaluate("copied");
    let link = format!("{}?daily=2031-03-04", browser.url());
    let text = copied.as_str().unwrap();
    assert!(text.starts_with(SHARED) && text.ends_with(&link), "{text}");
    tab.visit(&format!("{link}&trace&with=look=gold"));
    assert_eq!(tab.wait_for("play")["look"], "gold");
    assert_eq!(browser.take_complaints(), [""; 0]);
}
