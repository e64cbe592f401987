//! In Chromium, by touch.

use super::{BOARD, GAME, after_clicks, locate, milliseconds, new_board};
use harness::{Browser, Device, Player, Tab};
use serde_json::{Value, json};
use std::time::Instant;

pub const PHONE: Device = Device {
    size: (360, 640),
    ratio: 1.0,
    touch: true,
};

/// With the longest long press, so that a busy machine cannot make one of a tap.
pub fn phone(browser: &Browser) -> Tab<'_> {
    let tab = browser.new_tab(PHONE);
    tab.before_load(
        r#"navigator.vibrate = () => (window.buzzed = true);
        if (location.host) localStorage['pocket-arcade/minesweeper/settings.json'] =
            '{"version":1,"dials":[{"name":"long-press","value":1000}]}';"#,
    );
    tab
}

pub fn open(browser: &Browser) -> (Tab<'_>, Value) {
    std::fs::write(browser.file("site/board.txt"), BOARD).unwrap();
    let mut tab = phone(browser);
    tab.open("trace&board=board.txt");
    let board = new_board(&mut tab);
    (tab, board)
}

pub fn tap(tab: &mut Tab, board: &Value, cell: (u32, u32)) {
    let (x, y) = locate(board, cell);
    tab.click(x, y);
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn by_touch_flag_both_ways_chord_and_win_then_lose() {
    let browser = Browser::start(GAME);
    let (mut tab, board) = open(&browser);
    assert!(
        locate(&board, (0, 0)).0 > locate(&board, (0, 3)).0,
        "a wide board is turned upright"
    );
    tap(&mut tab, &board, (0, 3));
    tab.touch("touchStart", &[locate(&board, (1, 0))]);
    assert_eq!(after_clicks(&mut tab, 2), (21, 1));
    tab.touch("touchEnd", &[]);
    tab.wait_for_script("window.buzzed");

    let toggle = (314.0, 596.0);
    tab.click(toggle.0, toggle.1);
    tap(&mut tab, &board, (5, 0));
    assert_eq!(after_clicks(&mut tab, 3), (21, 2));
    tab.click(toggle.0, toggle.1);
    tap(&mut tab, &board, (0, 0));
    tap(&mut tab, &board, (2, 0));
    assert_eq!(after_clicks(&mut tab, 5), (23, 2));
    // Sent within one task, so that no frame can come between the two taps.
    let (x, y) = locate(&board, (5, 1));
    tab.evaluate(&format!(
        "for (const type of ['touchstart', 'touchend', 'touchstart', 'touchend']) canvas.dispatchEvent(new TouchEvent(type,
            {{ cancelable: true, changedTouches: [new Touch({{ identifier: 0, target: canvas, clientX: {x}, clientY: {y} }})] }}))"
    ));
    assert_eq!(tab.wait_for("results")["outcome"], "won");

    tab.press("restart");
    let board = new_board(&mut tab);
    tap(&mut tab, &board, (0, 3));
    tap(&mut tab, &board, (3, 0));
    assert_eq!(tab.wait_for("results")["outcome"], "lost");
    assert_eq!(browser.take_complaints(), [""; 0]);
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn a_cancelled_touch_a_pinch_and_a_drag_move_the_board_and_nothing_on_it() {
    let browser = Browser::start(GAME);
    let (mut tab, board) = open(&browser);
    let span = |state: &Value| locate(state, (6, 0)).1 - locate(state, (0, 0)).1;
    let a = locate(&board, (3, 0));
    let b = locate(&board, (3, 3));
    tab.touch("touchStart", &[a]);
    tab.touch("touchCancel", &[]);
    tab.touch("touchStart", &[a, b]);
    tab.touch("touchMove", &[(a.0 + 60.0, a.1), (b.0 - 60.0, b.1)]);
    let zoomed = tab.wait_until("a zoom", |state| span(state) > 450.0);
    tab.touch("touchEnd", &[]);

    tab.touch("touchStart", &[(180.0, 300.0)]);
    tab.touch("touchMove", &[(180.0, 200.0)]);
    let top = locate(&zoomed, (0, 0)).1;
    let dragged = tab.wait_until("a pan", |state| locate(state, (0, 0)).1 < top - 20.0);
    tab.touch("touchEnd", &[]);
    // Had any of them counted, this would not be the first click.
    tap(&mut tab, &dragged, (3, 2));
    assert_eq!(after_clicks(&mut tab, 1), (21, 0));
    assert_eq!(browser.take_complaints(), [""; 0]);
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn expert_opens_at_32_dp_and_its_overview_moves_the_view() {
    let browser = Browser::start(GAME);
    let mut tab = browser.new_tab(PHONE);
    tab.open("trace&mode=expert");
    tab.press("start");
    let board = new_board(&mut tab);
    let top = |state: &Value| locate(state, (0, 0)).1;
    assert!(locate(&board, (29, 0)).1 - top(&board) > 29.0 * 32.0 - 1.0);
    let [x, y] = [0, 1].map(|axis| board["buttons"]["overview"][axis].as_f64().unwrap());
    tab.click(x, y - 28.0);
    let moved = tab.wait_until("the first rows", |state| top(state) > 70.0);
    assert!(top(&board) < 0.0 && moved["stats"]["clicks"] == 0);
    assert_eq!(browser.take_complaints(), [""; 0]);
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn the_timer_runs_with_no_frames_but_stops_while_hidden_and_the_theme_follows_the_system() {
    let browser = Browser::start(GAME);
    let (mut tab, board) = open(&browser);
    let start = Instant::now();
    tap(&mut tab, &board, (0, 3));
    after_clicks(&mut tab, 1);
    // The page stays in view, but can draw nothing for three seconds.
    tab.evaluate("for (const end = performance.now() + 3000; performance.now() < end;); wasm_exports.frame()");

    let _other = browser.new_tab(PHONE);
    let paused = tab.wait_for("pause");
    let in_view = start.elapsed().as_millis() as u64;
    assert!(
        (2950..in_view + 50).contains(&milliseconds(&paused)),
        "{paused}"
    );
    tab.evaluate("new Promise(done => setTimeout(done, 2000))");
    tab.call("Page.bringToFront", json!({}));
    let dark = json!({ "features": [{ "name": "prefers-color-scheme", "value": "dark" }] });
    tab.call("Emulation.setEmulatedMedia", dark);
    let back = tab.wait_until("the dark theme", |state| state["light"] == false);
    assert!(
        paused["light"] == true && back["screen"] == "pause" && back["score"] == paused["score"]
    );
    assert_eq!(browser.take_complaints(), [""; 0]);
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn a_dropped_board_is_played_and_a_ragged_one_is_told() {
    let browser = Browser::start(GAME);
    let (mut tab, _) = open(&browser);
    let drop = |text: &str| {
        format!(
            "{{ const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([{text:?}], 'board.txt'));
            dispatchEvent(new DragEvent('drop', {{ dataTransfer }})); }}"
        )
    };
    tab.evaluate(&drop("*..\n..\n"));
    tab.wait_for_notice("line 2: row 1 has 2 cells");
    tab.evaluate(&drop("*..\n...\n"));
    tab.wait_for_stat("width", |width| width == 3);
    assert_eq!(browser.take_complaints(), [""; 0]);
}
