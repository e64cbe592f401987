//! The app's state, and one frame of it.
//!
//! A frame takes events and a duration and never asks the window for anything, so tests can run
//! the whole app without one. `routing` hands out the events, `pacing` plays the ticks,
//! `painting` draws, `commands` changes the pages, and `starting`, `runs`, `replays` and `online` do
//! the rest.

use super::cli::Options;
use super::clock::Clock;
use super::countdown::Countdown;
use super::headless::Level;
use super::pages::{Command, Page};
use super::saved_runs::SavedRuns;
use super::screens::ModePicker;
use super::stage::{RESUMED_TICK, Stage};
use super::trace::Trace;
use super::{Context, Game, PersonalBests, strings};
use crate::audio::Audio;
use crate::draw::{Canvas, Viewport};
use crate::input::{Action, Bindings, Controls, EchoFilter, Event, KeyCode, TouchStyle};
use crate::online::{Courier, News};
use crate::platform::{self, Storage};

use crate::sim::{Day, Outcome, Random, Replay, Rules};
use crate::store::{Binding, Notice, Records, RunId, Settings, Store};
use crate::ui::{Language, Menu, Theme, Toasts};
use std::collections::VecDeque;

pub static PAUSE: Action = Action::new("pause", strings::PAUSE, &[KeyCode::P]);

/// How often storage is offered again what it has refused, and the title looks at the saved runs.
const STORE_SECONDS: f32 = 2.0;

/// What outlives an app that has crashed.
pub struct Devices {
    pub canvas: Canvas,
    pub audio: Audio,
}

/// All that a frame knows of the world.
pub struct Moment {
    pub events: Vec<Event>,
    /// Since the frame before.
    pub seconds: f64,
    pub viewport: Viewport,
    /// In UTC, which is what the daily run goes by.
    pub today: Day,
    pub local_date: Day,
    pub fullscreen: bool,
    pub is_mouse_locked: bool,
    pub prefers_reduced_motion: bool,
}

pub struct App<G: Game> {
    pub options: Options,
    /// From the command line.
    pub level: Option<Level>,
    pub store: Store,
    pub settings: Settings,
    stored_settings: Settings,
    pub records: Records,
    /// While there is a leaderboard.
    pub courier: Option<Courier>,
    pub alias: String,
    /// The run from the leaderboard that is raced, until the title.
    pub rival: Option<Replay>,
    /// From the leaderboard, and not yet told.
    pub news: Vec<News>,
    pub saved: SavedRuns,
    /// The run that crashed on resuming, and at which tick.
    pub crashed: Option<(RunId, u32)>,
    /// The title's.
    pub modes: ModePicker,
    pub stage: Stage<G>,
    pub pages: Vec<Page>,
    pub page_age: f32,
    pub menu: Menu,
    pub controls: Controls,
    pub toasts: Toasts,
    /// With the time at which each happened.
    pub events: VecDeque<(Event, f64)>,
    pub echoes: EchoFilter,
    pub countdown: Countdown,
    pub focused: bool,
    pub hovering: bool,
    pub today: Day,
    pub local_date: Day,
    pub fullscreen: bool,
    /// No shake and no flashes, by the settings or else by the system.
    pub reduced_motion: bool,
    /// Hides a cut between two scenes, and fades from 1.
    pub curtain: f32,
    pub stirred_at: f32,
    pub seconds: f32,
    /// The same, fine enough to time a tap after days.
    pub now: f64,
    store_tended_at: f32,
    pub clock: Clock,
    pub dimming: f32,
    pub trace: Trace,
}

