//! Starting a run, and asking first if that would end another which the player may want.

use super::pages::{Command, Page, Request, Source};
use super::screens::Question;
use super::shell::App;
use super::stage::Live;
use super::{Game, strings};
use crate::sim::{Replay, ReplayError, Rules, Run, Setup, Summary, seconds};
use crate::store::{Attempt, RunId, Slot};

/// A run that has lasted this long is not given up by one press.
pub const WORTH_A_QUESTION: u32 = seconds(15.0);

impl<G: Game> App<G> {
    pub fn start_the_choice(&mut self) {
        let choice = self.modes.choice;
        match self.level.clone().filter(|level| level.0 == choice) {
            Some((_, content)) => self.start(Source::file(choice, content)),
            None if G::needs_setup(choice) && !self.options.autoplay => {
                self.open(Page::Setup(choice))
            }
            None => self.start(Source::mode(choice, Vec::new())),
        }
    }

    /// A mode's key, in a run: it goes back to that mode's saved run, if there is one.
    pub fn switch_to_the_choice(&mut self) {
        self.read_saved_runs();
        let slot = Self::slot_of(self.modes.choice);
        let is_in_play = self.stage.live.as_ref().map(|live| live.id.slot) == Some(slot);
        match self.saved.in_slot(slot).filter(|_| !is_in_play) {
            Some(run) => self.resume(run.id),
            None => self.start_the_choice(),
        }
    }

    pub fn restart(&mut self) {
        let choice = self.current_choice();
        let live = self.stage.live.as_ref();
        let live = live.filter(|live| live.run.setup().daily.is_none());
        let content = live.map_or(Vec::new(), |live| live.run.setup().content.clone());
        self.start(match live.map(|live| live.id.slot) {
            Some(Slot::Unranked) => Source::file(choice, content),
            _ => Source::mode(choice, content),
        });
    }

    pub fn race(&mut self, choice: usize, file: &[u8]) {
        match Replay::decode::<G::Rules>(file) {
            Ok(rival) => self.start(Source::Race(choice, rival)),
            Err(error) => self.toasts.warn(strings::replay_error(&error)),
        }
    }

    pub fn start(&mut self, source: Source) {
        self.try_to_start(Request {
            source,
            agreed: Vec::new(),
        });
    }

    /// Nothing ends until every question has been answered, and each answer leads back here.
    pub fn try_to_start(&mut self, request: Request) {
        if matches!(self.page(), Page::Question(_)) {
            self.back();
        }
        self.save_run();
        self.read_saved_runs();
        let live = match self.new_run(&request.source) {
            Ok(Some(live)) => live,
            Ok(None) => return,
            Err(error) => return self.toasts.warn(strings::replay_error(&error)),
        };
        let mut ending = Vec::from_iter(self.run_in(live.id.slot));
        if self.is_practice_on_an_open_attempt(&request.source, &live.run) {
            let attempt = RunId::daily(self.today);
            if self
                .saved
                .get(attempt)
                .is_none_or(|it| it.is_open_elsewhere)
            {
                return self.toasts.inform(strings::ATTEMPT_ELSEWHERE.get().into());
            }
            ending.insert(0, attempt);
        }
        let unasked = |id: &&RunId| !request.agreed.contains(id) && self.is_worth_a_question(**id);
        if let Some(&id) = ending.iter().find(unasked) {
            return self.ask_to_give_up(id, request);
        }
        ending.into_iter().for_each(|id| self.give_up(id));
        self.begin(request.source, live);
    }

