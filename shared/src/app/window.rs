//! Opens the window and runs the frames.

use super::bench::{Bench, Times};
use super::cli::{Options, Picture};
use super::headless::{Level, about, read_level, read_replay};
use super::shell::{App, Devices, Moment};
use super::stage::RESUMED_TICK;
use super::window_size::{self, Resizes};
use super::{Game, picture, sounds};
use crate::audio::Audio;
use crate::draw::{Canvas, Gpu, Viewport};
use crate::input::{Event, Events, MouseLock, Phase};
use crate::platform::{self, Pace, Storage};
use crate::sim::math::Vec2;
use crate::sim::{Day, Playback, Replay, Rules};
use crate::store::{Crash, Settings};
use crate::ui::Language;
use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::miniquad::{conf, window};
use std::panic::{self, AssertUnwindSafe};

/// A game that crashes this often without ever running for a second is not going to recover.
const MOST_CRASHES_IN_A_ROW: u32 = 3;

pub fn open<G: Game>(options: Options) -> Result<(), String> {
    let replay = options.replay.as_ref().map(|file| {
        let replay = Replay::decode::<G::Rules>(&read_replay(file)?);
        replay
            .and_then(Playback::start)
            .map_err(|error| about(file, error))
    });
    let replay = replay.transpose()?;
    let level = read_level::<G>(options.level.as_deref())?;
    let storage = Storage::new(G::Rules::GAME, options.data_dir.as_deref());
    let settings = Settings::peek(&storage).unwrap_or_default();
    let size = options.window;
    open_with::<G>(size, &settings, run::<G>(options, storage, replay, level))
}

/// Opens it only for as long as a picture takes.
pub fn open_for<G: Game>(picture: Picture, options: Options) -> Result<(), String> {
    let level = read_level::<G>(options.level.as_deref())?;
    let size = options.window.or(Some(window_size::DEFAULT));
    let (sender, result) = std::sync::mpsc::channel();
    let frames = async move { _ = sender.send(picture::take::<G>(picture, options, level)) };
    open_with::<G>(size, &Settings::default(), frames)?;
    let closed = |_| "the window was closed before the picture was taken";
    result.try_recv().map_err(closed)?
}

fn open_with<G: Game>(
    size: Option<(u32, u32)>,
    settings: &Settings,
    frames: impl Future<Output = ()> + 'static,
) -> Result<(), String> {
    // The canvas smooths its own edges.
    let is_lowest = settings.quality_level() == Some(Settings::QUALITIES.len() - 1);
    let samples = platform::prepare_window(G::IS_3D && !is_lowest)?;
    let size = size.unwrap_or_else(|| window_size::opening(settings));
    // Until the game's own hook is set, a panic can only be miniquad failing to get a context.
    panic::set_hook(Box::new(|info| {
        platform::alert(&format!(
            "{}: cannot open an OpenGL window ({})",
            G::Rules::GAME,
            describe(info)
        ));
    }));
    let start =
        AssertUnwindSafe(|| macroquad::Window::from_config(config::<G>(size, samples), frames));
    panic::catch_unwind(start).map_err(|_| "stopped".into())
}

fn config<G: Game>((width, height): (u32, u32), sample_count: i32) -> Conf {
    let mut icon = conf::Icon {
        small: [0; _],
        medium: [0; _],
        big: [0; _],
    };
    G::ICON.to_icon(16, &mut icon.small);
    G::ICON.to_icon(32, &mut icon.medium);
    G::ICON.to_icon(64, &mut icon.big);
    let miniquad_conf = conf::Conf {
        window_title: G::TITLE.english().into(),
        window_width: width as i32,
        window_height: height as i32,
        high_dpi: true,
        sample_count,
        icon: Some(icon),
        platform: conf::Platform {
            blocking_event_loop: platform::TRAITS.blocking_event_loop,
            linux_wm_class: G::Rules::GAME,
            ..Default::default()
        },
        ..Default::default()
    };
    let update_on = UpdateTrigger {
        key_down: true,
        mouse_down: true,
        mouse_up: true,
        mouse_motion: true,
        mouse_wheel: true,
        touch: true,
        ..Default::default()
    };
    Conf {
        miniquad_conf,
        update_on: platform::TRAITS.input_asks_for_frames.then_some(update_on),
        ..Default::default()
    }
}

fn describe(info: &panic::PanicHookInfo) -> String {
    let message = info.payload_as_str().unwrap_or("no reason given");
    info.location().map_or(message.into(), |at| {
        format!("{message}, at {}:{}", at.file(), at.line())
    })
}

/// On the web and on Android a panic ends the program, so the hook leaves a note for the next start.
fn watch_for_crashes(game: &'static str, storage: Storage) {
    panic::set_hook(Box::new(move |info| {
        if info
            .location()
            .is_some_and(|at| at.file().contains("quad-snd"))
        {
            Audio::mark_failed();
            platform::warn(&format!("{game}: no sound device, so playing silently"));
        } else {
            Crash::record(&storage, describe(info), RESUMED_TICK.get());
            // A game that outlives it has its own screen for that.
            let tell = if cfg!(panic = "unwind") {
                platform::warn
            } else {
                platform::alert
            };
            tell(&format!(
                "{game}: crashed, and kept your run: {}",
                describe(info)
            ));
        }
    }));
}

