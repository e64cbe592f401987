//! Recordings of what the games play, on the desktop and in Chromium.

use crate::TINY;
use doom_dungeon::DoomDungeon;
use harness::{
    Browser, Desktop, Player, Pulse, Recorder, Tape, debug_build, executable, gaps, set_volumes,
};
use shared::audio::testing::{decibels, peak};
use shared::sim::{Input, Rules, Run, Setup};

const DOOM: &str = "doom-dungeon";
/// Plane War's title: 192 beats at 108 a minute, at 48,000 frames a second.
const LOOP: usize = 192 * 26_666;
/// Where a player who faces a quarter turn to the right or left has an enemy.
const SIDES: [(i16, f32); 2] = [(16_384, 1.0), (-16_384, -1.0)];
const REPLAY_TICKS: u32 = 3600;

/// A grunt is put in front of a player who cannot die, and who then turns to this yaw.
fn replay_facing(yaw: i16) -> Vec<u8> {
    const GOD: i16 = 1;
    const BRING_A_GRUNT: i16 = 33;
    let mut run = Run::<DoomDungeon>::start(Setup::new::<DoomDungeon>("classic", 1)).unwrap();
    for tick in 0..REPLAY_TICKS {
        let (yaw, cheat) = match tick {
            0 => (0, GOD),
            1 => (0, BRING_A_GRUNT),
            _ => (yaw, 0),
        };
        let input = <DoomDungeon as Rules>::Input::unpack([0, 0, yaw, 0, 0, 0, cheat]);
        run.tick(input, &mut Vec::new());
    }
    run.replay().encode()
}