impl<G: Game> App<G> {
    pub fn new(options: Options, level: Option<Level>, storage: Storage, today: Day) -> Self {
        RESUMED_TICK.set(None);
        let mut store = Store::new::<G::Rules>(storage);
        let settings = store.settings();
        let mut bindings = Bindings::new(G::ACTIONS.iter().copied().chain([&PAUSE]));
        settings
            .bindings
            .iter()
            .for_each(|binding| bindings.restore(&binding.action, &binding.keys));
        if settings.keys_by_position != Some(true) {
            bindings.move_to_positions(&platform::layout_of_version_1_keys());
        }
        let remembered = G::Rules::MODES
            .iter()
            .position(|&mode| mode == settings.mode);
        let choice = level
            .as_ref()
            .map(|level| level.0)
            .or(options.mode)
            .or(remembered.filter(|_| !options.autoplay))
            .unwrap_or(0);
        let mut app = Self {
            stage: Stage::new(
                G::DEMO_MODE.unwrap_or(choice),
                options
                    .seed
                    .map_or_else(super::headless::fresh_random, Random::new),
            ),
            records: store.records(),
            saved: SavedRuns::read(&mut store, today),
            crashed: None,
            news: Vec::new(),
            echoes: EchoFilter::default(),
            countdown: Countdown::default(),
            now: 0.0,
            store_tended_at: 0.0,
            local_date: today,
            courier: None,
            alias: String::new(),
            rival: None,
            stored_settings: settings.clone(),
            pages: vec![Page::Title],
            page_age: 0.0,
            menu: Menu::default(),
            controls: Controls::new(bindings),
            toasts: Toasts::default(),
            events: VecDeque::new(),
            focused: true,
            hovering: false,
            fullscreen: false,
            reduced_motion: false,
            curtain: 0.0,
            stirred_at: 0.0,
            seconds: 0.0,
            clock: Clock::default(),
            dimming: 0.0,
            trace: Trace::default(),
            options,
            level,
            store,
            settings,
            modes: ModePicker::of::<G>(choice),
            today,
        };
        app.choose_language();
        app.connect();
        if app.options.is_bench() {
            app.open(Page::Play);
        } else if app.options.autoplay {
            app.apply(Command::Start);
        } else if let Some(crash) = app.store.crash() {
            app.crashed = app.offered_run().map(|run| run.id).zip(crash.resumed_tick);
            app.open(Page::Crash(crash.message));
        } else if app.options.resume {
            app.apply(Command::Continue);
        } else if app.level.is_some() {
            app.apply(Command::Start);
        }
        app
    }

    /// The command line's, or else the player's on the site or in the game, or else the system's.
    pub fn choose_language(&self) {
        let chosen = self
            .options
            .language
            .or_else(|| Language::from_tag(&platform::site::language()))
            .or(Language::from_tag(&self.settings.language));
        chosen
            .or_else(|| Language::from_tag(&platform::language()))
            .unwrap_or(Language::English)
            .make_current();
    }

    /// Whether a run or a replay is playing, during which the screen must not go to sleep.
    pub fn is_playing(&self) -> bool {
        matches!(self.page(), Page::Play | Page::Watch) && self.speed() > 0.0
    }

    pub fn page(&self) -> &Page {
        self.pages.last().unwrap_or(&Page::Title)
    }

