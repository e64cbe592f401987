//! Brings a game into each state that has something new to show.
//!
//! Screens are found by pressing every button, and HUD states by watching the pilot's runs and
//! random play for a text that has not been seen, so a new one is tested without being listed.

use super::plan::LayoutTest;
use super::sweep::{self, Sweep, pattern, settle, texts};
use crate::app::cli::{Options, RunSpec};
use crate::app::session::{Choice, Request, Source};
use crate::app::testing::Offscreen;
use crate::app::testing::monkey::Monkey;
use crate::app::testing::veteran;
use crate::app::{Game, screens, strings};
use crate::draw::Viewport;
use crate::i18n::Language;
use crate::input::{DoublePressFilter, Event, MouseButton, Phase, Pointer};
use crate::platform::FileShelf;
use crate::sim::math::vec2;
use crate::sim::{self, Mode, Playback, Random, Rules, Setup, seconds};
use crate::store::{Notice, Placing};
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::net::TcpListener;
use std::path::PathBuf;
use std::{env, fs};

/// A search that has not come to each of these has gone wrong.
const SHARED_SCREENS: &str = "title help settings keyboard records leaderboard play pause question \
    calendar results watch resuming files crash";
/// The pilot's run is looked at once in so many ticks.
const STRIDE: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Player {
    New,
    /// With full records and saved runs.
    Veteran,
    /// The same, with a leaderboard.
    Online,
}

pub struct States<'a, G: Game> {
    test: &'a LayoutTest<G>,
    language: Language,
    sweep: Sweep<G>,
    folder: PathBuf,
    veteran_files: Vec<(PathBuf, Vec<u8>)>,
    /// It never answers, so a board's page is only what the test puts there.
    server: TcpListener,
    /// Each a screen's name, and the pattern of a text that was on it.
    seen: BTreeSet<(&'static str, String)>,
}

impl<'a, G: Game> States<'a, G> {
    pub fn new(test: &'a LayoutTest<G>, language: Language) -> Self {
        let name = format!("{}-layout-{}", G::Rules::GAME, std::process::id());
        Self {
            test,
            language,
            sweep: Sweep {
                figures: test.figures,
                faults: BTreeMap::new(),
            },
            folder: env::temp_dir().join(name),
            veteran_files: Vec::new(),
            server: TcpListener::bind("127.0.0.1:0").expect("loopback has a free port"),
            seen: BTreeSet::new(),
        }
    }

    pub fn visit_all(&mut self) {
        self.make_a_veteran();
        for player in [Player::New, Player::Veteran, Player::Online] {
            self.press_every_button(player);
        }
        self.visit_the_unasked();
        for mode in 0..G::Rules::MODES.len() {
            self.watch_the_pilot(mode);
        }
        let first_mode = Choice::Mode(&self.open_as(Player::New).app.shell.saves.modes.all[0]);
        for choice in [first_mode, Choice::Daily] {
            self.play_at_random(choice);
        }
        for (index, set_up) in self.test.scenes.iter().enumerate() {
            // The benchmark draws the demo as a run, and a demo's rules are anyone's to change.
            let mut game = self.open(
                Player::New,
                Options {
                    bench: true,
                    ..Options::default()
                },
            );
            set_up(&mut game.app.shell.session.playing.demo.rules);
            game.app.shell.reset_view();
            self.sweep.check(&mut game, &format!("scene {index}"));
        }
    }

    /// Returns the faults.
    pub fn finish(self) -> impl Iterator<Item = String> + use<G> {
        fs::remove_dir_all(&self.folder).expect("it has been written to");
        for name in SHARED_SCREENS.split_whitespace() {
            let was_seen = self.seen.iter().any(|seen| seen.0 == name);
            assert!(was_seen, "the screen '{name}' was never reached");
        }
        // A campaign has its map in their place.
        let has_no_map = |mode: &&Mode| G::CAMPAIGN.is_none_or(|it| it.mode != *mode);
        let mut modes = G::Rules::MODE_TABLE.iter().filter(has_no_map);
        for (name, is_declared) in [
            ("options", modes.any(|mode| !mode.options.is_empty())),
            ("challenges", !G::Rules::CHALLENGES.is_empty()),
            ("history", G::HISTORY.is_some()),
            ("looks", !G::SKINS.is_empty()),
        ] {
            let was_seen = self.seen.iter().any(|seen| seen.0 == name);
            assert_eq!(
                was_seen, is_declared,
                "whether the screen '{name}' was reached"
            );
        }
        self.sweep.faults.into_values()
    }

