//! The app's state, and one frame of it.
//!
//! A frame takes events and a duration and never asks the window for anything, so tests can run
//! the whole app without one. `routing` hands out the events, `commands` changes the pages, and
//! `runs`, `replays` and `online` do the rest.

use super::cli::Options;
use super::clock::{Clock, Timing};
use super::headless::Level;
use super::pages::{Command, Page};
use super::stage::{RESUMED_TICK, Stage};
use super::trace::Trace;
use super::{Bests, Frame, Game, Host, screens, strings};
use crate::audio::Audio;
use crate::draw::{Canvas, Screen};
use crate::input::{Action, Bindings, Controls, Event, KeyCode, TouchStyle};
use crate::online::Courier;
use crate::platform::{self, Storage};
use crate::sim::math::{Vec2, vec2};
use crate::sim::{Day, Outcome, Random, Replay, Rules};
use crate::store::{Binding, Records, Settings, Store, board_name};
use crate::ui::{Language, Menu, Theme, Toasts, Ui, ease};
use std::collections::VecDeque;

pub static PAUSE: Action = Action::new("pause", strings::PAUSE, &[KeyCode::P]);

/// After an event or a change of page, frames keep coming for this long so that animations finish.
const STIR_SECONDS: f32 = 0.8;
/// The world behind the results comes to rest after this long.
const RESULTS_SECONDS: f32 = 6.0;

