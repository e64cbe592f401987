//! `budgets GAME`: measures a game's packages and prints each figure beside its budget.
//! `docs/performance.md` gives the methods.

mod arcade;
mod descent;
mod doom;
mod journey;
mod minesweeper;
mod sound;

use harness::{
    Browser, Desktop, Device, Player, Pulse, Window, executable, output_of, package, target,
};
use serde_json::Value;
use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant};

/// Runs an hour of frames as fast as it can, on a false clock and with nothing rasterised.
const AN_HOUR: &str = "(async () => {
    let now = performance.now();
    performance.now = () => now;
    gl.drawElementsInstanced = gl.drawElements = gl.clear = gl.bufferSubData = () => {};
    const sizes = [];
    for (let frame = 1; frame <= 36000; frame++) {
        now += 100;
        wasm_exports.frame();
        if (frame % 100 == 0) await new Promise(done => setTimeout(done));
        if (frame % 6000 == 0) sizes.push((wasm_memory.buffer.byteLength / 1e6).toFixed(1));
    }
    return sizes.join(', ');
})()";

/// Counts the game's frames for half a minute, after five seconds of play.
const FRAME_RATE: &str = "(async () => {
    const wait = (seconds) => new Promise(done => setTimeout(done, seconds * 1000));
    const { frame } = wasm_exports;
    let frames = 0;
    await wait(5);
    wasm_exports = { ...wasm_exports, frame() { frames++; frame(); } };
    const start = performance.now();
    await wait(30);
    return frames * 1000 / (performance.now() - start);
})()";

/// Makes the command that runs the game with these arguments.
type Game<'a> = &'a dyn Fn(&str) -> Command;

fn main() {
    let game = std::env::args().nth(1).expect("usage: budgets GAME");
    let desktop = Desktop::start();
    let command = |arguments: &str| {
        let mut command = desktop.command(executable(&game));
        command.args(arguments.split_whitespace());
        command
    };
    let kilobytes = |name: String| {
        format!(
            "{} KB",
            package(&name).metadata().unwrap().len().div_ceil(1000)
        )
    };
    println!("| What | Measured | Budget |\n|---|---|---|");
    row(
        "Web zip",
        kilobytes(format!("{game}-web.zip")),
        "500 KB in 2D, 700 KB in 3D",
    );
    row("APK", kilobytes(format!("{game}.apk")), "1,400 KB");
    let unpacked = executable(&game).metadata().unwrap().len();
    row(
        "Linux executable",
        format!("{:.1} MB", unpacked as f64 / 1e6),
        "4 MB",
    );

    let first_frame =
        |command: &mut dyn FnMut() -> Command| median_millis(|| desktop.open(&mut command()));
    let empty = first_frame(&mut || desktop.command(target("release/empty-window")));
    let ours = first_frame(&mut || command(""));
    row(
        "Start to first frame",
        format!("{ours:.0} ms; an empty window takes {empty:.0} ms"),
        "within 150 ms of it",
    );

    let help = output_of(&mut command("--help"));
    let modes: Vec<_> = help
        .split("One of: ")
        .nth(1)
        .unwrap()
        .lines()
        .next()
        .unwrap()
        .split(", ")
        .collect();
    let heaviest_mode = match game.as_str() {
        "plane-war" => "arcade",
        "minesweeper" => "custom-no-guess",
        _ => modes[modes.len() - 1],
    };
    worst_scene(&command, heaviest_mode);
    row(
        "Frames a second in SwiftShader, ordinary play, 960x540",
        format!("{:.1}", frames_in_chromium(&game, heaviest_mode)),
        "30",
    );

    for mode in modes {
        let file = desktop.home("run.replay");
        let run = json(command(&format!("simulate --seed 1 --mode {mode} --record")).arg(&file));
        let millis = median_millis(|| json(command("verify").arg(&file)));
        let speed = run["ticks"].as_f64().unwrap() / 60.0 / (millis / 1000.0);
        row(
            &format!("`verify`, {mode}"),
            format!("{:.0} times real time", speed),
            "1,000 times",
        );
    }
    row(
        "CPU while paused",
        format!(
            "{:.1}% of a core",
            paused_cpu(&desktop, command("--window 960x540")) * 100.0
        ),
        "5%",
    );
    sound::measure(&desktop, &command, &game, heaviest_mode);
    row(
        "Wasm memory, every ten minutes for an hour",
        format!("{} MB", memory(&game, heaviest_mode)),
        "flat; 32 MB in 2D, 64 MB in 3D",
    );
    match game.as_str() {
        "minesweeper" => minesweeper::measure(&desktop, &command),
        "plane-war" => {
            worst_scene(&command, "classic");
            arcade::measure();
        }
        "dorayaki-dash" => {
            worst_scene(&command, "adventure");
            journey::measure();
        }
        "doom-dungeon" => {
            doom::measure(&desktop, &command);
            descent::measure();
        }
        _ => {}
    }
}

