//! The life of a run, from its first tick to its results.

use super::pages::{Command, Page};
use super::saved_runs::SavedRuns;
use super::screens::{Results, name_of_run};
use super::shell::App;
use super::stage::{Live, Watch};
use super::{Game, sounds, strings};
use crate::audio::Audio;
use crate::draw::Viewport;
use crate::platform;
use crate::sim::{Playback, Ranking, Rules, Setup, seconds};
use crate::store::{Entry, Placing, RunId, SavedRun, Slot, board_name};

/// At most this much of a run is lost when the game is killed.
const SAVE_EVERY: u32 = seconds(3.0);
/// How far a run that crashed on resuming is wound back.
const REWIND: u32 = seconds(10.0);
/// The end of a run plays out for this long before the results.
const ENDING: u32 = seconds(1.5);
/// With `--autoplay`, the next run starts this long after the last one ended.
const AUTOPLAY_REST: u32 = seconds(6.0);

impl<G: Game> App<G> {
    /// And the records, since another window may have changed both.
    pub fn read_saved_runs(&mut self) {
        self.records = self.store.records();
        self.saved = SavedRuns::read(&mut self.store, self.today);
    }

    /// The one that the title's Continue resumes.
    pub fn offered_run(&self) -> Option<&SavedRun> {
        self.saved.offer(self.settings.last_slot.as_deref())
    }

    pub fn best_for(&self, setup: &Setup) -> Option<Entry> {
        self.records.best(&board_name(setup), G::Rules::RANKING)
    }

    /// Puts `live` on the stage. The run that was there stays saved.
    pub fn play(&mut self, mut live: Live<G>) {
        self.leave_for_another_run();
        if G::GHOST.is_some() && live.pilot.is_none() && live.run.setup().content.is_empty() {
            live.ghost = self
                .rival
                .clone()
                .or_else(|| self.store.ghost())
                .and_then(|replay| Playback::start(replay).ok());
        }
        if live.pilot.is_none() {
            self.store.forget_crash();
            self.crashed.take_if(|crashed| crashed.0 == live.id);
            self.settings.last_slot = Some(live.id.slot.name().into());
        }
        let best = self.best_for(live.run.setup());
        live.to_beat = best.map(|best| best.score).filter(|&best| {
            G::Rules::RANKING == Ranking::HighestScore && live.run.rules().score() <= best
        });
        if self.controls.is_touch() {
            platform::immerse();
        }
        (self.stage.live, self.stage.watch) = (Some(live), None);
        self.controls.switch_toggles_off();
        self.claim_the_run_once_begun();
        self.save_run();
        self.pages.truncate(1);
        self.open(Page::Play);
        self.scene_changed();
    }

    fn leave_for_another_run(&mut self) {
        if let Some(live) = self.run_in_progress() {
            let name = name_of_run::<G>(live.id, live.run.setup());
            self.toasts.inform(strings::RUN_WAITS.with(name));
        }
        self.leave_the_run();
    }

    /// Saves it, and lets any window go on with it.
    pub fn leave_the_run(&mut self) {
        self.save_run();
        if let Some(live) = self.stage.live.take().filter(|live| live.is_claimed) {
            self.store.close_run(live.id);
        }
        if let Some(&Page::Resuming(id)) = self.pages.last() {
            self.store.close_run(id);
        }
    }

    /// The player's own run, from when it has begun until it ends.
    pub fn run_in_progress(&self) -> Option<&Live<G>> {
        let live = self.stage.live.as_ref();
        live.filter(|live| live.is_claimed && !live.is_over())
    }

    fn claim_the_run_once_begun(&mut self) {
        let live = self.stage.live.as_ref();
        let Some(live) = live.filter(|live| !live.is_claimed && live.has_begun()) else {
            return;
        };
        let mut id = live.id;
        if !self.store.begin_run(id) {
            id = self.stage.unranked_id();
            self.store.begin_run(id);
            self.toasts.inform(strings::ATTEMPT_TAKEN.get().into());
        }
        if let Some(live) = &mut self.stage.live {
            (live.id, live.is_claimed) = (id, true);
            if id.slot == Slot::Unranked {
                live.run.assist();
            }
        }
        self.save_run();
    }

    /// In a browser, another tab may go on with this one's run.
    pub fn let_go_of_a_taken_run(&mut self) {
        let is_taken = |live: &Live<G>| !self.store.owns(live.id);
        if self.run_in_progress().is_some_and(is_taken) {
            self.apply(Command::ToTitle);
            self.toasts.inform(strings::RUN_MOVED.get().into());
        }
    }

    fn save_personal_bests(&mut self) {
        let live = self.stage.live.as_ref().filter(|live| live.is_claimed);
        let Some(run) = live.map(|live| &live.run) else {
            return;
        };
        let mut personal_bests = crate::sim::personal_bests(run.rules());
        personal_bests.retain(|personal_best| self.records.is_beaten_by(personal_best));
        if !personal_bests.is_empty() && !run.is_assisted() {
            self.records = self
                .store
                .save_personal_bests(personal_bests, G::GHOST.zip(Some(&run.replay())));
        }
    }

