//! What a game keeps: settings, records, replays, the run in progress and its leaderboard profile.
//!
//! `docs/formats.md` describes the files.

mod crash;
mod files;
pub mod json;
mod profile;
mod records;
mod settings;
#[cfg(test)]
mod tests;

pub use crate::online::board_name;
pub use crash::Crash;
pub use files::Notice;
pub use profile::is_token;
pub use records::{Board, Entry, Named, Placing, Records};
pub use settings::{Binding, Settings};

use crate::platform::Storage;
use crate::sim::{Day, Feat, Ranking, Replay, ReplayError, Rules, Setup, Summary};
use files::{Files, Flaw};
use profile::Profile;

const RECORDS: &str = "records.json";
const RUN: &str = "run.replay";
const GHOST: &str = "ghost.replay";

/// Which of a board's two replays.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kept {
    Best,
    Last,
}

pub struct Store {
    files: Files,
    ranking: Ranking,
    decode: fn(&[u8]) -> Result<Replay, Flaw>,
    /// Results that storage has refused so far. They count, and are offered again with the next.
    unsaved: Vec<(String, Entry)>,
    unsaved_feats: Vec<Feat>,
    /// The same for replays, by file name.
    unsaved_replays: Vec<(String, Replay)>,
    unsaved_profile: Option<Profile>,
}

fn decode<R: Rules>(bytes: &[u8]) -> Result<Replay, Flaw> {
    Replay::decode::<R>(bytes).map_err(|error| match error {
        ReplayError::Newer | ReplayError::BadSetup(_) => Flaw::Newer,
        _ => Flaw::Damaged,
    })
}

/// All daily runs share one pair of files.
fn replay_file(board: &str, kept: Kept) -> String {
    let board = if board.starts_with(records::DAILY) {
        records::DAILY
    } else {
        board
    };
    format!(
        "{board}-{}.replay",
        if kept == Kept::Best { "best" } else { "last" }
    )
}

impl Store {
    pub fn new<R: Rules>(storage: Storage) -> Self {
        Self {
            files: Files::new(storage),
            ranking: R::RANKING,
            decode: decode::<R>,
            unsaved: Vec::new(),
            unsaved_feats: Vec::new(),
            unsaved_replays: Vec::new(),
            unsaved_profile: None,
        }
    }

    /// What has gone wrong since the last call. Each problem is told once.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        self.files.take_notices()
    }

    pub fn settings(&mut self) -> Settings {
        let _lock = self.files.storage.lock();
        self.files
            .load(Settings::FILE, Settings::parse)
            .unwrap_or_default()
    }

    pub fn save_settings(&mut self, settings: &Settings) {
        let _lock = self.files.storage.lock();
        self.files.save(
            Settings::FILE,
            &json::encode(settings),
            Settings::parse,
            true,
        );
    }

    /// Read afresh each time, since another window may have added to them.
    pub fn records(&mut self) -> Records {
        let _lock = self.files.storage.lock();
        self.merged_records()
    }

    fn merged_records(&mut self) -> Records {
        let mut records = self.files.load(RECORDS, Records::parse).unwrap_or_default();
        for (board, entry) in &self.unsaved {
            records.add(board, *entry, self.ranking);
        }
        self.unsaved_feats
            .iter()
            .for_each(|feat| records.add_feat(feat));
        records
    }

    /// Returns whether they were stored.
    fn save_records(&mut self, records: &Records, durable: bool) -> bool {
        let stored = self
            .files
            .save(RECORDS, &json::encode(records), Records::parse, durable);
        if stored {
            self.unsaved.clear();
            self.unsaved_feats.clear();
        }
        stored
    }

    /// Stores those that are a best. `ghost` is the run to race from now on, if the feat of that name
    /// is one. It is called in mid-game, so it does not wait for the disk.
    pub fn save_feats(&mut self, feats: Vec<Feat>, ghost: Option<(&str, &Replay)>) -> Records {
        let _lock = self.files.storage.lock();
        let mut records = self.merged_records();
        for feat in feats {
            if let Some((_, replay)) =
                ghost.filter(|ghost| ghost.0 == feat.name && records.is_beaten_by(&feat))
            {
                self.save_replay(GHOST, replay, false);
            }
            records.add_feat(&feat);
            self.unsaved_feats.push(feat);
        }
        self.save_records(&records, false);
        records
    }

    pub fn ghost(&mut self) -> Option<Replay> {
        self.load_replay(GHOST)
    }

    /// Stores the result of a run that has ended or been given up, and only then drops it as the
    /// run in progress. `summary` is the replay's, unless the run outgrew its replay.
    pub fn finish(&mut self, replay: &Replay, summary: Summary, today: Day) -> Placing {
        let _lock = self.files.storage.lock();
        let board = board_name(replay.setup());
        let mut records = self.merged_records();
        let mut placing = Placing {
            record: false,
            best: records.best(&board),
        };
        let mut stored = true;
        if !summary.assisted {
            let entry = Entry::new(summary, today);
            placing = records.add(&board, entry, self.ranking);
            self.unsaved.push((board.clone(), entry));
            stored = self.save_records(&records, true);
        }
        if placing.record {
            self.save_replay(&replay_file(&board, Kept::Best), replay, true);
        }
        self.save_replay(&replay_file(&board, Kept::Last), replay, true);
        if stored {
            self.drop_run(replay.setup());
        }
        placing
    }

    pub fn replay(&mut self, board: &str, kept: Kept) -> Option<Replay> {
        self.load_replay(&replay_file(board, kept))
    }

    pub fn run(&mut self) -> Option<Replay> {
        self.load_replay(RUN)
    }

    /// It is saved every few seconds in mid-game, so it does not wait for the disk.
    pub fn save_run(&mut self, replay: &Replay) {
        let _lock = self.files.storage.lock();
        self.save_replay(RUN, replay, false);
    }

    /// For a run in progress that reads well but no longer plays as it was recorded.
    pub fn set_run_aside(&mut self) {
        let _lock = self.files.storage.lock();
        self.unsaved_replays.retain(|unsaved| unsaved.0 != RUN);
        self.files.give_up_on(RUN);
    }

    /// Leaves alone a run that another window has saved since.
    fn drop_run(&mut self, setup: &Setup) {
        self.unsaved_replays.retain(|unsaved| unsaved.0 != RUN);
        if self
            .files
            .load(RUN, self.decode)
            .is_some_and(|run| (&run.setup().mode, run.setup().seed) == (&setup.mode, setup.seed))
        {
            self.files.remove(RUN);
        }
    }

    fn load_replay(&mut self, name: &str) -> Option<Replay> {
        let _lock = self.files.storage.lock();
        self.read_replay(name)
    }

    fn read_replay(&mut self, name: &str) -> Option<Replay> {
        let unsaved = self
            .unsaved_replays
            .iter()
            .find(|unsaved| unsaved.0 == name);
        unsaved
            .map(|unsaved| unsaved.1.clone())
            .or_else(|| self.files.load(name, self.decode))
    }

    fn save_replay(&mut self, name: &str, replay: &Replay, durable: bool) {
        self.unsaved_replays.retain(|unsaved| unsaved.0 != name);
        if !self
            .files
            .save(name, &replay.encode(), self.decode, durable)
        {
            self.unsaved_replays.push((name.into(), replay.clone()));
        }
    }

    pub fn crash(&self) -> Option<Crash> {
        Crash::load(&self.files.storage)
    }

    pub fn forget_crash(&self) {
        Crash::forget(&self.files.storage);
    }
}
