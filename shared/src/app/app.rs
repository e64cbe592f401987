//! One frame of the whole program.
//!
//! A frame takes events and a duration and never asks the window for anything, so tests can run
//! the app without one.

use super::cli::Options;
use super::feedback::Feedback;

use super::leaderboard::Leaderboard;
use super::pacer::Pacer;
use super::painter::{Painter, Pressed};
use super::router::Router;
use super::saves::Saves;
use super::screen::{InputTarget, ScreenEvent, ScreenStack};
use super::session::{Launcher, Level, Request, Session, Source, fresh_random};
use super::shell::Shell;
use super::trace::Trace;
use super::window_state::WindowState;
use super::{Game, compat, preferences, screens, sounds, strings};
use crate::audio::{Audio, Mood};
use crate::draw::{Canvas, Gpu, Viewport};
use crate::input::{Controls, Event, TouchStyle};
use crate::platform::{self, Storage};
use crate::sim::math::Vec2;
use crate::sim::{Day, Mode, Outcome, Random, Rules};
use crate::store::Notice;

/// How often storage is offered again what it has refused, and the title looks at the saved runs.
const STORE_SECONDS: f64 = 2.0;

/// What outlives an app that has crashed.
pub struct Devices {
    pub canvas: Canvas,
    pub audio: Audio,
}

/// All that a frame knows of the world.
pub struct FrameInput {
    pub events: Vec<Event>,
    /// Seconds since the frame before.
    pub dt: f64,
    pub viewport: Viewport,
    /// In UTC, which is what the daily run goes by.
    pub today: Day,
    pub seconds_to_midnight: u32,
    pub local_date: Day,
    pub is_fullscreen: bool,
    pub is_mouse_locked: bool,
    pub prefers_reduced_motion: bool,
}

pub struct App<G: Game> {
    pub shell: Shell<G>,
    pub router: Router,
    pacer: Pacer<G>,
    painter: Painter,
    trace: Trace,
    store_checked_at: f64,
}

impl Devices {
    pub fn new<G: Game>(gpu: Option<Gpu>, has_sound: bool) -> Self {
        let sounds = sounds::ALL.iter().chain(G::SOUNDS).copied();
        Self {
            canvas: Canvas::new(gpu, [crate::art::GLYPHS, G::GLYPHS]),
            audio: Audio::new(sounds, G::SONGS, has_sound.then_some(G::Rules::GAME)),
        }
    }
}

impl<G: Game> App<G> {
    pub fn new(options: &Options, level: Option<Level>, storage: Storage, today: Day) -> Self {
        let mut saves = Saves::open::<G::Rules>(storage, compat::modes::<G>(), today);
        saves.language_override = options.language;
        saves.pick_overrides = options.run.picks.clone();
        preferences::apply_language(&saves);
        let is_offline = options.offline || options.is_bench();
        let mut shell = Shell {
            view: G::default(),
            session: new_session(options, level, &saves),
            screens: ScreenStack::new(screens::Title),
            leaderboard: Leaderboard::new(options.server.clone(), is_offline, &mut saves),
            controls: Controls::new(preferences::load_bindings::<G>(&saves.settings)),
            saves,
            feedback: Feedback::default(),
            window: WindowState {
                viewport: Viewport::new(Vec2::ONE, 1.0, [0.0; 4]),
                time: 0.0,
                dt: 0.0,
                seconds_to_midnight: 0,
                is_focused: true,
                is_hovered: false,
                is_fullscreen: false,
                reduced_motion: false,
                is_offscreen: options.is_offscreen,
                is_debug: options.debug,
            },
            level_watches: Vec::new(),
            fade: 0.0,
        };
        shell.reset_view();
        open_the_first_screen(options, &mut shell);
        Self {
            shell,
            router: Router::default(),
            pacer: Pacer::new(options.is_bench()),
            painter: Painter::new(options.is_bench()),
            trace: Trace::new(options),
            store_checked_at: 0.0,
        }
    }

