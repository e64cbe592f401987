//! In Chromium.

use super::{GAME, about_to_buy, cheat, stands_and_then_buys, wait_for_lock};
use harness::{Browser, Device, Player, Tab};

const WIDTH: f64 = 640.0;
const HEIGHT: f64 = 360.0;

fn device(touch: bool) -> Device {
    Device {
        size: (WIDTH as u32, HEIGHT as u32),
        ratio: 1.0,
        touch,
    }
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn a_locked_mouse_looks_and_fires_and_esc_frees_it_until_a_click() {
    const IS_LOCKED: &str = "!!document.pointerLockElement";
    let browser = Browser::start(GAME);
    let mut tab = browser.new_tab(device(false));
    tab.open("trace&debug");
    tab.press("start");
    wait_for_lock(&mut tab, "play", true);
    tab.key("keyDown", "Backquote");
    cheat(&mut tab, "room-1");
    wait_for_lock(&mut tab, "play", true);
    let look = |tab: &mut Tab, from: f64| {
        let before = tab.trace().state["stats"]["yaw"].as_i64().unwrap();
        (0..=4).for_each(|step| tab.mouse("mouseMoved", from + 40.0 * f64::from(step), 200.0));
        tab.wait_for_stat("yaw", |yaw| yaw >= before + 20);
    };
    look(&mut tab, 120.0);
    tab.mouse("mousePressed", 280.0, 200.0);
    tab.wait_for_stat("bullets", |bullets| bullets >= 2);
    tab.mouse("mouseReleased", 280.0, 200.0);

    // A real Esc never reaches the page: the browser ends the lock itself, as the script does here.
    for escape in [
        |tab: &Tab| tab.key("keyDown", "Escape"),
        |tab: &Tab| _ = tab.evaluate("document.exitPointerLock()"),
    ] {
        escape(&tab);
        wait_for_lock(&mut tab, "pause", false);
        tab.wait_for_script(&format!("!{IS_LOCKED}"));
        tab.click(20.0, 200.0);
        wait_for_lock(&mut tab, "play", true);
        assert_eq!(tab.evaluate(IS_LOCKED), true);
        look(&mut tab, 20.0);
    }
    assert_eq!(browser.take_complaints(), [""; 0]);
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn where_the_lock_is_refused_the_arrows_turn() {
    let browser = Browser::start(GAME);
    let mut tab = browser.new_tab(device(false));
    tab.before_load(
        "Element.prototype.requestPointerLock = () => Promise.reject(new Error('no'));",
    );
    tab.open("trace");
    tab.press("start");
    tab.wait_for("play");
    tab.key("keyDown", "ArrowRight");
    assert_eq!(tab.wait_for_stat("yaw", |yaw| yaw > 30)["locked"], false);
    assert_eq!(browser.take_complaints(), [""; 0]);
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn by_touch_alone_he_fights_and_walks_on_to_the_next_room() {
    let right = |inward: f64, up: f64| (WIDTH - inward, HEIGHT - up);
    let fire = right(112.0, 108.0);
    let jump = right(42.0, 44.0);
    let crouch = right(108.0, 33.0);
    let reload = right(170.0, 46.0);
    let swap = right(46.0, 172.0);
    let browser = Browser::start(GAME);
    let mut tab = browser.new_tab(device(true));
    tab.open("trace&debug");
    for button in ["settings", "tab-3", "auto-fire", "back", "start"] {
        tab.press(button);
        if button == "auto-fire" {
            tab.wait_for_script(&format!(
                "localStorage['pocket-arcade/{GAME}/settings.json']?.includes('auto-fire')"
            ));
        }
    }
    for button in ["god", "room-1", "bring-3"] {
        tab.press("console");
        cheat(&mut tab, button);
    }
    // No finger is down: auto-fire shoots the brute that has come up in front.
    tab.wait_for_stat("kills", |kills| kills >= 1);

    tab.press("console");
    cheat(&mut tab, "room-1");
    for (button, stat, value) in [
        (swap, "weapon", 2),
        (crouch, "crouching", 1),
        (crouch, "crouching", 0),
    ] {
        tab.click(button.0, button.1);
        tab.wait_for_stat(stat, |now| now == value);
    }
    // The fire button aims as it is dragged, and still fires far from where it was.
    tab.touch("touchStart", &[fire]);
    tab.touch("touchMove", &[(fire.0 - 200.0, fire.1)]);
    let loaded = tab.wait_for_stat("yaw", |yaw| yaw == -74)["stats"]["loaded"]
        .as_i64()
        .unwrap();
    tab.wait_for_stat("loaded", |now| now < loaded);
    tab.touch("touchEnd", &[]);
    tab.click(reload.0, reload.1);
    tab.wait_for_stat("loaded", |loaded| loaded == 30);
    tab.touch("touchStart", &[(350.0, 120.0)]);
    tab.touch("touchMove", &[(550.0, 120.0)]);
    tab.touch("touchEnd", &[]);
    tab.wait_for_stat("yaw", |yaw| yaw == 0);

    let pushed = (200.0, 190.0);
    tab.touch("touchStart", &[(200.0, 260.0)]);
    tab.touch("touchMove", &[pushed]);
    tab.touch("touchStart", &[pushed, jump]);
    tab.wait_for_stat("y", |y| y > 100);
    assert_eq!(tab.wait_for_stat("room", |room| room == 6)["locked"], false);
    assert_eq!(browser.take_complaints(), [""; 0]);
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn a_touch_toggle_does_not_carry_into_the_next_run() {
    let browser = Browser::start(GAME);
    let mut tab = browser.new_tab(device(true));
    tab.open("trace");
    tab.press("start");
    tab.wait_for("play");
    tab.click(WIDTH - 108.0, HEIGHT - 33.0);
    tab.wait_for_stat("crouching", |crouching| crouching == 1);
    for button in ["pause", "restart"] {
        tab.press(button);
    }
    tab.wait_for("play");
    assert_eq!(tab.wait_for_tick(30)["stats"]["crouching"], 0);
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn a_purchase_waits_for_a_tap_on_the_coin() {
    let browser = Browser::start(GAME);
    let mut tab = browser.new_tab(device(true));
    tab.open("trace");
    tab.wait_for("title");
    tab.store_replay(&format!("pocket-arcade/{GAME}/run.replay"), &about_to_buy());
    tab.open("trace&continue");
    tab.press("resume");
    stands_and_then_buys(&mut tab, |tab| tab.click(WIDTH - 170.0, HEIGHT - 46.0));
}
