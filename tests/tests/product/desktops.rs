//! What a real desktop brings: a window manager, other layouts, a file manager and a scaled screen.

use crate::golden;
use harness::{Desktop, Player, Window, eventually, executable, output_of, repository};
use std::fs;
use std::path::Path;
use std::process::Command;

fn open<'a>(desktop: &'a Desktop, game: &str, arguments: &str) -> Window<'a> {
    let mut command = desktop.command(executable(game));
    let command = command
        .current_dir(desktop.home(""))
        .args(["--data-dir", "."]);
    desktop.open(command.args(arguments.split_whitespace()))
}

/// A folder and a replay, each by the address that a file manager gives.
pub fn drop_files(desktop: &Desktop, window: &mut Window, game: &str) {
    fs::create_dir_all(desktop.home("my 回放")).unwrap();
    fs::copy(&golden::of(game)[0].0, desktop.home("my 回放/a.replay")).unwrap();
    let address = format!(
        "file://{}my%20%E5%9B%9E%E6%94%BE",
        desktop.home("").display()
    );
    window.drop_on("text/uri-list", &format!("{address}\r\n"));
    window.wait_for_notice("That is a folder");
    window.drop_on("text/uri-list", &format!("{address}/a.replay\r\n"));
    window.wait_for("watch");
    window.keys("Escape");
    window.wait_for("title");
}

