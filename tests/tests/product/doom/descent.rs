//! A descent's two choices, a card and a door, by each device.

use super::{GAME, cheat, wait_for_lock};
use crate::gamepad::Hands;
use doom_dungeon::{DoomDungeon, Marine};
use harness::{
    Browser, Desktop, Device, Evdev, Gamepad, Player, Window, eventually, executable, played,
    saved_runs,
};
use serde_json::Value;
use shared::sim::{Rules, Run, Setup, verify};

type Input = <DoomDungeon as Rules>::Input;

const ARGUMENTS: [&str; 7] = [
    "--window", "640x360", "--debug", "--mode", "descent", "--seed", "1",
];
const LEFT: i64 = -1;
const RIGHT: i64 = 1;

fn stat(state: &Value, name: &str) -> i64 {
    state["stats"][name].as_i64().unwrap()
}

fn point(state: &Value, button: &str) -> [f64; 2] {
    [0, 1].map(|axis| state["buttons"][button][axis].as_f64().unwrap())
}

/// From the title to the first cards, in a room with a clear lane down its middle. Returns where
/// the last button was.
fn clear_the_cross<P: Player>(player: &mut P, open_console: impl Fn(&mut P)) -> [f64; 2] {
    player.press("start");
    player.wait_for("play");
    open_console(player);
    cheat(player, "god");
    player.wait_for("play");
    open_console(player);
    player.press("page-1");
    cheat(player, "plan-2");
    player.wait_for("play");
    open_console(player);
    let last = point(&player.wait_for("console"), "clear");
    cheat(player, "clear");
    last
}

/// They are listed once they can be taken.
fn wait_for_cards(player: &mut impl Player) -> Value {
    player.wait_until("the cards", |state| state["buttons"]["card-3"].is_array())
}

/// Nothing else has happened: no shot, no turn and no change of gun.
fn wait_until_taken(player: &mut impl Player, before: &Value) {
    // The console's jump to a room has counted as a choice already.
    let taken = player.wait_for_stat("choices", |choices| choices > stat(before, "choices"));
    let after = player.wait_for_tick(taken["tick"].as_u64().unwrap() + 10);
    assert_eq!(stat(&after, "relic_set").count_ones(), 2);
    assert_eq!(
        (after["screen"].as_str(), stat(&after, "cards")),
        (Some("play"), 0)
    );
    for name in ["bullets", "yaw", "pitch", "weapon"] {
        assert_eq!(stat(&after, name), stat(before, name), "{name}");
    }
}

fn wait_for_the_far_wall(player: &mut impl Player) {
    player.wait_for_stat("z", |z| z < -1500);
}

fn wait_for_the_door(player: &mut impl Player, side: i64) {
    player.wait_until("that door", |state| {
        stat(state, "room") == 1 && stat(state, "x") * side > 100
    });
    player.wait_for_stat("room", |room| room == 2);
}

