//! Gives any bytes to a game's parsers. What one accepts is then played or shown, since a file that
//! opens and crashes the game later is the worse fault. `tests/fuzz/` has the fuzzers.

use super::monkey::Monkey;
use super::{Driver, Offscreen, veteran};
use crate::app::app::Devices;
use crate::app::cli::{self, CliSpec, Invocation, Options, Simulation};
use crate::app::saves::Saves;
use crate::app::session::{Choice, Level, Request};
use crate::app::tools::ReadSibling;
use crate::app::{Game, compat, level_reader};
use crate::draw::Viewport;
use crate::input::KeyCode;
use crate::platform::Storage;
use crate::sim::math::vec2;
use crate::sim::{self, CRC, Day, Random, Replay, Rules, Run, Setup};
use crate::store::Export;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

/// Enough to meet what is near the start, and few enough for hundreds of files a second.
const TICKS: u32 = 120;
const FRAMES: u32 = 4;
const DAY: Day = Day(20_812);
/// The parts of what [`Parsers::saves`] takes.
const SAVED_FILES: [&str; 5] = [
    "progress.json",
    "records.json",
    "history.json",
    "settings.json",
    "online.json",
];

/// Each parser says whether it accepted the bytes. None may panic or hang.
pub trait Parsers {
    /// Its CRC is mended first, or hardly any change would get past that.
    fn replay(&mut self, file: &[u8]) -> bool;
    /// A map or a board of the player's own.
    fn level(&mut self, file: &[u8], read_sibling: ReadSibling) -> bool;
    /// A command line, with spaces between its arguments. No file that it names is touched.
    fn options(&mut self, line: &str) -> bool;
    /// The JSON files of a data folder, with a zero byte after each.
    fn saves(&mut self, files: &[u8]) -> bool;
    /// Its CRC is mended too.
    fn export(&mut self, file: &[u8]) -> bool;

    /// A short run of each mode, and a daily one.
    fn sample_replays(&mut self) -> Vec<Vec<u8>>;
    /// The saves of someone who has played every mode, and their export.
    fn sample_progress(&mut self) -> [Vec<u8>; 2];
}

/// The folder is theirs to fill and to empty.
pub type NewParsers = fn(&Path) -> Box<dyn Parsers>;

/// The [`NewParsers`] of a game.
pub fn parsers<G: Game>(folder: &Path) -> Box<dyn Parsers> {
    Box::new(GameParsers::<G> {
        folder: folder.join(G::Rules::GAME),
        app: None,
    })
}

struct GameParsers<G: Game> {
    folder: PathBuf,
    app: Option<Driver<G>>,
}

impl<G: Game> GameParsers<G> {
    fn fill_the_folder(&self, files: &[u8]) {
        _ = fs::remove_dir_all(&self.folder);
        fs::create_dir_all(&self.folder).expect("the folder can be made");
        let files = SAVED_FILES.iter().zip(files.split(|&byte| byte == 0));
        for (name, bytes) in files.filter(|file| !file.1.is_empty()) {
            fs::write(self.folder.join(name), bytes).expect("the folder is there");
        }
    }

    fn open(&mut self, files: &[u8], level: Option<Level>) -> &mut Driver<G> {
        let devices = self.app.take().map(|old| old.0.devices);
        let devices = devices.unwrap_or_else(|| Devices::new::<G>(None, false));
        self.fill_the_folder(files);
        let mut options = Options {
            data_dir: Some(self.folder.clone()),
            offline: true,
            ..Options::default()
        };
        // A fresh seed would keep a failure from happening again.
        options.run.seed = level.is_some().then_some(1);
        let viewport = Viewport::new(vec2(1000.0, 600.0), 1.0, [0.0; 4]);
        let game = Offscreen::with_devices(options.clone(), level, viewport, devices);
        self.app.insert(Driver(game, options))
    }

    fn play(&mut self, level: Level) {
        let game = &mut self.open(&[], Some(level)).0;
        let mut monkey = Monkey {
            random: Random::new(1),
        };
        for _ in 0..FRAMES {
            game.frame(0.0, vec![monkey.play(game)]);
            game.play(TICKS / FRAMES);
        }
    }
}

/// Draws each screen that shows what has been saved, and then adds a result to it.
fn show_the_saves<G: Game>(app: &mut Driver<G>) {
    let modes = app.0.app.shell.saves.modes.all;
    for choice in modes.iter().map(Choice::Mode).chain([Choice::Daily]) {
        app.0.app.shell.request(Request::Choose(choice));
        app.0.play(0);
        for button in ["records", "history", "map", "options", "calendar"] {
            if button != "history" && app.screen() != "title" {
                app.key(KeyCode::Escape);
            }
            if app.has(button) {
                app.press(button);
            }
        }
        while app.screen() != "title" {
            app.0.app.shell.back();
        }
    }
    app.0.play(0);
    app.press("challenges");
    veteran::finish_a_run::<G>(&mut app.0.app.shell.saves);
}