    fn open(&self, player: Player, options: Options) -> Offscreen<G> {
        _ = fs::remove_dir_all(&self.folder);
        fs::create_dir_all(&self.folder).expect("the temporary folder can be written to");
        for (file, bytes) in self.veteran_files.iter().filter(|_| player != Player::New) {
            fs::write(file, bytes).expect("the folder is there");
        }
        let address = self.server.local_addr().expect("it is bound");
        let options = Options {
            data_dir: Some(self.folder.clone()),
            language: Some(self.language),
            server: Some(format!("http://{address}")),
            offline: player != Player::Online,
            debug: screens::debug_console::<G>().is_some(),
            ..options
        };
        let viewport = Viewport::new(vec2(1280.0, 720.0), 1.0, [0.0; 4]);
        let mut game = Offscreen::<G>::new(options, None, viewport);
        game.reseed(1);
        game.devices.canvas.marks = Some(Vec::new());
        game
    }

    fn open_as(&self, player: Player) -> Offscreen<G> {
        self.open(player, Options::default())
    }

    /// Once, since each of the store's writes waits for the disk.
    fn make_a_veteran(&mut self) {
        let mut game = self.open_as(Player::New);
        veteran::fill_the_saves::<G>(&mut game.app.shell.saves, self.test.pilot_ticks);
        drop(game);
        let files = fs::read_dir(&self.folder).expect("it has been written to");
        let read = |file: PathBuf| Some((file.clone(), fs::read(file).ok()?));
        self.veteran_files = files.filter_map(|file| read(file.ok()?.path())).collect();
    }

    /// Checks the state if it shows a text that its screen has not shown yet.
    fn visit(&mut self, game: &mut Offscreen<G>, state: &str) {
        let screen = game.app.shell.screens.top().name();
        let known = self.seen.len();
        self.seen
            .extend(texts(game).map(|text| (screen, pattern(text))));
        if self.seen.len() > known {
            self.sweep.check(game, state);
        }
    }

    /// Each path starts in a new app, since a press cannot be taken back.
    fn press_every_button(&mut self, player: Player) {
        let mut expanded = BTreeSet::new();
        let mut paths = VecDeque::from([Vec::<String>::new()]);
        while let Some(path) = paths.pop_front() {
            let mut game = self.open_as(player);
            path.iter().for_each(|name| press(&mut game, name));
            if Language::current() != self.language {
                continue;
            }
            let state = format!("{player:?} {}", path.join(" "));
            let screen = game.app.shell.screens.top().name();
            come_to_rest(&mut game);
            let names = Vec::from_iter(sweep::widgets(&game).into_iter().map(|it| it.0));
            // The pages of a list have the same buttons.
            let page = matches!(screen, "challenges" | "help")
                .then(|| texts(&game).map(pattern).collect::<String>());
            if expanded.insert((screen, names.clone(), page)) {
                self.seen
                    .extend(texts(&game).map(|text| (screen, pattern(text))));
                self.sweep.check(&mut game, &state);
                // A keyboard's keys lead nowhere new, and one day is like another.
                let leads_on = |name: &&String| match screen {
                    "keyboard" => !name.starts_with("key"),
                    "calendar" => !name.starts_with("day") || *name == "day-24",
                    _ => true,
                };
                let longer = |name: &String| [&path[..], std::slice::from_ref(name)].concat();
                paths.extend(names.iter().filter(leads_on).map(longer));
            } else {
                self.visit(&mut game, &state);
            }
        }
    }

