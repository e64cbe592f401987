//! The web zip in Chromium, by touch and by mouse.

use harness::{Browser, Device, Player, Tab, executable, output_of, package};
use serde_json::{Value, json};
use std::fs;

const PHONE: Device = Device {
    size: (390, 844),
    ratio: 1.0,
    touch: true,
};
const LAPTOP: Device = Device {
    size: (640, 360),
    ratio: 1.0,
    touch: false,
};
pub const MESSAGE: &str =
    "document.getElementById('progress')?.hidden && document.getElementById('message').textContent";

fn tick(state: &Value) -> u64 {
    state["tick"].as_u64().unwrap()
}

/// Drags from side to side until `done`, each time by `rise` further up.
fn patrol(tab: &mut Tab, rise: f64, done: impl Fn(&Value) -> bool) -> Value {
    loop {
        let now = tick(&tab.trace().state);
        let step = if (now / 100).is_multiple_of(2) {
            25.0
        } else {
            -25.0
        };
        tab.touch("touchStart", &[(200.0, 500.0)]);
        tab.touch("touchMove", &[(200.0 + step, 500.0 - rise)]);
        tab.touch("touchCancel", &[]);
        let state = tab.wait_until("progress", |state| done(state) || tick(state) > now + 8);
        if done(&state) {
            return state;
        }
    }
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn by_touch_start_score_pause_by_leaving_die_and_restart() {
    let browser = Browser::start("plane-war");
    let mut tab = browser.new_tab(PHONE);
    tab.open("trace&utm_source=elsewhere");
    tab.press("start");
    tab.wait_for("play");
    tab.wait_for_script("!!document.fullscreenElement");

    // The drag is relative: 52 pixels are 80 units, wherever the finger is.
    tab.touch("touchStart", &[(300.0, 200.0)]);
    tab.touch("touchMove", &[(248.0, 200.0)]);
    tab.touch("touchEnd", &[]);
    tab.wait_until("the hero to follow", |state| {
        state["stats"]["x"] == 160 && state["stats"]["y"] == 720
    });

    let _other = browser.new_tab(PHONE);
    tab.wait_for_script("document.hidden || !document.hasFocus()");
    tab.call("Page.bringToFront", json!({}));
    tab.wait_for("pause");
    tab.press("resume");
    tab.wait_for("play");

    patrol(&mut tab, 0.0, |state| state["score"].as_u64() > Some(0));
    let end = patrol(&mut tab, 100.0, |state| state["outcome"] == "lost");
    tab.press("restart");
    let again = tab.wait_for("play");
    assert!(again["score"] == 0 && again["stats"]["lives"] == 3);
    let records = tab.evaluate("JSON.parse(localStorage['pocket-arcade/plane-war/records.json'])");
    assert_eq!(records["boards"][0]["entries"][0]["score"], end["score"]);
    assert_eq!(browser.take_complaints(), [""; 0]);
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn a_second_finger_bombs_and_the_run_survives_rotation_and_a_closed_page() {
    let browser = Browser::start("plane-war");
    let mut tab = browser.new_tab(Device {
        ratio: 2.0,
        ..PHONE
    });
    tab.open("trace&mode=arcade");
    tab.press("start");
    tab.wait_for("play");
    let thumb = (300.0, 900.0);
    let bomb = (676.0, 1584.0);
    tab.touch("touchStart", &[thumb]);
    tab.touch("touchStart", &[thumb, bomb]);
    tab.touch("touchMove", &[(404.0, 900.0), bomb]);
    tab.wait_until("both", |state| {
        state["stats"]["bombs"] == 2 && state["stats"]["x"] == 320
    });
    tab.touch("touchEnd", &[]);

    tab.set_device(Device {
        size: (844, 390),
        ..PHONE
    });
    tab.wait_until("the new layout", |state| {
        state["buttons"]["pause"] == json!([810, 34])
    });
    let later = tick(&tab.trace().state) + 310;
    let closed_at = tick(&tab.wait_for_tick(later));
    tab.open("trace");
    tab.press("continue");
    let resumed = tab.wait_for("pause");
    assert!(
        tick(&resumed) + 300 >= closed_at && resumed["stats"]["x"] == 320,
        "{resumed}"
    );
    assert_eq!(browser.take_complaints(), [""; 0]);
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn the_mouse_pauses_by_leaving_and_keys_fly_with_storage_blocked() {
    let browser = Browser::start("plane-war");
    let mut tab = browser.new_tab(LAPTOP);
    tab.before_load(
        "for (const name of ['localStorage', 'indexedDB'])
            Object.defineProperty(window, name, { get() { throw new DOMException('no', 'SecurityError'); } });",
    );
    tab.open("trace&lang=zh");
    tab.wait_for_notice("无法使用存储");
    tab.press("start");
    tab.wait_for("play");
    tab.mouse("mouseMoved", 700.0, 200.0);
    tab.wait_for("pause");
    tab.mouse("mouseMoved", 320.0, 200.0);
    tab.wait_for("play");
    tab.key("keyDown", "KeyA");
    tab.wait_for_stat("x", |x| x == 51);
    assert_eq!(browser.take_complaints(), [""; 0]);
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn replays_and_simulations_give_the_same_line_as_natively() {
    agrees_with_native("plane-war", "arcade");
    agrees_with_native("minesweeper", "expert");
    agrees_with_native("dorayaki-dash", "adventure");
    agrees_with_native("doom-dungeon", "descent");
    agrees_with_native(crate::EXAMPLE, "endless");
}

fn agrees_with_native(game: &str, mode: &str) {
    let browser = Browser::start(game);
    let mut tab = browser.new_tab(LAPTOP);
    let mut line_for = |query: &str| {
        tab.open(query);
        tab.wait_until("the result", |_| true)
    };
    for (replay, line) in crate::golden::of(game) {
        fs::copy(replay, browser.file("site/golden.replay")).unwrap();
        assert_eq!(
            line_for("verify=golden.replay"),
            serde_json::from_str::<Value>(&line).unwrap()
        );
    }
    let mut native = std::process::Command::new(executable(game));
    let native =
        output_of(native.args(format!("simulate --seed 7 --mode {mode} --ticks 3600").split(' ')));
    assert_eq!(
        line_for(&format!("simulate&seed=7&mode={mode}&ticks=3600")),
        serde_json::from_str::<Value>(&native).unwrap()
    );
    assert_eq!(browser.take_complaints(), [""; 0]);
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn a_dropped_replay_plays_and_downloads_and_bad_input_is_told_as_text() {
    let browser = Browser::start("plane-war");
    let golden = &crate::golden::of("plane-war")[0].0;
    fs::copy(golden, browser.file("site/golden.replay")).unwrap();
    browser.call(
        "Browser.setDownloadBehavior",
        json!({ "behavior": "allow", "downloadPath": browser.file("site") }),
    );
    let mut tab = browser.new_tab(LAPTOP);
    tab.open("trace");
    tab.wait_for("title");
    let drop = |length: &str| {
        format!(
            "fetch('golden.replay').then(it => it.blob()).then(blob => {{
                const dataTransfer = new DataTransfer();
                dataTransfer.items.add(new File([blob.slice(0, {length})], 'a.replay'));
                dispatchEvent(new DragEvent('drop', {{ dataTransfer }}));
            }})"
        )
    };
    tab.evaluate(&drop("99"));
    tab.wait_for_notice("That replay is damaged");
    tab.evaluate(&drop("blob.size"));
    tab.press("save");
    let score =
        &serde_json::from_str::<Value>(&crate::golden::of("plane-war")[0].1).unwrap()["score"];
    let downloaded = browser.file(&format!("site/plane-war-classic-{score}.replay"));
    tab.wait_until("the download", |_| {
        fs::read(&downloaded).ok() == fs::read(golden).ok()
    });
    assert_eq!(browser.take_complaints(), [""; 0]);

    tab.open("mode=<b>easy");
    assert_eq!(
        tab.wait_for_script(MESSAGE),
        "plane-war: --mode needs one of classic, arcade, caravan, not '<b>easy'"
    );
    tab.before_load("HTMLCanvasElement.prototype.getContext = () => null;");
    tab.open("");
    assert_eq!(
        tab.wait_for_script(MESSAGE),
        "This game needs WebGL, which this browser lacks or has switched off."
    );
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn the_zips_are_within_their_budget() {
    for (game, budget) in crate::GAMES
        .into_iter()
        .zip([500_000, 500_000, 700_000, 700_000, 500_000])
    {
        assert!(
            package(&format!("{game}-web.zip"))
                .metadata()
                .unwrap()
                .len()
                <= budget,
            "{game}"
        );
    }
}
