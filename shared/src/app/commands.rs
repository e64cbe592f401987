//! Everything that changes the pages, and the life of a run from its start to its results.

use super::headless::read_replay;
use super::pages::{Command, Page};
use super::screens::{Leaderboard, Results};
use super::shell::App;
use super::stage::{Live, RESUMED_TICK, Watch};
use super::{Game, sounds, strings};
use crate::audio::Audio;
use crate::draw::Screen;
use crate::platform;
use crate::sim::{Playback, Replay, ReplayError, Rules, Run, Setup, seconds};
use crate::store::{Kept, Placing, board_name};

/// At most this much of a run is lost when the game is killed.
const SAVE_EVERY: u32 = seconds(3.0);
/// How far a run that crashed on resuming is wound back.
const REWIND: u32 = seconds(10.0);
/// The end of a run plays out for this long before the results.
const ENDING: u32 = seconds(1.5);
/// With `--autoplay`, the next run starts this long after the last one ended.
const AUTOPLAY_REST: u32 = seconds(6.0);

impl<G: Game> App<G> {
    pub fn apply(&mut self, command: Command) {
        match command {
            Command::Open(page) => self.open(page),
            Command::Swap(page) => {
                self.pages.pop();
                self.push(page);
            }
            Command::OpenBoard => self.open(match (self.current_choice(), &self.courier) {
                (tab, Some(_)) => Page::Leaderboard(Leaderboard::of(tab)),
                (tab, None) => Page::Records { tab },
            }),
            Command::Enter(field, text) => self.enter(field, text),
            Command::Warn(text) => self.toasts.warn(text),
            Command::Back => self.back(),
            Command::ToTitle => self.go_to_title(),
            Command::Choose(choice) => self.choose(choice),
            Command::Start => self.start_the_choice(),
            Command::StartWith(choice, content) => self.start(choice, content),
            Command::Continue => self.resume(),
            Command::Restart => {
                let setup = self.stage.live.as_ref().map(|live| live.run.setup());
                let content = setup
                    .filter(|setup| setup.daily.is_none())
                    .map(|setup| setup.content.clone());
                self.start(self.current_choice(), content.unwrap_or_default());
            }
            Command::Pause => self.pause(false),
            Command::WatchKept(choice, kept) => self.watch_kept(choice, kept),
            Command::WatchResult => {
                let replay = self.stage.live.as_ref().map(|live| live.run.replay());
                replay
                    .into_iter()
                    .for_each(|replay| self.watch_replay(Ok(replay)));
            }
            Command::WatchFile(file) => self.watch_replay(Replay::decode::<G::Rules>(&file)),
            Command::Race(choice, file) => self.race(choice, &file),
            Command::TakeOver => self.take_over(),
            Command::ExportReplay => self.export_replay(),
            Command::ChooseFile => platform::choose_replay()
                .into_iter()
                .for_each(|shelf| self.open(Page::Shelf(shelf))),
            Command::OpenFile(file) => match read_replay(&file) {
                Ok(bytes) => self.open_file(&bytes),
                Err(message) => self.toasts.warn(message),
            },
            Command::SetLanguage(language) => {
                (self.options.language, self.settings.language) = (None, language.code().into());
                self.choose_language();
            }
            Command::ToggleTheme => {
                self.settings.theme = if self.theme().is_light {
                    "dark"
                } else {
                    "light"
                }
                .into();
            }
            Command::ToggleMute => {
                self.settings.muted ^= true;
                self.toasts.inform(
                    if self.settings.muted {
                        strings::SOUND_OFF
                    } else {
                        strings::SOUND_ON
                    }
                    .get()
                    .into(),
                );
            }
            Command::ToggleFullscreen => platform::set_fullscreen(!self.fullscreen),
        }
    }

    pub fn open(&mut self, page: Page) {
        self.push(page);
        self.page_changed();
    }

    fn push(&mut self, page: Page) {
        if matches!(page, Page::Records { .. }) {
            self.records = self.store.records();
        }
        self.pages.push(page);
    }

