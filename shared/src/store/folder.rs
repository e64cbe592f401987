//! The data folder as this window sees it: what is stored, and on top what storage has refused.

use super::edits::Edits;
use super::files::Files;
use super::history::{History, HistoryChange};
use super::json::{self, Document};
use super::merge::{StoredBest, merge};
use super::profile::Profile;
use super::progress::Progress;
use super::records::{Entry, Records};
use super::replays::Replays;
use super::run_id::RunId;
use crate::platform::Storage;
use crate::sim::{BoardId, Modes, PersonalBest, Rules};

/// Callers hold the lock.
pub struct Folder {
    pub modes: Modes,
    pub files: Files,
    pub replays: Replays,
    pub settings_edits: Edits,
    pub profile_edits: Edits,
    /// Those that are not in `records.json` yet.
    pub results: Vec<RunResult>,
    pub personal_bests: Vec<PersonalBest>,
    pub imports: Vec<Records>,
    pub device: Option<String>,
    pub unsaved_progress: Option<Progress>,
    pub history_changes: Vec<HistoryChange>,
    stored_best: StoredBest,
    sync_history: SyncHistory,
}

/// [`History::sync`], which a game that keeps no history is built without.
type SyncHistory = fn(&mut Files, &mut Vec<HistoryChange>) -> History;

pub struct RunResult {
    pub id: RunId,
    pub board: BoardId,
    pub entry: Entry,
}

impl Folder {
    pub fn new<R: Rules>(storage: Storage, modes: Modes) -> Self {
        Self {
            modes,
            files: Files::new(storage),
            replays: Replays::new::<R>(modes),
            settings_edits: Edits::default(),
            profile_edits: Edits::default(),
            results: Vec::new(),
            personal_bests: Vec::new(),
            imports: Vec::new(),
            device: None,
            unsaved_progress: None,
            history_changes: Vec::new(),
            stored_best: R::stored_best,
            sync_history: match R::HISTORY {
                Some(_) => History::sync,
                None => |_, _| History::default(),
            },
        }
    }

    /// Whether storage has taken everything.
    pub fn is_up_to_date(&self) -> bool {
        !self.has_unsaved_records()
            && self.unsaved_progress.is_none()
            && self.history_changes.is_empty()
            && self.replays.unsaved().next().is_none()
            && self.settings_edits.are_stored()
            && self.profile_edits.are_stored()
    }

    pub fn has_unsaved_records(&self) -> bool {
        !self.results.is_empty()
            || !self.personal_bests.is_empty()
            || !self.imports.is_empty()
            || self.device.is_some()
    }

    pub fn has_unsaved_result(&self, id: RunId) -> bool {
        self.results.iter().any(|result| result.id == id)
    }

    pub fn stored_records(&mut self) -> Records {
        let stored = self.files.load(Records::FILE, json::decode);
        stored.unwrap_or_default()
    }

    pub fn records(&mut self) -> Records {
        let mut records = self.stored_records();
        for result in &self.results {
            records.count(result.id, result.board, result.entry);
        }
        for best in &self.personal_bests {
            records.add_personal_best(best);
        }
        records.device = records.device.or(self.device.clone());
        for other in &self.imports {
            merge(&mut records, other, self.modes, self.stored_best);
        }
        records
    }

    /// Returns the records, and the results that have now been stored.
    pub fn save_records(&mut self, durable: bool) -> (Records, Vec<RunResult>) {
        let records = self.records();
        let bytes = json::encode(&records);
        if !(self.files).save(Records::FILE, &bytes, json::decode::<Records>, durable) {
            return (records, Vec::new());
        }
        self.personal_bests.clear();
        self.imports.clear();
        self.device = None;
        (records, std::mem::take(&mut self.results))
    }

    pub fn progress(&mut self) -> Progress {
        let stored = self.files.load(Progress::FILE, json::decode);
        let mut progress: Progress = stored.unwrap_or_default();
        (self.unsaved_progress.iter()).for_each(|unsaved| progress.merge(unsaved));
        progress
    }

    /// Returns all of it.
    pub fn add_progress(&mut self, gains: &Progress, durable: bool) -> Progress {
        let mut progress = self.progress();
        progress.merge(gains);
        let bytes = json::encode(&progress);
        let decode = json::decode::<Progress>;
        let is_stored = self.files.save(Progress::FILE, &bytes, decode, durable);
        self.unsaved_progress = (!is_stored).then(|| progress.clone());
        progress
    }

    /// It also offers storage the changes that wait.
    pub fn history(&mut self) -> History {
        (self.sync_history)(&mut self.files, &mut self.history_changes)
    }

    pub fn profile(&mut self) -> Profile {
        self.profile_edits.read(&mut self.files)
    }

    /// A reply can come in mid-game, so it does not wait for the disk.
    pub fn edit_profile(&mut self, edit: &mut dyn FnMut(&mut Profile, &mut Self)) {
        let before = self.profile();
        let mut after = before.clone();
        edit(&mut after, self);
        self.profile_edits
            .write(&mut self.files, &before, &after, false);
    }
}