async fn run<G: Game>(
    options: Options,
    storage: Storage,
    replay: Option<Playback<G::Rules>>,
    level: Option<Level>,
) {
    let gpu = match Gpu::new() {
        Ok(gpu) => gpu,
        Err(message) => return platform::alert(&message),
    };
    watch_for_crashes(G::Rules::GAME, storage.clone());
    macroquad::input::prevent_quit();
    platform::adopt_window();
    let sounds = sounds::ALL.iter().chain(G::SOUNDS).copied();
    let mut devices = Devices {
        canvas: Canvas::new(Some(gpu), G::GLYPHS),
        audio: Audio::new(sounds, G::SONGS, !options.is_bench()),
    };
    let (mut events, mut lock) = (Events::subscribe(), MouseLock::default());
    let mut bench = options.is_bench().then(|| Bench::new(G::IS_3D));
    let usual_rest = resting_seconds(G::IS_3D);
    let mut app = App::<G>::new(options.clone(), level, storage.clone(), today());
    if let Some(playback) = replay {
        app.watch(playback);
    }
    let (mut pace, mut last_frame) = (Pace::Active, platform::clock());
    let mut resizes = Resizes::from(window::screen_size().into());
    let (mut last_crash, mut crashes) = (f64::MIN, 0);
    let (mut titled_in, mut has_been_pressed) = (None, false);
    while !macroquad::input::is_quit_requested() && !bench.as_ref().is_some_and(Bench::is_done) {
        let pixels = Vec2::from(window::screen_size());
        let mut events = events.take(pixels);
        if G::LOCKS_MOUSE {
            lock.translate(&mut events);
        }
        platform::wait(if events.is_empty() {
            pace
        } else {
            Pace::Active
        });
        has_been_pressed |= events.iter().any(is_a_press);
        let now = platform::clock();
        let viewport = Viewport::new(pixels, platform::pixel_ratio(), platform::safe_insets());
        let moment = Moment {
            events,
            seconds: now - last_frame,
            viewport,
            today: today(),
            local_date: date_at(platform::utc_offset()),
            fullscreen: platform::is_fullscreen(),
            is_mouse_locked: lock.is_locked(),
            prefers_reduced_motion: platform::prefers_reduced_motion(),
        };
        // Safari holds a page in a frame to 30 frames a second until it is first touched.
        devices.canvas.busy_seconds =
            (pace == Pace::Active && has_been_pressed).then_some(moment.seconds as f32);
        last_frame = now;
        if platform::TRAITS.sizes_its_window {
            resizes.follow(pixels, now, &mut app.settings);
        }
        let frame = AssertUnwindSafe(|| app.frame(moment, &mut devices));
        if let Err(payload) = panic::catch_unwind(frame) {
            crashes = if now - last_crash < 1.0 {
                crashes + 1
            } else {
                1
            };
            last_crash = now;
            if crashes == MOST_CRASHES_IN_A_ROW {
                panic::resume_unwind(payload);
            }
            // What was in memory cannot be trusted; the run is as it was last saved.
            drop(app);
            app = App::new(
                Options {
                    autoplay: false,
                    resume: false,
                    ..options.clone()
                },
                None,
                storage.clone(),
                today(),
            );
            app.report_crash();
        }
        if G::LOCKS_MOUSE {
            lock.want(app.wants_the_mouse());
        }
        let language = Language::current();
        if titled_in.replace(language) != Some(language) {
            platform::set_title(G::TITLE.get(), language.code());
        }
        let built = platform::clock() - devices.canvas.driver_seconds;
        let draw_calls = devices.canvas.flush();
        if let Some(bench) = &mut bench {
            let times = Times {
                began: now,
                built,
                submitted: platform::clock(),
            };
            bench.add_frame(times, draw_calls);
            devices.canvas.is_dry = bench.is_dry();
        }
        let rest = app
            .rest(usual_rest)
            .filter(|_| !devices.audio.is_busy() && !resizes.is_settling());
        pace = rest.map_or(Pace::Active, Pace::Resting);
        platform::keep_awake(app.is_playing());
        platform::schedule(pace, app.focused);
        macroquad::window::next_frame().await;
    }
    app.close();
}

fn is_a_press(event: &Event) -> bool {
    matches!(
        event,
        Event::KeyDown { .. }
            | Event::PadDown { .. }
            | Event::Pointer {
                phase: Phase::Down,
                ..
            }
    )
}

fn today() -> Day {
    date_at(0)
}

/// Where clocks are this many seconds ahead of UTC.
fn date_at(offset: i32) -> Day {
    Day(((platform::unix_time() + f64::from(offset)) / 86_400.0) as u32)
}

/// A paused game still animates a little. Without a GPU, each frame of that is dear.
fn resting_seconds(is_3d: bool) -> f32 {
    match (platform::renders_in_software(), is_3d) {
        (true, true) => 4.0,
        (true, false) => 1.0,
        (false, _) => 1.0 / 20.0,
    }
}
