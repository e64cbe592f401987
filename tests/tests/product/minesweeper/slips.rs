//! Double clicks, slow frames, kills and second windows, in the packages.

use super::browser::{self, PHONE, tap};
use super::window::{self, work};
use super::{GAME, after_clicks, locate, new_board};
use harness::{Browser, Desktop, Player, Tab, eventually, executable, saved_runs};
use serde_json::{Value, json};
use std::fs;
use std::time::SystemTime;

const DATA: &str = ".local/share/pocket-arcade/minesweeper";
const RECORDS: &str = "JSON.parse(localStorage['pocket-arcade/minesweeper/records.json'] ?? '{}')";

/// Two time zones that never share a date, by their names in the POSIX and the IANA style.
const ZONES: [(&str, &str, i64); 2] = [
    ("EAST-14", "Etc/GMT-14", 14),
    ("WEST+12", "Etc/GMT+12", -12),
];

fn date_at(hours: i64) -> i64 {
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs() as i64;
    (now + hours * 3600) / 86_400
}

/// A saved game of beginner, 20 seconds long, that one more click wins, and that cell.
fn nearly_won() -> (Vec<u8>, (u32, u32)) {
    use minesweeper::{Minesweeper, Sapper};
    use shared::sim::{Input, Outcome, Pilot, Rules, Run, Setup};
    let setup = Setup::new::<Minesweeper>("beginner-no-guess", 1);
    let mut run = Run::<Minesweeper>::start(setup).unwrap();
    let mut pilot = Sapper::default();
    loop {
        if run.rules().has_begun() && run.ticks() < 1200 {
            run.tick(Default::default(), &mut Vec::new());
            continue;
        }
        let saved = run.replay().encode();
        let input = pilot.steer(run.rules());
        run.tick(input, &mut Vec::new());
        if run.summary().outcome == Outcome::Won {
            let [_, column, row, ..] = input.pack();
            return (saved, (column as u32, row as u32));
        }
    }
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn a_double_click_on_resume_opens_nothing_and_a_hint_outlasts_a_kill() {
    let desktop = Desktop::start();
    let mut window = window::open(&desktop, "--mode expert");
    window.press("start");
    let board = new_board(&mut window);
    work(&window, &board, "@0,15 click 1");
    after_clicks(&mut window, 1);
    window.keys("p");
    let resume = window.wait_for("pause")["buttons"]["resume"].clone();
    let click = "mousedown 1 mouseup 1";
    window.xdotool(&format!(
        "mousemove {} {} {click} {click}",
        resume[0], resume[1]
    ));
    window.wait_for("play");
    work(&window, &board, "@29,0 click 3");
    assert_eq!(
        window.wait_for_stat("flags", |flags| flags == 1)["stats"]["clicks"],
        2
    );

    window.press("hint");
    window.wait_until("the question", |state| {
        state["buttons"]["hint-yes"].is_array()
    });
    window.press("hint-yes");
    let file = &saved_runs(&desktop.home(DATA))[0];
    eventually("the hint to be saved", || {
        let saved =
            shared::sim::Replay::decode::<minesweeper::Minesweeper>(&fs::read(file).unwrap());
        saved.unwrap().summary().assisted
    });
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn a_long_game_outlasts_the_restart_keys_the_face_another_size_and_a_board_from_a_file() {
    let desktop = Desktop::start();
    fs::write(desktop.home("run.replay"), nearly_won().0).unwrap();
    let mut window = window::open(&desktop, "--data-dir . --continue");
    window.press("resume");
    let opened = window.wait_for("play")["stats"]["opened"].clone();
    for way in ["r", "1", "face"] {
        match way {
            "face" => window.press(way),
            key => window.keys(key),
        }
        window.press("keep");
        window.wait_for("play");
    }
    window.keys("3");
    window.wait_for_stat("width", |width| width == 30);
    drop(window);

    let mut window = window::open(&desktop, "--data-dir . --board board.txt");
    let board = new_board(&mut window);
    work(&window, &board, "@0,3 click 1");
    after_clicks(&mut window, 1);
    for button in ["pause", "title", "saved", "run-0"] {
        window.press(button);
    }
    assert_eq!(window.wait_for("pause")["stats"]["opened"], opened);
    assert!(!desktop.home("records.json").exists());
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn a_second_window_leaves_the_firsts_game_alone_and_its_win_has_the_local_date() {
    for (zone, _, hours) in ZONES {
        let desktop = Desktop::start();
        let (saved, (column, row)) = nearly_won();
        fs::write(desktop.home("run.replay"), saved).unwrap();
        let open = |arguments: &str| {
            let mut command = desktop.command(executable(GAME));
            command.current_dir(desktop.home("")).env("TZ", zone);
            command.args("--window 640x500 --data-dir . --mode beginner-no-guess".split(' '));
            desktop.open(command.args(arguments.split_whitespace()))
        };
        let mut first = open("--continue");
        first.wait_for("pause");

        let mut second = open("");
        assert_eq!(second.wait_for("title")["buttons"]["continue"], Value::Null);
        second.press("start");
        let board = new_board(&mut second);
        work(&second, &board, "@0,0 click 1");
        second.wait_for_stat("opened", |opened| opened > 0);
        drop(second);

        let before = date_at(hours);
        first.press("resume");
        let board = first.wait_for("play");
        let cell = format!("@{column},{row} mousedown 1 mouseup 1");
        work(&first, &board, &format!("{cell} {cell}"));
        assert_eq!(first.wait_for("results")["outcome"], "won");
        let records = fs::read(desktop.home("records.json")).unwrap();
        let kept = &serde_json::from_slice::<Value>(&records).unwrap()["boards"][0];
        assert!(kept["plays"] == 1 && kept["streak"] == 1, "{kept}");
        let day = kept["entries"][0]["day"].as_i64().unwrap();
        assert!((before..=date_at(hours)).contains(&day), "{zone}: {day}");
    }
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn a_hold_within_one_slow_frame_is_a_long_press() {
    let browser = Browser::start(GAME);
    let (mut tab, board) = browser::open(&browser);
    tap(&mut tab, &board, (0, 3));
    after_clicks(&mut tab, 1);
    let (x, y) = locate(&board, (1, 0));
    tab.evaluate(&format!(
        "for (const type of ['touchstart', 'touchend']) {{
            canvas.dispatchEvent(new TouchEvent(type, {{ cancelable: true,
                changedTouches: [new Touch({{ identifier: 0, target: canvas, clientX: {x}, clientY: {y} }})] }}));
            for (const end = performance.now() + 1100; performance.now() < end;);
        }}"
    ));
    assert_eq!(after_clicks(&mut tab, 2), (21, 1));
}

/// To the first cells of a new game of expert.
fn begin(tab: &mut Tab) {
    tab.open("trace&mode=expert");
    tab.press("start");
    let board = new_board(tab);
    tap(tab, &board, (15, 8));
    after_clicks(tab, 1);
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn a_second_tab_ends_no_game_of_the_firsts_and_one_that_it_continues_leaves_the_first() {
    let browser = Browser::start(GAME);
    let mut first = browser.new_tab(PHONE);
    begin(&mut first);
    let mut second = browser.new_tab(PHONE);
    first.wait_for("pause");
    begin(&mut second);
    assert_eq!(second.evaluate(RECORDS), json!({}));

    // One of the two is the first tab's.
    second.press("pause");
    for run in ["run-0", "run-1"] {
        for button in ["title", "saved", run] {
            second.press(button);
        }
        second.wait_for("pause");
    }
    first.call("Page.bringToFront", json!({}));
    let moved = first.wait_for_notice("gone on in another window");
    assert_eq!(moved["screen"], "title");
    assert_eq!(browser.take_complaints(), [""; 0]);
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn the_game_of_a_tab_that_was_killed_is_free_and_a_win_has_the_local_date() {
    let browser = Browser::start(GAME);
    for (_, zone, hours) in ZONES {
        let mut tab = browser.new_tab(PHONE);
        tab.call(
            "Emulation.setTimezoneOverride",
            json!({ "timezoneId": zone }),
        );
        // A tab that is killed cannot say that it has gone.
        tab.before_load("addEventListener('pagehide', event => event.stopImmediatePropagation())");
        begin(&mut tab);
        tab.open("trace&mode=expert");
        tab.wait_for_script("navigator.locks.query().then(it => it.held.length == 1)");
        tab.open("trace&mode=expert");
        tab.press("start");
        new_board(&mut tab);
        assert!(tab.evaluate(RECORDS)["boards"][0]["plays"].as_u64() > Some(0));

        let (saved, cell) = nearly_won();
        tab.evaluate("localStorage.clear()");
        tab.store_replay("pocket-arcade/minesweeper/run.replay", &saved);
        let before = date_at(hours);
        tab.open("trace&continue");
        tab.press("resume");
        let board = tab.wait_for("play");
        (0..2).for_each(|_| tap(&mut tab, &board, cell));
        tab.wait_for("results");
        let day = tab.evaluate(RECORDS)["boards"][0]["entries"][0]["day"].as_i64();
        assert!((before..=date_at(hours)).contains(&day.unwrap()), "{zone}");
        tab.evaluate("localStorage.clear()");
        tab.visit("about:blank");
    }
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn a_game_that_a_full_browser_refused_is_stored_by_itself_once_there_is_room() {
    let browser = Browser::start(GAME);
    let mut tab = browser.new_tab(PHONE);
    tab.before_load(
        "const put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = function (...values) {
            if (!window.hasRoom) throw new DOMException('full', 'QuotaExceededError');
            this.transaction.addEventListener('complete', () => (window.isStored = true));
            return put.apply(this, values);
        };",
    );
    begin(&mut tab);
    tab.wait_for_notice("Storage is full");
    tab.press("pause");
    let paused = tab.wait_for("pause");
    tab.wait_for_script("(window.hasRoom = true) && window.isStored");
    tab.open("trace&continue");
    assert_eq!(tab.wait_for("pause")["stats"], paused["stats"]);
}