    fn page_changed(&mut self) {
        (self.page_age, self.stirred_at) = (0.0, self.seconds);
        self.menu.reset();
        self.controls.release_all();
    }

    fn scene_changed(&mut self) {
        self.curtain = 0.8;
        self.controls.signals.clear();
        self.stage.cut();
    }

    pub fn back(&mut self) {
        match self.page() {
            Page::Title => return,
            Page::Play | Page::Results(_) | Page::Resuming => return self.go_to_title(),
            Page::Watch => {
                self.stage.watch = None;
                self.scene_changed();
            }
            // A note that asks for a rewind stays until the run has been dealt with.
            Page::Crash(_) if self.crashed_at.is_none() => self.store.forget_crash(),
            _ => {}
        }
        self.pages.pop();
        self.page_changed();
    }

    fn go_to_title(&mut self) {
        self.save_run();
        RESUMED_TICK.set(None);
        (self.stage.live, self.stage.watch, self.options.autoplay) = (None, None, false);
        (self.saved_run, self.rival) = (self.store.run(), None);
        self.pages.truncate(1);
        self.page_changed();
        self.scene_changed();
    }

    /// Opens the crash page, if no note from the panic hook has opened it already.
    pub fn report_crash(&mut self) {
        if !matches!(self.page(), Page::Crash(_)) {
            self.open(Page::Crash(String::new()));
        }
    }

    /// The choice that gave the run in play, or else the title's.
    pub fn current_choice(&self) -> usize {
        self.stage
            .live
            .as_ref()
            .map_or(self.choice, |live| Self::choice_of(live.run.setup()))
    }

    fn choice_of(setup: &Setup) -> usize {
        let modes = G::Rules::MODES;
        let mode = modes.iter().position(|&mode| mode == setup.mode);
        mode.filter(|_| setup.daily.is_none())
            .unwrap_or(modes.len())
    }

    pub fn setup_for(&self, choice: usize, seed: u64) -> Setup {
        let mode = G::Rules::MODES.get(choice);
        mode.map_or_else(
            || Setup::daily::<G::Rules>(self.today),
            |mode| Setup::new::<G::Rules>(mode, seed),
        )
    }

    fn choose(&mut self, choice: usize) {
        self.choice = choice;
        let mode = G::Rules::MODES.get(choice);
        if G::DEMO_MODE.is_none() {
            self.stage.restart_demo(mode.map_or(0, |_| choice));
            self.curtain = 0.4;
        }
        if let Some(&mode) = mode {
            self.settings.mode = mode.into();
        }
    }

    fn start_the_choice(&mut self) {
        let choice = self.choice;
        match self.level.clone().filter(|level| level.0 == choice) {
            Some((_, content)) => self.start(choice, content),
            None if G::needs_setup(choice) && !self.options.autoplay => {
                self.open(Page::Setup(choice))
            }
            None => self.start(choice, Vec::new()),
        }
    }

    fn start(&mut self, choice: usize, content: Vec<u8>) {
        let seed = self
            .options
            .seed
            .unwrap_or_else(|| self.stage.random.seed());
        match Run::start(Setup {
            content,
            ..self.setup_for(choice, seed)
        }) {
            Ok(mut run) => {
                if self.options.autoplay
                    || (self.options.seed.is_some() && run.setup().daily.is_none())
                {
                    run.assist();
                }
                self.replace_run(run);
            }
            Err(error) => self.toasts.warn(strings::replay_error(&error)),
        }
    }

    fn race(&mut self, choice: usize, file: &[u8]) {
        match Replay::decode::<G::Rules>(file) {
            Ok(rival) => {
                self.rival = Some(rival);
                self.start(choice, Vec::new());
            }
            Err(error) => self.toasts.warn(strings::replay_error(&error)),
        }
    }

