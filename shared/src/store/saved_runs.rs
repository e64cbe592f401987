//! The runs in progress. Each has a file of its own, and belongs to the window that has claimed it.

use super::calendar::SET_BACK_DAYS;
use super::folder::Folder;
use super::run_id::{RunId, Slot};
use crate::platform::Claim;
use crate::sim::{Day, Replay};
use std::ops::RangeInclusive;

/// The one run in progress of the first release.
const RELEASED_FILE: &str = "run.replay";

pub struct SavedRun {
    pub id: RunId,
    pub replay: Replay,
    /// Another window has claimed it.
    pub is_open_elsewhere: bool,
}

/// What has become of a day's one ranked attempt.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Attempt {
    Unused,
    UnderWay,
    Spent,
    /// A later day has been played, so the clock has been set back.
    Passed,
}

impl SavedRun {
    pub fn can_be_resumed(&self) -> bool {
        !self.is_open_elsewhere || Claim::CAN_BE_TAKEN
    }
}

/// A run that this window has claimed.
struct Owned {
    id: RunId,
    claim: Claim,
    /// Once it is not, the claim lasts only until storage has taken all of the run.
    is_open: bool,
}

#[derive(Default)]
pub struct Claims {
    owned: Vec<Owned>,
    /// What the released game's run in progress has become.
    migrated: Option<RunId>,
}

pub struct SavedRuns<'a> {
    pub(super) folder: &'a mut Folder,
    pub(super) claims: &'a mut Claims,
}

