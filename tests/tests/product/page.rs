//! The page around a game, in Chromium: its keys, its storage, its failures and its site.

use crate::TINY;
use crate::browser::MESSAGE;
use crate::packages::{site, start_and_pause};
use harness::{Browser, Device, Player, Storage, Tab, eventually};
use serde_json::json;
use std::fs;

fn tap_key(tab: &Tab, code: &str, modifiers: u32) {
    for kind in ["keyDown", "keyUp"] {
        tab.call(
            "Input.dispatchKeyEvent",
            json!({ "type": kind, "code": code, "key": code, "modifiers": modifiers }),
        );
    }
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn cmd_shortcuts_leave_a_game_alone_and_the_keypad_plays() {
    const META: u32 = 4;
    let browser = Browser::start("minesweeper");
    let mut tab = browser.new_tab(TINY);
    tab.open("trace&seed=1");
    tab.press("start");
    tab.wait_for("play");
    tap_key(&tab, "NumpadEnter", 0);
    let opened = tab.wait_for_stat("opened", |opened| opened > 0)["stats"]["opened"].clone();
    for (code, modifiers) in [("KeyR", META), ("Digit2", META), ("KeyP", 0)] {
        tap_key(&tab, code, modifiers);
    }
    let paused = tab.wait_for("pause");
    assert!(
        paused["stats"]["opened"] == opened && paused["stats"]["width"] == 10,
        "{paused}"
    );
    assert_eq!(browser.take_complaints(), [""; 0]);
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn reduced_motion_is_followed_until_the_player_chooses() {
    let browser = Browser::start(crate::EXAMPLE);
    let mut tab = browser.new_tab(TINY);
    tab.open("trace");
    assert_eq!(tab.wait_for("title")["calm"], false);
    tab.call(
        "Emulation.setEmulatedMedia",
        json!({ "features": [{ "name": "prefers-reduced-motion", "value": "reduce" }] }),
    );
    tab.wait_until("calm", |state| state["calm"] == true);
    for button in ["settings", "shake"] {
        tab.press(button);
    }
    tab.wait_until("motion", |state| state["calm"] == false);
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn only_a_3d_game_on_a_gpu_is_multisampled_and_the_hero_needs_no_depth_texture() {
    const AS_A_GPU: &str = "const { getParameter } = WebGLRenderingContext.prototype;
        WebGLRenderingContext.prototype.getParameter = function (name) { return name == 0x9246 ? 'GPU' : getParameter.call(this, name); };";
    let is_multisampled = |tab: &mut Tab| {
        tab.open("trace");
        tab.wait_for("title");
        tab.evaluate("gl.getContextAttributes().antialias")
    };
    let browser = Browser::start("plane-war");
    let mut tab = browser.new_tab(TINY);
    tab.before_load(AS_A_GPU);
    assert_eq!(is_multisampled(&mut tab), false);

    let browser = Browser::start("dorayaki-dash");
    let mut tab = browser.new_tab(Device {
        size: (640, 360),
        ..TINY
    });
    assert_eq!(is_multisampled(&mut tab), false);
    tab.press("start");
    tab.wait_for("play");
    eventually("the hero", || {
        crate::other_browsers::shows_the_hero(&tab.picture())
    });
    tab.set_device(TINY);
    tab.before_load(AS_A_GPU);
    assert_eq!(is_multisampled(&mut tab), true);
    for button in ["settings", "quality", "quality", "quality"] {
        tab.press(button);
    }
    tab.wait_for_script(
        r#"localStorage['pocket-arcade/dorayaki-dash/settings.json']?.includes('"low"')"#,
    );
    assert_eq!(is_multisampled(&mut tab), false);
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn no_failure_at_the_start_is_silent() {
    let browser = Browser::start(crate::EXAMPLE);
    let script = fs::read_to_string(browser.file("site/game.js")).unwrap();
    let in_the_first_frame =
        "WebGLRenderingContext.prototype.clear = () => { throw Error('no clear'); };";
    for (before, told) in [
        ("throw Error('at once');", "at once"),
        ("}", "SyntaxError"),
        (
            "history.replaceState = () => { throw Error('no history'); };",
            "no history",
        ),
        ("WebAssembly = undefined;", "could not be loaded"),
        (in_the_first_frame, "no clear"),
        (
            "WebGLRenderingContext.prototype.getExtension = () => null;",
            "needs WebGL",
        ),
    ] {
        fs::write(browser.file("site/game.js"), format!("{before}{script}")).unwrap();
        let mut tab = browser.new_tab(TINY);
        tab.open("");
        let message = tab.wait_for_script(MESSAGE);
        assert!(
            message.as_str().unwrap().contains(told),
            "{before} {message}"
        );
    }
    fs::remove_file(browser.file("site/game.js")).unwrap();
    let mut tab = browser.new_tab(TINY);
    tab.open("");
    assert_eq!(
        tab.wait_for_script(MESSAGE),
        "The game could not start. game.js did not load"
    );
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn a_database_that_has_closed_is_opened_again_and_the_file_input_is_in_the_page() {
    let browser = Browser::start("plane-war");
    let mut tab = browser.new_tab(TINY);
    tab.before_load(
        "const { transaction } = IDBDatabase.prototype;
        IDBDatabase.prototype.transaction = function (...words) {
            const made = transaction.apply(window.database = this, words);
            made.addEventListener('complete', () => window.written = words[1]);
            return made;
        };
        HTMLInputElement.prototype.click = function () { window.chooser = { isConnected: this.isConnected }; };",
    );
    tab.open("trace");
    for button in ["records", "open", "back"] {
        tab.press(button);
    }
    assert_eq!(tab.wait_for_script("window.chooser")["isConnected"], true);
    tab.wait_for("title");
    tab.evaluate("database.close()");
    assert_eq!(start_and_pause(&mut tab)["notice"], "");
    tab.wait_for_script("window.written");
    tab.open("trace");
    tab.press("continue");
    tab.wait_for("pause");
    assert_eq!(browser.take_complaints(), [""; 0]);
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn safari_in_a_frame_of_another_site_is_told_once_that_it_forgets() {
    let browser = Browser::with(Storage::Allowed);
    browser.unzip(crate::EXAMPLE, "game");
    let frame = format!(r#"<iframe src="{}game/?trace">"#, browser.url());
    fs::write(browser.file("site/store.html"), frame).unwrap();
    let mut tab = browser.new_tab(TINY);
    tab.before_load(
        "Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' })",
    );
    let store = format!(
        "{}store.html",
        browser.url().replace("127.0.0.1", "localhost")
    );
    let is_told = [&format!("{}game/?trace", browser.url()), &store, &store].map(|address| {
        tab.visit(address);
        tab.wait_for("title");
        tab.wait_for_lines(2)["notice"]
            .as_str()
            .unwrap()
            .contains("forgets your saves")
    });
    assert_eq!(is_told, [false, true, false]);
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn the_sites_language_goes_into_a_game_and_back_with_storage_or_without() {
    for storage in [Storage::Allowed, Storage::Blocked] {
        let (browser, address) = site(storage);
        let mut tab = browser.new_tab(Device {
            size: (640, 360),
            ..TINY
        });
        let wait_for_page = |tab: &Tab, title: &str| {
            let facts = "document.readyState == 'complete' && document.title";
            eventually(title, || tab.try_evaluate(facts) == Some(title.into()));
        };
        tab.visit(&address);
        wait_for_page(&tab, "Pocket Arcade");
        tab.evaluate("document.getElementById('language').click()");
        tab.visit(tab.evaluate("location.href").as_str().unwrap());
        wait_for_page(&tab, "口袋街机 Pocket Arcade");

        let link = tab.evaluate("document.querySelector('.game[href*=plane-war]').href");
        let link = link.as_str().unwrap();
        tab.visit(&format!(
            "{link}{}trace",
            if link.contains('?') { '&' } else { '?' }
        ));
        wait_for_page(&tab, "飞机大战");
        tab.press("language");
        wait_for_page(&tab, "Plane War");
        tab.press("front-page");
        wait_for_page(&tab, "Pocket Arcade");
    }
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn a_wrong_address_leads_to_the_front_page() {
    let (browser, address) = site(Storage::Allowed);
    let mut tab = browser.new_tab(TINY);
    for wrong in ["tetris", "plane-war/no/such/"] {
        tab.visit(&format!("{address}{wrong}"));
        tab.wait_for_script(&format!("document.links[0]?.href === '{address}'"));
        assert!(
            tab.evaluate("document.body.innerText")
                .as_str()
                .unwrap()
                .contains("no game at this address")
        );
    }
    tab.visit(&format!("{address}plane-war"));
    tab.wait_for_script("document.getElementById('cover')?.hidden");
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn a_phones_back_steps_back_one_screen_and_leaves_only_from_the_title() {
    let browser = Browser::start("plane-war");
    let mut tab = browser.new_tab(Device {
        touch: true,
        ..TINY
    });
    tab.open("trace");
    tab.press("start");
    tab.wait_for("play");
    // Where there is fullscreen, the first Back only ends that.
    tab.wait_for_script("Boolean(document.fullscreenElement)");
    tab.evaluate("document.exitFullscreen()");
    tab.wait_for("pause");
    tab.press("settings");
    tab.wait_for("settings");
    // Only a script's Back would still be caught after an entry that was added with no touch.
    tab.evaluate("history.pushState = () => console.error('an entry was added'), 0");
    for screen in ["pause", "title"] {
        tab.wait_until("input", |state| state["ready"] == true);
        tab.evaluate("history.back()");
        tab.wait_for(screen);
        tab.wait_for_script("Boolean(history.state?.catchesBack)");
    }
    assert!(
        tab.wait_until("input", |state| state["ready"] == true)["buttons"]["continue"].is_array()
    );
    tab.evaluate("history.back()");
    eventually("the page before", || {
        tab.try_evaluate("location.href") == Some(json!("about:blank"))
    });
    assert_eq!(browser.take_complaints(), [""; 0]);
}
