//! A run from its first tick to its result: claiming it, saving it and counting it.

use super::challenges::Tracker;
use super::crash_guard::{FRAGILE_TICKS, RESUMED_TICK};
use super::history;
use super::levels::{course_of, level_of};
use super::messages::{Env, SessionEvent};
use super::playable::{Events, Input, Playable};
use super::replay_player::SEEK_SLICE;
use crate::app::saves::Saves;
use crate::app::strings;
use crate::sim::{self, Outcome, Pilot, Playback, Random, Ranking, Replay, Rules, Run, seconds};
use crate::store::{Placing, Progress, ReplayKind, RunId, Slot};

/// At most this much of a run is lost when the game is killed.
const SAVE_EVERY: u32 = seconds(3.0);
/// A daily run with no points can be started again for this long.
const FALSE_START: u32 = seconds(3.0);
/// The end of a run plays out for this long before the results.
const ENDING: u32 = seconds(1.5);
/// A level has played out its own by then.
const LEVEL_ENDING: u32 = seconds(0.2);
/// These results hide nothing, but the last move should be seen before the board makes room.
const DOCKED_LEVEL_ENDING: u32 = seconds(0.7);
/// With `--autoplay`, the next run starts this long after the last one ended.
const AUTOPLAY_REST: u32 = seconds(6.0);

pub struct LiveRun<G: Playable> {
    pub id: RunId,
    pub run: Run<G::Rules>,
    /// With `--autoplay`. Such a run stores nothing.
    pub pilot: Option<G::Pilot>,
    /// This window has claimed it, and from then on saves and counts it.
    pub is_claimed: bool,
    /// Known once it has ended.
    pub placing: Option<Placing>,
    pub challenges: Tracker,
    ghost: Option<Playback<G::Rules>>,
    saved_at: u32,
    was_saved_as_assisted: bool,
    resumed_at: Option<u32>,
    ticks_since_end: u32,
    has_reported_end: bool,
    reported_clears: Option<u32>,
    /// The record, until the score has passed it.
    score_to_beat: Option<u64>,
}

/// What a daily run counts as.
#[derive(Clone, Copy, PartialEq)]
pub enum DailyStatus {
    /// It will be the day's attempt, once the player does something.
    NotBegun,
    Attempt,
    Practice,
}

pub fn unranked_id(random: &mut Random) -> RunId {
    RunId {
        slot: Slot::Unranked,
        number: random.seed(),
    }
}

impl<G: Playable> LiveRun<G> {
    pub fn new(id: RunId, mut run: Run<G::Rules>) -> Self {
        if id.slot == Slot::Unranked {
            run.assist();
        }
        Self {
            id,
            pilot: None,
            is_claimed: false,
            placing: None,
            challenges: Tracker::default(),
            ghost: None,
            saved_at: run.ticks(),
            was_saved_as_assisted: false,
            resumed_at: None,
            ticks_since_end: 0,
            has_reported_end: false,
            reported_clears: G::clears(run.rules()),
            score_to_beat: None,
            run,
        }
    }

    /// For a saved run that this window has claimed already.
    pub fn resumed(id: RunId, run: Run<G::Rules>) -> Self {
        Self {
            is_claimed: true,
            resumed_at: Some(run.ticks()),
            ..Self::new(id, run)
        }
    }

    /// Finds the ghost and the record that it is played against.
    pub fn load_rivals(&mut self, rival: Option<&Replay>, saves: &mut Saves) {
        let setup = self.run.setup();
        if G::GHOST.is_some() && self.pilot.is_none() && setup.content.is_empty() {
            let modes = saves.modes;
            let ghost = rival
                .cloned()
                .or_else(|| match course_of::<G>(setup, modes) {
                    // The daily runs share one best, which may be another day's.
                    Some(board) => (saves.store.replay(board, ReplayKind::Best))
                        .filter(|best| modes.board_of(best.setup()) == board),
                    None => saves.store.ghost(),
                });
            self.ghost = ghost.and_then(|replay| Playback::start(replay).ok());
        }
        let is_by_score = saves.modes.board_of(setup).ranking() == Ranking::HighestScore;
        let best = saves.best_for(setup).map(|best| best.score);
        self.score_to_beat = best.filter(|&best| is_by_score && self.run.rules().score() <= best);
    }

    pub fn is_over(&self) -> bool {
        self.run.rules().outcome() != Outcome::Unfinished
    }

    /// Whether it is the player's own, has begun and has not ended.
    pub fn is_in_progress(&self) -> bool {
        self.is_claimed && !self.is_over()
    }

    pub fn is_due_to_restart(&self) -> bool {
        self.pilot.is_some() && self.ticks_since_end >= AUTOPLAY_REST
    }

    pub fn daily_status(&self) -> Option<DailyStatus> {
        self.run.setup().daily.map(|_| match self.id.slot {
            Slot::Daily if self.is_claimed => DailyStatus::Attempt,
            Slot::Daily => DailyStatus::NotBegun,
            _ => DailyStatus::Practice,
        })
    }

    /// Whether there is anything to save, to count or to give up. A day's attempt is not spent by a
    /// false start.
    fn has_begun(&self) -> bool {
        let Self { id, run, .. } = self;
        // A level's score is its time.
        let has_points = run.rules().score() > 0 && !self.is_of_the_campaign();
        let has_got_going = has_points || run.ticks() > FALSE_START || self.is_over();
        self.pilot.is_none()
            && run.rules().has_begun()
            && (id.slot != Slot::Daily || (run.has_input() && has_got_going))
    }