    pub fn theme(&self) -> &'static Theme {
        let wanted = |_: &_| match self.settings.theme.as_str() {
            "light" => true,
            "dark" => false,
            _ => !platform::prefers_dark(),
        };
        G::LIGHT_THEME.filter(wanted).unwrap_or(&G::THEME)
    }

    /// Lets the game's view ask things of the app.
    pub fn context<T>(
        &mut self,
        seconds: f32,
        signal_times: &[f64],
        task: impl FnOnce(&mut G, &G::Rules, &mut Context) -> T,
    ) -> (T, Option<Command>) {
        let by_hand = self.stage.is_played_by_hand();
        #[expect(deprecated)]
        let mut context = Context {
            dt: seconds,
            in_control: by_hand
                && matches!(self.page(), Page::Play)
                && !self.countdown.is_running(),
            controls: &self.controls,
            seconds,
            bests: PersonalBests(&self.records),
            settings: &mut self.settings,
            command: None,
            now: self.now,
            signal_times,
        };
        let (view, rules) = self.stage.view_and_rules();
        (task(view, rules, &mut context), context.command)
    }

    pub fn frame(&mut self, moment: Moment, Devices { canvas, audio }: &mut Devices) {
        let Moment {
            events,
            seconds,
            viewport,
            today,
            local_date,
            fullscreen,
            is_mouse_locked,
            prefers_reduced_motion,
        } = moment;
        self.reduced_motion = self.settings.wants_reduced_motion(prefers_reduced_motion);
        canvas.chosen_quality = self.settings.quality_level();
        self.controls.is_mouse_locked = is_mouse_locked;
        (self.today, self.local_date, self.fullscreen) = (today, local_date, fullscreen);
        self.now += seconds;
        self.seconds = self.now as f32;
        self.page_age += seconds.min(0.1) as f32;
        self.queue(events, &viewport);
        self.let_go_of_a_taken_run();
        self.lay_out_touch_controls(&viewport);
        self.tend_the_courier();
        self.play_frame(seconds, &viewport, audio);

        canvas.begin(viewport);
        self.draw_game(canvas, seconds as f32);
        let command = self.draw_page(canvas, seconds as f32);
        self.toasts.show(canvas, self.theme(), seconds as f32);
        let trace_line = self.next_trace_line(&viewport);
        command.into_iter().for_each(|command| self.apply(command));
        self.echoes.wait(seconds as f32);
        self.keep_settings();
        self.tend_the_store();
        self.play_music(seconds as f32, audio);
        // Last, so that a script that reads the line finds the frame's saves already made.
        if let Some(line) = trace_line {
            platform::print(&line);
        }
    }

    fn queue(&mut self, events: Vec<Event>, viewport: &Viewport) {
        let mut age = 0.0;
        for mut event in events {
            match &mut event {
                Event::Ago(seconds) => {
                    age = f64::from(*seconds);
                    continue;
                }
                Event::Pointer { at, .. } | Event::Wheel { at, .. } => {
                    *at /= viewport.pixels_per_unit
                }
                _ => {}
            }
            let time = self.now - std::mem::take(&mut age);
            self.events.push_back((event, time));
        }
    }

    fn lay_out_touch_controls(&mut self, viewport: &Viewport) {
        let style = TouchStyle {
            scale: self.settings.touch_size as f32 / 100.0,
            left_handed: self.settings.left_handed,
        };
        let (rules, preview) = (self.stage.rules(), matches!(self.page(), Page::Settings(_)));
        self.controls.lay_out(G::TOUCH, viewport, style, &|action| {
            (preview && !action.is_secret) || G::offers(rules, action)
        });
        self.controls
            .change_icons(&|action| G::icon_of(rules, action));
    }

    /// Saves the settings once they have changed and no slider is being dragged.
    pub fn keep_settings(&mut self) {
        if matches!(self.page(), Page::Settings(_)) {
            let changes = self.controls.bindings.changes();
            let binding = |(action, keys): (&str, Vec<&str>)| Binding {
                action: action.into(),
                keys: keys.into_iter().map(Into::into).collect(),
            };
            let bindings: Vec<_> = changes.map(binding).collect();
            if bindings != self.settings.bindings {
                (self.settings.bindings, self.settings.keys_by_position) = (bindings, Some(true));
            }
        }
        if self.settings != self.stored_settings && !self.menu.is_held() {
            let before = std::mem::replace(&mut self.stored_settings, self.settings.clone());
            self.store.change_settings(&before, &self.settings);
            self.connect();
        }
    }

    fn tend_the_store(&mut self) {
        if self.seconds - self.store_tended_at >= STORE_SECONDS {
            self.store_tended_at = self.seconds;
            self.store.retry();
            // Another window may have opened or closed one.
            if matches!(self.page(), Page::Title | Page::SavedRuns) && self.focused {
                self.read_saved_runs();
            }
        }
        for notice in self.store.take_notices() {
            let text = strings::notice(&notice);
            if !self.options.is_offscreen {
                platform::warn(&format!("{}: {text}", G::Rules::GAME));
            }
            match notice {
                Notice::StorageBack => self.toasts.inform(text),
                _ => self.toasts.warn(text),
            }
        }
    }

    /// As the window closes.
    pub fn close(&mut self) {
        self.leave_the_run();
        self.store.retry();
    }

    fn play_music(&self, seconds: f32, audio: &mut Audio) {
        let rules = Some(self.stage.rules()).filter(|_| !self.stage.is_demo());
        let song = G::music(rules)
            .filter(|_| rules.is_none_or(|rules| rules.outcome() == Outcome::Unfinished));
        let audible = f32::from(self.focused && !self.settings.muted);
        let paused = self
            .pages
            .iter()
            .any(|page| matches!(page, Page::Pause { .. }));
        let volume = |percent: u32| audible * percent as f32 / 100.0;
        audio.update(
            seconds,
            song,
            volume(self.settings.music) * if paused { 0.4 } else { 1.0 },
            volume(self.settings.effects),
        );
    }
}
