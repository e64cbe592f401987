//! Frames from an input to its picture, after much input has gone before.

use crate::android::QUICK;
use crate::{EXAMPLE, GAMES, TINY};
use harness::{Browser, Desktop, Device, Phone, Player, executable};
use tempfile::TempDir;

const MAX_FRAMES: usize = 3;
/// A minute of a touch screen's reports, at 60 a second, is so many rounds of so many moves.
const ROUNDS: u32 = 4;
const MOVES: u32 = 900;

/// These games' pilots play for minutes. The others would be done before the input that is counted.
fn has_a_long_demo(game: &str) -> bool {
    game != "minesweeper" && game != EXAMPLE
}

fn arguments(game: &str) -> &'static str {
    if has_a_long_demo(game) {
        "--trace-frames --seed=1 --autoplay"
    } else {
        "--trace-frames"
    }
}

/// Goes to a screen that stays until Esc or Back.
fn begin(player: &mut impl Player, game: &str) {
    let (button, screen) = match game {
        EXAMPLE => ("settings", "settings"),
        _ => ("start", "play"),
    };
    if !has_a_long_demo(game) {
        player.press(button);
    }
    player.wait_for(screen);
}

/// Two fingers that sweep to and fro, with three reports to a frame.
fn drag(moves: u32) -> String {
    let step = |count: u32| {
        let x = 100 + count % 120;
        let frame = if count.is_multiple_of(3) {
            "next-frame\n"
        } else {
            ""
        };
        format!("{frame}move {x} 150 0\nmove {} 200 1\n", 340 - x)
    };
    let steps: String = (0..moves).map(step).collect();
    format!("down 100 150 0\ndown 240 200 1\n{steps}up 100 150 0\nup 240 200 1")
}

fn on_android(game: &str) {
    let files = TempDir::new().unwrap();
    let mut phone = Phone::with(game, files.path(), arguments(game), &[QUICK]);
    phone.send("show");
    begin(&mut phone, game);
    for round in 1..=ROUNDS {
        phone.wait_for("play");
        for _ in 0..4 {
            phone.send(&format!("rotate\n{}", drag(MOVES / 4)));
        }
        phone.send(&format!(
            "next-frame\nprint {{\"mark\":{round}}}\nback\nlet-go"
        ));
        let frames = phone.trace().frames_to_a_new_screen(round);
        assert!(frames <= MAX_FRAMES, "{game}, round {round}: {frames}");
        eprintln!("{game} on Android: {frames}");

        // Home, straight after a drag.
        phone.send(&format!(
            "{}\nlet-go\npause\nlose-surface\nprint {{\"home\":{round}}}",
            drag(60)
        ));
        phone.wait_until("the background", |state| state["home"] == round);
        phone.process.wait_until_asleep();
        phone.send("show");
        phone.press("resume");
    }
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn on_android_in_2d() {
    ["plane-war", "minesweeper"]
        .into_iter()
        .for_each(on_android);
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn on_android_in_3d() {
    ["dorayaki-dash", "doom-dungeon"]
        .into_iter()
        .for_each(on_android);
}

/// Floods a window with moves and resizes, and counts the frames that Esc takes.
pub fn in_a_window(window: &mut harness::Window, game: &str) {
    begin(window, game);
    for round in 0..ROUNDS {
        window.xdotool(&format!(
            "windowsize {} {} 240",
            window.id(),
            320 + round * 10
        ));
        let moves: Vec<_> = (0..MOVES)
            .map(|count| format!("mousemove {} 150", 100 + count % 120))
            .collect();
        window.xdotool(&moves.join(" "));
    }
    let frames = window.frames_after("Escape");
    assert!(frames <= MAX_FRAMES, "{game}: {frames}");
    eprintln!("{game} in a window: {frames}");
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn on_linux() {
    for game in GAMES {
        let desktop = Desktop::managed("us");
        let mut command = desktop.command(executable(game));
        command
            .args(arguments(game).split(' '))
            .arg("--window=320x240");
        in_a_window(&mut desktop.open(&mut command), game);
    }
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn in_a_browser() {
    let drag = format!(
        "(async () => {{
            const send = (type, x) => canvas.dispatchEvent(new TouchEvent(type, {{ cancelable: true, changedTouches:
                [x, 240 - x].map((clientX, identifier) => new Touch({{ identifier, target: canvas, clientX, clientY: 90 }})) }}));
            send('touchstart', 60);
            for (let move = 0; move < {MOVES}; move++) {{
                send('touchmove', 60 + move % 100);
                if (move % 30 == 0) await new Promise(requestAnimationFrame);
            }}
            send('touchend', 60);
        }})()"
    );
    for game in GAMES {
        let browser = Browser::start(game);
        let mut tab = browser.new_tab(TINY);
        tab.open(&arguments(game)[2..].replace(" --", "&"));
        begin(&mut tab, game);
        for round in 0..ROUNDS {
            let size = if round % 2 == 0 {
                (180, 320)
            } else {
                TINY.size
            };
            tab.set_device(Device { size, ..TINY });
            tab.evaluate(&drag);
        }
        tab.evaluate(
            r#"console.log('{"mark":1}');
            canvas.dispatchEvent(new KeyboardEvent('keydown', { code: 'Escape', key: 'Escape' }))"#,
        );
        let frames = tab.trace().frames_to_a_new_screen(1);
        assert!(frames <= MAX_FRAMES, "{game}: {frames}");
        eprintln!("{game} in a browser: {frames}");
    }
}