fn open_console(window: &mut Window) {
    window.keys("grave");
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn by_a_locked_mouse_whose_held_button_takes_nothing() {
    let desktop = Desktop::start();
    let mut window = desktop.open(desktop.command(executable(GAME)).args(ARGUMENTS));
    clear_the_cross(&mut window, open_console);
    wait_for_lock(&mut window, "play", true);
    window.xdotool("mousedown 1");
    let cards = wait_for_cards(&mut window);
    let ([x, y], [from_x, from_y]) = (point(&cards, "card-2"), point(&cards, "cursor"));
    window.xdotool(&format!(
        "mousemove_relative -- {} {}",
        x - from_x,
        y - from_y
    ));
    let on_card = window.wait_until("the cursor", |state| {
        (point(state, "cursor")[0] - x).abs() < 3.0
    });
    window.xdotool("mouseup 1");
    let later = window.wait_for_tick(on_card["tick"].as_u64().unwrap() + 30);
    assert_eq!(stat(&later, "cards"), 3);
    window.xdotool("click 1");
    wait_until_taken(&mut window, &cards);

    window.xdotool("keydown w");
    wait_for_the_far_wall(&mut window);
    window.xdotool("mousemove_relative 160 0 mousemove_relative 160 0");
    wait_for_the_door(&mut window, RIGHT);
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn by_keys_after_a_pause() {
    let desktop = Desktop::start();
    let mut window = desktop.open(desktop.command(executable(GAME)).args(ARGUMENTS));
    clear_the_cross(&mut window, open_console);
    wait_for_cards(&mut window);
    window.keys("Escape");
    window.press("build");
    window.wait_for("build");
    window.keys("Escape");
    window.wait_for("pause");
    window.keys("Escape");
    let cards = wait_for_cards(&mut window);
    window.keys("Left Right Return");
    wait_until_taken(&mut window, &cards);

    window.xdotool("keydown w");
    wait_for_the_far_wall(&mut window);
    window.xdotool("keydown a");
    wait_for_the_door(&mut window, LEFT);
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn by_gamepad() {
    let desktop = Desktop::start();
    let (pad, mut command) = Evdev::plug(&desktop, &executable(GAME));
    let mut window = desktop.open(command.args(ARGUMENTS));
    clear_the_cross(&mut window, open_console);
    let mut hands = Hands(window, pad);
    let cards = wait_for_cards(&mut hands);
    // In play the direction pad changes guns.
    hands.tap("Down");
    hands.tap("A");
    wait_until_taken(&mut hands, &cards);

    hands.tilt([0.0, -1.0, 0.0, 0.0]);
    wait_for_the_far_wall(&mut hands);
    hands.tilt([0.7, -0.7, 0.0, 0.0]);
    wait_for_the_door(&mut hands, RIGHT);
}

fn device(touch: bool) -> Device {
    Device {
        size: (640, 360),
        ratio: 1.0,
        touch,
    }
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn by_touch_where_a_thumb_that_rests_on_the_stick_takes_nothing() {
    let browser = Browser::start(GAME);
    let mut tab = browser.new_tab(device(true));
    tab.open("trace&debug&mode=descent&seed=1");
    clear_the_cross(&mut tab, |tab| tab.press("console"));
    // The first card comes up under it.
    let stick = (150.0, 260.0);
    tab.touch("touchStart", &[stick]);
    let cards = wait_for_cards(&mut tab);
    tab.touch("touchEnd", &[]);
    let later = tab.wait_for_tick(cards["tick"].as_u64().unwrap() + 30);
    assert_eq!(stat(&later, "cards"), 3);
    tab.press("card-3");
    wait_until_taken(&mut tab, &cards);

    tab.touch("touchStart", &[stick]);
    tab.touch("touchMove", &[(stick.0, stick.1 - 70.0)]);
    wait_for_the_far_wall(&mut tab);
    tab.touch("touchMove", &[(stick.0 - 60.0, stick.1 - 60.0)]);
    wait_for_the_door(&mut tab, LEFT);
    assert_eq!(browser.take_complaints(), [""; 0]);
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn in_a_browser_the_pointer_stays_locked_throughout() {
    let browser = Browser::start(GAME);
    let mut tab = browser.new_tab(device(false));
    tab.open("trace&debug&mode=descent&seed=1");
    let [mut x, mut y] = clear_the_cross(&mut tab, |tab| {
        wait_for_lock(tab, "play", true);
        tab.key("keyDown", "Backquote");
        tab.key("keyUp", "Backquote");
    });
    wait_for_lock(&mut tab, "play", true);
    tab.evaluate("document.addEventListener('pointerlockchange', () => window.wasFreed = true)");
    let cards = wait_for_cards(&mut tab);
    let (card, cursor) = (point(&cards, "card-2"), point(&cards, "cursor"));
    for _ in 0..4 {
        x += (card[0] - cursor[0]) / 4.0;
        y += (card[1] - cursor[1]) / 4.0;
        tab.mouse("mouseMoved", x, y);
    }
    tab.mouse("mousePressed", x, y);
    tab.mouse("mouseReleased", x, y);
    wait_until_taken(&mut tab, &cards);
    tab.mouse("mouseMoved", x + 100.0, y);
    tab.wait_for_stat("yaw", |yaw| yaw > 10);
    assert_eq!(tab.evaluate("!!window.wasFreed"), false);
    assert_eq!(browser.take_complaints(), [""; 0]);
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn a_run_that_is_killed_during_a_choice_resumes_at_the_same_cards() {
    let has_cards = |stats: &[(&str, i64)]| stats.contains(&("cards", 3));
    let play = |is_enough: &dyn Fn(&Run<DoomDungeon>) -> bool| {
        played::<_, Marine>(Setup::new::<DoomDungeon>("descent", 1), is_enough)
    };
    let mut whole = play(&|run| has_cards(&run.rules().stats()));
    let just_before = play(&|run| run.ticks() == whole.ticks() - 1);
    whole.tick(
        Input {
            choice: Some(1),
            ..Input::default()
        },
        &mut Vec::new(),
    );

    let desktop = Desktop::start();
    let data = desktop.home("data");
    std::fs::create_dir(&data).unwrap();
    std::fs::write(data.join("run.replay"), just_before.replay().encode()).unwrap();
    let resume = || {
        let mut command = desktop.command(executable(GAME));
        command.args(["--window", "320x180", "--continue", "--data-dir"]);
        let mut window = desktop.open(command.arg(&data));
        let paused = window.wait_for("pause");
        window.press("resume");
        wait_for_cards(&mut window);
        (window, stat(&paused, "cards"))
    };
    let (window, cards) = resume();
    assert_eq!(cards, 0);
    eventually("a save with the cards in it", || {
        let mut files = saved_runs(&data)
            .into_iter()
            .filter_map(|file| std::fs::read(file).ok());
        files.any(|file| verify::<DoomDungeon>(&file).is_ok_and(|run| has_cards(&run.stats)))
    });
    drop(window);

    let (mut window, cards) = resume();
    assert_eq!(cards, 3);
    window.keys("2");
    let taken = window.wait_for_stat("choices", |choices| choices == 1);
    let relics = ("relic_set", stat(&taken, "relic_set"));
    assert!(whole.rules().stats().contains(&relics));
}