impl SavedRuns<'_> {
    /// The longest first. Read afresh each time, since another window may have changed them.
    pub fn list(&mut self) -> Vec<SavedRun> {
        let _lock = self.folder.files.storage.lock();
        let mut names = self.folder.files.storage.list();
        names.extend(self.folder.replays.unsaved().map(Into::into));
        let mut runs: Vec<SavedRun> = Vec::new();
        for name in names {
            let id = RunId::of_file(&name, self.folder.modes.all);
            let Some(id) = id.filter(|id| runs.iter().all(|run| run.id != *id)) else {
                continue;
            };
            let Some(replay) = self.read(id) else {
                continue;
            };
            let ticks = replay.summary().ticks;
            let index = runs.partition_point(|run| run.replay.summary().ticks >= ticks);
            let run = SavedRun {
                id,
                replay,
                is_open_elsewhere: self.is_claimed_elsewhere(id),
            };
            runs.insert(index, run);
        }
        runs
    }

    /// Unless it has been counted, as it has if a kill came just before its file was removed.
    fn read(&mut self, id: RunId) -> Option<Replay> {
        if self.folder.has_unsaved_result(id) {
            return None;
        }
        if self.folder.stored_records().has_counted(id) {
            self.remove(id);
        }
        self.folder.replays.read(&mut self.folder.files, &id.file())
    }

    /// Its id comes from its contents, so doing this twice gives one run.
    pub(super) fn migrate_the_released_run(&mut self) {
        let _lock = self.folder.files.storage.lock();
        let Some(replay) = self
            .folder
            .replays
            .read(&mut self.folder.files, RELEASED_FILE)
        else {
            return;
        };
        let setup = replay.setup();
        let summary = replay.summary();
        let mode = self.folder.modes.find(&setup.mode);
        let mut id = RunId {
            slot: mode.map_or(Slot::Unranked, Slot::Mode),
            number: setup.seed ^ summary.checksum,
        };
        match setup.daily {
            _ if summary.assisted => id.slot = Slot::Unranked,
            Some(day) if self.has_ended_one(day.0..=day.0) => id.slot = Slot::Unranked,
            Some(day) => id = RunId::daily(day),
            None => {}
        }
        self.claims.migrated = Some(id);
        if self.read(id).is_none() && self.folder.files.exists(RELEASED_FILE) {
            self.folder
                .replays
                .write(&mut self.folder.files, &id.file(), &replay, true);
        }
        if self.folder.files.exists(&id.file()) {
            self.folder.files.remove(RELEASED_FILE);
        }
    }

    fn is_claimed_elsewhere(&self, id: RunId) -> bool {
        !self.owns(id) && self.folder.files.storage.is_claimed(&id.lock_file())
    }

    /// False once another window has taken it.
    pub fn owns(&self, id: RunId) -> bool {
        let is_it = |run: &Owned| run.id == id && run.claim.is_held();
        self.claims.owned.iter().any(is_it)
    }

    pub fn attempt(&mut self, day: Day) -> Attempt {
        let _lock = self.folder.files.storage.lock();
        self.read_attempt(day)
    }

    fn read_attempt(&mut self, day: Day) -> Attempt {
        let id = RunId::daily(day);
        if self.has_ended_one(day.0..=day.0) {
            Attempt::Spent
        } else if self.read(id).is_some() || self.is_claimed_elsewhere(id) {
            Attempt::UnderWay
        } else if self.has_ended_one(day.0 + 1..=day.0 + SET_BACK_DAYS) {
            Attempt::Passed
        } else {
            Attempt::Unused
        }
    }

    /// Whether the attempt of any of these days is over.
    fn has_ended_one(&mut self, mut days: RangeInclusive<u32>) -> bool {
        let last = self.folder.profile().last_daily;
        let assisted = self.folder.progress().assisted_days;
        let records = self.folder.records();
        days.any(|day| day == last || assisted.contains(&day) || records.has_played(Day(day)))
    }

    /// If the run that has ended was a day's attempt.
    pub(super) fn spend_the_day(&mut self, id: RunId) {
        if id.slot == Slot::Daily {
            let day = id.number as u32;
            self.folder
                .edit_profile(&mut |profile, _| profile.last_daily = day);
        }
    }

    /// Claims a new run. Returns false for a daily attempt that another window has begun first.
    pub fn begin(&mut self, id: RunId) -> bool {
        let _lock = self.folder.files.storage.lock();
        let is_free =
            id.slot != Slot::Daily || self.read_attempt(Day(id.number as u32)) == Attempt::Unused;
        is_free && self.claim(id)
    }

    /// Claims a saved run, unless another window has it or has ended it.
    pub fn open(&mut self, id: RunId) -> Option<Replay> {
        let _lock = self.folder.files.storage.lock();
        self.read(id).filter(|_| self.claim(id))
    }

    fn claim(&mut self, id: RunId) -> bool {
        self.claims.owned.retain(|run| run.id != id);
        let claim = self.folder.files.storage.claim(&id.lock_file());
        let owned = claim.map(|claim| Owned {
            id,
            claim,
            is_open: true,
        });
        owned.map(|owned| self.claims.owned.push(owned)).is_some()
    }

    /// It is saved every few seconds in mid-game, so it does not wait for the disk.
    pub fn save(&mut self, id: RunId, replay: &Replay) {
        let _lock = self.folder.files.storage.lock();
        if self.owns(id) {
            self.folder
                .replays
                .write(&mut self.folder.files, &id.file(), replay, false);
        }
    }

    /// Leaves it for any window to go on with.
    pub fn close(&mut self, id: RunId) {
        let owned = self.claims.owned.iter_mut().filter(|run| run.id == id);
        owned.for_each(|run| run.is_open = false);
        self.release_claims();
    }

    pub(super) fn release_claims(&mut self) {
        for run in std::mem::take(&mut self.claims.owned) {
            let file = run.id.file();
            let is_uncounted = self.folder.has_unsaved_result(run.id);
            let is_unsaved = self.folder.replays.unsaved().any(|unsaved| unsaved == file);
            // Another window could go on with its file, or take the day's attempt afresh.
            let is_at_risk =
                is_uncounted && (run.id.slot == Slot::Daily || self.folder.files.exists(&file));
            if !run.claim.is_held() {
                self.folder.replays.forget(&file);
            } else if run.is_open || is_unsaved || is_at_risk {
                self.claims.owned.push(run);
            }
        }
    }

    /// For a run that has ended. Its file stays until its result is stored.
    pub(super) fn end(&mut self, id: RunId) {
        self.folder.replays.forget(&id.file());
        self.close(id);
    }

    pub(super) fn remove(&mut self, id: RunId) {
        self.claims.owned.retain(|run| run.id != id);
        if self.claims.migrated == Some(id) {
            self.folder.files.remove(RELEASED_FILE);
        }
        self.folder
            .replays
            .remove(&mut self.folder.files, &id.file());
        self.folder.files.storage.remove(&id.lock_file());
    }

    /// For a run that reads well but no longer plays as it was recorded.
    pub fn set_aside(&mut self, id: RunId) {
        let _lock = self.folder.files.storage.lock();
        self.folder.files.give_up_on(&id.file());
        self.remove(id);
    }
}
