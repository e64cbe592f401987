//! Carries out what the pages ask for, and keeps their stack.

use super::clock::Timing;
use super::countdown::Countdown;
use super::pacing::RESULTS_SECONDS;
use super::pages::{Command, Page, Source};
use super::screens::{Field, Leaderboard};
use super::shell::App;
use super::stage::RESUMED_TICK;
use super::{Game, strings};
use crate::platform;
use crate::sim::{Replay, Rules, Setup};

impl<G: Game> App<G> {
    pub fn apply(&mut self, command: Command) {
        match command {
            Command::ToggleFullscreen | Command::ExportReplay | Command::ChooseFile
                if self.options.is_offscreen => {}
            Command::Open(page) => self.open(page),
            Command::Swap(page) => {
                self.pages.pop();
                self.push(page);
            }
            Command::OpenBoard => {
                self.open_board();
                self.ask_for_an_alias();
            }
            Command::Enter(field, text) => self.enter(field, text),
            Command::Warn(text) => self.toasts.warn(text),
            Command::Back => self.back(),
            Command::ToTitle => self.go_to_title(),
            Command::ToFrontPage => platform::site::go_to_front_page(),
            Command::Choose(choice) => self.choose(choice),
            Command::Start => self.start_the_choice(),
            Command::StartWith(choice, content) => self.start(Source::mode(choice, content)),
            Command::StartAnyway(request) => self.try_to_start(request),
            Command::Continue => {
                if let Some(run) = self.offered_run() {
                    self.resume(run.id);
                }
            }
            Command::Resume(id) => self.resume(id),
            Command::Restart => self.restart(),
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
            Command::TakeOver => self.start(Source::TakeOver),
            Command::ExportReplay => self.export_replay(),
            Command::ChooseFile => platform::choose_replay()
                .into_iter()
                .for_each(|shelf| self.open(Page::Shelf(shelf))),
            Command::OpenFile(file) => self.open_path(&file),
            Command::SetLanguage(language) => {
                (self.options.language, self.settings.language) = (None, language.code().into());
                platform::site::set_language(language.code());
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
        if matches!(page, Page::Records(_)) {
            self.records = self.store.records();
        }
        self.pages.push(page);
    }

    /// At the mode in hand, and after a daily run at that run's day.
    pub fn open_board(&mut self) {
        let modes = self.modes.with_choice(self.current_choice());
        let live = self.stage.live.as_ref();
        let day = live.and_then(|live| live.run.setup().daily);
        self.open(match self.courier {
            Some(_) => Page::Leaderboard(Leaderboard::of(modes, day)),
            None => Page::Records(modes),
        });
    }

    fn page_changed(&mut self) {
        self.echoes.screen_changed();
        self.countdown = Countdown::default();
        (self.page_age, self.stirred_at) = (0.0, self.seconds);
        self.menu.reset();
        self.controls.release_all();
    }

    pub fn scene_changed(&mut self) {
        self.curtain = 0.8;
        self.controls.take_signals();
        self.stage.cut();
    }

    pub fn back(&mut self) {
        match self.page() {
            Page::Title => return,
            Page::Play | Page::Results(_) | Page::Resuming(_) => return self.go_to_title(),
            Page::Watch => {
                self.stage.watch = None;
                self.scene_changed();
            }
            // A note that asks for a rewind stays until the run has been dealt with.
            Page::Crash(_) if self.crashed.is_none() => self.store.forget_crash(),
            Page::Keyboard(keyboard) if keyboard.field == Field::FirstAlias => {
                self.stop_asking_for_an_alias()
            }
            _ => {}
        }
        self.pages.pop();
        self.page_changed();
        if matches!(self.page(), Page::Results(results) if results.has_been_shown) {
            self.page_age = RESULTS_SECONDS;
        }
        let plays_on = matches!(self.page(), Page::Play) && self.stage.is_played_by_hand();
        if plays_on && G::TIMING == Timing::Action {
            self.countdown = Countdown::start();
        }
    }

    fn go_to_title(&mut self) {
        self.leave_the_run();
        RESUMED_TICK.set(None);
        (self.stage.watch, self.rival, self.options.autoplay) = (None, None, false);
        self.read_saved_runs();
        self.pages.truncate(1);
        self.page_changed();
        self.scene_changed();
        self.ask_for_an_alias();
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
            .map_or(self.modes.choice, |live| Self::choice_of(live.run.setup()))
    }

    pub fn choice_of(setup: &Setup) -> usize {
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
        self.modes = self.modes.with_choice(choice);
        let slot = Self::slot_of(choice);
        if self.saved.resumable().any(|run| run.id.slot == slot) && self.stage.live.is_none() {
            self.settings.last_slot = Some(slot.name().into());
        }
        let mode = G::Rules::MODES.get(choice);
        if G::DEMO_MODE.is_none() {
            self.stage.restart_demo(mode.map_or(0, |_| choice));
            self.curtain = 0.4;
        }
        if let Some(&mode) = mode {
            self.settings.mode = mode.into();
        }
    }
}