    /// The screens and toasts that no button opens in a test.
    fn visit_the_unasked(&mut self) {
        let setup = Setup::new::<G::Rules>(G::Rules::MODES[0], 1);
        let (_, replay) =
            sim::simulate::<G::Rules, G::Pilot>(setup, seconds(5.0)).expect("it starts");
        let mut game = self.open_as(Player::New);
        game.app.shell.request(Request::StartTheChoice);
        game.app
            .shell
            .feedback
            .toasts
            .hold(strings::notice(&Notice::StorageBlocked));
        self.visit_at_rest(&mut game, "a warning");

        let mut game = self.open_as(Player::New);
        let playback = Playback::start(replay).expect("it has just been played");
        (game.app.shell).with_session(|session, env| session.watch(playback, env));
        self.visit_at_rest(&mut game, "a replay");
        game.app.shell.open(screens::Resuming);
        self.visit_at_rest(&mut game, "resuming");
        game.app
            .shell
            .open(screens::Crash("index out of bounds ".repeat(20)));
        self.visit_at_rest(&mut game, "a crash");
        let file = |index| format!("{}-2026-12-31-{index}.replay", G::Rules::GAME).into();
        game.app.shell.open(screens::FileList(
            screens::FileKind::Replay,
            FileShelf {
                folder: "/home/player/Downloads".into(),
                files: (0..12).map(file).collect(),
            },
        ));
        self.visit_at_rest(&mut game, "a list of files");
        if let Some(importer) = G::LEVEL_IMPORTER {
            let browser = screens::LevelBrowser::at(importer, "/".as_ref());
            game.app.shell.open(browser);
            self.visit_at_rest(&mut game, "a list of folders");
        }
    }

    fn visit_at_rest(&mut self, game: &mut Offscreen<G>, state: &str) {
        come_to_rest(game);
        self.visit(game, state);
    }

    fn watch_the_pilot(&mut self, mode: usize) {
        let options = Options {
            autoplay: true,
            run: RunSpec {
                mode: Some(mode),
                seed: Some(1),
                ..RunSpec::default()
            },
            ..Options::default()
        };
        let mut game = self.open(Player::Veteran, options);
        for _ in 0..self.test.pilot_ticks / STRIDE {
            game.play(STRIDE);
            let tick = game.app.shell.session.playing.ticks();
            let state = format!("{} at tick {tick}", G::Rules::MODES[mode]);
            if game.app.shell.screens.top().name() == "results" {
                return self.visit_the_results(&mut game, &state);
            }
            self.visit(&mut game, &state);
        }
    }

    /// For what only a player's own run shows, such as hints and the reason for a loss.
    fn play_at_random(&mut self, choice: Choice) {
        let mut game = self.open_as(Player::New);
        let mut monkey = Monkey {
            random: Random::new(1),
        };
        let start = || Request::Start(Source::Choice(choice, Vec::new()));
        game.app.shell.request(start());
        for step in 0..seconds(60.0) / STRIDE {
            game.frame(0.0, vec![monkey.play(&game)]);
            game.play(STRIDE);
            let state = format!("step {step} of random play");
            match game.app.shell.screens.top().name() {
                _ if Language::current() != self.language => return,
                "play" => self.visit(&mut game, &state),
                "results" => {
                    self.visit_the_results(&mut game, &state);
                    game.app.shell.request(start());
                }
                _ => game.app.shell.back(),
            }
        }
    }

    /// As they are, and as they would be after a record.
    fn visit_the_results(&mut self, game: &mut Offscreen<G>, state: &str) {
        (0..seconds(2.0) / STRIDE).for_each(|_| game.play(STRIDE));
        self.visit_at_rest(game, state);
        let shell = &mut game.app.shell;
        let live = shell.session.playing.live.as_mut().expect("it has results");
        live.placing = Some(Placing {
            record: true,
            best: None,
        });
        let results = screens::Results::new(live, shell.saves.modes);
        shell.open(results);
        self.visit_at_rest(game, state);
    }
}

fn come_to_rest<G: Game>(game: &mut Offscreen<G>) {
    veteran::fill_the_leaderboard(&mut game.app.shell.screens);
    settle(game, game.viewport);
}

fn press<G: Game>(game: &mut Offscreen<G>, name: &str) {
    come_to_rest(game);
    let found = sweep::widgets(game).into_iter().find(|it| it.0 == name);
    let (_, area) = found.unwrap_or_else(|| panic!("the same presses led to no {name}"));
    let at = area.center() / game.viewport.pixel();
    let pointer = Pointer::Mouse(MouseButton::Left);
    let screens = &mut game.app.shell.screens;
    screens.double_presses = DoublePressFilter::default();
    screens.age = screens.age.max(1.0);
    let click = [Phase::Down, Phase::Up].map(|phase| Event::Pointer { pointer, phase, at });
    game.frame(0.0, click.into());
    (0..2).for_each(|_| game.play(1));
}