    pub fn frame(&mut self, input: FrameInput, Devices { canvas, audio }: &mut Devices) {
        let shell = &mut self.shell;
        follow_the_world(&input, shell);
        self.router
            .add(input.events, &input.viewport, shell.window.time);
        shell.with_session(Session::quit_if_run_was_taken);
        lay_out_touch_controls(shell);
        update_the_leaderboard(shell);
        self.pacer
            .play_frame(input.dt, &mut self.router, shell, audio);

        let pressed = self.draw(canvas);
        let shell = &mut self.shell;
        let trace_line = self.trace.next_line(shell);
        match pressed {
            Some(Pressed::OnScreen(command)) => shell.apply(command),
            Some(Pressed::InGame(request)) => shell.grant(request),
            None => {}
        }
        shell.screens.double_presses.end_frame(shell.window.dt);
        shell.feedback.flush_sounds(audio);
        play_music(shell, self.pacer.is_stressed, audio);
        self.update_the_store();
        // Last, so that a script that reads the line finds the frame's saves already made.
        if let Some(line) = trace_line {
            platform::print(&line);
        }
    }

    fn draw(&mut self, canvas: &mut Canvas) -> Option<Pressed<G>> {
        let shell = &mut self.shell;
        canvas.chosen_quality = shell.saves.settings.quality_level();
        canvas.begin(shell.window.viewport, shell.window.dt);
        self.painter.draw(shell, self.pacer.clock.alpha(), canvas)
    }

    /// For the layout test: draws the same moment on another screen, with `dt` for all easing to end.
    pub fn redraw(&mut self, viewport: Viewport, dt: f32, canvas: &mut Canvas) {
        self.shell.window.viewport = viewport;
        self.shell.window.dt = dt;
        lay_out_touch_controls(&mut self.shell);
        self.draw(canvas);
    }

    fn update_the_store(&mut self) {
        let shell = &mut self.shell;
        // Not while a slider is being dragged.
        if !shell.screens.menu.is_held() && shell.saves.store_settings() {
            shell.leaderboard.connect(&mut shell.saves);
        }
        if shell.window.time - self.store_checked_at >= STORE_SECONDS {
            self.store_checked_at = shell.window.time;
            shell.saves.store.retry();
            if shell.needs().lists_runs && shell.window.is_focused {
                shell.saves.reload();
            }
        }
        for notice in shell.saves.store.take_notices() {
            let text = strings::notice(&notice);
            if !shell.window.is_offscreen {
                platform::warn(&format!("{}: {text}", G::Rules::GAME));
            }
            match notice {
                Notice::StorageBack => shell.feedback.toasts.inform(text),
                _ => shell.feedback.toasts.warn(text),
            }
        }
    }

    pub fn wants_the_mouse(&self) -> bool {
        let shell = &self.shell;
        G::LOCKS_MOUSE
            && shell.window.is_focused
            && shell.holds_the_mouse()
            && !shell.controls.is_touch()
            && !shell.controls.is_pad()
    }

    /// Whether a run or a replay is playing, during which the display must not go to sleep.
    pub fn is_playing(&self) -> bool {
        let needs = self.shell.needs();
        (needs.input == InputTarget::Game || needs.is_replay) && self.shell.speed() > 0.0
    }

    /// Opens the crash screen, if no note from the panic hook has opened it already.
    pub fn report_crash(&mut self) {
        if self.shell.screens.top_as::<screens::Crash>().is_none() {
            self.shell.open(screens::Crash(String::new()));
        }
    }

    /// As the window closes.
    pub fn close(&mut self) {
        self.shell.session.leave(&mut self.shell.saves);
        self.shell.saves.store.retry();
    }
}

fn new_session<G: Game>(options: &Options, level: Option<Level>, saves: &Saves) -> Session<G> {
    let modes = saves.modes.all;
    let remembered = saves.modes.find(&saves.settings.mode);
    let mode = (level.as_ref().map(|level| level.0))
        .or(options.run.mode.map(|index| &modes[index]))
        .or(remembered.filter(|_| !options.autoplay));
    let is_custom = |mode: &&Mode| screens::setup_of::<G>(mode).is_some();
    let launcher = Launcher {
        random: options.run.seed.map_or_else(fresh_random, Random::new),
        seed: options.run.seed,
        skill: options.run.skill,
        level,
        autoplay: options.autoplay,
        custom_modes: modes.iter().filter(is_custom).collect(),
    };
    Session::new(modes, mode.unwrap_or(&modes[0]), launcher)
}