    /// Plays `run` in place of any run in progress, whose score so far still counts.
    fn replace_run(&mut self, run: Run<G::Rules>) {
        self.save_feats();
        let mut live = Live::new(run);
        if self.options.autoplay {
            live.pilot = Some(G::Pilot::default());
        } else {
            let given_up = self
                .unfinished_run()
                .map(|run| (run.replay(), run.summary()));
            if let Some((replay, summary)) = given_up.or(self
                .saved_run
                .take()
                .map(|replay| (replay.clone(), replay.summary())))
            {
                // Whatever clears it had have been sent already.
                self.send_result(&replay, live.clears.and(Some(0)), true);
                self.store.finish(&replay, summary, self.today);
                self.records = self.store.records();
            }
        }
        self.play(live);
    }

    fn play(&mut self, mut live: Live<G>) {
        if G::GHOST.is_some() && live.pilot.is_none() && live.run.setup().content.is_empty() {
            live.ghost = self
                .rival
                .clone()
                .or_else(|| self.store.ghost())
                .and_then(|replay| Playback::start(replay).ok());
        }
        if live.pilot.is_none() {
            self.store.forget_crash();
            (self.saved_run, self.crashed_at) = (None, None);
        }
        if self.controls.is_touch() {
            platform::immerse();
        }
        (self.stage.live, self.stage.watch) = (Some(live), None);
        self.save_run();
        self.pages.truncate(1);
        self.open(Page::Play);
        self.scene_changed();
    }

    /// The player's own run, while it is still going.
    fn unfinished_run(&self) -> Option<&Run<G::Rules>> {
        let run = &self.stage.live.as_ref()?.run;
        (self.stage.is_played_by_hand() && run.rules().has_begun()).then_some(run)
    }

    fn save_feats(&mut self) {
        let Some(run) = self.stage.live.as_ref().map(|live| &live.run) else {
            return;
        };
        let mut feats = run.rules().feats();
        feats.retain(|feat| self.records.is_beaten_by(feat));
        if !feats.is_empty() && !run.summary().assisted {
            self.records = self
                .store
                .save_feats(feats, G::GHOST.zip(Some(&run.replay())));
        }
    }

    pub fn save_run(&mut self) {
        self.save_feats();
        if let Some(replay) = self.unfinished_run().map(Run::replay) {
            self.store.save_run(&replay);
        }
        self.stage
            .live
            .iter_mut()
            .for_each(|live| live.saved_at = live.run.ticks());
    }

    pub fn pause(&mut self, until_mouse_returns: bool) {
        if self.stage.live.as_ref().is_some_and(|live| !live.is_over()) {
            self.save_run();
            self.open(Page::Pause {
                until_mouse_returns,
            });
        }
    }

    fn resume(&mut self) {
        let Some(replay) = self.saved_run.clone() else {
            return;
        };
        let end = replay.summary().ticks;
        let target = self
            .crashed_at
            .map_or(end, |tick| tick.min(end).saturating_sub(REWIND));
        self.open(Page::Resuming);
        match Playback::start(replay) {
            Ok(playback) => self.stage.watch = Some(Watch::new(playback, Some(target))),
            Err(error) => self.abandon_replay(&error),
        }
    }

    /// Called after each frame's ticks.
    pub fn follow_the_run(&mut self, was_over: bool, screen: &Screen, audio: &mut Audio) {
        if let (Page::Resuming, Some(watch)) = (self.page(), &self.stage.watch) {
            if watch.transport.seeking.is_none() {
                let run = watch.playback.to_run();
                self.play(Live {
                    resumed_at: Some(run.ticks()),
                    ..Live::new(run)
                });
                self.pause(false);
            }
            return;
        }
        let (Some(live), None) = (&self.stage.live, &self.stage.watch) else {
            return;
        };
        if !live.is_over() {
            if G::clears(live.run.rules()) > live.clears {
                self.send_the_clear();
            } else if live.run.ticks() - live.saved_at >= SAVE_EVERY {
                self.save_run();
            }
        } else if !was_over {
            self.store_result();
        } else if live.ended_for >= ENDING && matches!(self.page(), Page::Play) {
            let results = Results::new::<G>(&live.run, live.placing, screen);
            if live.placing.record {
                audio.play(&sounds::RECORD);
            }
            let is_ranked = live.is_ranked;
            self.pages.truncate(1);
            self.open(Page::Results(results));
            if is_ranked {
                self.ask_for_an_alias();
            }
        } else if live.ended_for >= AUTOPLAY_REST && live.pilot.is_some() {
            self.apply(Command::Restart);
        }
    }

