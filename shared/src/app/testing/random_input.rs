//! A game under random input, with all that can go wrong around it.

use super::ledger::{Ledger, Snapshot};
use super::monkey::Monkey;
use super::offscreen::Offscreen;
use crate::app::cli::Options;
use crate::app::session::{Request, Source};
use crate::app::{Game, strings};
use crate::draw::Viewport;
use crate::i18n::Language;
use crate::input::Event;
use crate::sim::math::vec2;
use crate::sim::{self, Playback, Random, Replay, Rules, Setup, seconds};
use crate::store::{Notice, ReplayKind};
use std::path::{Path, PathBuf};
use std::{env, fs};

/// Width, height and pixel ratio. The last three are windows that nobody could play in.
const WINDOWS: [[f32; 3]; 8] = [
    [1280.0, 720.0, 1.0],
    [390.0, 844.0, 1.0],
    [844.0, 390.0, 1.0],
    [750.0, 1334.0, 2.0],
    [500.0, 500.0, 1.0],
    [1600.0, 40.0, 1.0],
    [30.0, 900.0, 3.0],
    [0.0, 0.0, 1.0],
];

/// Plays `RANDOM_INPUT_MINUTES` of random input on the seed `RANDOM_INPUT_SEED`, through every screen of two
/// windows on one folder, with resizes, stalls, lost focus, kills and writes that fail for a while.
/// Nothing may panic or be found damaged, every run counts once, and none ends unasked.
pub fn play_at_random<G: Game>() {
    // They were released as ABUSE_MINUTES and ABUSE_SEED.
    let number = |name, default| {
        let text = env::var(format!("RANDOM_INPUT_{name}")).or(env::var(format!("ABUSE_{name}")));
        text.map_or(default, |text| text.parse().expect("a whole number"))
    };
    let minutes = number("MINUTES", 3);
    let seed = number("SEED", 1);
    let name = format!("{}-random-input-{}", G::Rules::GAME, std::process::id());
    let mut trial = Trial::<G>::new(env::temp_dir().join(name), seed.into(), minutes);
    while trial.played < f64::from(minutes) * 60.0 {
        trial.step();
    }
    trial.repair_the_disk();
    assert!(trial.check_replays() > 0, "no run was ever kept");
    assert!(trial.check_the_count() > 0, "no run was ever counted");
    let Trial {
        windows, folder, ..
    } = trial;
    drop(windows);
    fs::remove_dir_all(folder).expect("it has been written to");
}

struct Trial<G: Game> {
    windows: Vec<Offscreen<G>>,
    /// The index of the one in use.
    active: usize,
    folder: PathBuf,
    input: Monkey,
    ledger: Ledger,
    /// The active window's.
    snapshot: Snapshot,
    /// The one warning that is expected, in each language.
    no_storage: [String; 2],
    /// The pilot's runs, to take over from: by itself a monkey never gets far.
    pilot_runs: Vec<Replay>,
    /// Seconds in which its input has reached the rules.
    played: f64,
}

impl<G: Game> Trial<G> {
    fn new(folder: PathBuf, seed: u64, minutes: u32) -> Self {
        let pilot_run = |mode: &&str| {
            let setup = Setup::new::<G::Rules>(mode, seed);
            let length = minutes.min(20) * seconds(60.0);
            sim::simulate::<G::Rules, G::Pilot>(setup, length)
                .expect("every mode starts")
                .1
        };
        let mut random = Random::new(seed);
        let no_storage = [Language::English, Language::Chinese].map(|language| {
            language.make_current();
            strings::notice(&Notice::StorageBlocked)
        });
        let mut windows = Vec::from([(); 2].map(|()| Self::open(&folder, &mut random)));
        Self {
            snapshot: Snapshot::of(&mut windows[0].app.shell),
            windows,
            active: 0,
            pilot_runs: G::Rules::MODES.iter().map(pilot_run).collect(),
            folder,
            input: Monkey { random },
            ledger: Ledger::default(),
            no_storage,
            played: 0.0,
        }
    }

    fn open(folder: &Path, random: &mut Random) -> Offscreen<G> {
        let options = Options {
            data_dir: Some(folder.into()),
            offline: true,
            debug: true,
            ..Options::default()
        };
        let mut game = Offscreen::<G>::new(options, None, viewport(WINDOWS[0]));
        game.reseed(random.seed());
        game
    }

    fn game(&mut self) -> &mut Offscreen<G> {
        &mut self.windows[self.active]
    }

    fn step(&mut self) {
        let mut events = Vec::new();
        match self.input.random.below(1500) {
            0 => self.kill(),
            1 => self.take_over(),
            2 => events.push(Event::File(self.any_pilot_run().encode())),
            3..12 => self.game().viewport = viewport(self.input.pick(&WINDOWS)),
            12..18 => events.push(Event::Focus(false)),
            18..24 => events.push(Event::Hover(self.input.random.chance(0.5))),
            24..30 => events.push(self.input.any_key()),
            30..34 => self.switch_windows(),
            34..36 => _ = fs::create_dir(self.scratch_file()),
            36..40 => self.repair_the_disk(),
            _ if !self.game().app.shell.window.is_focused => events.push(Event::Focus(true)),
            _ => {}
        }
        let game = &self.windows[self.active];
        let input = &mut self.input;
        let in_play = game.app.shell.is_in_play();
        let is_running = in_play && game.app.shell.speed() > 0.0;
        for _ in 0..input.random.below(3) {
            if in_play || input.random.chance(0.3) {
                events.push(input.play(game));
            } else {
                events.extend(input.work_the_menu(game));
            }
        }
        let seconds = input.pick(&[0.0, 0.007, 0.017, 0.05, 0.1, 0.1, 0.1]);
        let stall = 2.0 * f64::from(input.random.chance(0.002));
        self.frame(seconds + stall, events);
        self.played += seconds * f64::from(is_running);
    }