fn open_the_first_screen<G: Game>(options: &Options, shell: &mut Shell<G>) {
    if options.is_bench() {
        // The title's demo may be of another mode than the one that is asked for.
        if let Some(index) = options.run.mode.filter(|_| G::DEMO_MODE.is_some()) {
            shell.session.restart_demo(&shell.saves.modes.all[index]);
            shell.reset_view();
        }
        // From the first frame, so that one song plays throughout.
        shell.view.stress(&mut shell.session.playing.demo.rules);
        shell.open(screens::Play::default());
    } else if options.autoplay {
        let daily = options
            .run
            .daily
            .map(|day| Request::Start(Source::Day(day)));
        shell.request(daily.unwrap_or(Request::StartTheChoice));
    } else if let Some(crash) = shell.saves.store.crash() {
        let offered = shell.saves.offered_run().map(|run| run.id);
        shell.session.crashed = offered.zip(crash.resumed_tick);
        shell.open(screens::Crash(crash.message));
    } else if options.resume {
        shell.request(Request::Continue);
    } else if let Some(day) = options.run.daily {
        shell.request(Request::PlayDay(day));
        // A link may have led here, so an action game counts down first.
        shell.dispatch(ScreenEvent::Uncovered);
    } else if shell.session.launcher.level.is_some() {
        shell.request(Request::StartTheChoice);
    }
}

fn follow_the_world<G: Game>(input: &FrameInput, shell: &mut Shell<G>) {
    let Shell { window, saves, .. } = shell;
    window.viewport = input.viewport;
    window.time += input.dt;
    window.dt = input.dt as f32;
    window.is_fullscreen = input.is_fullscreen;
    window.reduced_motion = (saves.settings).wants_reduced_motion(input.prefers_reduced_motion);
    window.seconds_to_midnight = input.seconds_to_midnight;
    if std::mem::replace(&mut saves.today, input.today) != input.today {
        saves.reload();
    }
    saves.local_date = input.local_date;
    shell.controls.is_mouse_locked = input.is_mouse_locked;
    shell.screens.advance(input.dt as f32);
}

fn lay_out_touch_controls<G: Game>(shell: &mut Shell<G>) {
    let style = TouchStyle {
        scale: shell.saves.settings.touch_size as f32 / 100.0,
        left_handed: shell.saves.settings.left_handed,
    };
    let is_preview = shell.needs().previews_touch;
    let rules = shell.session.playing.rules();
    let controls = &mut shell.controls;
    let is_hidden = G::awaits_choice(rules) && !is_preview;
    let touch = if is_hidden {
        &[]
    } else {
        G::touch_controls(rules)
    };
    controls.lay_out(touch, &shell.window.viewport, style, &|action| {
        (is_preview && !action.is_secret) || G::offers(rules, action)
    });
    controls.change_icons(&|action| G::icon_of(rules, action));
}

fn update_the_leaderboard<G: Game>(shell: &mut Shell<G>) {
    let is_board_open = screens::board_in_view(&shell.screens).is_some();
    let time = shell.window.time as f32;
    (shell.leaderboard).update(&mut shell.saves.store, time, is_board_open);
    let playing = &shell.session.playing;
    let live = playing.live.as_ref().filter(|_| playing.has_player_run());
    let in_play = live.map(|live| (live.id.slot, live.run.setup()));
    (shell.leaderboard).notify(in_play, shell.saves.modes, &mut shell.feedback.toasts);
}

fn play_music<G: Game>(shell: &Shell<G>, is_stressed: bool, audio: &mut Audio) {
    let Shell { window, saves, .. } = shell;
    let playing = &shell.session.playing;
    let rules = Some(playing.rules()).filter(|_| is_stressed || !playing.is_demo());
    let is_over = rules.is_some_and(|rules| rules.outcome() != Outcome::Unfinished);
    let is_ducked = shell
        .screens
        .any_needs(&window.viewport, |it| it.ducks_music);
    let audible = f32::from(window.is_focused && !saves.settings.muted);
    let volume = |percent: u32| audible * percent as f32 / 100.0;
    let mood = Mood {
        song: G::music(rules).filter(|_| !is_over),
        danger: rules.map_or(0.0, G::danger),
        music_volume: volume(saves.settings.music) * if is_ducked { 0.4 } else { 1.0 },
        effects_volume: volume(saves.settings.effects),
    };
    audio.update(window.dt, mood);
}