/// `side` is 1 for the left.
fn assert_the_enemy_is_on(side: f32, watcher: &mut impl Player, tape: &Tape) {
    watcher.wait_for_tick(60);
    tape.take();
    tape.wait_for_sound();
    let frames = tape.take_seconds(2);
    let lean = |frames| {
        let [left, right] = decibels(frames);
        (left - right) * side
    };
    // The player's own cries are in the middle, and only the enemy's are to one side.
    let furthest = frames
        .chunks(Pulse::RATE / 10)
        .map(lean)
        .fold(0.0, f32::max);
    assert!(
        lean(&frames) > 3.0 && furthest > 12.0,
        "{} and {furthest} dB",
        lean(&frames)
    );
    assert!(peak(&frames) < 1.0);
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn an_enemy_is_louder_on_its_side_in_the_package_and_in_a_plain_build() {
    let desktop = Desktop::start();
    let replay = desktop.home("beside.replay");
    for (build, (yaw, side)) in [executable(DOOM), debug_build(DOOM)]
        .iter()
        .flat_map(|it| SIDES.map(|side| (it, side)))
    {
        let pulse = Pulse::start();
        let tape = pulse.record();
        std::fs::write(&replay, replay_facing(yaw)).unwrap();
        let mut game = desktop.command(build);
        set_volumes(&desktop, &mut game, 0, 100);
        game.args(["--window", "200x160", "--replay"]).arg(&replay);
        assert_the_enemy_is_on(side, &mut desktop.open(pulse.attach(&mut game)), &tape);
    }
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn an_enemy_is_louder_on_its_side_in_a_browser() {
    for (yaw, side) in SIDES {
        let pulse = Pulse::start();
        let tape = pulse.record();
        let browser = Browser::heard_on(&pulse, DOOM);
        std::fs::write(browser.file("site/beside.replay"), replay_facing(yaw)).unwrap();
        let mut tab = browser.new_tab(TINY);
        tab.set_volumes(DOOM, 0, 100);
        tab.open("replay=beside.replay&trace");
        tab.wait_for_tick(1);
        tab.key("keyDown", "KeyJ");
        assert_the_enemy_is_on(side, &mut tab, &tape);
        assert_eq!(browser.take_complaints(), [""; 0]);
    }
}

/// `frames` is from the song's start to well into its second time through.
fn assert_the_title_loops(frames: &[[f32; 2]], tolerance: f32) {
    let second = Recorder::RATE;
    assert!((0.2..0.38).contains(&peak(frames)), "{}", peak(frames));
    assert_eq!(gaps(&frames[second..]), [0_usize; 0]);
    let again = frames[5 * second..]
        .iter()
        .zip(&frames[LOOP + 5 * second..]);
    assert!(again.len() >= 4 * second);
    let changes = again
        .map(|(first, second)| (first[0] - second[0]).abs())
        .enumerate();
    let changes: Vec<_> = changes.filter(|it| it.1 > tolerance).take(20).collect();
    assert_eq!(changes, []);
    let steepest = |frames: &[[f32; 2]]| {
        frames
            .windows(2)
            .map(|it| (it[1][0] - it[0][0]).abs())
            .fold(0.0, f32::max)
    };
    assert!(steepest(&frames[LOOP - second..LOOP + second]) < 0.08);
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn the_music_loops_without_a_gap_or_a_click_in_the_package() {
    let desktop = Desktop::start();
    let mut game = desktop.command(executable("plane-war"));
    set_volumes(&desktop, &mut game, 100, 100);
    let mut recorder = Recorder::attach(&desktop, game.args(["--window", "200x200"]));
    let _window = desktop.open(&mut game);
    harness::eventually("the title's music", || peak(&recorder.read(4096)) > 0.0);
    assert_the_title_loops(&recorder.read(LOOP + 10 * Recorder::RATE), 0.0);
}

/// A context whose clock waits for the page, so that a busy machine makes no gap. Once the game
/// has begun its music, `record` gives its timer a turn at each tenth of a second.
const OFFLINE: &str = "{
    const every = setInterval, timers = [];
    window.setInterval = (run, delay) => delay === 100 ? timers.push(run) : every(run, delay);
    window.AudioContext = function () {
        const context = new OfflineAudioContext(2, 118 * 48000, 48000);
        return Object.assign(context, { resume() {} });
    };
    const { setTargetAtTime } = AudioParam.prototype;
    AudioParam.prototype.setTargetAtTime = function (...given) {
        window.hasMusic = true;
        return setTargetAtTime.apply(this, given);
    };
    window.record = async () => {
        for (let time = 0.1; time < 117.9; time += 0.1) audio_context.suspend(time).then(() => {
            timers.forEach(run => run());
            OfflineAudioContext.prototype.resume.call(audio_context);
        });
        const left = (await audio_context.startRendering()).getChannelData(0);
        return new Uint8Array(Int16Array.from(left, it => it * 32767).buffer).toBase64();
    };
}";

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn the_music_loops_without_a_gap_or_a_click_in_a_browser() {
    use base64::prelude::{BASE64_STANDARD, Engine};
    let browser = Browser::start("plane-war");
    let mut tab = browser.new_tab(TINY);
    tab.set_volumes("plane-war", 100, 0);
    tab.before_load(OFFLINE);
    tab.open("trace");
    tab.press("settings");
    tab.wait_for_script("window.hasMusic");
    // The title's frames would only slow it.
    tab.evaluate("wasm_exports = { ...wasm_exports, frame() {} }, 0");
    let bytes = BASE64_STANDARD
        .decode(tab.evaluate("record()").as_str().unwrap())
        .unwrap();
    let frame = |&bytes| [f32::from(i16::from_le_bytes(bytes)) / 32_767.0; 2];
    let frames: Vec<_> = bytes.as_chunks().0.iter().map(frame).collect();
    assert_the_title_loops(&frames, 0.0005);
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn a_device_that_comes_late_or_comes_back_is_played_on() {
    let desktop = Desktop::start();
    for build in [executable("minesweeper"), debug_build("minesweeper")] {
        let mut pulse = Pulse::start();
        pulse.unplug();
        let mut game = desktop.command(build);
        let mut window = desktop.open(pulse.attach(game.args(["--window", "400x400"])));
        window.press("settings");
        window.wait_for("settings");
        for _ in 0..2 {
            pulse.plug_in();
            pulse.record().wait_for_sound();
            pulse.unplug();
        }
        window.keys("Escape");
        window.wait_for("title");
    }
}
