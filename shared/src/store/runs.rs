//! The runs in progress. Each has a file of its own, and belongs to the window that has claimed it.

use super::{Profile, Store};
use crate::online::daily_board;
use crate::platform::Claim;
use crate::sim::{Day, Replay};
use std::fmt;

/// The one run in progress of the first release.
const RELEASED_FILE: &str = "run.replay";

/// A new run takes the place of the saved run in its own slot, and of no other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slot {
    Mode(&'static str),
    /// A day's ranked attempt.
    Daily,
    /// A take-over, a chosen seed, a file, or practice on the daily run.
    Unranked,
}

/// Names a run from its start until it has been counted. It displays as `run-classic-7`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RunId {
    pub slot: Slot,
    /// The day of a daily attempt, and otherwise random.
    pub number: u64,
}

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
}

impl Slot {
    /// As it is stored.
    pub fn name(self) -> &'static str {
        match self {
            Self::Mode(mode) => mode,
            Self::Daily => "daily",
            Self::Unranked => "unranked",
        }
    }
}

impl RunId {
    pub fn daily(day: Day) -> Self {
        Self {
            slot: Slot::Daily,
            number: day.0.into(),
        }
    }

    fn of_file(file: &str, modes: &[&'static str]) -> Option<Self> {
        let name = file.strip_suffix(".bak").unwrap_or(file);
        let name = name.strip_prefix("run-")?.strip_suffix(".replay")?;
        let (slot, number) = name.rsplit_once('-')?;
        let slots = modes.iter().map(|mode| Slot::Mode(mode));
        let mut slots = slots.chain([Slot::Daily, Slot::Unranked]);
        Some(Self {
            slot: slots.find(|it| it.name() == slot)?,
            number: number.parse().ok()?,
        })
    }

    fn file(self) -> String {
        format!("{self}.replay")
    }

    fn lock_file(self) -> String {
        format!("{self}.lock")
    }
}

impl fmt::Display for RunId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "run-{}-{}", self.slot.name(), self.number)
    }
}

impl SavedRun {
    pub fn can_be_resumed(&self) -> bool {
        !self.is_open_elsewhere || Claim::CAN_BE_TAKEN
    }
}

/// A run that this window has claimed.
pub(super) struct Owned {
    id: RunId,
    claim: Claim,
    /// Once it is not, the claim lasts only until storage has taken all of the run.
    is_open: bool,
}

impl Store {
    /// The longest first. Read afresh each time, since another window may have changed them.
    pub fn saved_runs(&mut self) -> Vec<SavedRun> {
        let _lock = self.files.storage.lock();
        let mut names = self.files.storage.list();
        names.extend(self.replays.unsaved().map(Into::into));
        let mut runs: Vec<SavedRun> = Vec::new();
        for name in names {
            let id = RunId::of_file(&name, self.modes);
            let Some(id) = id.filter(|id| runs.iter().all(|run| run.id != *id)) else {
                continue;
            };
            let Some(replay) = self.read_run(id) else {
                continue;
            };
            let ticks = replay.summary().ticks;
            let place = runs.partition_point(|run| run.replay.summary().ticks >= ticks);
            let run = SavedRun {
                id,
                replay,
                is_open_elsewhere: self.is_claimed_elsewhere(id),
            };
            runs.insert(place, run);
        }
        runs
    }

    /// Unless it has been counted, as it has if a kill came just before its file was removed.
    fn read_run(&mut self, id: RunId) -> Option<Replay> {
        if self.results.iter().any(|result| result.id == id) {
            return None;
        }
        if self.stored_records().has_counted(id) {
            self.remove_run(id);
        }
        self.replays.read(&mut self.files, &id.file())
    }

    /// Its id comes from its contents, so doing this twice gives one run.
    pub(super) fn migrate_the_released_run(&mut self) {
        let _lock = self.files.storage.lock();
        let Some(replay) = self.replays.read(&mut self.files, RELEASED_FILE) else {
            return;
        };
        let (setup, summary) = (replay.setup(), replay.summary());
        let mode = self.modes.iter().find(|&&mode| mode == setup.mode);
        let mut id = RunId {
            slot: mode.map_or(Slot::Unranked, |mode| Slot::Mode(mode)),
            number: setup.seed ^ summary.checksum,
        };
        match setup.daily {
            _ if summary.assisted => id.slot = Slot::Unranked,
            Some(day) if self.is_spent(day) => id.slot = Slot::Unranked,
            Some(day) => id = RunId::daily(day),
            None => {}
        }
        self.migrated = Some(id);
        if self.read_run(id).is_none() && self.files.exists(RELEASED_FILE) {
            self.replays
                .write(&mut self.files, &id.file(), &replay, true);
        }
        if self.files.exists(&id.file()) {
            self.files.remove(RELEASED_FILE);
        }
    }

