//! What a game keeps: settings, records, replays, the runs in progress and its leaderboard profile.
//!
//! Other windows share the files, so each is read afresh under a lock before it is changed. What
//! storage refuses still counts, and waits in memory for `retry`. `docs/formats.md` has the files.

mod crash;
mod edits;
mod files;
pub mod json;
mod profile;
mod records;
mod replays;
mod runs;
mod settings;
#[cfg(test)]
mod tests;

pub use crate::online::board_name;
pub use crash::Crash;
pub use files::Notice;
pub use profile::is_token;
pub use records::{Board, Entry, Named, Placing, Records, merit};
pub use runs::{Attempt, RunId, SavedRun, Slot};
pub use settings::{Binding, Settings};

use crate::platform::Storage;
use crate::sim::{Day, PersonalBest, Ranking, Replay, Rules, Summary};
use edits::Edits;
use files::Files;
use json::Document;
use profile::Profile;
use replays::Replays;

const GHOST: &str = "ghost.replay";

/// Which of a board's two replays.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kept {
    Best,
    Last,
}

pub struct Store {
    files: Files,
    replays: Replays,
    ranking: Ranking,
    modes: &'static [&'static str],
    owned: Vec<runs::Owned>,
    /// What the released game's run in progress has become.
    migrated: Option<RunId>,
    /// It was not up to date when notices were last taken.
    was_behind: bool,
    /// From here on, what storage has refused so far.
    results: Vec<RunResult>,
    personal_bests: Vec<PersonalBest>,
    settings_edits: Edits,
    profile_edits: Edits,
}

struct RunResult {
    id: RunId,
    board: String,
    entry: Entry,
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
        let mut store = Self {
            files: Files::new(storage),
            replays: Replays::new::<R>(),
            ranking: R::RANKING,
            modes: R::MODES,
            owned: Vec::new(),
            migrated: None,
            was_behind: false,
            results: Vec::new(),
            personal_bests: Vec::new(),
            settings_edits: Edits::default(),
            profile_edits: Edits::default(),
        };
        store.migrate_the_released_run();
        store
    }

    /// What has gone wrong since the last call. Each problem is told once.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        let is_behind = !self.is_up_to_date();
        if std::mem::replace(&mut self.was_behind, is_behind) && !is_behind {
            self.release_claims();
            self.files.note_recovery();
        }
        self.files.take_notices()
    }

    /// Whether storage has taken everything.
    pub fn is_up_to_date(&self) -> bool {
        self.results.is_empty()
            && self.personal_bests.is_empty()
            && self.replays.unsaved().next().is_none()
            && self.settings_edits.are_stored()
            && self.profile_edits.are_stored()
    }

    /// Offers storage again what it has refused.
    pub fn retry(&mut self) {
        if self.is_up_to_date() {
            return;
        }
        let _lock = self.files.storage.lock();
        // First, so that a run which another window has taken is not written over.
        self.release_claims();
        self.replays.retry(&mut self.files);
        self.profile_edits.retry::<Profile>(&mut self.files);
        self.settings_edits.retry::<Settings>(&mut self.files);
        if !self.results.is_empty() || !self.personal_bests.is_empty() {
            self.save_records(true);
        }
        self.release_claims();
    }

    pub fn settings(&mut self) -> Settings {
        let _lock = self.files.storage.lock();
        self.settings_edits.read(&mut self.files)
    }

    /// Stores what differs, and leaves the rest as any other window has set it.
    pub fn change_settings(&mut self, before: &Settings, after: &Settings) {
        let _lock = self.files.storage.lock();
        self.settings_edits
            .write(&mut self.files, before, after, true);
    }

    pub fn records(&mut self) -> Records {
        let _lock = self.files.storage.lock();
        self.merged_records()
    }

    fn stored_records(&mut self) -> Records {
        let stored = self.files.load(Records::FILE, json::decode);
        stored.unwrap_or_default()
    }

    fn merged_records(&mut self) -> Records {
        let mut records = self.stored_records();
        for RunResult { id, board, entry } in &self.results {
            records.count(*id, board, *entry, self.ranking);
        }
        self.personal_bests
            .iter()
            .for_each(|personal_best| records.add_personal_best(personal_best));
        records
    }

    /// Only once a result is stored is its run dropped.
    fn save_records(&mut self, durable: bool) -> Records {
        let records = self.merged_records();
        let (bytes, parse) = (json::encode(&records), json::decode::<Records>);
        if self.files.save(Records::FILE, &bytes, parse, durable) {
            self.personal_bests.clear();
            for result in std::mem::take(&mut self.results) {
                self.remove_run(result.id);
            }
        }
        records
    }

    /// Stores those that are a best. `ghost` is the run to race from now on, if the feat of that name
    /// is one. It is called in mid-game, so it does not wait for the disk.
    pub fn save_personal_bests(
        &mut self,
        personal_bests: Vec<PersonalBest>,
        ghost: Option<(&str, &Replay)>,
    ) -> Records {
        let _lock = self.files.storage.lock();
        let records = self.merged_records();
        for personal_best in personal_bests
            .into_iter()
            .filter(|personal_best| records.is_beaten_by(personal_best))
        {
            if let Some((_, replay)) = ghost.filter(|ghost| ghost.0 == personal_best.name) {
                self.replays.write(&mut self.files, GHOST, replay, false);
            }
            self.personal_bests
                .retain(|older| older.name != personal_best.name);
            self.personal_bests.push(personal_best);
        }
        self.save_records(false)
    }

    pub fn ghost(&mut self) -> Option<Replay> {
        self.load_replay(GHOST)
    }

    /// Counts a run that has ended or been given up on the player's own `date`. `summary` is the
    /// replay's, unless the run outgrew its replay.
    pub fn finish(&mut self, id: RunId, replay: &Replay, summary: Summary, date: Day) -> Placing {
        let _lock = self.files.storage.lock();
        let (board, daily) = (board_name(replay.setup()), replay.setup().daily);
        let entry = Entry::new(summary, daily.unwrap_or(date));
        let best = self.merged_records().best(&board, self.ranking);
        let counts = !summary.assisted && id.slot != Slot::Unranked;
        let record = counts && entry.beats(best, self.ranking);
        // The replays go first: after a kill, the run is still there to be finished again.
        if record {
            let file = replay_file(&board, Kept::Best);
            self.replays.write_best(&mut self.files, &file, replay);
        }
        let file = replay_file(&board, Kept::Last);
        self.replays.write(&mut self.files, &file, replay, true);
        if counts {
            self.results.push(RunResult { id, board, entry });
            self.save_records(true);
            self.spend_the_day(id);
            self.end_run(id);
        } else {
            self.spend_the_day(id);
            self.remove_run(id);
        }
        Placing {
            record,
            best: if record { Some(entry) } else { best },
        }
    }

    pub fn replay(&mut self, board: &str, kept: Kept) -> Option<Replay> {
        self.load_replay(&replay_file(board, kept))
    }

    fn load_replay(&mut self, name: &str) -> Option<Replay> {
        let _lock = self.files.storage.lock();
        self.replays.read(&mut self.files, name)
    }

    pub fn crash(&self) -> Option<Crash> {
        Crash::load(&self.files.storage)
    }

    pub fn forget_crash(&self) {
        Crash::forget(&self.files.storage);
    }
}
