//! The run, replay or demo that is playing: starting, saving, resuming and finishing it.
//!
//! A session takes [`Request`]s and reports [`SessionEvent`]s. It knows no screen, no view and no
//! leaderboard: those follow its events. `docs/saves.md` has the rules that it keeps.

mod challenges;
mod conflicts;
mod crash_guard;
mod demo;
mod history;
mod launcher;
mod levels;
mod live;
mod messages;
mod names;
mod playable;
mod playing;
mod replay_player;
mod selection;

pub use conflicts::WORTH_A_QUESTION;
pub use crash_guard::RESUMED_TICK;
pub use launcher::{Launcher, Level, fresh_random};
pub use levels::level_of;
pub use live::{DailyStatus, LiveRun};
pub use messages::{Env, Question, Request, SessionEvent, Source};
pub use names::{name_of_board, name_of_run, name_of_variant};
pub use playable::{Levels, Playable};
pub use replay_player::Transport;
pub use selection::{Choice, Selection};

use super::saves::Saves;
use super::{picks, strings};
use crate::sim::{BoardId, Mode, Playback, Replay, ReplayError};
use crate::store::{RunId, Slot};
use conflicts::{Conflicts, Verdict};
use crash_guard::REWIND_TICKS;
use demo::Demo;
use levels::course_of;
use playing::Playing;
use replay_player::ReplayPlayer;

pub struct Session<G: Playable> {
    pub playing: Playing<G>,
    pub launcher: Launcher,
    /// The title's.
    pub selection: Selection,
    /// The player has pressed a mode's tab, and resumed no run since.
    pub has_chosen: bool,
    /// The run from the leaderboard that is raced, until the title.
    pub rival: Option<Replay>,
    /// The run that crashed on resuming, and at which tick.
    pub crashed: Option<(RunId, u32)>,
    pending: Option<PendingStart>,
}

/// A new run that waits for the answer to a question.
struct PendingStart {
    source: Source,
    /// The runs that may end for it, if the answer is yes.
    agreed: Vec<RunId>,
}

impl<G: Playable> Session<G> {
    pub fn new(modes: &'static [Mode], mode: &'static Mode, mut launcher: Launcher) -> Self {
        RESUMED_TICK.set(None);
        let demo_mode = G::DEMO_MODE.map_or(mode, |index| &modes[index]);
        Self {
            playing: Playing {
                replay: None,
                live: None,
                demo: Demo::new(demo_mode, launcher.random.seed()),
            },
            launcher,
            selection: Selection::new(modes, mode),
            has_chosen: false,
            rival: None,
            crashed: None,
            pending: None,
        }
    }

    /// The title's, but at the mode of the run in play.
    pub fn current_selection(&self, saves: &Saves) -> Selection {
        self.playing.live.as_ref().map_or(self.selection, |live| {
            let board = saves.modes.board_of(live.run.setup());
            self.selection.with_choice(Choice::of(board))
        })
    }

    pub fn execute(&mut self, request: Request, env: &mut Env) {
        match request {
            Request::Choose(choice) => self.choose(choice, env),
            Request::SwitchTo(choice) => self.switch_to(choice, env),
            Request::StartTheChoice => self.start_the_choice(env),
            Request::Start(source) => self.try_to_start(source, Vec::new(), env),
            Request::PlayDay(day) => match env.saves.run(RunId::daily(day)) {
                Some(run) if run.can_be_resumed() => self.resume(run.id, env),
                _ => self.try_to_start(Source::Day(day), Vec::new(), env),
            },
            Request::Restart => self.restart(env),
            Request::GiveUpRun => {
                if let Some(PendingStart { source, agreed }) = self.close_question(env) {
                    self.try_to_start(source, agreed, env);
                }
            }
            Request::KeepRun => _ = self.close_question(env),
            Request::Continue => {
                if let Some(run) = env.saves.offered_run() {
                    self.resume(run.id, env);
                }
            }
            Request::Resume(id) => self.resume(id, env),
            Request::Pause {
                until_mouse_returns,
            } => self.pause(until_mouse_returns, env),
            Request::Quit => self.quit(env),
            Request::Watch(replay) => match Playback::start(replay) {
                Ok(playback) => self.watch(playback, env),
                Err(error) => env.report(SessionEvent::Warning(strings::replay_error(&error))),
            },
            Request::SetTransport(transport) => {
                if let Some(replay) = &mut self.playing.replay {
                    replay.transport = transport;
                }
            }
            Request::StopWatching => self.stop_watching(env),
        }
    }

