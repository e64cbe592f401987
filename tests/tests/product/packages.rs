//! Each package as a player gets it, outside the checkout.

use crate::{GAMES, TINY};
use harness::{
    Browser, Desktop, Device, Player, Storage, Tab, executable, output_of, package, repository,
};
use serde_json::{Value, json};
use std::fs;
use std::process::Command;

/// From the title into play by the mouse, and into the pause by a key.
pub fn start_and_pause(tab: &mut Tab) -> Value {
    tab.press("start");
    tab.wait_for("play");
    // Doom Dungeon has locked the mouse, and Esc would be the browser's.
    ["keyDown", "keyUp"]
        .into_iter()
        .for_each(|kind| tab.key(kind, "KeyP"));
    tab.wait_for("pause")
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn each_zip_plays_in_a_frame_of_another_site_with_storage_or_without() {
    for storage in [Storage::Allowed, Storage::Blocked] {
        let browser = Browser::with(storage);
        let mut tab = browser.new_tab(TINY);
        for game in GAMES {
            let folder = format!("html/1234/{game}");
            browser.unzip(game, &folder);
            let frame = format!(
                r#"<link rel=icon href=data:,><body style="margin: 0"><iframe src="{}{folder}/index.html?trace"
                allow="autoplay; fullscreen; gamepad" style="border: 0; width: 100vw; height: 100vh; display: block">"#,
                browser.url()
            );
            fs::write(browser.file("site/store.html"), frame).unwrap();
            tab.visit(&format!(
                "{}store.html",
                browser.url().replace("127.0.0.1", "localhost")
            ));
            if storage == Storage::Blocked {
                tab.wait_for_notice("Storage is blocked");
            }
            let paused = start_and_pause(&mut tab);
            assert!(
                storage == Storage::Blocked || paused["notice"] == "",
                "{game}: {paused}"
            );
            assert_eq!(browser.take_complaints(), [""; 0], "{game}");
            assert_eq!(browser.take_requests_to_others(), [""; 0], "{game}");
        }
    }
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn each_html_file_plays_from_disk_alone() {
    let mut browser = Browser::with(Storage::Allowed);
    browser.stop_serving();
    let mut tab = browser.new_tab(TINY);
    for game in GAMES {
        let file = browser.file(&format!("my {game}.html"));
        fs::copy(package(&format!("{game}.html")), &file).unwrap();
        tab.visit(&format!("file://{}?trace", file.display()));
        assert_eq!(start_and_pause(&mut tab)["notice"], "", "{game}");
        assert_eq!(browser.take_complaints(), [""; 0], "{game}");
        assert_eq!(browser.take_requests_to_others(), [""; 0], "{game}");
    }
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn a_lost_context_ends_in_the_same_run_even_with_storage_blocked() {
    let browser = Browser::with(Storage::Blocked);
    browser.unzip("plane-war", "");
    let mut tab = browser.new_tab(TINY);
    tab.open("trace");
    tab.press("start");

    let before = tab.wait_for_tick(60);
    tab.before_load(r#"console.log('{"screen":"loading"}')"#);
    tab.evaluate("gl.getExtension('WEBGL_lose_context').loseContext()");
    tab.wait_for("loading");
    let after = tab.wait_for("pause");
    assert!(after["tick"].as_u64() >= before["tick"].as_u64(), "{after}");
    tab.press("resume");
    tab.wait_for("play");
}

/// Serves the site from a sub-path, as GitHub Pages does.
pub fn site(storage: Storage) -> (Browser, String) {
    let browser = Browser::with(storage);
    output_of(
        Command::new("cp")
            .arg("-R")
            .arg(package("site"))
            .arg(browser.file("site/arcade")),
    );
    let address = format!("{}arcade/", browser.url());
    (browser, address)
}

fn wait_until_kept(tab: &Tab, address: &str) {
    tab.wait_for_script(&format!(
        "navigator.serviceWorker.getRegistration().then(it => it?.scope === '{address}' && it.active?.state === 'activated')"
    ));
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn the_site_installs_and_plays_offline_after_one_visit() {
    let (mut browser, address) = site(Storage::Allowed);
    let cards = "[...document.querySelectorAll('.game')].filter(card => card.querySelector('.shot').naturalWidth === 1280).map(card => card.href)";
    let links = GAMES.map(|game| format!("{address}{game}/"));

    {
        let mut tab = browser.new_tab(TINY);
        tab.visit(&address);
        wait_until_kept(&tab, &address);
        for link in &links {
            tab.visit(link);
            wait_until_kept(&tab, link);
            assert_eq!(
                tab.call("Page.getInstallabilityErrors", json!({}))["installabilityErrors"],
                json!([]),
                "{link}"
            );
        }
        tab.visit("about:blank");
    }
    assert_eq!(browser.take_complaints(), [""; 0]);

    browser.stop_serving();
    let mut tab = browser.new_tab(TINY);
    tab.visit(&address);
    tab.wait_for_script("document.readyState === 'complete'");
    let cards = tab.evaluate(cards);
    for link in &links {
        assert!(cards.as_array().unwrap().contains(&json!(link)), "{cards}");
        tab.visit(&format!("{link}index.html?trace"));
        start_and_pause(&mut tab);
    }
}

/// As on a slow device, the new worker takes over before the page's `register` is answered.
const LATE_REGISTRATION: &str = "navigator.serviceWorker.register = () => new Promise(done => {
    const workers = navigator.serviceWorker;
    workers.addEventListener('controllerchange', () => setTimeout(done, 0, workers.ready));
    workers.ready.then(it => it.update());
})";

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn the_site_moves_on_to_a_new_version_and_keeps_the_saves() {
    let (browser, address) = site(Storage::Allowed);
    let game = format!("{address}plane-war/");
    let mut tab = browser.new_tab(TINY);
    tab.visit(&format!("{game}?trace"));
    start_and_pause(&mut tab);
    wait_until_kept(&tab, &game);
    // Looks for a new version take turns, so after this one none is left to see the files change.
    tab.evaluate("navigator.serviceWorker.ready.then(it => it.update()).then(() => 0)");
    for (file, old, new) in [
        ("index.html", "<title>", "<title>New "),
        ("worker.js", r#"VERSION = ""#, r#"VERSION = "new"#),
    ] {
        let file = browser.file("site/arcade/plane-war").join(file);
        fs::write(&file, fs::read_to_string(&file).unwrap().replace(old, new)).unwrap();
    }
    tab.before_load("addEventListener('DOMContentLoaded', () => console.log(JSON.stringify({ title: document.title })))");
    tab.before_load(LATE_REGISTRATION);
    tab.visit(&format!("{game}?trace"));
    tab.wait_until("the kept copy", |state| state["title"] == "Plane War");
    tab.wait_until("the new one", |state| state["title"] == "New Plane War");
    tab.wait_for_script(
        "caches.keys().then(names => names.length === 1 && names[0].includes(' new'))",
    );
    tab.wait_for_script("document.getElementById('cover').hidden");
    tab.press("continue");
    tab.wait_for("pause");
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn an_iphone_is_told_of_the_home_screen_once_and_its_notch_is_left_clear() {
    let (browser, address) = site(Storage::Allowed);
    let game = format!("{address}plane-war/?trace");
    let mut tab = browser.new_tab(Device {
        size: (390, 844),
        ratio: 1.0,
        touch: true,
    });
    let hint = |tab: &mut Tab| {
        tab.visit(&game);
        let top = tab.wait_for("title")["buttons"]["mute"][1]
            .as_u64()
            .unwrap();
        tab.wait_for_script("document.readyState === 'complete'");
        (
            tab.evaluate("document.getElementById('hint')?.textContent ?? ''"),
            top,
        )
    };
    let (none, top) = hint(&mut tab);
    assert_eq!(none, "");
    tab.before_load("navigator.standalone = false; Object.defineProperty(document, 'fullscreenEnabled', { value: false })");
    tab.call(
        "Emulation.setSafeAreaInsetsOverride",
        json!({ "insets": { "top": 47 } }),
    );
    assert!(
        hint(&mut tab)
            .0
            .as_str()
            .unwrap()
            .contains("Add to Home Screen")
    );
    tab.click(195.0, 75.0);
    tab.wait_for_script("!document.getElementById('hint')");
    assert_eq!(hint(&mut tab).0, "");
    tab.wait_until("the buttons to move down", |state| {
        state["buttons"]["mute"][1].as_u64() >= Some(top + 29)
    });
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn each_linux_archive_plays_from_another_folder_and_remembers_its_size() {
    for game in GAMES {
        let desktop = Desktop::start();
        fs::create_dir(desktop.home("my games")).unwrap();
        output_of(
            desktop
                .command("tar")
                .arg("-xf")
                .arg(package(&harness::archive(game)))
                .arg("-C")
                .arg(desktop.home("my games")),
        );
        let start = || {
            desktop.open(
                desktop
                    .command(desktop.home("my games").join(game).join(game))
                    .current_dir("/"),
            )
        };
        let ask = |program: &str, words: &[&str]| output_of(desktop.command(program).args(words));
        let find = || {
            ask("xdotool", &["search", "--sync", "--class", game])
                .trim()
                .to_owned()
        };

        let mut window = start();
        let manifest = fs::read_to_string(repository(&format!(
            "{}/Cargo.toml",
            crate::folder_of(game)
        )))
        .unwrap();
        let title = ask("xdotool", &["getwindowname", &find()]);
        assert!(
            manifest.contains(&format!("title = \"{}\"", title.trim())),
            "{title}"
        );
        assert!(ask("xprop", &["-id", &find(), "32c", "_NET_WM_ICON"]).contains("= 16, 16,"));
        window.xdotool(&format!("windowsize {} 400 300", find()));
        let settings = desktop.home(&format!(".local/share/pocket-arcade/{game}/settings.json"));
        window.wait_until("the size to be kept", |_| {
            fs::read_to_string(&settings).is_ok_and(|text| text.contains("400x300"))
        });
        drop(window);

        let mut window = start();
        assert!(ask("xdotool", &["getwindowgeometry", &find()]).contains("400x300"));
        window.press("start");
        window.wait_for("play");
    }
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn the_pictures_have_their_sizes_and_come_out_the_same_again() {
    let describe = |file: &std::path::Path| {
        output_of(
            Command::new("identify")
                .args(["-format", "%wx%h %k"])
                .arg(file),
        )
    };
    for game in GAMES {
        for (name, size) in [
            ("cover", "630x500"),
            ("cover-zh", "630x500"),
            ("screenshot-1", "1280x720"),
        ] {
            let found = describe(&package(&format!("store/{game}/{name}.png")));
            let (found_size, colors) = found.split_once(' ').unwrap();
            assert!(
                found_size == size && colors.parse::<u32>().unwrap() > 1000,
                "{game} {name}: {found}"
            );
        }
    }
    let desktop = Desktop::start();
    let take = |file: &str| {
        let mut command = desktop.command(executable("plane-war"));
        command
            .args("picture --seed 1 --ticks 900 --window 320x180".split(' '))
            .arg(desktop.home(file));
        command
    };
    let [first, second] = ["a.png", "b.png"].map(|file| {
        output_of(&mut take(file));
        fs::read(desktop.home(file)).unwrap()
    });
    assert!(first == second && first.len() > 10_000);
    harness::assert_refused(&mut take("no/such.png"), 1, "no/such.png: No such file");
}
