//! A player's own map with the files that it names: on the command line, in a window, in Chromium
//! and under qemu.

use crate::android::QUICK;
use harness::{Browser, Desktop, Device, Phone, Player, Window, executable, output_of};
use serde_json::{Value, json};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

const GAME: &str = "dorayaki-dash";
const MAP: &str = "maps/yard.tmj";
const TILESET: &str = "art/tiles.tsx";
const TEMPLATE: &str = "maps/kit/goal.tx";
const SCENERY: &str = "left out as scenery: 1";

/// A floor, a cloud, the start in this column, and a goal from a template.
fn map(start: i64) -> String {
    let objects = json!([
        { "class": "start", "x": start * 16 + 8, "y": 0 },
        { "template": "kit/goal.tx", "x": 400, "y": 0 },
        { "gid": 4, "x": 64, "y": -80 },
    ]);
    let map = json!({
        "tilewidth": 16, "tileheight": 16, "tilesets": [{ "firstgid": 1, "source": "../art/tiles.tsx" }],
        "layers": [
            { "type": "tilelayer", "name": "Floor", "width": 32, "height": 1, "data": vec![1; 32] },
            { "type": "objectgroup", "name": "Things", "objects": objects },
        ],
    });
    map.to_string()
}

/// `cloud` is the class of the map's cloud.
fn tileset(cloud: &str) -> String {
    format!(
        r#"<tileset name="Mine" tilecount="4"><tile id="0" class="ground"/><tile id="1" class="flagpole"/><tile id="3" class="{cloud}"/></tileset>"#
    )
}

/// Writes the map and its files, and returns them in an order that has the map last.
fn workshop(folder: &Path) -> [PathBuf; 4] {
    let template = r#"<template><tileset firstgid="1" source="../../art/tiles.tsx"/><object gid="2" width="16" height="16"/></template>"#;
    let files = [
        ("art/tiles.png", "\u{89}PNG".into()),
        (TILESET, tileset("")),
        (TEMPLATE, template.into()),
        (MAP, map(2)),
    ];
    files.map(|(name, text)| {
        let file = folder.join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(&file, text).unwrap();
        file
    })
}

fn stands_in(column: i64) -> impl Fn(i64) -> bool {
    move |x| x == column * 16 + 8
}

/// Only Journey counts deaths.
fn is_journey(state: &Value) -> bool {
    state["stats"]["deaths"].is_number()
}