fn with_a_good_crc(file: &[u8]) -> Vec<u8> {
    let body = &file[..file.len().saturating_sub(4)];
    [body, &CRC.checksum(body).to_le_bytes()].concat()
}

impl<G: Game> Parsers for GameParsers<G> {
    fn replay(&mut self, file: &[u8]) -> bool {
        let Ok(replay) = Replay::decode::<G::Rules>(&with_a_good_crc(file)) else {
            return false;
        };
        let again = Replay::decode::<G::Rules>(&replay.encode());
        assert_eq!(again.as_ref(), Ok(&replay));
        let setup = replay.setup();
        // A playback would stop at the first checksum that differs.
        let Ok(mut run) = Run::<G::Rules>::start(setup.clone()) else {
            return false;
        };
        for input in replay.inputs().take(TICKS as usize) {
            run.tick(input, &mut Vec::new());
        }
        let modes = compat::modes::<G>();
        assert!(!modes.board_of(setup).to_string().is_empty());
        if let Some(mode) = modes
            .find(&setup.mode)
            .filter(|_| !setup.content.is_empty())
        {
            self.play((mode, setup.content.clone()));
        }
        true
    }

    fn level(&mut self, file: &[u8], read_sibling: ReadSibling) -> bool {
        let level = level_reader::import::<G>(file, "".as_ref(), read_sibling, None);
        level.map(|(level, _)| self.play(level)).is_ok()
    }

    fn options(&mut self, line: &str) -> bool {
        let arguments = line.split(' ').map(OsString::from).collect();
        let run = match cli::parse(arguments, &CliSpec::of::<G>(G::TOOLS, true)) {
            Ok(Invocation::Play(options) | Invocation::Picture(_, options)) => options.run,
            Ok(Invocation::Simulate(simulation)) => simulation.run,
            other => return other.is_ok(),
        };
        let simulation = Simulation {
            run,
            ticks: Some(0),
            record: None,
            language: None,
            level: None,
        };
        cli::simulate::<G>(simulation).is_ok()
    }

    fn saves(&mut self, files: &[u8]) -> bool {
        self.fill_the_folder(files);
        let storage = Storage::new(G::Rules::GAME, Some(&self.folder));
        let mut saves = Saves::open::<G::Rules>(storage, compat::modes::<G>(), DAY);
        let is_whole = saves.store.take_notices().is_empty();
        // Drawing the screens takes far longer than reading the files.
        if is_whole {
            show_the_saves(self.open(files, None));
        }
        is_whole
    }

    fn export(&mut self, file: &[u8]) -> bool {
        let file = with_a_good_crc(file);
        if Export::decode::<G::Rules>(&file).is_err() {
            return false;
        }
        let app = self.open(&[], None);
        let saves = &mut app.0.app.shell.saves;
        // The second time, there is something to merge it with.
        for _ in 0..2 {
            let export = Export::decode::<G::Rules>(&file).expect("it has been read before");
            saves.store.transfer().import(export, G::GHOST);
            saves.store.retry();
        }
        saves.reload();
        let (again, _) = saves.store.transfer().export(1).encode::<G::Rules>();
        assert_eq!(Export::decode::<G::Rules>(&again).err(), None);
        show_the_saves(app);
        true
    }

    fn sample_replays(&mut self) -> Vec<Vec<u8>> {
        let setups = G::Rules::MODES
            .iter()
            .map(|mode| Setup::new::<G::Rules>(mode, 1));
        let setups = setups.chain([Setup::daily::<G::Rules>(DAY)]);
        let runs = setups.map(|setup| sim::simulate::<G::Rules, G::Pilot>(setup, TICKS));
        Vec::from_iter(runs.map(|run| run.expect("every mode starts").1.encode()))
    }

    fn sample_progress(&mut self) -> [Vec<u8>; 2] {
        let app = self.open(&[], None);
        veteran::finish_a_run::<G>(&mut app.0.app.shell.saves);
        app.0.app.shell.saves.reload();
        app.0.play(0);
        let export = app.0.app.shell.saves.store.transfer().export(1);
        let files = SAVED_FILES.map(|name| fs::read(self.folder.join(name)).unwrap_or_default());
        [files.join(&0), export.encode::<G::Rules>().0]
    }
}
