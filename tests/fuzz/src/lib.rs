//! The six parsers that are fuzzed, and good input for each to start from.

#[cfg(test)]
mod tests;

use shared::app::testing::Parsers;
use std::fs;
use std::path::Path;
use tempfile::TempDir;

const PLANE_WAR: usize = 0;
const MINESWEEPER: usize = 1;
const DORAYAKI_DASH: usize = 2;
const DOOM_DUNGEON: usize = 3;
/// A longer seed makes each try slow, and spreads the changes thin.
const MAX_SEED_BYTES: usize = 8 << 10;

/// The four games' parsers, and the folder in which they keep their files.
pub struct Games {
    all: [Box<dyn Parsers>; 4],
    _folder: TempDir,
}

impl Default for Games {
    fn default() -> Self {
        let folder = TempDir::new().expect("there is a temporary folder");
        let games = [
            plane_war::PARSERS,
            minesweeper::PARSERS,
            dorayaki_dash::PARSERS,
            doom_dungeon::PARSERS,
        ];
        Self {
            all: games.map(|parsers| parsers(folder.path())),
            _folder: folder,
        }
    }
}

/// What a fuzzer's bytes stand for.
#[derive(Clone, Copy, Debug)]
pub enum Parser {
    /// A replay of any game, with the level or the board that it carries.
    Replays,
    /// A Tiled map, and after a zero byte any tileset or template that it names.
    Levels,
    /// A digit for the game, and its command line.
    Options,
    /// A digit for the game, and its JSON files.
    Progress,
    /// Any game's.
    Exports,
    /// One of Minesweeper's boards or positions.
    Boards,
}

impl Parser {
    /// In either letter case.
    pub fn named(name: &str) -> Option<Self> {
        use Parser::*;
        let mut all = [Replays, Levels, Options, Progress, Exports, Boards].into_iter();
        all.find(|parser| format!("{parser:?}").eq_ignore_ascii_case(name))
    }

    /// Whether they are good input. It panics only if a game does.
    pub fn accepts(self, bytes: &[u8], games: &mut Games) -> bool {
        let games = &mut games.all;
        let (&digit, rest) = bytes.split_first().unwrap_or((&0, &[]));
        let chosen = usize::from(digit) % games.len();
        match self {
            Self::Replays => games.iter_mut().any(|game| game.replay(bytes)),
            Self::Levels => {
                let mut files = bytes.splitn(2, |&byte| byte == 0);
                let (map, sibling) = (files.next().unwrap_or_default(), files.next());
                let read = |_: &str| sibling.map(Vec::from).ok_or("no such file".into());
                games[DORAYAKI_DASH].level(map, &read)
            }
            Self::Options => games[chosen].options(&String::from_utf8_lossy(rest)),
            Self::Progress => games[chosen].saves(rest),
            Self::Exports => games.iter_mut().any(|game| game.export(bytes)),
            Self::Boards => {
                let is_a_position = minesweeper::analyse(bytes, None).is_ok()
                    || minesweeper::analyse(bytes, Some(6)).is_ok();
                games[MINESWEEPER].level(bytes, &|_| Err(String::new())) || is_a_position
            }
        }
    }

    /// Good input.
    pub fn seeds(self, games: &mut Games) -> Vec<Vec<u8>> {
        let games = games.all.iter_mut();
        match self {
            Self::Replays => {
                let samples = games.flat_map(|game| game.sample_replays());
                let golden = files_in("../golden", "replay");
                let is_a_game = |file: &Vec<u8>| !file[6..].starts_with(b"star-catcher");
                samples.chain(golden.filter(is_a_game)).collect()
            }
            Self::Levels => {
                let tileset = include_bytes!("../../../assets/dorayaki-dash/dorayaki-tiles.tsj");
                let maps = files_in("../../assets/dorayaki-dash", "tmj")
                    .chain(files_in("seeds", "tmj"))
                    .map(|map| [&map[..], tileset].join(&0));
                let with_a_template: [&[u8]; 2] = [
                    include_bytes!("../seeds/parts.tmx"),
                    include_bytes!("../seeds/hopper.tx"),
                ];
                maps.chain([with_a_template.join(&0)]).collect()
            }
            Self::Options => Vec::from_iter(COMMAND_LINES.map(|it| for_game(it.0, it.1))),
            Self::Progress => (games.enumerate())
                .map(|(index, game)| for_game(index, &game.sample_progress()[0]))
                .collect(),
            Self::Exports => Vec::from_iter(games.map(|game| game.sample_progress()[1].clone())),
            Self::Boards => {
                let folder =
                    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../games/minesweeper/fixtures");
                let boards = ["board.txt", "board-sized.txt", "board.mbf", "board.rawvf"]
                    .map(|name| fs::read(folder.join(name)).expect("it is a fixture"));
                boards.into_iter().chain(files_in("seeds", "txt")).collect()
            }
        }
    }
}

const COMMAND_LINES: [(usize, &str); 8] = [
    (
        PLANE_WAR,
        "--mode arcade --with plane=wasp --with=difficulty=hard --seed 7",
    ),
    (
        PLANE_WAR,
        "simulate --daily 2027-01-31 --skill novice --ticks 60 --record a",
    ),
    (
        MINESWEEPER,
        "--with puzzle=48 --lang zh --window 390x844 --data-dir saves",
    ),
    (
        MINESWEEPER,
        "--daily=2028-02-29 --server https://example.org:8080/arcade/",
    ),
    (
        DORAYAKI_DASH,
        "picture a.png --with level=12 --ticks 9 --every 3 --cover top",
    ),
    (DORAYAKI_DASH, "--daily 1999-12-31 --continue --trace"),
    (
        DOOM_DUNGEON,
        "--mode descent --with heat=8 --with kit=marksman --debug",
    ),
    (
        DOOM_DUNGEON,
        "--daily 2027-01-04 --autoplay --server http://[::1]:80",
    ),
];

fn for_game(index: usize, bytes: impl AsRef<[u8]>) -> Vec<u8> {
    [&[b'0' + index as u8], bytes.as_ref()].concat()
}

/// In the order of their names. The folder is given from this crate's.
fn files_in(folder: &str, extension: &str) -> impl Iterator<Item = Vec<u8>> + use<> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder));
    let entries = entries.expect("the folder is in the repository").flatten();
    let mut files = Vec::from_iter(entries.map(|entry| entry.path()));
    files.retain(|file| file.extension().is_some_and(|it| it == extension));
    files.sort();
    let read = |file| fs::read(file).expect("it has just been listed");
    (files.into_iter().map(read)).filter(|bytes| bytes.len() <= MAX_SEED_BYTES)
}
