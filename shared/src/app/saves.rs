//! The player's files, as they were when they were last read.

use crate::i18n::Language;
use crate::platform::Storage;
use crate::sim::{Day, Modes, Rules, Setup};
use crate::store::{
    Attempt, Calendar, DayResult, DeckCard, Entry, History, Pick, Progress, Records, RunId,
    SavedRun, Settings, Slot, Store,
};

pub struct Saves {
    pub store: Store,
    pub modes: Modes,
    pub settings: Settings,
    stored_settings: Settings,
    /// From the command line, until the player chooses one.
    pub language_override: Option<Language>,
    /// Likewise, or from a run that is played again.
    pub pick_overrides: Vec<Pick>,
    pub records: Records,
    /// They have changed since challenges were last judged from them.
    pub has_new_records: bool,
    pub progress: Progress,
    pub calendar: Calendar,
    pub history: History,
    /// The history's cards that are not learnt yet.
    pub deck: Vec<DeckCard>,
    /// Those that can be continued, the longest first.
    pub runs: Vec<SavedRun>,
    /// Today's.
    pub attempt: Attempt,
    /// In UTC, which is what the daily run goes by.
    pub today: Day,
    /// What a record is dated with.
    pub local_date: Day,
}

impl Saves {
    pub fn open<R: Rules>(storage: Storage, modes: Modes, today: Day) -> Self {
        let mut store = Store::new::<R>(storage, modes);
        let settings = store.settings();
        let mut saves = Self {
            modes,
            stored_settings: settings.clone(),
            settings,
            language_override: None,
            pick_overrides: Vec::new(),
            records: Records::default(),
            has_new_records: false,
            progress: Progress::default(),
            calendar: Calendar::default(),
            history: History::default(),
            deck: Vec::new(),
            runs: Vec::new(),
            attempt: Attempt::Unused,
            today,
            local_date: today,
            store,
        };
        saves.reload();
        saves
    }

    /// Reads the records and the runs again, since another window may have changed them.
    pub fn reload(&mut self) {
        self.reload_records();
        self.runs = self.store.runs().list();
        self.attempt = self.store.runs().attempt(self.today);
    }

    pub fn reload_records(&mut self) {
        self.history = self.store.history();
        self.deck = self.history.waiting_cards();
        let records = self.store.records();
        let progress = self.store.progress();
        if records != self.records || progress != self.progress {
            self.calendar = Calendar::new(&records, &progress, self.modes);
            self.has_new_records = true;
            self.records = records;
            self.progress = progress;
        }
    }

    /// With the attempts that are under way, which keep a streak alive past midnight.
    pub fn calendar_so_far(&self) -> Calendar {
        let mut calendar = self.calendar.clone();
        for run in self.runs.iter().filter(|run| run.id.slot == Slot::Daily) {
            calendar.add(Day(run.id.number as u32), DayResult::UnderWay);
        }
        calendar
    }

    /// Returns whether they had changed.
    pub fn store_settings(&mut self) -> bool {
        let has_changed = self.settings != self.stored_settings;
        if has_changed {
            let before = std::mem::replace(&mut self.stored_settings, self.settings.clone());
            self.store.change_settings(&before, &self.settings);
        }
        has_changed
    }

    pub fn best_for(&self, setup: &Setup) -> Option<Entry> {
        self.records.best(self.modes.board_of(setup))
    }

    pub fn run(&self, id: RunId) -> Option<&SavedRun> {
        self.runs.iter().find(|run| run.id == id)
    }

    pub fn resumable_runs(&self) -> impl Iterator<Item = &SavedRun> {
        self.runs.iter().filter(|run| run.can_be_resumed())
    }

    /// The one that a new run would replace. What another window has open is that window's to end.
    pub fn run_in_slot(&self, slot: Slot) -> Option<&SavedRun> {
        let is_it = |run: &&SavedRun| run.id.slot == slot && !run.is_open_elsewhere;
        self.runs.iter().find(is_it)
    }

    /// The one that the title's Continue resumes: that of the slot last played, or else any.
    pub fn offered_run(&self) -> Option<&SavedRun> {
        let slot = self.settings.last_slot.as_deref();
        self.resumable_runs()
            .min_by_key(|run| (Some(run.id.slot.name()) != slot, run.is_open_elsewhere))
    }

    pub fn offer_first(&mut self, slot: Slot) {
        self.settings.last_slot = Some(slot.name().into());
    }
}