/// In real time no rest is longer, so a hidden game that got no frame was in view for at most this long.
const LONGEST_REST: f32 = 1.0;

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
    pub screen: Screen,
    pub today: Day,
    pub fullscreen: bool,
    pub is_mouse_locked: bool,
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
    /// The run that the title offers to continue.
    pub saved_run: Option<Replay>,
    /// The tick at which resuming it crashed, if it did.
    pub crashed_at: Option<u32>,
    /// The mode chosen on the title; one past the last is the daily run.
    pub choice: usize,
    pub stage: Stage<G>,
    pub pages: Vec<Page>,
    pub page_age: f32,
    pub menu: Menu,
    pub controls: Controls,
    pub toasts: Toasts,
    pub events: VecDeque<Event>,
    pub focused: bool,
    pub hovering: bool,
    pub today: Day,
    pub fullscreen: bool,
    /// Hides a cut between two scenes, and fades from 1.
    pub curtain: f32,
    pub stirred_at: f32,
    pub seconds: f32,
    clock: Clock,
    dimming: f32,
    trace: Trace,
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
            saved_run: store.run(),
            crashed_at: None,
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
            choice,
            today,
        };
        app.choose_language();
        app.connect();
        if app.options.bench {
            app.open(Page::Play);
        } else if app.options.autoplay {
            app.apply(Command::Start);
        } else if let Some(crash) = app.store.crash() {
            app.crashed_at = crash.resumed_tick;
            app.open(Page::Crash(crash.message));
        } else if app.options.resume {
            app.apply(Command::Continue);
        } else if app.level.is_some() && app.saved_run.is_none() {
            app.apply(Command::Start);
        }
        app
    }

    /// The command line's, or else the player's, or else the system's.
    pub fn choose_language(&self) {
        let chosen = self
            .options
            .language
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
    pub fn host<T>(
        &mut self,
        seconds: f32,
        task: impl FnOnce(&mut G, &G::Rules, &mut Host) -> T,
    ) -> (T, Option<Command>) {
        let by_hand = self.stage.is_played_by_hand();
        let mut host = Host {
            in_control: by_hand && matches!(self.page(), Page::Play),
            controls: &self.controls,
            seconds,
            bests: Bests(&self.records),
            settings: &mut self.settings,
            command: None,
        };
        let (view, rules) = self.stage.view_and_rules();
        (task(view, rules, &mut host), host.command)
    }

    pub fn frame(&mut self, moment: Moment, Devices { canvas, audio }: &mut Devices) {
        let Moment {
            mut events,
            seconds,
            screen,
            today,
            fullscreen,
            is_mouse_locked,
        } = moment;
        self.controls.is_mouse_locked = is_mouse_locked;
        (self.today, self.fullscreen) = (today, fullscreen);
        self.seconds += seconds as f32;
        self.page_age += seconds.min(0.1) as f32;
        for event in &mut events {
            if let Event::Pointer { at, .. } | Event::Wheel { at, .. } = event {
                *at /= screen.pixels_per_unit;
            }
        }
        self.events.extend(events);
        self.lay_out_touch_controls(&screen);
        self.tend_the_courier();
        self.play_frame(seconds, &screen, audio);

        canvas.begin(screen);
        self.draw_game(canvas, seconds as f32);
        let command = self.draw_page(canvas, seconds as f32);
        self.toasts.show(canvas, self.theme(), seconds as f32);
        if self.options.trace {
            self.trace
                .print(self.page().name(), self.seconds, self.trace_line(&screen));
        }
        command.into_iter().for_each(|command| self.apply(command));
        self.keep_settings();
        self.tell_notices();
        self.play_music(seconds as f32, audio);
    }

    /// How long the next frame can wait: `usual`, unless the game knows better. `None` while
    /// something moves that deserves every frame.
    pub fn rest(&self, usual: f32) -> Option<f32> {
        let stirred =
            self.seconds - self.stirred_at < STIR_SECONDS || self.toasts.showing().is_some();
        let seeking = self
            .stage
            .watch
            .as_ref()
            .is_some_and(|watch| watch.transport.seeking.is_some());
        let by_hand = self.stage.is_played_by_hand();
        let rest = match self.page() {
            Page::Play if by_hand => self.stage.view.stays_still(self.stage.rules()),
            _ => (self.speed() == 0.0).then_some(usual),
        };
        rest.filter(|_| !stirred && !seeking)
            .map(|rest| match G::TIMING {
                Timing::RealTime => rest.min(LONGEST_REST),
                Timing::Action => rest,
            })
    }

    /// How fast the game behind the page runs.
    fn speed(&self) -> f32 {
        if let Some(watch) = &self.stage.watch {
            return watch.speed();
        }
        f32::from(match self.page() {
            Page::Play | Page::Cover(_) => true,
            Page::Results(_) => self.page_age < RESULTS_SECONDS,
            _ => self.stage.is_demo() && self.focused,
        })
    }

    /// Hands out a frame's events, and plays its ticks.
    fn play_frame(&mut self, seconds: f64, screen: &Screen, audio: &mut Audio) {
        let by_hand = self.stage.is_played_by_hand() && matches!(self.page(), Page::Play);
        if G::TIMING == Timing::RealTime && by_hand {
            // The time passed before the events came, so it counts even if one of them pauses.
            let hidden = self.events.contains(&Event::Focus(false));
            let seconds = if hidden {
                seconds.min(LONGEST_REST.into())
            } else {
                seconds
            };
            let ticks = self.clock.advance(seconds, 1.0, Timing::RealTime);
            self.play_ticks(ticks.saturating_sub(1), screen, audio);
            self.route_events(screen, audio);
            self.let_the_game_listen(seconds as f32);
            return self.play_ticks(ticks.min(self.speed() as u32), screen, audio);
        }
        // Time that passed in a pause is not the game's.
        let running = if self.speed() > 0.0 { seconds } else { 0.0 };
        self.route_events(screen, audio);
        self.let_the_game_listen(seconds as f32);
        let ticks = self.clock.advance(
            running,
            self.speed() * G::pace(self.stage.rules()),
            Timing::Action,
        );
        self.play_ticks(ticks, screen, audio);
    }

    fn let_the_game_listen(&mut self, seconds: f32) {
        if self.page().lets_the_game_listen() {
            let signals = std::mem::take(&mut self.controls.signals);
            let ((), command) = self.host(seconds, |view, rules, host| {
                view.listen(rules, &signals, host)
            });
            command.into_iter().for_each(|command| self.apply(command));
        }
    }

    fn play_ticks(&mut self, ticks: u32, screen: &Screen, audio: &mut Audio) {
        if self.options.bench {
            return (0..ticks).for_each(|_| self.stage.step_stressed(audio));
        }
        let was_over = self.stage.live.as_ref().is_none_or(|live| live.is_over());
        let sought = self.stage.seek(matches!(self.page(), Page::Resuming));
        let played = sought.and_then(|()| {
            (0..ticks).try_for_each(|_| self.stage.step(&mut self.controls, screen, audio))
        });
        match played {
            Ok(()) => self.follow_the_run(was_over, screen, audio),
            Err(error) => self.abandon_replay(&error),
        }
    }

    fn lay_out_touch_controls(&mut self, screen: &Screen) {
        let style = TouchStyle {
            scale: self.settings.touch_size as f32 / 100.0,
            left_handed: self.settings.left_handed,
        };
        let (rules, preview) = (self.stage.rules(), matches!(self.page(), Page::Settings(_)));
        self.controls.lay_out(G::TOUCH, screen, style, &|action| {
            (preview && !action.is_secret) || G::offers(rules, action)
        });
    }

    fn draw_game(&mut self, canvas: &mut Canvas, seconds: f32) {
        let watched = self
            .stage
            .watch
            .as_ref()
            .map(|watch| watch.playback.replay().setup());
        let setup = watched.or(self.stage.live.as_ref().map(|live| live.run.setup()));
        let is_pause =
            |page: &Page| matches!(page, Page::Pause { .. } | Page::Resuming | Page::Console);
        let (theme, screen) = (self.theme(), canvas.screen());
        let modes = screens::ModePicker::of::<G>(self.choice);

        let frame = Frame {
            theme,
            showcase: match self.page() {
                Page::Cover(cover) => cover.divide(screen.area).1,
                _ => screens::showcase(&screen, &modes, self.saved_run.is_some()),
            },
            paused: self.pages.iter().any(is_pause) && !matches!(self.page(), Page::Watch),
            covered: match self.page() {
                Page::Results(_) => G::results_area(&screen),
                Page::Watch => Some(screens::transport_area(&screen)),
                _ => None,
            },
            alpha: self.clock.alpha(),
            seconds: self.seconds,
            calm: self.settings.calm,
            demo: matches!(self.page(), Page::Cover(_))
                || (self.stage.is_demo() && !self.options.bench),
            best: setup
                .and_then(|setup| self.records.best(&board_name(setup)))
                .map(|entry| entry.score),
            controls: &self.controls,
            by_hand: self.stage.is_played_by_hand() && self.stage.watch.is_none(),
            extra: matches!(self.page(), Page::Extra),
            has_rival: self.rival.is_some(),
            settings: &self.settings,
        };
        let with_hud = self.page().shares_the_screen() || matches!(self.page(), Page::Pause { .. });
        // Drawing a 3D world would take longer than the ticks that are being caught up.
        let is_hidden = G::IS_3D && matches!(self.page(), Page::Resuming);
        let (view, rules) = self.stage.view_and_rules();
        if !is_hidden {
            view.draw(rules, &frame, canvas);
        }
        if with_hud {
            view.draw_hud(rules, &frame, canvas);
        }
        self.dimming = ease::chase(self.dimming, self.page().dimming(), 14.0, seconds);
        canvas.rect(screen.area, theme.veil(self.dimming.max(self.curtain)));
        self.curtain = (self.curtain - seconds * 3.0).max(0.0);
    }

    fn draw_page(&mut self, canvas: &mut Canvas, seconds: f32) -> Option<Command> {
        let mut menu = std::mem::take(&mut self.menu);
        menu.begin_frame(seconds, !matches!(self.page(), Page::Play));
        let mut ui = Ui {
            canvas,
            menu: &mut menu,
            theme: self.theme(),
            age: self.page_age,
        };
        let mut asked = None;
        if self.page().shares_the_screen() && !matches!(self.page(), Page::Watch) {
            ((), asked) = self.host(seconds, |view, rules, host| {
                view.draw_buttons(rules, &mut ui, host)
            });
        }
        let entrance = ease::out(self.page_age / 0.25);
        let slide = if matches!(self.page(), Page::Play | Page::Watch) {
            0.0
        } else {
            18.0
        };
        ui.canvas
            .set_entrance(vec2(0.0, (1.0 - entrance) * slide), entrance);
        let command = screens::show(self, seconds, &mut ui).or(asked);
        self.menu = menu;
        self.menu.end_frame();
        canvas.set_entrance(Vec2::ZERO, 1.0);
        command
    }

    /// Saves the settings once they have changed and no slider is being dragged.
    fn keep_settings(&mut self) {
        if matches!(self.page(), Page::Settings(_)) {
            let changes = self.controls.bindings.changes();
            let binding = |(action, keys): (&str, Vec<&str>)| Binding {
                action: action.into(),
                keys: keys.into_iter().map(Into::into).collect(),
            };
            self.settings.bindings = changes.map(binding).collect();
        }
        if self.settings != self.stored_settings && !self.menu.is_held() {
            self.stored_settings = self.settings.clone();
            self.store.save_settings(&self.settings);
            self.connect();
        }
    }

    fn tell_notices(&mut self) {
        for notice in self.store.take_notices() {
            let text = strings::notice(&notice);
            platform::warn(&format!("{}: {text}", G::Rules::GAME));
            self.toasts.warn(text);
        }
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