    /// Events and ticks get frames of their own, so that no run begins and is replaced unseen.
    fn frame(&mut self, seconds: f64, events: Vec<Event>) {
        self.game().frame(0.0, events);
        self.audit();
        while !self.game().app.router.queue.is_empty() {
            self.game().frame(0.0, Vec::new());
            self.audit();
        }
        self.game().frame(seconds, Vec::new());
        self.audit();
    }

    fn audit(&mut self) {
        let shell = &mut self.windows[self.active].app.shell;
        self.ledger.check(&mut self.snapshot, shell, self.active);
        for warning in shell.feedback.toasts.warnings() {
            assert!(self.no_storage.iter().any(|it| it == warning), "{warning}");
        }
    }

    fn switch_windows(&mut self) {
        self.frame(0.0, vec![Event::Focus(false)]);
        self.active = 1 - self.active;
        self.snapshot = Snapshot::of(&mut self.game().app.shell);
    }

    /// Every write begins with it, so with a folder in its place they all fail.
    fn scratch_file(&self) -> PathBuf {
        self.folder.join("saving.tmp")
    }

    /// Both windows must catch up by themselves.
    fn repair_the_disk(&mut self) {
        if fs::remove_dir(self.scratch_file()).is_ok() {
            for _ in 0..2 {
                self.switch_windows();
                self.frame(2.5, Vec::new());
                assert!(self.game().app.shell.saves.store.is_up_to_date());
            }
            self.check_the_count();
        }
    }

    fn kill(&mut self) {
        self.check_replays();
        let killed = self.windows.remove(self.active).app.shell;
        let live = killed.session.playing.run_in_progress();
        let reached = live.map(|live| (live.id, live.run.ticks()));
        let had_stored_all = killed.saves.store.is_up_to_date();
        drop(killed);
        self.ledger.forget_the_unstored(self.active);
        // As if the kill had come after a result was stored and before its run was removed.
        if let Some(id) = self.ledger.last_stored() {
            let file = self.folder.join(format!("{id}.replay"));
            fs::write(file, self.any_pilot_run().encode()).expect("the folder is there");
        }
        let reopened = Self::open(&self.folder, &mut self.input.random);
        self.windows.insert(self.active, reopened);
        self.snapshot = Snapshot::of(&mut self.game().app.shell);
        if let Some((id, reached)) = reached.filter(|_| had_stored_all) {
            let saved = self.game().app.shell.saves.run(id).expect("it was saved");
            let saved = saved.replay.summary().ticks;
            assert!(
                saved + seconds(5.0) >= reached,
                "only {saved} of {reached} ticks were kept"
            );
        }
    }

    fn any_pilot_run(&mut self) -> Replay {
        let index = self.input.random.below(self.pilot_runs.len() as u32);
        self.pilot_runs[index as usize].clone()
    }

    fn take_over(&mut self) {
        let pilot_run = self.any_pilot_run();
        let tick = self.input.random.below(pilot_run.summary().ticks);
        let mut playback = Playback::start(pilot_run).expect("it has just been played");
        playback
            .seek(tick, u32::MAX)
            .expect("it has just been played");
        let shell = &mut self.game().app.shell;
        shell.with_session(|session, env| session.watch(playback, env));
        self.audit();
        self.game()
            .app
            .shell
            .request(Request::Start(Source::TakeOver));
        self.audit();
    }

    fn check_the_count(&mut self) -> usize {
        let saves = &mut self.windows[self.active].app.shell.saves;
        self.ledger
            .check_the_count(&saves.store.records(), saves.modes)
    }

    /// Returns how many there were.
    fn check_replays(&mut self) -> usize {
        let saves = &mut self.game().app.shell.saves;
        let saved = saves.store.runs().list().into_iter();
        let mut replays = Vec::from_iter(saved.map(|run| run.replay));
        let daily = saves.modes.daily_board(saves.today);
        for board in (saves.modes.all.iter())
            .flat_map(|mode| saves.modes.boards_of(mode))
            .chain([daily])
        {
            replays.extend(
                [ReplayKind::Best, ReplayKind::Last]
                    .map(|kept| saves.store.replay(board, kept))
                    .into_iter()
                    .flatten(),
            );
        }
        for replay in &replays {
            assert_eq!(sim::verify::<G::Rules>(&replay.encode()).err(), None);
        }
        replays.len()
    }
}

fn viewport([width, height, ratio]: [f32; 3]) -> Viewport {
    let notch = if width == 844.0 { 47.0 } else { 0.0 };
    Viewport::new(vec2(width, height), ratio, [notch, 0.0, notch, 0.0])
}