    /// `None` if there is no replay to take over.
    fn new_run(&mut self, source: &Source) -> Result<Option<Live<G>>, ReplayError> {
        let (choice, content, is_file) = match source {
            Source::Mode {
                choice,
                content,
                is_file,
            } => (*choice, content.clone(), *is_file),
            Source::Race(choice, _) => (*choice, Vec::new(), false),
            Source::TakeOver => {
                let run = self.stage.watch.as_ref().map(|it| it.playback.to_run());
                self.options.autoplay = false;
                return Ok(run.map(|run| self.unranked(run)));
            }
        };
        let number = self.stage.random.seed();
        let setup = self.setup_for(choice, self.options.seed.unwrap_or(number));
        let run = Run::start(Setup { content, ..setup })?;
        Ok(Some(match Self::slot_of(choice) {
            _ if self.options.autoplay => self.unranked(run),
            Slot::Daily if self.saved.attempt == Attempt::Unused => {
                Live::new(RunId::daily(self.today), run)
            }
            Slot::Daily => self.unranked(run),
            _ if self.options.seed.is_some() || (is_file && run.summary().assisted) => {
                self.unranked(run)
            }
            slot => Live::new(RunId { slot, number }, run),
        }))
    }

    fn unranked(&mut self, mut run: Run<G::Rules>) -> Live<G> {
        run.assist();
        Live::new(self.stage.unranked_id(), run)
    }

    pub fn slot_of(choice: usize) -> Slot {
        let mode = G::Rules::MODES.get(choice);
        mode.map_or(Slot::Daily, |mode| Slot::Mode(mode))
    }

    /// Practice would show the player what lies ahead in the attempt.
    fn is_practice_on_an_open_attempt(&self, source: &Source, run: &Run<G::Rules>) -> bool {
        run.setup().daily.is_some()
            && self.saved.attempt == Attempt::UnderWay
            && !matches!(source, Source::TakeOver)
            && !self.options.autoplay
    }

    /// The pilot's runs are never saved, so they end none.
    fn run_in(&self, slot: Slot) -> Option<RunId> {
        let in_play = self.run_in_progress().map(|live| live.id);
        let saved = || Some(self.saved.in_slot(slot)?.id);
        let id = in_play.filter(|id| id.slot == slot).or_else(saved);
        id.filter(|_| !self.options.autoplay)
    }

    /// A short run ends at once, if it is the one that the player is looking at or counts for nothing.
    fn is_worth_a_question(&self, id: RunId) -> bool {
        let in_view = match &self.stage.live {
            Some(live) => Some(live.id),
            None => self.offered_run().map(|run| run.id),
        };
        self.progress_of(id).is_some_and(|(_, summary)| {
            summary.ticks > WORTH_A_QUESTION
                || id.slot == Slot::Daily
                || (in_view != Some(id) && !summary.assisted)
        })
    }

    fn progress_of(&self, id: RunId) -> Option<(&Setup, Summary)> {
        match self.run_in_progress().filter(|live| live.id == id) {
            Some(live) => Some((live.run.setup(), live.run.summary())),
            None => {
                let replay = &self.saved.get(id)?.replay;
                Some((replay.setup(), replay.summary()))
            }
        }
    }

    fn ask_to_give_up(&mut self, id: RunId, request: Request) {
        if let Some(watch) = &mut self.stage.watch {
            watch.transport.paused = true;
        }
        if let Some((setup, summary)) = self.progress_of(id) {
            let question = Question::new::<G>(id, setup, summary, &self.records, request);
            self.apply(Command::Open(Page::Question(question)));
        }
    }

    /// Its score so far still counts.
    fn give_up(&mut self, id: RunId) {
        let in_play = self.stage.live.take_if(|it| it.id == id && it.is_claimed);
        let ended = match in_play {
            Some(live) => Some((live.run.replay(), live.run.summary())),
            None => self.store.open_run(id).map(|it| (it.clone(), it.summary())),
        };
        if let Some((replay, summary)) = ended {
            // Whatever clears it had have been sent already.
            let clears = G::clears(self.stage.rules()).and(Some(0));
            self.send_result(id, &replay, clears);
            self.store.finish(id, &replay, summary, self.local_date);
            self.records = self.store.records();
        }
    }

    fn begin(&mut self, source: Source, mut live: Live<G>) {
        live.pilot = self.options.autoplay.then(G::Pilot::default);
        let is_take_over = matches!(source, Source::TakeOver);
        if let Source::Race(_, rival) = source {
            self.rival = Some(rival);
        }
        self.play(live);
        if is_take_over {
            self.pause(false);
            self.toasts.inform(strings::TAKEN_OVER.get().into());
        }
    }
}