fn row(what: &str, measured: String, budget: &str) {
    println!("| {what} | {measured} | {budget} |");
}

fn json(command: &mut Command) -> Value {
    serde_json::from_str(&output_of(command)).unwrap()
}

fn median_millis<T>(mut task: impl FnMut() -> T) -> f64 {
    let mut times = [(); 9].map(|()| {
        let start = Instant::now();
        let _kept_until_timed = task();
        start.elapsed()
    });
    times.sort();
    times[4].as_secs_f64() * 1000.0
}

fn paused_cpu(desktop: &Desktop, mut game: Command) -> f64 {
    // The music plays on, and is part of the cost.
    let pulse = Pulse::start();
    let mut window = desktop.open(pulse.attach(&mut game));
    window.press("start");
    window.wait_for("play");
    window.keys("p");
    window.wait_for("pause");
    share_of_a_core(&window)
}

fn share_of_a_core(window: &Window) -> f64 {
    const SECONDS: u64 = 20;
    sleep(Duration::from_secs(2));
    let before = window.process.cpu_seconds();
    sleep(Duration::from_secs(SECONDS));
    (window.process.cpu_seconds() - before) / SECONDS as f64
}

fn worst_scene(command: &dyn Fn(&str) -> Command, mode: &str) {
    let bench = || command(&format!("--bench --window 960x540 --mode {mode}"));
    let worst = json(&mut bench());
    // With this, llvmpipe rasterises nothing, so that no call waits for it.
    let unrasterised = json(bench().env("LP_NO_RAST", "1"));
    let millis = |bench: &Value, key: &str| bench[key].as_f64().unwrap() / 1000.0;
    row(
        &format!("CPU per frame, worst scene of {mode}, 99th percentile"),
        format!(
            "{:.2} ms to submit, {:.2} ms before the driver, {:.2} ms with all of the driver's work",
            millis(&unrasterised, "submission_p99_us"),
            millis(&worst, "before_driver_p99_us"),
            millis(&worst, "cpu_p99_us")
        ),
        "2 ms to submit",
    );
    row(
        "Draw calls per frame",
        worst["draw_calls"].to_string(),
        "40",
    );
    row(
        "Frames a second, worst scene, 960x540",
        worst["fps"].to_string(),
        "60 in 2D, 30 in 3D",
    );
}

fn frames_in_chromium(game: &str, mode: &str) -> f64 {
    let browser = Browser::start(game);
    let mut tab = browser.new_tab(Device {
        size: (960, 540),
        ratio: 1.0,
        touch: false,
    });
    tab.open(&format!("autoplay&seed=1&mode={mode}&trace"));
    tab.wait_for("play");
    // A click lets the sound start.
    tab.click(480.0, 270.0);
    tab.evaluate(FRAME_RATE).as_f64().unwrap()
}

fn memory(game: &str, mode: &str) -> String {
    let browser = Browser::start(game);
    let mut tab = browser.new_tab(Device {
        size: (390, 844),
        ratio: 3.0,
        touch: true,
    });
    tab.open(&format!("autoplay&mode={mode}&trace"));
    tab.wait_for("play");
    // A tap lets the sound start.
    tab.click(500.0, 1500.0);
    tab.evaluate(AN_HOUR).as_str().unwrap().into()
}
