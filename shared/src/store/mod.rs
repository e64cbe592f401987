//! What a game keeps: settings, records, progress, history, replays, runs and its online profile.
//!
//! Other windows share the files, so each is read afresh under a lock before it is changed. What
//! storage refuses still counts, and waits in memory for `retry`. `docs/formats.md` has the files.

mod calendar;
mod career;
mod crash;
mod deck;
mod edits;
mod export;
mod files;
mod folder;
mod history;
pub mod json;
mod merge;
mod outbox;
mod past_games;
mod profile;
mod progress;
mod records;
mod replays;
mod run_id;
mod saved_runs;
mod settings;
#[cfg(test)]
mod tests;
mod transfer;

pub use calendar::{Calendar, DayResult};
pub use career::career;
pub use crash::Crash;
pub use deck::DeckCard;
pub use export::Export;
pub use files::Notice;
pub use history::{History, HistoryChange};
pub use past_games::PastGame;
pub use profile::is_token;
pub use progress::Progress;
pub use records::{Board, Entry, Named, Placing, Records};
pub use replays::ReplayKind;
pub use run_id::{RunId, Slot};
pub use saved_runs::{Attempt, SavedRun};
pub use settings::{Binding, Pick, Settings};

use crate::platform::Storage;
use crate::sim::{BoardId, Day, Modes, PersonalBest, Ranking, Replay, Rules, Summary};
use folder::{Folder, RunResult};
use outbox::Outbox;
use profile::Profile;
use replays::{GHOST_FILE, replay_file};
use saved_runs::{Claims, SavedRuns};
use transfer::Transfer;

pub struct Store {
    folder: Folder,
    claims: Claims,
    /// It was not up to date when notices were last taken.
    was_behind: bool,
}

impl Store {
    pub fn new<R: Rules>(storage: Storage, modes: Modes) -> Self {
        let mut store = Self {
            folder: Folder::new::<R>(storage, modes),
            claims: Claims::default(),
            was_behind: false,
        };
        store.runs().migrate_the_released_run();
        store
    }