/// Leaving it must bring back the window as it was, and that is the size that is kept.
pub fn go_fullscreen_and_back(window: &mut Window, settings: &Path) {
    window.xdotool(&format!("windowsize {} 420 300", window.id()));
    let is_kept = || fs::read_to_string(settings).is_ok_and(|text| text.contains("420x300"));
    eventually("the size to be kept", is_kept);
    let before = window.area();
    window.keys("F11");
    eventually("fullscreen", || window.area() == [0, 0, 1600, 1000]);
    window.wait_until("the large title", |state| {
        state["buttons"]["start"][0].as_u64() > Some(1000)
    });
    // Long enough for a size to be kept.
    window.wait_for_lines(10);
    assert!(is_kept());
    window.keys("F11");
    eventually("the window as it was", || window.area() == before);
    window.wait_until("the small title", |state| {
        state["buttons"]["start"][0].as_u64() < Some(420)
    });
    window.wait_for_lines(10);
    assert!(is_kept());
    window.find_origin();
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn files_are_dropped_fullscreen_is_left_and_the_window_is_closed() {
    let desktop = Desktop::managed("us");
    let mut window = open(&desktop, "plane-war", "--window 400x300");
    go_fullscreen_and_back(&mut window, &desktop.home("settings.json"));
    drop_files(&desktop, &mut window, "plane-war");
    window.drop_on("UTF8_STRING", "file:///dev/zero");
    window.wait_for_notice("not a file on this computer: /dev/zero");

    window.press("language");
    let title = || desktop.ask("xdotool", &format!("getwindowname {}", window.id()));
    eventually("a Chinese title", || title() == "飞机大战");
    window.press("start");
    window.wait_for("play");
    window.keys("alt+F4");
    eventually("the window to close", || {
        !desktop
            .ask("xprop", "-root _NET_CLIENT_LIST")
            .contains("0x")
    });
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn the_first_window_follows_the_screens_scale() {
    let desktop = Desktop::managed("us");
    fs::write(desktop.home("resources"), "Xft.dpi: 192\n").unwrap();
    output_of(
        desktop
            .command("xrdb")
            .arg("-nocpp")
            .arg(desktop.home("resources")),
    );
    // As near to twice 1280x720 as this screen allows.
    assert_eq!(open(&desktop, crate::EXAMPLE, "").area()[2..], [1440, 810]);
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn a_french_keyboard_plays_by_position_and_keeps_keys_that_were_stored_by_label() {
    let desktop = Desktop::managed("fr");
    let mut window = open(&desktop, "minesweeper", "--window 400x300");
    window.keys("Return");
    window.wait_for("play");
    for (key, width) in [("3", 30), ("2", 16)] {
        window.keys(key);
        window.wait_for_stat("width", |found| found == width);
    }
    drop(window);

    let desktop = Desktop::managed("fr");
    let stored =
        r#"{"version":1,"bindings":[{"action":"up","keys":["Z"]},{"action":"left","keys":["Q"]}]}"#;
    fs::write(desktop.home("settings.json"), stored).unwrap();
    let mut window = open(&desktop, "plane-war", "--window 400x300");
    window.keys("Return");
    window.wait_for("play");
    window.xdotool("keydown w keydown a");
    window.wait_until("up and left", |state| {
        state["stats"]["x"].as_u64() < Some(200) && state["stats"]["y"].as_u64() < Some(650)
    });
}

/// From the settings, gives a row of the keys to the mouse button that has this number in X11.
fn bind(window: &mut Window, row: &str, button: u32, settings: &Path) {
    window.press("tab-1");
    window.press(row);
    eventually("the button to be bound", || {
        window.xdotool(&format!("click {button}"));
        fs::read_to_string(settings).is_ok_and(|text| text.contains("Mouse"))
    });
}

/// Binds the example's "left" to the right button, and lets that go outside the window.
pub fn release_a_button_outside(window: &mut Window, settings: &Path) {
    window.press("settings");
    bind(window, "key-0", 3, settings);
    for button in ["back", "start"] {
        window.press(button);
    }
    // Left and right together would stand still. A slow machine may lose the run first.
    eventually("the basket to go right", || {
        window.wait_for("play");
        window.xdotool("mousemove 100 100 mousedown 3 mousemove 460 100 sleep 0.2 mouseup 3 mousemove 100 100 keydown d");
        let state = window.wait_until("an end", |state| {
            state["stats"]["x"].as_i64() > Some(300) || state["screen"] == "results"
        });
        window.xdotool("keyup d");
        if state["screen"] == "results" {
            window.press("restart");
        }
        state["screen"] == "play"
    });
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn a_button_that_is_released_outside_the_window_is_let_go() {
    let desktop = Desktop::managed("us");
    let mut window = open(&desktop, crate::EXAMPLE, "--window 400x300");
    release_a_button_outside(&mut window, &desktop.home("settings.json"));
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn doom_dungeon_crouches_by_a_side_button_and_a_toggle_that_a_new_run_forgets() {
    let desktop = Desktop::managed("us");
    let mut window = open(&desktop, "doom-dungeon", "--window 640x360");
    for button in ["settings", "tab-3", "toggle-crouch"] {
        window.press(button);
    }
    bind(&mut window, "key-6", 8, &desktop.home("settings.json"));
    for button in ["back", "start"] {
        window.press(button);
    }
    window.wait_for("play");
    for (input, crouching) in [("click 8", 1), ("key c", 0), ("key c", 1)] {
        window.xdotool(input);
        let tick = window.wait_for_stat("crouching", |now| now == crouching)["tick"]
            .as_u64()
            .unwrap();
        assert_eq!(
            window.wait_for_tick(tick + 30)["stats"]["crouching"],
            crouching
        );
    }
    window.keys("Escape");
    window.press("restart");
    window.wait_for("play");
    assert_eq!(window.wait_for_tick(30)["stats"]["crouching"], 0);
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn the_mac_app_has_its_executable_its_facts_and_its_icons() {
    let folder = tempfile::TempDir::new().unwrap();
    let mut script = Command::new("scripts/macos-app.sh");
    output_of(
        script
            .current_dir(repository(""))
            .arg("plane-war")
            .arg(executable("plane-war"))
            .arg(folder.path()),
    );
    let contents = folder.path().join("Plane War.app/Contents");
    let facts = fs::read_to_string(contents.join("Info.plist")).unwrap();
    assert!(
        facts.contains("CFBundleExecutable</key><string>plane-war<") && !facts.contains('@'),
        "{facts}"
    );
    assert!(
        output_of(Command::new(folder.path().join("plane-war")).arg("--version"))
            .starts_with("plane-war")
    );

    let icons = fs::read(contents.join("Resources/icon.icns")).unwrap();
    let number = |at: usize| u32::from_be_bytes(icons[at..at + 4].try_into().unwrap()) as usize;
    assert_eq!((&icons[..4], number(4)), (&b"icns"[..], icons.len()));
    let starts = std::iter::successors(Some(8), |&at| {
        Some(at + number(at + 4)).filter(|&at| at < icons.len())
    });
    let widths: Vec<_> = starts
        .map(|at| (&icons[at..at + 4], number(at + 24)))
        .collect();
    assert_eq!(
        widths,
        [(&b"ic07"[..], 128), (b"ic08", 256), (b"ic09", 512)]
    );
}