fn open<'a>(desktop: &'a Desktop, arguments: &str) -> Window<'a> {
    let mut command = desktop.command(executable(GAME));
    command
        .args("--window 640x360 --data-dir .data".split(' '))
        .args(arguments.split_whitespace())
        .current_dir(desktop.home(""));
    let window = desktop.open(&mut command);
    window.point(320.0, 20.0);
    window
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn simulate_counts_the_scenery_and_finds_the_mode_that_can_play_the_map() {
    let folder = TempDir::new().unwrap();
    workshop(folder.path());
    let simulate = |arguments: &str| {
        let mut command = Command::new(executable(GAME));
        command
            .args(["simulate", "--ticks", "10", "--level", MAP])
            .args(arguments.split_whitespace());
        let output = command.current_dir(&folder).output().unwrap();
        let line: Value = serde_json::from_slice(&output.stdout).unwrap();
        (
            line["mode"].clone(),
            String::from_utf8(output.stderr).unwrap(),
        )
    };
    let (mode, notice) = simulate("");
    assert_eq!(mode, "adventure");
    assert!(
        notice.lines().count() == 1 && notice.contains(SCENERY),
        "{notice}"
    );
    assert_eq!(simulate("--mode journey").0, "journey");
    fs::write(folder.path().join(TILESET), tileset("spring")).unwrap();
    assert_eq!(simulate(""), ("journey".into(), String::new()));
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn a_map_is_loaded_again_whenever_one_of_its_files_is_saved() {
    let desktop = Desktop::managed("us");
    let [_, tiles, _, file] = workshop(&desktop.home(""));
    let mut window = open(&desktop, &format!("--level {MAP}"));
    window.wait_for_notice(SCENERY);
    // Long enough that giving the run up would be worth a question.
    window.wait_for_tick(16 * 60);
    fs::write(&file, map(5)).unwrap();
    assert_eq!(window.wait_for_stat("x", stands_in(5))["screen"], "play");

    // As when the editor has the focus.
    let id = window.id();
    let editor = open(&desktop, "");
    assert_ne!(editor.id(), id);
    window.wait_for("pause");
    fs::write(&file, &map(7)[..100]).unwrap();
    let broken = window.wait_for_notice("yard.tmj: the JSON is damaged");
    assert!(broken["screen"] == "pause" && broken["stats"]["x"] == 88);
    fs::write(desktop.home("saving"), map(7)).unwrap();
    fs::rename(desktop.home("saving"), &file).unwrap();
    let mended = window.wait_for_stat("x", stands_in(7));
    assert!(mended["screen"] == "pause" && !is_journey(&mended));
    assert!(!mended["notice"].to_string().contains("damaged"));

    fs::write(tiles, tileset("spring")).unwrap();
    window.wait_until("Journey, for the spring", is_journey);
    window.wait_for_notice("loaded again");
    fs::remove_file(desktop.home(TEMPLATE)).unwrap();
    window.wait_for_notice("template 'kit/goal.tx' cannot be read");
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn the_title_browses_to_a_map_and_a_drop_finds_its_files_by_name() {
    let desktop = Desktop::managed("us");
    let files = workshop(&desktop.home(""));
    fs::create_dir(desktop.home("sent")).unwrap();
    let mut window = open(&desktop, "");
    window.press("mode-1");
    window.wait_until("Journey's tab", |state| state["buttons"]["map"].is_array());
    window.press("open");
    // The folders are art, maps and sent.
    window.wait_until("the folders", |state| state["buttons"]["file-2"].is_array());
    window.press("file-1");
    window.wait_until("the map and its kit", |state| {
        state["buttons"]["file-2"].is_null()
    });
    window.press("file-0");
    assert!(is_journey(&window.wait_for("play")));
    fs::write(&files[3], map(4)).unwrap();
    assert!(is_journey(&window.wait_for_stat("x", stands_in(4))));

    // Each in a folder of its own, where no path of the map's leads.
    let scattered = files.iter().enumerate().map(|(index, file)| {
        let folder = desktop.home(&format!("sent/{index}"));
        fs::create_dir_all(&folder).unwrap();
        let copy = folder.join(file.file_name().unwrap());
        fs::copy(file, &copy).unwrap();
        format!("file://{}\r\n", copy.display())
    });
    let addresses: Vec<_> = scattered.collect();
    fs::write(desktop.home("sent/3/yard.tmj"), map(6)).unwrap();
    window.drop_on("text/uri-list", &addresses.concat());
    window.wait_for_stat("x", stands_in(6));
    window.drop_on("text/uri-list", &addresses[3]);
    window.wait_for_notice("template 'kit/goal.tx' cannot be read");
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn a_page_takes_a_map_with_its_files_and_names_one_that_is_missing() {
    let browser = Browser::start(GAME);
    let files = workshop(&browser.file("site"));
    let mut tab = browser.new_tab(Device {
        size: (640, 360),
        ratio: 1.0,
        touch: false,
    });
    tab.open("trace");
    tab.call(
        "Page.setInterceptFileChooserDialog",
        json!({ "enabled": true }),
    );
    tab.press("open");
    tab.wait_for_script("document.getElementById('file').multiple");
    let input = json!({ "expression": "document.getElementById('file')" });
    let input = &tab.call("Runtime.evaluate", input)["result"]["objectId"];
    tab.call(
        "DOM.setFileInputFiles",
        json!({ "objectId": input, "files": files }),
    );
    let state = tab.wait_for_stat("x", stands_in(2));
    assert!(state["screen"] == "play" && !is_journey(&state));
    tab.wait_for_notice(SCENERY);

    let drop = |files: Value| {
        format!(
            "{{ const dataTransfer = new DataTransfer();
            Object.entries({files}).forEach(([name, text]) => dataTransfer.items.add(new File([text], name)));
            dispatchEvent(new DragEvent('drop', {{ dataTransfer }})); }}"
        )
    };
    let template = fs::read_to_string(&files[2]).unwrap();
    // Older versions of Tiled end a map's name as they do a tileset's.
    let all = json!({ "TILES.tsx": tileset("spring"), "goal.tx": template, "yard.json": map(6) });
    tab.evaluate(&drop(all));
    assert!(is_journey(&tab.wait_for_stat("x", stands_in(6))));
    tab.evaluate(&drop(json!({ "goal.tx": template, "yard.tmj": map(3) })));
    tab.wait_for_notice("tiles.tsx' cannot be read (choose or drop all the files at once)");

    let arguments = format!("simulate --seed 1 --ticks 300 --level {MAP}");
    let mut command = Command::new(executable(GAME));
    let native = output_of(
        command
            .args(arguments.split(' '))
            .current_dir(browser.file("site")),
    );
    tab.open(&format!("simulate&seed=1&ticks=300&level={MAP}"));
    let line = tab.wait_until("the result", |_| true);
    assert_eq!(line, serde_json::from_str::<Value>(&native).unwrap());
    assert_eq!(browser.take_complaints(), [""; 0]);
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn the_android_library_takes_the_files_that_the_activity_has_copied() {
    let folder = TempDir::new().unwrap();
    let mut phone = Phone::with(GAME, folder.path(), "--trace", &[QUICK]);
    phone.send("show");
    phone.press("open");
    phone.wait_until("the chooser", |state| state["java"] == "chooseFiles");
    phone.send("pause");
    let given = folder.path().join("given");
    fs::create_dir(&given).unwrap();
    let files = workshop(&folder.path().join("elsewhere"));
    for file in &files {
        fs::copy(file, given.join(file.file_name().unwrap())).unwrap();
    }
    fs::rename(&files[0], folder.path().join("inbox")).unwrap();
    phone.send("show");
    phone.wait_for_stat("x", stands_in(2));
    phone.wait_for_notice(SCENERY);
}