    /// Called after each frame's ticks, with how they went.
    pub fn after_ticks(&mut self, played: Result<(), ReplayError>, env: &mut Env) {
        self.award_challenges(env);
        if let Err(error) = played {
            return self.abandon_replay(&error, env);
        }
        match (&self.playing.replay, &mut self.playing.live) {
            (Some(replay), _) => {
                if let Some(id) = replay
                    .resumes
                    .filter(|_| replay.transport.seeking.is_none())
                {
                    let live = LiveRun::resumed(id, replay.playback.to_run());
                    self.playing.replay = None;
                    self.play(live, env);
                    self.pause(false, env);
                }
            }
            (None, Some(live)) => {
                live.claim_once_begun(&mut self.launcher.random, env);
                live.after_ticks(env);
                if live.is_due_to_restart() {
                    self.restart(env);
                }
            }
            (None, None) => {}
        }
    }

    /// Before anything saves the run, which would store them with no word.
    fn award_challenges(&mut self, env: &mut Env) {
        let live = self.playing.live.as_ref().map(|live| &live.challenges);
        let mut earned = live.map_or(Vec::new(), |it| it.award::<G::Rules>(env.saves));
        earned.extend(challenges::award_the_career::<G::Rules>(env.saves));
        if !earned.is_empty() {
            env.report(SessionEvent::Earned(earned));
        }
    }

    /// In a browser, another tab may go on with this one's run.
    pub fn quit_if_run_was_taken(&mut self, env: &mut Env) {
        let live = self.playing.run_in_progress();
        if live.is_some_and(|live| !env.saves.store.runs().owns(live.id)) {
            self.quit(env);
            env.inform(strings::RUN_MOVED);
        }
    }

    pub fn restart_demo(&mut self, mode: &'static Mode) {
        self.playing.demo = Demo::new(mode, self.launcher.random.seed());
    }

    fn choose(&mut self, choice: Choice, env: &mut Env) {
        let saves = &mut *env.saves;
        self.selection = self.current_selection(saves).with_choice(choice);
        self.has_chosen = true;
        let is_saved = saves.resumable_runs().any(|it| it.id.slot == choice.slot());
        if is_saved && self.playing.live.is_none() {
            saves.offer_first(choice.slot());
        }
        let mode = match choice {
            Choice::Mode(mode) => {
                saves.settings.mode = mode.id.into();
                mode
            }
            Choice::Daily => choice.board(saves).mode,
        };
        if G::DEMO_MODE.is_none() {
            self.restart_demo(mode);
            env.report(SessionEvent::DemoChanged);
        }
    }

    fn switch_to(&mut self, choice: Choice, env: &mut Env) {
        self.choose(choice, env);
        env.saves.reload();
        let slot = choice.slot();
        let is_in_play = self.playing.live.as_ref().map(|live| live.id.slot) == Some(slot);
        match env.saves.run_in_slot(slot).filter(|_| !is_in_play) {
            Some(run) => self.resume(run.id, env),
            None => self.start_the_choice(env),
        }
    }

    fn start_the_choice(&mut self, env: &mut Env) {
        let Self { launcher, .. } = self;
        let source = match (self.selection.choice, &launcher.level) {
            (Choice::Mode(mode), Some((own, content))) if mode == *own => {
                Source::File(mode, content.clone())
            }
            (choice @ Choice::Mode(mode), _)
                if launcher.is_custom(choice) && !launcher.autoplay =>
            {
                return env.report(SessionEvent::SetupNeeded(mode));
            }
            (choice, _) => Source::Choice(choice, Vec::new()),
        };
        self.try_to_start(source, Vec::new(), env);
    }

    fn restart(&mut self, env: &mut Env) {
        if let (Some(levels), Some(live)) = (G::LEVELS, self.playing.run_in_progress())
            && live.run.setup().plays(levels.mode)
            && (levels.is_finishing)(live.run.rules())
        {
            return;
        }
        let source = match (self.current_selection(env.saves).choice, &self.playing.live) {
            (choice, Some(live)) => {
                let setup = live.run.setup();
                picks::adopt(setup, env.saves);
                match (choice, live.id.slot, setup.daily) {
                    (_, Slot::Unranked, Some(day)) => Source::Day(day),
                    (Choice::Daily, ..) => Source::Choice(choice, Vec::new()),
                    (Choice::Mode(mode), Slot::Unranked, _) => {
                        Source::File(mode, setup.content.clone())
                    }
                    _ => Source::Choice(choice, setup.content.clone()),
                }
            }
            (choice, None) => Source::Choice(choice, Vec::new()),
        };
        self.try_to_start(source, Vec::new(), env);
    }

