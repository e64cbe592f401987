//! The runs that can be continued, and the one of them that the title offers.

use crate::sim::Day;
use crate::store::{Attempt, RunId, SavedRun, Slot, Store};

/// As they were when they were last read.
pub struct SavedRuns {
    pub all: Vec<SavedRun>,
    /// Today's.
    pub attempt: Attempt,
}

impl SavedRuns {
    pub fn read(store: &mut Store, today: Day) -> Self {
        Self {
            all: store.saved_runs(),
            attempt: store.attempt(today),
        }
    }

    pub fn get(&self, id: RunId) -> Option<&SavedRun> {
        self.all.iter().find(|run| run.id == id)
    }

    pub fn resumable(&self) -> impl Iterator<Item = &SavedRun> {
        self.all.iter().filter(|run| run.can_be_resumed())
    }

    /// The one that a new run would replace. What another window has open is that window's to end.
    pub fn in_slot(&self, slot: Slot) -> Option<&SavedRun> {
        let is_it = |run: &&SavedRun| run.id.slot == slot && !run.is_open_elsewhere;
        self.all.iter().find(is_it)
    }

    /// That of the slot named, or else any.
    pub fn offer(&self, slot: Option<&str>) -> Option<&SavedRun> {
        self.resumable()
            .min_by_key(|run| (Some(run.id.slot.name()) != slot, run.is_open_elsewhere))
    }
}