    pub fn tick(&mut self, player: impl FnOnce(&G::Rules) -> Input<G>, events: &mut Events<G>) {
        let tick = self.run.ticks();
        let is_fragile = self.resumed_at.is_some_and(|at| tick < at + FRAGILE_TICKS);
        RESUMED_TICK.set(is_fragile.then_some(tick));
        if self.is_over() {
            self.ticks_since_end += 1;
            return;
        }
        let input = match &mut self.pilot {
            Some(pilot) => pilot.steer(self.run.rules()),
            None => player(self.run.rules()),
        };
        self.run.tick(input, events);
        if self.pilot.is_none() && !self.run.is_assisted() {
            self.challenges.watch(&self.run, events);
        }
    }

    /// Shows `race` the ghost at the tick just played. After a resume it is missing until it has
    /// caught up.
    pub fn show_ghost(&mut self, race: impl FnOnce(Option<&G::Rules>)) {
        if G::GHOST.is_some() && self.ticks_since_end == 0 {
            let tick = self.run.ticks();
            race(self.ghost.as_mut().and_then(|ghost| {
                let is_level =
                    ghost.seek(tick, SEEK_SLICE / 10) == Ok(true) && ghost.tick() == tick;
                is_level.then(|| ghost.rules())
            }));
        }
    }

    pub fn claim_once_begun(&mut self, random: &mut Random, env: &mut Env) {
        if self.is_claimed || !self.has_begun() {
            return;
        }
        if !env.saves.store.runs().begin(self.id) {
            self.id = unranked_id(random);
            self.run.assist();
            env.saves.store.runs().begin(self.id);
            env.inform(strings::ATTEMPT_TAKEN);
        }
        self.is_claimed = true;
        self.save(env.saves);
    }

    pub fn save(&mut self, saves: &mut Saves) {
        self.save_personal_bests(saves);
        self.challenges.save::<G::Rules>(saves);
        if self.is_in_progress() {
            saves.store.runs().save(self.id, &self.run.replay());
        }
        self.saved_at = self.run.ticks();
        self.was_saved_as_assisted = self.run.is_assisted();
    }

    fn save_personal_bests(&self, saves: &mut Saves) {
        if !self.is_claimed || self.run.is_assisted() {
            return;
        }
        let mut bests = sim::personal_bests(self.run.rules());
        bests.retain(|best| saves.records.is_beaten_by(best));
        if !bests.is_empty() {
            let replay = self.run.replay();
            let ghost = G::GHOST.zip(Some(&replay));
            // Not a reload, which would rebuild the calendar in mid-game.
            saves.records = saves.store.save_personal_bests(bests, ghost);
        }
    }

    /// Saves, counts and reports what a frame's ticks have brought about.
    pub fn after_ticks(&mut self, env: &mut Env) {
        let score = self.run.rules().score();
        let has_passed = self.score_to_beat.take_if(|best| score > *best).is_some();
        if has_passed && self.is_in_progress() && !self.run.is_assisted() {
            env.report(SessionEvent::RecordPassed);
        }
        if !self.is_over() {
            self.save_if_due(env);
        } else if self.placing.is_none() {
            self.finish(env);
        } else if self.ticks_since_end >= self.ending() && !self.has_reported_end {
            self.has_reported_end = true;
            env.report(SessionEvent::RunEnded);
        }
    }

    fn is_of_the_campaign(&self) -> bool {
        G::LEVELS.is_some_and(|levels| self.run.setup().plays(levels.mode))
    }

    fn ending(&self) -> u32 {
        match G::LEVELS.filter(|_| self.is_of_the_campaign()) {
            Some(levels) if levels.has_docked_results => DOCKED_LEVEL_ENDING,
            Some(_) => LEVEL_ENDING,
            None => ENDING,
        }
    }

    fn save_if_due(&mut self, env: &mut Env) {
        // A kill must not undo a hint.
        let has_had_help = self.run.is_assisted() != self.was_saved_as_assisted;
        if G::clears(self.run.rules()) > self.reported_clears {
            self.report_result(env);
            self.save(env.saves);
            env.report(SessionEvent::Cleared);
        } else if has_had_help || self.run.ticks() - self.saved_at >= SAVE_EVERY {
            self.save(env.saves);
        } else if level_of::<G>(self.run.setup()).is_some() {
            // A level's are rare finds, which a kill must not undo either.
            self.save_personal_bests(env.saves);
        }
    }

    fn report_result(&mut self, env: &mut Env) {
        self.reported_clears = G::clears(self.run.rules());
        if self.is_claimed || self.pilot.is_some() {
            env.report(SessionEvent::Result {
                id: self.id,
                replay: self.run.replay(),
                clears: self.reported_clears,
            });
        }
    }

    /// Help from inside the rules leaves a run in its mode's slot, and no other help does.
    fn open_the_next_level(&self, saves: &mut Saves) {
        if let (Some(levels), Some(index)) = (G::LEVELS, level_of::<G>(self.run.setup()))
            && let Some(challenge) = levels.challenge
            && self.id.slot == Slot::Mode(levels.mode)
            && self.run.rules().outcome() == Outcome::Won
        {
            let mut gains = Progress::default();
            gains.reach(challenge, index as u32 + 1, false);
            saves.progress = saves.store.add_progress(&gains);
        }
    }

    fn finish(&mut self, env: &mut Env) {
        self.open_the_next_level(env.saves);
        self.save_personal_bests(env.saves);
        self.challenges.save::<G::Rules>(env.saves);
        self.report_result(env);
        let Self { id, run, .. } = self;
        let saves = &mut *env.saves;
        self.placing = Some(if self.is_claimed {
            let replay = run.replay();
            history::remember(*id, &replay, run.summary(), Some(run.rules()), saves);
            (saves.store).finish(*id, &replay, run.summary(), saves.local_date)
        } else {
            Placing {
                record: false,
                best: saves.best_for(run.setup()),
            }
        });
        saves.reload();
    }
}