    /// Every way to a new run leads here. Nothing ends until each question has been answered.
    fn try_to_start(&mut self, source: Source, mut agreed: Vec<RunId>, env: &mut Env) {
        self.close_question(env);
        self.save_run(env.saves);
        env.saves.reload();
        let new = match self.new_run(&source, env.saves) {
            Some(Ok(new)) => new,
            Some(Err(error)) => {
                return env.report(SessionEvent::Warning(strings::replay_error(&error)));
            }
            None => return,
        };
        let conflicts = Conflicts {
            live: self.playing.live.as_ref(),
            saves: env.saves,
        };
        match conflicts.check(&new, &source, &agreed) {
            Verdict::AttemptIsElsewhere => env.inform(strings::ATTEMPT_ELSEWHERE),
            Verdict::Ask(question) => {
                self.playing.pause_replay();
                agreed.push(question.id);
                self.pending = Some(PendingStart { source, agreed });
                env.report(SessionEvent::QuestionAsked(question));
            }
            Verdict::Start(ending) => {
                ending.into_iter().for_each(|id| self.give_up(id, env));
                self.begin(source, new, env);
            }
        }
    }

    /// `None` if there is no replay to take over.
    fn new_run(
        &mut self,
        source: &Source,
        saves: &mut Saves,
    ) -> Option<Result<LiveRun<G>, ReplayError>> {
        let launcher = &mut self.launcher;
        Some(match source {
            Source::Choice(Choice::Mode(mode), content) => {
                launcher.new_run(mode, content, false, saves)
            }
            Source::Choice(Choice::Daily, _) => launcher.daily_run(saves.today, saves),
            Source::Day(day) => launcher.daily_run(*day, saves),
            Source::File(mode, content) => launcher.new_run(mode, content, true, saves),
            Source::Race(rival) => match saves.modes.board_of(rival.setup()) {
                BoardId { day: Some(day), .. } => launcher.daily_run(day, saves),
                BoardId { mode, .. } => {
                    picks::adopt(rival.setup(), saves);
                    launcher.new_run(mode, &[], false, saves)
                }
            },
            Source::TakeOver => {
                Ok(launcher.take_over(self.playing.replay.as_ref()?.playback.to_run()))
            }
            Source::Rewind(ticks) => {
                let ended = self.playing.live.as_ref();
                launcher.rewind(
                    ended.filter(|_| G::HAS_SECOND_CHANCES)?.run.replay(),
                    *ticks,
                )
            }
        })
    }

    fn close_question(&mut self, env: &mut Env) -> Option<PendingStart> {
        let pending = self.pending.take();
        pending.inspect(|_| env.report(SessionEvent::QuestionClosed))
    }

    /// Its score so far still counts.
    fn give_up(&mut self, id: RunId, env: &mut Env) {
        let in_play = self.playing.live.take_if(|it| it.id == id && it.is_claimed);
        let ended = match &in_play {
            Some(live) => Some((live.run.summary(), live.run.replay())),
            None => env.saves.store.runs().open(id).map(|it| (it.summary(), it)),
        };
        if let Some((summary, replay)) = ended {
            env.report(SessionEvent::Result {
                id,
                replay: replay.clone(),
                // Whatever clears it had have been reported already.
                clears: G::clears(self.playing.rules()).and(Some(0)),
            });
            let rules = in_play.as_ref().map(|live| live.run.rules());
            history::remember(id, &replay, summary, rules, env.saves);
            let date = env.saves.local_date;
            env.saves.store.finish(id, &replay, summary, date);
            env.saves.reload_records();
        }
    }

    fn begin(&mut self, source: Source, live: LiveRun<G>, env: &mut Env) {
        let is_take_over = matches!(source, Source::TakeOver);
        if let Source::Race(rival) = source {
            self.rival = Some(rival);
        }
        self.play(live, env);
        if is_take_over {
            self.pause(false, env);
            env.inform(strings::TAKEN_OVER);
        }
    }

