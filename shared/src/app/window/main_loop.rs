//! The loop that feeds the app its frames.

use super::bench::{Bench, Times};
use super::crashes::{CrashCount, watch_for_crashes};
use super::size::Resizes;
use crate::app::app::{App, Devices, FrameInput};
use crate::app::cli::Options;
use crate::app::level_reload::{reload_if_saved, saved_level};
use crate::app::level_watch::LevelWatch;
use crate::app::pacer::sleep_time;
use crate::app::session::Level;
use crate::app::{Game, player_files};
use crate::draw::{Gpu, Viewport};
use crate::i18n::Language;
use crate::input::{Event, EventQueue, MouseLock, Phase};
use crate::platform::{self, Pace, Storage};
use crate::sim::math::Vec2;
use crate::sim::{Day, Playback, Rules};
use macroquad::miniquad::window;
use std::panic::{self, AssertUnwindSafe};

pub async fn run<G: Game>(
    mut options: Options,
    storage: Storage,
    replay: Option<Playback<G::Rules>>,
    level: Option<Level>,
    watch: Option<LevelWatch>,
) {
    let gpu = match Gpu::new() {
        Ok(gpu) => gpu,
        Err(message) => return platform::alert(&message),
    };
    watch_for_crashes(G::Rules::GAME, storage.clone());
    macroquad::input::prevent_quit();
    platform::adopt_window();
    let mut devices = Devices::new::<G>(Some(gpu), true);
    let mut events = EventQueue::subscribe();
    let mut lock = MouseLock::default();
    let usual_sleep = idle_frame_seconds(G::IS_3D);
    let mut app = App::<G>::new(&options, level, storage.clone(), today());
    let mut bench = None;
    // The constant keeps the benchmark's code out of the downloads, here and below.
    if platform::CAPABILITIES.has_terminal && options.is_bench() {
        let mode = app.shell.session.selection.mode;
        bench = Some(Bench::new::<G>(mode.id, window::screen_size().into()));
    }
    if let Some(watch) = watch.filter(|_| G::LEVEL_IMPORTER.is_some()) {
        player_files::adopt_level(watch, &mut app.shell.split().1);
    }
    if let Some(playback) = replay {
        (app.shell).with_session(|session, env| session.watch(playback, env));
    }
    let mut pace = Pace::Active;
    let mut last_frame = platform::clock();
    let mut resizes = Resizes::from(window::screen_size().into());
    let mut crashes = CrashCount::default();
    let mut titled_in = None;
    let mut has_been_pressed = false;
    while !macroquad::input::is_quit_requested() && !bench.as_ref().is_some_and(Bench::is_done) {
        let pixels = Vec2::from(window::screen_size());
        let mut events = events.take(pixels);
        if G::LOCKS_MOUSE {
            lock.translate(&mut events);
        }
        let asked = if events.is_empty() {
            pace
        } else {
            Pace::Active
        };
        platform::wait(asked, || {
            saved_level(&mut app.shell, platform::clock()).is_some()
        });
        has_been_pressed |= events.iter().any(is_a_press);
        let now = platform::clock();
        let viewport = Viewport::of_the_window();
        let input = FrameInput {
            events,
            dt: now - last_frame,
            viewport,
            today: today(),
            seconds_to_midnight: 86_400 - (platform::unix_time() as u64 % 86_400) as u32,
            local_date: date_at(platform::utc_offset()),
            is_fullscreen: platform::is_fullscreen(),
            is_mouse_locked: lock.is_locked(),
            prefers_reduced_motion: platform::prefers_reduced_motion(),
        };
        // Safari holds a page in a frame to 30 frames a second until it is first touched.
        devices.canvas.frame_time =
            (pace == Pace::Active && has_been_pressed).then_some(input.dt as f32);
        last_frame = now;
        if platform::CAPABILITIES.sizes_its_window {
            resizes.follow(pixels, now, &mut app.shell.saves.settings);
        }
        let frame = AssertUnwindSafe(|| {
            reload_if_saved(&mut app.shell, now);
            app.frame(input, &mut devices);
        });
        if let Err(payload) = panic::catch_unwind(frame) {
            if crashes.add(now) {
                panic::resume_unwind(payload);
            }
            // What was in memory cannot be trusted; the run is as it was last saved.
            drop(app);
            options.autoplay = false;
            options.resume = false;
            app = App::new(&options, None, storage.clone(), today());
            app.report_crash();
        }
        if G::LOCKS_MOUSE {
            lock.want(app.wants_the_mouse());
        }
        let language = Language::current();
        if titled_in.replace(language) != Some(language) {
            platform::set_title(G::TITLE.get(), language.code());
        }
        let built = platform::clock() - devices.canvas.driver_time;
        let draw_calls = devices.canvas.flush();
        if platform::CAPABILITIES.has_terminal
            && let Some(bench) = &mut bench
        {
            let times = Times {
                began: now,
                built,
                submitted: platform::clock(),
            };
            bench.add_frame(times, draw_calls);
            devices.canvas.skips_rasterising = bench.skips_rasterising();
        }
        let sleep = sleep_time(&app.shell, usual_sleep)
            .filter(|_| !devices.audio.is_busy() && !resizes.is_settling());
        pace = sleep.map_or(Pace::Active, Pace::Sleeping);
        platform::keep_awake(app.is_playing());
        platform::schedule(pace, app.shell.window.is_focused);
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

/// A paused game still animates a little. Without a GPU, each frame of that is costly.
fn idle_frame_seconds(is_3d: bool) -> f32 {
    match (platform::renders_in_software(), is_3d) {
        (true, true) => 4.0,
        (true, false) => 2.0,
        (false, _) => 1.0 / 20.0,
    }
}
