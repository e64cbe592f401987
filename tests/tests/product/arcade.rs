//! Plane War's arcade by a real mouse and real touches: a plane, a module and Overdrive.

use harness::{Browser, Desktop, Device, Player, executable, played};
use plane_war::{Ace, PlaneWar};
use serde_json::{Value, json};
use shared::sim::{Replay, Rules, Run, Setup};

const GAME: &str = "plane-war";
/// Lance and the first boss are open.
const PROGRESS: &str = r#"{"version":1,"challenges":[{"name":"overdrive","steps":50,"earned":true},{"name":"last-boss","steps":2}]}"#;
const PHONE: Device = Device {
    size: (360, 640),
    ratio: 1.0,
    touch: true,
};

fn stat(state: &Value, name: &str) -> i64 {
    state["stats"][name].as_i64().unwrap()
}

fn ticks_after(player: &mut impl Player, state: &Value, ticks: u64) -> Value {
    player.wait_for_tick(state["tick"].as_u64().unwrap() + ticks)
}

/// A run that the pilot has left a tick before it would have set off Overdrive.
fn charged_run() -> Vec<u8> {
    let setup = || Setup::new::<PlaneWar>("arcade", 1);
    let has_used = |run: &Run<PlaneWar>| run.rules().stats().contains(&("overdrives", 1));
    let ticks = played::<_, Ace>(setup(), has_used).ticks();
    let run = played::<PlaneWar, Ace>(setup(), |run| run.ticks() == ticks - 1);
    run.replay().encode()
}

/// Picks Lance and the first boss, whose practice begins with a choice.
fn take_a_module_in_lance(player: &mut impl Player) {
    for button in ["options", "option-1", "option-5", "option-5", "start"] {
        player.press(button);
        player.wait_for_lines(4);
    }
    let before = player.wait_until("the cards", |state| state["buttons"]["card-3"].is_array());
    player.press("card-3");
    let taken = player.wait_for_stat("module_set", |set| set != 0);
    let after = ticks_after(player, &taken, 15);
    assert_eq!(stat(&after, "module_set").count_ones(), 1);
    for name in ["bombs", "x", "y"] {
        assert_eq!(stat(&after, name), stat(&before, name), "{name}");
    }
    player.press("pause");
    player.wait_for("pause");
}

/// Returns the state once the countdown is over.
fn go_on(player: &mut impl Player) -> Value {
    player.press("continue");
    let paused = player.wait_for("pause");
    player.press("resume");
    ticks_after(player, &paused, 1)
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn by_mouse() {
    let desktop = Desktop::start();
    let open = |name: &str, file: &str, contents: &[u8]| {
        let data = desktop.home(name);
        std::fs::create_dir(&data).unwrap();
        std::fs::write(data.join(file), contents).unwrap();
        let mut command = desktop.command(executable(GAME));
        command.args(["--window", "640x360", "--mode", "arcade", "--data-dir"]);
        desktop.open(command.arg(data))
    };
    take_a_module_in_lance(&mut open("practice", "progress.json", PROGRESS.as_bytes()));
    let runs = harness::saved_runs(&desktop.home("practice"));
    let replay = Replay::decode::<PlaneWar>(&std::fs::read(&runs[0]).unwrap()).unwrap();
    assert_eq!(
        replay.setup().option(&PlaneWar::MODE_TABLE[1].options[0]),
        1
    );

    let mut window = open("charged", "run.replay", &charged_run());
    let before = go_on(&mut window);
    assert_eq!(stat(&before, "overdrives"), 0);
    window.xdotool("click 3");
    let after = window.wait_for_stat("overdrives", |uses| uses == 1);
    assert_eq!(stat(&after, "bombs"), stat(&before, "bombs"));
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn by_touch_with_a_second_finger_for_overdrive() {
    let browser = Browser::start(GAME);
    let mut tab = browser.new_tab(PHONE);
    tab.open("trace&mode=arcade");
    tab.wait_for("title");
    tab.store_replay("pocket-arcade/plane-war/run.replay", &charged_run());
    tab.evaluate(&format!(
        "localStorage['pocket-arcade/plane-war/progress.json'] = '{PROGRESS}'"
    ));
    tab.open("trace&mode=arcade");
    let before = go_on(&mut tab);
    let thumb = (150.0, 500.0);
    tab.touch("touchStart", &[thumb]);
    tab.touch("touchEnd", &[]);
    tab.touch("touchStart", &[thumb]);
    let now = tab.wait_for_lines(2);
    assert_eq!(stat(&ticks_after(&mut tab, &now, 2), "overdrives"), 0);
    tab.touch("touchStart", &[thumb, (60.0, 250.0)]);
    tab.touch("touchMove", &[thumb, (60.0, 268.0)]);
    let lift = json!({ "type": "touchEnd", "touchPoints": [{ "id": 1, "x": 60, "y": 268 }] });
    tab.call("Input.dispatchTouchEvent", lift);
    let after = tab.wait_for_stat("overdrives", |uses| uses == 1);
    for name in ["bombs", "x", "y"] {
        assert_eq!(stat(&after, name), stat(&before, name), "{name}");
    }
    tab.touch("touchMove", &[(thumb.0, thumb.1 - 40.0)]);
    tab.wait_for_stat("y", |y| y < stat(&before, "y") - 30);
    tab.touch("touchEnd", &[]);

    tab.press("pause");
    tab.press("title");
    take_a_module_in_lance(&mut tab);
    tab.wait_for_script("localStorage['pocket-arcade/plane-war/settings.json']?.includes('lance')");
    assert_eq!(browser.take_complaints(), [""; 0]);
}