    fn play(&mut self, mut live: LiveRun<G>, env: &mut Env) {
        self.leave_for_another_run(env);
        if G::LEVELS.is_some() {
            let own = course_of::<G>(live.run.setup(), env.saves.modes);
            (self.rival).take_if(|rival| course_of::<G>(rival.setup(), env.saves.modes) != own);
        }
        live.load_rivals(self.rival.as_ref(), env.saves);
        if live.pilot.is_none() {
            env.saves.store.forget_crash();
            self.crashed.take_if(|crashed| crashed.0 == live.id);
            env.saves.offer_first(live.id.slot);
        }
        live.claim_once_begun(&mut self.launcher.random, env);
        live.save(env.saves);
        self.playing.live = Some(live);
        env.report(SessionEvent::RunStarted);
    }

    fn resume(&mut self, id: RunId, env: &mut Env) {
        let Some(replay) = env.saves.store.runs().open(id) else {
            env.saves.reload();
            return env.inform(strings::RUN_MOVED);
        };
        self.leave_for_another_run(env);
        self.launcher.autoplay = false;
        self.has_chosen = false;
        // At once, so that if resuming crashes, the next start knows which run it was.
        env.saves.offer_first(id.slot);
        env.saves.store_settings();
        let end = replay.summary().ticks;
        let crashed = self.crashed.filter(|crashed| crashed.0 == id);
        let target = crashed.map_or(end, |(_, at)| at.min(end).saturating_sub(REWIND_TICKS));
        if let Ok(playback) = Playback::start(replay) {
            self.playing.replay = Some(ReplayPlayer::resuming(playback, id, target));
            env.report(SessionEvent::Resuming);
        } else {
            env.saves.store.runs().set_aside(id);
            self.quit(env);
        }
    }

    fn pause(&mut self, until_mouse_returns: bool, env: &mut Env) {
        if let Some(live) = self.playing.live.as_mut().filter(|live| !live.is_over()) {
            live.save(env.saves);
            env.report(SessionEvent::Paused {
                until_mouse_returns,
            });
        }
    }

    fn save_run(&mut self, saves: &mut Saves) {
        if let Some(live) = &mut self.playing.live {
            live.save(saves);
        }
    }

    fn leave_for_another_run(&mut self, env: &mut Env) {
        if let Some(live) = self.playing.run_in_progress() {
            let name = name_of_run(live.id.slot, env.saves.modes.board_of(live.run.setup()));
            env.report(SessionEvent::Info(strings::RUN_WAITS.with(name)));
        }
        self.leave(env.saves);
    }

    /// Saves the run and lets any window go on with it, and closes any replay.
    pub fn leave(&mut self, saves: &mut Saves) {
        self.save_run(saves);
        self.pending = None;
        let played = self.playing.live.take().filter(|live| live.is_claimed);
        let resumed = self.playing.replay.take().and_then(|replay| replay.resumes);
        for id in played.map(|live| live.id).into_iter().chain(resumed) {
            saves.store.runs().close(id);
        }
    }

    fn quit(&mut self, env: &mut Env) {
        self.leave(env.saves);
        RESUMED_TICK.set(None);
        self.rival = None;
        self.launcher.autoplay = false;
        env.saves.reload();
        env.report(SessionEvent::RunLeft);
    }

    /// A file can be dropped on the window at any moment.
    pub fn watch(&mut self, playback: Playback<G::Rules>, env: &mut Env) {
        self.stop_watching(env);
        self.playing.replay = Some(ReplayPlayer::new(playback));
        env.report(SessionEvent::WatchingStarted);
    }

    fn stop_watching(&mut self, env: &mut Env) {
        self.close_question(env);
        if self
            .playing
            .replay
            .take_if(|it| it.resumes.is_none())
            .is_some()
        {
            env.report(SessionEvent::WatchingStopped);
        } else if self.playing.replay.is_some() {
            self.quit(env);
        }
    }

    /// The replay on show has turned out not to play as it was recorded.
    fn abandon_replay(&mut self, error: &ReplayError, env: &mut Env) {
        match self.playing.replay.as_ref().and_then(|it| it.resumes) {
            Some(id) => env.saves.store.runs().set_aside(id),
            None => env.report(SessionEvent::Warning(strings::replay_error(error))),
        }
        self.stop_watching(env);
    }
}