    pub fn runs(&mut self) -> SavedRuns<'_> {
        SavedRuns {
            folder: &mut self.folder,
            claims: &mut self.claims,
        }
    }

    pub fn outbox<'a>(&'a mut self, server: &'a str) -> Outbox<'a> {
        Outbox {
            folder: &mut self.folder,
            server,
        }
    }

    /// What it changes in the records is stored by the next [`retry`](Self::retry).
    pub fn transfer(&mut self) -> Transfer<'_> {
        Transfer(&mut self.folder)
    }

    /// What has gone wrong since the last call. Each problem is told once.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        let is_behind = !self.is_up_to_date();
        if std::mem::replace(&mut self.was_behind, is_behind) && !is_behind {
            self.runs().release_claims();
            self.folder.files.note_recovery();
        }
        self.folder.files.take_notices()
    }

    /// Whether storage has taken everything.
    pub fn is_up_to_date(&self) -> bool {
        self.folder.is_up_to_date()
    }

    /// Offers storage again what it has refused.
    pub fn retry(&mut self) {
        if self.is_up_to_date() {
            return;
        }
        let _lock = self.folder.files.storage.lock();
        // First, so that a run which another window has taken is not written over.
        self.runs().release_claims();
        let folder = &mut self.folder;
        folder.replays.retry(&mut folder.files);
        folder.profile_edits.retry::<Profile>(&mut folder.files);
        folder.settings_edits.retry::<Settings>(&mut folder.files);
        if folder.unsaved_progress.is_some() {
            folder.add_progress(&Progress::default(), true);
        }
        if !folder.history_changes.is_empty() {
            folder.history();
        }
        if folder.has_unsaved_records() {
            self.save_records(true);
        }
        self.runs().release_claims();
    }

    pub fn settings(&mut self) -> Settings {
        let _lock = self.folder.files.storage.lock();
        self.folder.settings_edits.read(&mut self.folder.files)
    }

    /// Stores what differs, and leaves the rest as any other window has set it.
    pub fn change_settings(&mut self, before: &Settings, after: &Settings) {
        let _lock = self.folder.files.storage.lock();
        let folder = &mut self.folder;
        (folder.settings_edits).write(&mut folder.files, before, after, true);
    }

    pub fn profile(&mut self) -> Profile {
        let _lock = self.folder.files.storage.lock();
        self.folder.profile()
    }

    pub fn edit_profile(&mut self, edit: &mut dyn FnMut(&mut Profile)) {
        let _lock = self.folder.files.storage.lock();
        self.folder.edit_profile(&mut |profile, _| edit(profile));
    }

    pub fn records(&mut self) -> Records {
        let _lock = self.folder.files.storage.lock();
        self.folder.records()
    }

    pub fn progress(&mut self) -> Progress {
        let _lock = self.folder.files.storage.lock();
        self.folder.progress()
    }

    /// Returns all of it. It is called in mid-game, so it does not wait for the disk.
    pub fn add_progress(&mut self, gains: &Progress) -> Progress {
        let _lock = self.folder.files.storage.lock();
        self.folder.add_progress(gains, false)
    }

    /// It is empty in a game that keeps none.
    pub fn history(&mut self) -> History {
        let _lock = self.folder.files.storage.lock();
        self.folder.history()
    }

    pub fn change_history(&mut self, change: HistoryChange) {
        self.folder.history_changes.push(change);
        self.history();
    }

    /// Only once a result is stored is its run dropped.
    fn save_records(&mut self, durable: bool) -> Records {
        let (records, stored) = self.folder.save_records(durable);
        for result in stored {
            self.runs().remove(result.id);
        }
        records
    }

    /// Stores those that beat the records. `ghost` is the run to race from now on, if the best of
    /// that name is among them. It is called in mid-game, so it does not wait for the disk.
    pub fn save_personal_bests(
        &mut self,
        bests: Vec<PersonalBest>,
        ghost: Option<(&str, &Replay)>,
    ) -> Records {
        let _lock = self.folder.files.storage.lock();
        let folder = &mut self.folder;
        let records = folder.records();
        for best in bests.into_iter().filter(|best| records.is_beaten_by(best)) {
            if let Some((_, replay)) = ghost.filter(|ghost| ghost.0 == best.name) {
                (folder.replays).write(&mut folder.files, GHOST_FILE, replay, false);
            }
            folder.personal_bests.retain(|old| old.name != best.name);
            folder.personal_bests.push(best);
        }
        self.save_records(false)
    }

    pub fn ghost(&mut self) -> Option<Replay> {
        self.load_replay(GHOST_FILE)
    }

    /// Counts a run that has ended or been given up on the player's own `date`. `summary` is the
    /// replay's, unless the run outgrew its replay.
    pub fn finish(&mut self, id: RunId, replay: &Replay, summary: Summary, date: Day) -> Placing {
        let _lock = self.folder.files.storage.lock();
        let folder = &mut self.folder;
        let board = folder.modes.board_of(replay.setup());
        let entry = Entry::new(summary, board.day.unwrap_or(date));
        let best = folder.records().best(board);
        let counts =
            !summary.assisted && id.slot != Slot::Unranked && board.ranking() != Ranking::Unranked;
        let record = counts && entry.beats(best, board.ranking());
        // The replays go first: after a kill, the run is still there to be finished again.
        if record {
            let file = replay_file(board, ReplayKind::Best);
            folder.replays.write_best(&mut folder.files, &file, replay);
        }
        let file = replay_file(board, ReplayKind::Last);
        folder.replays.write(&mut folder.files, &file, replay, true);
        if counts {
            folder.results.push(RunResult { id, board, entry });
            self.save_records(true);
            self.runs().spend_the_day(id);
            self.runs().end(id);
        } else {
            if id.slot == Slot::Daily {
                let mut gains = Progress::default();
                gains.assisted_days.push(entry.day);
                folder.add_progress(&gains, true);
            }
            self.runs().spend_the_day(id);
            self.runs().remove(id);
        }
        Placing {
            record,
            best: if record { Some(entry) } else { best },
        }
    }

    /// Whether the result would be shown on a board.
    pub fn ranks(&self, replay: &Replay) -> bool {
        let board = self.folder.modes.board_of(replay.setup());
        records::rank_key(replay.summary(), board.ranking()).is_some()
    }

    pub fn replay(&mut self, board: BoardId, kept: ReplayKind) -> Option<Replay> {
        self.load_replay(&replay_file(board, kept))
    }

    fn load_replay(&mut self, name: &str) -> Option<Replay> {
        let _lock = self.folder.files.storage.lock();
        self.folder.replays.read(&mut self.folder.files, name)
    }

    pub fn crash(&self) -> Option<Crash> {
        Crash::load(&self.folder.files.storage)
    }

    pub fn forget_crash(&self) {
        Crash::forget(&self.folder.files.storage);
    }
}
