//! A whole data folder as the first release wrote it, which every later one must open.

use harness::{Browser, Desktop, Player, executable, repository};
use serde_json::json;
use std::fs;

const GAME: &str = "dorayaki-dash";
/// Of its run in progress.
const TICK: u32 = 111;

fn files() -> impl Iterator<Item = (String, Vec<u8>)> {
    let folder = fs::read_dir(repository("tests/golden/dorayaki-dash-saves-v1")).unwrap();
    folder.map(Result::unwrap).map(|file| {
        (
            file.file_name().into_string().unwrap(),
            fs::read(file.path()).unwrap(),
        )
    })
}

fn finds_the_records_and_the_run(player: &mut impl Player) {
    player.press("records");
    player.wait_for("records");
    // This button works only with a record.
    player.press("best");
    player.wait_for("watch");
    player.press("back");
    player.wait_for("records");
    player.press("back");
    player.press("continue");
    let state = player.wait_for("pause");
    assert_eq!(state["tick"], TICK);
    // Its records prove the checkpoint, the first loop and the top speed.
    assert_eq!(state["earned"], 3);
    let notice = state["notice"].as_str().unwrap();
    assert!(["", "3 challenges done"].contains(&notice), "{notice}");
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn in_the_usual_folder() {
    let desktop = Desktop::start();
    let folder = desktop.home(&format!(".local/share/pocket-arcade/{GAME}"));
    fs::create_dir_all(&folder).unwrap();
    files().for_each(|(name, bytes)| fs::write(folder.join(name), bytes).unwrap());
    let mut game = desktop.command(executable(GAME));
    finds_the_records_and_the_run(&mut desktop.open(game.args(["--window", "320x180"])));
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn in_a_browser() {
    let browser = Browser::start(GAME);
    let mut tab = browser.new_tab(crate::TINY);
    tab.visit(&format!("{}NOTICES.txt", browser.url()));
    tab.wait_for_script("location.pathname.endsWith('NOTICES.txt')");
    let files = json!(files().collect::<Vec<_>>());
    tab.evaluate(&format!(
        "new Promise(done => {{
            const opening = indexedDB.open('pocket-arcade', 1);
            opening.onupgradeneeded = () => opening.result.createObjectStore('replays');
            opening.onsuccess = () => {{
                const writing = opening.result.transaction('replays', 'readwrite');
                for (const [name, list] of {files}) {{
                    const [key, bytes] = ['pocket-arcade/{GAME}/' + name, new Uint8Array(list)];
                    if (name.endsWith('.replay')) writing.objectStore('replays').put(bytes, key);
                    else localStorage.setItem(key, new TextDecoder().decode(bytes));
                }}
                writing.oncomplete = () => done(opening.result.close());
            }};
        }})"
    ));
    tab.open("trace");
    finds_the_records_and_the_run(&mut tab);
}