    pub fn save_run(&mut self) {
        self.save_personal_bests();
        if let Some(live) = self.run_in_progress() {
            self.store.save_run(live.id, &live.run.replay());
        }
        if let Some(live) = &mut self.stage.live {
            live.saved_at = live.run.ticks();
            live.saved_as_assisted = live.run.is_assisted();
        }
    }

    pub fn pause(&mut self, until_mouse_returns: bool) {
        if self.stage.live.as_ref().is_some_and(|live| !live.is_over()) {
            self.save_run();
            self.open(Page::Pause {
                until_mouse_returns,
            });
        }
    }

    pub fn resume(&mut self, id: RunId) {
        let Some(replay) = self.store.open_run(id) else {
            self.read_saved_runs();
            return self.toasts.inform(strings::RUN_MOVED.get().into());
        };
        self.leave_for_another_run();
        self.options.autoplay = false;
        // At once, so that if resuming crashes, the next start knows which run it was.
        self.settings.last_slot = Some(id.slot.name().into());
        self.keep_settings();
        let end = replay.summary().ticks;
        let crashed = self.crashed.filter(|crashed| crashed.0 == id);
        let target = crashed.map_or(end, |(_, tick)| tick.min(end).saturating_sub(REWIND));
        self.pages.truncate(1);
        self.open(Page::Resuming(id));
        match Playback::start(replay) {
            Ok(playback) => self.stage.watch = Some(Watch::new(playback, Some(target))),
            Err(error) => self.abandon_replay(&error),
        }
    }

    /// Called after each frame's ticks.
    pub fn follow_the_run(&mut self, was_over: bool, viewport: &Viewport, audio: &mut Audio) {
        if let (&Page::Resuming(id), Some(watch)) = (self.page(), &self.stage.watch) {
            if watch.transport.seeking.is_none() {
                let mut run = watch.playback.to_run();
                if id.slot == Slot::Unranked {
                    run.assist();
                }
                self.pages.pop();
                self.play(Live {
                    is_claimed: true,
                    resumed_at: Some(run.ticks()),
                    ..Live::new(id, run)
                });
                self.pause(false);
            }
            return;
        }
        self.claim_the_run_once_begun();
        self.cheer_a_record(audio);
        let (Some(live), None) = (&self.stage.live, &self.stage.watch) else {
            return;
        };
        if !live.is_over() {
            // A kill must not undo a hint.
            let has_had_help = live.run.is_assisted() != live.saved_as_assisted;
            if G::clears(live.run.rules()) > live.clears {
                self.send_the_clear();
            } else if has_had_help || live.run.ticks() - live.saved_at >= SAVE_EVERY {
                self.save_run();
            }
        } else if !was_over {
            self.store_result();
        } else if live.ended_for >= ENDING && matches!(self.page(), Page::Play) {
            let results = Results::new(live, viewport);
            if live.placing.record {
                audio.play(&sounds::RECORD);
            }
            self.pages.truncate(1);
            self.open(Page::Results(results));
            self.ask_for_an_alias();
        } else if live.ended_for >= AUTOPLAY_REST && live.pilot.is_some() {
            self.apply(Command::Restart);
        }
    }

    /// In mid-run, as the score passes it.
    fn cheer_a_record(&mut self, audio: &mut Audio) {
        let Some(live) = &mut self.stage.live else {
            return;
        };
        let has_passed = live
            .to_beat
            .take_if(|best| live.run.rules().score() > *best)
            .is_some();
        if has_passed && !live.is_over() && live.is_claimed && !live.run.is_assisted() {
            self.toasts.inform(strings::NEW_RECORD.get().into());
            audio.play(&sounds::RECORD);
        }
    }

    fn send_the_run(&mut self) {
        let Some(live) = &mut self.stage.live else {
            return;
        };
        live.clears = G::clears(live.run.rules());
        if live.is_claimed || live.pilot.is_some() {
            let (id, replay, clears) = (live.id, live.run.replay(), live.clears);
            self.send_result(id, &replay, clears);
        }
    }

    fn send_the_clear(&mut self) {
        self.send_the_run();
        self.save_run();
        self.ask_for_an_alias();
    }

    fn store_result(&mut self) {
        self.save_personal_bests();
        self.send_the_run();
        let Some(Live {
            id,
            run,
            is_claimed,
            ..
        }) = &self.stage.live
        else {
            return;
        };
        let placing = if *is_claimed {
            self.store
                .finish(*id, &run.replay(), run.summary(), self.local_date)
        } else {
            Placing {
                record: false,
                best: self.best_for(run.setup()),
            }
        };
        self.stage
            .live
            .iter_mut()
            .for_each(|live| live.placing = placing);
        self.records = self.store.records();
    }
}