    fn is_claimed_elsewhere(&self, id: RunId) -> bool {
        !self.owns(id) && self.files.storage.is_claimed(&id.lock_file())
    }

    /// False once another window has taken it.
    pub fn owns(&self, id: RunId) -> bool {
        let is_it = |run: &Owned| run.id == id && run.claim.is_held();
        self.owned.iter().any(is_it)
    }

    pub fn attempt(&mut self, day: Day) -> Attempt {
        let _lock = self.files.storage.lock();
        self.read_attempt(day)
    }

    fn read_attempt(&mut self, day: Day) -> Attempt {
        let id = RunId::daily(day);
        if self.is_spent(day) {
            Attempt::Spent
        } else if self.read_run(id).is_some() || self.is_claimed_elsewhere(id) {
            Attempt::UnderWay
        } else {
            Attempt::Unused
        }
    }

    fn is_spent(&mut self, day: Day) -> bool {
        let profile: Profile = self.profile_edits.read(&mut self.files);
        let board = daily_board(day);
        profile.last_daily == day.0 || self.merged_records().board(&board).is_some()
    }

    /// Claims a new run. Returns false for a daily attempt that another window has begun first.
    pub fn begin_run(&mut self, id: RunId) -> bool {
        let _lock = self.files.storage.lock();
        let is_free =
            id.slot != Slot::Daily || self.read_attempt(Day(id.number as u32)) == Attempt::Unused;
        is_free && self.claim(id)
    }

    /// Claims a saved run, unless another window has it or has ended it.
    pub fn open_run(&mut self, id: RunId) -> Option<Replay> {
        let _lock = self.files.storage.lock();
        self.read_run(id).filter(|_| self.claim(id))
    }

    fn claim(&mut self, id: RunId) -> bool {
        self.owned.retain(|run| run.id != id);
        let claim = self.files.storage.claim(&id.lock_file());
        let owned = claim.map(|claim| Owned {
            id,
            claim,
            is_open: true,
        });
        owned.map(|owned| self.owned.push(owned)).is_some()
    }

    /// It is saved every few seconds in mid-game, so it does not wait for the disk.
    pub fn save_run(&mut self, id: RunId, replay: &Replay) {
        let _lock = self.files.storage.lock();
        if self.owns(id) {
            self.replays
                .write(&mut self.files, &id.file(), replay, false);
        }
    }

    /// Leaves it for any window to go on with.
    pub fn close_run(&mut self, id: RunId) {
        let owned = self.owned.iter_mut().filter(|run| run.id == id);
        owned.for_each(|run| run.is_open = false);
        self.release_claims();
    }

    pub(super) fn release_claims(&mut self) {
        for run in std::mem::take(&mut self.owned) {
            let file = run.id.file();
            let is_uncounted = self.results.iter().any(|result| result.id == run.id);
            let is_unsaved = self.replays.unsaved().any(|unsaved| unsaved == file);
            // Another window could go on with its file, or take the day's attempt afresh.
            let is_at_risk =
                is_uncounted && (run.id.slot == Slot::Daily || self.files.exists(&file));
            if !run.claim.is_held() {
                self.replays.forget(&file);
            } else if run.is_open || is_unsaved || is_at_risk {
                self.owned.push(run);
            }
        }
    }

    /// For a run that has ended. Its file stays until its result is stored.
    pub(super) fn end_run(&mut self, id: RunId) {
        self.replays.forget(&id.file());
        self.close_run(id);
    }

    pub(super) fn remove_run(&mut self, id: RunId) {
        self.owned.retain(|run| run.id != id);
        if self.migrated == Some(id) {
            self.files.remove(RELEASED_FILE);
        }
        self.replays.remove(&mut self.files, &id.file());
        self.files.storage.remove(&id.lock_file());
    }

    /// For a run that reads well but no longer plays as it was recorded.
    pub fn set_run_aside(&mut self, id: RunId) {
        let _lock = self.files.storage.lock();
        self.files.give_up_on(&id.file());
        self.remove_run(id);
    }
}