    /// Returns whether the run in play is on its way to a board.
    fn send_the_run(&mut self) -> bool {
        let Some(live) = &mut self.stage.live else {
            return false;
        };
        live.clears = G::clears(live.run.rules());
        let (replay, clears, has_ended) = (live.run.replay(), live.clears, live.is_over());
        self.send_result(&replay, clears, has_ended)
    }

    fn send_the_clear(&mut self) {
        if self.send_the_run() {
            self.ask_for_an_alias();
        }
        self.save_run();
    }

    fn store_result(&mut self) {
        self.save_feats();
        let is_ranked = self.send_the_run();
        let Some(live) = &mut self.stage.live else {
            return;
        };
        live.is_ranked = is_ranked;
        live.placing = if live.pilot.is_some() {
            Placing {
                record: false,
                best: self.records.best(&board_name(live.run.setup())),
            }
        } else {
            self.store
                .finish(&live.run.replay(), live.run.summary(), self.today)
        };
        self.records = self.store.records();
    }

    /// The replay on show has turned out not to play as it was recorded.
    pub fn abandon_replay(&mut self, error: &ReplayError) {
        if matches!(self.page(), Page::Resuming) {
            self.store.set_run_aside();
        } else {
            self.toasts.warn(strings::replay_error(error));
        }
        self.back();
    }

    fn watch_kept(&mut self, choice: usize, kept: Kept) {
        match self
            .store
            .replay(&board_name(&self.setup_for(choice, 0)), kept)
        {
            Some(replay) => self.watch_replay(Ok(replay)),
            None => self.toasts.inform(strings::NO_REPLAY.get().into()),
        }
    }

    /// A replay, or else a level.
    pub fn open_file(&mut self, file: &[u8]) {
        match (Replay::decode::<G::Rules>(file), G::LEVEL_FILE) {
            (Err(ReplayError::NotAReplay), Some(level)) => {
                match (level.read)(file, &|_| Err("only the one file was given".into())) {
                    Ok(content) => self.start(level.mode, content),
                    Err(reason) => self.watch_replay(Err(ReplayError::BadSetup(reason))),
                }
            }
            (replay, _) => self.watch_replay(replay),
        }
    }

    fn watch_replay(&mut self, replay: Result<Replay, ReplayError>) {
        match replay.and_then(Playback::start) {
            Ok(playback) => self.watch(playback),
            Err(error) => self.toasts.warn(strings::replay_error(&error)),
        }
    }

    pub fn watch(&mut self, playback: Playback<G::Rules>) {
        // A file can be dropped on the window at any moment.
        match self.page() {
            Page::Play => self.pause(false),
            Page::Watch | Page::Resuming => self.back(),
            _ => {}
        }
        self.stage.watch = Some(Watch::new(playback, None));
        self.open(Page::Watch);
        self.scene_changed();
    }

    fn take_over(&mut self) {
        let Some(watch) = &self.stage.watch else {
            return;
        };
        let mut run = watch.playback.to_run();
        run.assist();
        self.options.autoplay = false;
        self.replace_run(run);
        self.pause(false);
        self.toasts.inform(strings::TAKEN_OVER.get().into());
    }

    fn export_replay(&mut self) {
        let Some(replay) = self
            .stage
            .watch
            .as_ref()
            .map(|watch| watch.playback.replay())
        else {
            return;
        };
        let name = format!(
            "{}-{}-{}.replay",
            G::Rules::GAME,
            board_name(replay.setup()),
            replay.summary().score
        );
        match platform::export(&name, &replay.encode()) {
            Ok(Some(path)) => self.toasts.inform(strings::SAVED_AS.with(path.display())),
            Ok(None) => {}
            Err(error) => self.toasts.warn(strings::NOT_SAVED.with(error)),
        }
    }
}
