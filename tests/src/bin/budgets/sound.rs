//! How late a sound is, and whether it breaks up, on a PulseAudio null sink.

use crate::{Game, row};
use harness::{Browser, Desktop, Device, Player, Pulse, Tape, gaps, set_volumes};
use shared::audio::testing::peak;
use std::thread::sleep;
use std::time::{Duration, Instant};
use x11rb::protocol::xproto::{BUTTON_PRESS_EVENT, BUTTON_RELEASE_EVENT, ConnectionExt as _};
use x11rb::protocol::xtest::ConnectionExt as _;

const CLICKS: usize = 31;

pub fn measure(desktop: &Desktop, game: Game, name: &str, mode: &str) {
    row(
        "From a click to its sound, desktop",
        click_on_the_desktop(desktop, game),
        "60 ms",
    );
    row(
        "From a click to its sound, Chromium",
        click_in_chromium(name),
        "none",
    );
    row(
        "A minute of the worst scene's sound",
        worst_scene(desktop, game, mode),
        "no dropout, peak under 1",
    );
    row(
        "A minute of play's sound, Chromium",
        play_in_chromium(name, mode),
        "the same",
    );
}

fn click_on_the_desktop(desktop: &Desktop, game: Game) -> String {
    let pulse = Pulse::start();
    let tape = pulse.record();
    let mut command = game("--window 960x540");
    set_volumes(desktop, &mut command, 0, 100);
    let mut window = desktop.open(pulse.attach(&mut command));
    // Starting xdotool would be part of the time.
    let (server, _) = x11rb::connect(Some(desktop.display())).unwrap();
    time_clicks(&mut window, &tape, |window, [x, y], is_down| {
        if is_down {
            window.point(x, y);
        }
        let kind = if is_down {
            BUTTON_PRESS_EVENT
        } else {
            BUTTON_RELEASE_EVENT
        };
        server.xtest_fake_input(kind, 1, 0, 0, 0, 0, 0).unwrap();
        server.get_input_focus().unwrap().reply().unwrap();
    })
}

fn click_in_chromium(name: &str) -> String {
    let pulse = Pulse::start();
    let tape = pulse.record();
    let browser = Browser::heard_on(&pulse, name);
    let mut tab = browser.new_tab(SCREEN);
    tab.set_volumes(name, 0, 100);
    tab.open("trace");
    time_clicks(&mut tab, &tape, |tab, [x, y], is_down| {
        tab.mouse(
            if is_down {
                "mousePressed"
            } else {
                "mouseReleased"
            },
            x,
            y,
        );
    })
}

const SCREEN: Device = Device {
    size: (960, 540),
    ratio: 1.0,
    touch: false,
};

/// On the tabs of the settings, with the demo playing behind them. A button acts as it is let go.
fn time_clicks<P: Player>(
    player: &mut P,
    tape: &Tape,
    button: impl Fn(&P, [f64; 2], bool),
) -> String {
    player.press("settings");
    let buttons = player.wait_for("settings")["buttons"].take();
    sleep(Duration::from_secs(3));
    let time = |click: usize| {
        let tab = &buttons[format!("tab-{}", 1 - click % 2)];
        let at = [0, 1].map(|axis| tab[axis].as_f64().unwrap());
        sleep(Duration::from_millis(500));
        button(player, at, true);
        // Never in step with the frames or the buffers.
        sleep(Duration::from_millis(200 + click as u64 * 7 % 50));
        tape.take();
        let start = Instant::now();
        button(player, at, false);
        (tape.wait_for_sound() - start).as_millis()
    };
    let mut times: Vec<_> = (0..CLICKS).map(time).collect();
    times.sort();
    format!(
        "{} ms ({} to {})",
        times[CLICKS / 2],
        times[0],
        times[CLICKS - 1]
    )
}

/// `--bench` ends by itself, so it is started as often as a minute needs.
fn worst_scene(desktop: &Desktop, game: Game, mode: &str) -> String {
    let pulse = Pulse::start();
    let tape = pulse.record();
    let mut frames = Vec::new();
    while frames.len() < 60 * Pulse::RATE {
        let mut command = game(&format!("--bench --window 960x540 --mode {mode}"));
        set_volumes(desktop, &mut command, 100, 100);
        harness::output_of(pulse.attach(&mut command));
        let run = tape.take();
        let is_heard = |frame: &[f32; 2]| frame[0].abs() > 0.002;
        let first = run.iter().position(is_heard).expect("nothing was heard");
        frames.extend(&run[first..run.iter().rposition(is_heard).unwrap()]);
    }
    describe(&frames)
}

/// The pilot's first song may end within the minute, and there is no music between two.
fn play_in_chromium(name: &str, mode: &str) -> String {
    let pulse = Pulse::start();
    let tape = pulse.record();
    let browser = Browser::heard_on(&pulse, name);
    let mut tab = browser.new_tab(SCREEN);
    tab.set_volumes(name, 100, 100);
    tab.open(&format!("autoplay&seed=1&mode={mode}&trace"));
    tab.wait_for("play");
    tab.click(480.0, 270.0);
    tape.wait_for_sound();
    tape.take_seconds(2);
    describe(&tape.take_seconds(60))
}

fn describe(frames: &[[f32; 2]]) -> String {
    format!(
        "silences of {:?} ms in {} s, peak {:.2}",
        gaps(frames),
        frames.len() / Pulse::RATE,
        peak(frames)
    )
}
