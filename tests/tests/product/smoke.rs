//! What `./build.sh test` runs in a real window and a real browser. The window's games are the
//! debug builds.

use harness::{
    Browser, Desktop, Device, Picture, Player, Process, debug_build, eventually, output_of,
    repository,
};
use std::process::Stdio;

/// A game, the name of its picture in `tests/pictures/`, and the options that take it.
const PICTURES: [(&str, &str, &str); 18] = [
    ("plane-war", "title", WIDE),
    (
        "plane-war",
        "boss",
        "--window 640x360 --lang en --mode arcade --ticks 9000",
    ),
    (
        "plane-war",
        "phone",
        "--window 360x640 --lang zh --ticks 2400",
    ),
    ("minesweeper", "title", WIDE),
    (
        "minesweeper",
        "results",
        "--window 640x360 --lang en --ticks 680",
    ),
    (
        "minesweeper",
        "phone",
        "--window 360x640 --lang zh --ticks 230",
    ),
    (
        "minesweeper",
        "academy",
        "--window 640x360 --lang en --with puzzle=30 --ticks 60",
    ),
    ("dorayaki-dash", "title", WIDE),
    (
        "dorayaki-dash",
        "play",
        "--window 640x360 --lang en --ticks 1330",
    ),
    (
        "dorayaki-dash",
        "phone",
        "--window 360x640 --lang zh --ticks 600",
    ),
    (
        "dorayaki-dash",
        "journey",
        "--window 640x360 --lang en --with level=8 --ticks 1900",
    ),
    ("doom-dungeon", "title", WIDE),
    (
        "doom-dungeon",
        "play",
        "--window 640x360 --lang en --ticks 13700",
    ),
    (
        "doom-dungeon",
        "phone",
        "--window 360x640 --lang zh --ticks 700",
    ),
    (
        "doom-dungeon",
        "descent",
        "--window 640x360 --lang en --mode descent --ticks 300",
    ),
    (
        "plane-war",
        "results",
        "--window 640x360 --lang en --mode caravan --ticks 7700",
    ),
    (
        "plane-war",
        "cards",
        "--window 640x360 --lang en --with practice=boss-1 --ticks 70",
    ),
    (
        "star-catcher",
        "play",
        "--window 640x360 --lang en --ticks 1500",
    ),
];
const WIDE: &str = "--window 640x360 --lang en";
/// Of 255. Drivers differ a little along every edge, and a missing sprite differs much in one place.
const TOLERANCE: f64 = 12.0;

#[test]
#[ignore = "needs ./build.sh test"]
fn each_game_looks_as_its_reference_pictures_do() {
    let desktop = Desktop::start();
    let mut changed = Vec::new();
    for (game, name, options) in PICTURES {
        let name = format!("{game}-{name}.png");
        let taken = harness::target("pictures").join(&name);
        std::fs::create_dir_all(taken.parent().unwrap()).unwrap();
        let mut command = desktop.command(debug_build(game));
        command.env("GTK_THEME", "light").arg("picture").arg(&taken);
        output_of(command.args(["--seed", "1"]).args(options.split(' ')));
        let reference = Picture::open(&repository("tests/pictures").join(&name));
        let difference = Picture::open(&taken).worst_difference(&reference);
        if difference > TOLERANCE {
            changed.push(format!("{name} differs by {difference:.0}"));
        }
    }
    assert!(
        changed.is_empty(),
        "{changed:#?}\nIf that is meant, copy them from target/pictures/ to tests/pictures/"
    );
}

#[test]
#[ignore = "needs ./build.sh test"]
fn minesweeper_is_played_in_a_window_and_comes_back_after_a_kill() {
    let desktop = Desktop::start();
    let open = || {
        let mut command = desktop.command(debug_build("minesweeper"));
        let window = desktop.open(command.args(["--window", "640x480", "--mode", "expert"]));
        window.point(5.0, 250.0);
        window
    };
    let mut window = open();
    window.press("start");
    window.wait_for("play");
    window.press("first-cell");
    window.wait_for_tick(30);
    window.keys("Escape");
    let paused = window.wait_for("pause");
    drop(window);

    let mut window = open();
    window.press("continue");
    let resumed = window.wait_for("pause");
    assert!(resumed["tick"] == paused["tick"] && resumed["stats"] == paused["stats"]);
}

#[test]
#[ignore = "needs ./build.sh test"]
fn minesweepers_first_board_has_a_cursor_if_it_was_started_by_key() {
    let desktop = Desktop::start();
    for by_key in [true, false] {
        let mut command = desktop.command(debug_build("minesweeper"));
        let mut window = desktop.open(command.args(["--window", "640x480"]));
        window.point(5.0, 250.0);
        window.wait_for("title");
        if by_key {
            window.keys("Return")
        } else {
            window.press("start")
        }
        let board = window.wait_for("play");
        assert_eq!(board["buttons"]["cursor"].is_array(), by_key);
    }
}

#[test]
#[ignore = "needs ./build.sh test"]
fn plane_war_is_played_by_touch_in_a_browser() {
    let browser = Browser::start("plane-war");
    let mut tab = browser.new_tab(Device {
        size: (390, 844),
        ratio: 1.0,
        touch: true,
    });
    tab.open("trace");
    tab.press("start");
    tab.wait_for("play");
    tab.touch("touchStart", &[(300.0, 200.0)]);
    tab.touch("touchMove", &[(248.0, 200.0)]);
    tab.touch("touchEnd", &[]);
    tab.wait_for_stat("x", |x| x == 160);
    tab.press("pause");
    tab.wait_for("pause");
    assert_eq!(browser.take_complaints(), [""; 0]);
}

#[test]
#[ignore = "needs ./build.sh test"]
fn the_plain_macroquad_example_is_steered_and_has_its_hud_over_macroquads_picture() {
    let desktop = Desktop::start();
    let mut command = desktop.command(debug_build("plain-macroquad"));
    let _game = Process::spawn(command.stderr(Stdio::null()));
    let is_blue = |[red, _, blue]: [u8; 3]| red < 120 && blue > 240;
    let is_white = |pixel: [u8; 3]| pixel.iter().all(|&channel| channel > 240);
    let left_end = [0, 470, 100, 8];
    eventually("the HUD", || {
        desktop.picture().crop([10, 10, 110, 32]).share(is_white) > 0.1
    });
    assert_eq!(desktop.picture().crop(left_end).share(is_blue), 0.0);
    desktop.ask("xdotool", "mousemove 400 300 keydown Left");
    eventually("the paddle", || {
        desktop.picture().crop(left_end).share(is_blue) > 0.9
    });
}
