//! The whole app with no window, no sound and a false clock, for pictures and tests.

use crate::app::Game;
use crate::app::app::{App, Devices, FrameInput};
use crate::app::cli::Options;
use crate::app::session::Level;
use crate::draw::Viewport;
use crate::input::{Event, Phase, Pointer};
use crate::platform::Storage;
use crate::sim::math::Vec2;
use crate::sim::{Day, Random, Rules, TICK_RATE};

/// Always the same, so that the daily run is.
const TODAY: Day = Day(20_812);

pub struct Offscreen<G: Game> {
    pub app: App<G>,
    pub viewport: Viewport,
    pub today: Day,
    pub local_date: Day,
    pub devices: Devices,
}

impl<G: Game> Offscreen<G> {
    pub fn new(options: Options, level: Option<Level>, viewport: Viewport) -> Self {
        Self::with_devices(options, level, viewport, Devices::new::<G>(None, false))
    }

    /// Those of an earlier app have their glyphs and sprites drawn already.
    pub fn with_devices(
        options: Options,
        level: Option<Level>,
        viewport: Viewport,
        devices: Devices,
    ) -> Self {
        let storage = Storage::new(G::Rules::GAME, options.data_dir.as_deref());
        let options = Options {
            is_offscreen: true,
            ..options
        };
        Self {
            app: App::new(&options, level, storage, TODAY),
            viewport,
            today: TODAY,
            local_date: TODAY,
            devices,
        }
    }

    /// Makes the demo, and every run from now on, follow from `seed`.
    pub fn reseed(&mut self, seed: u64) {
        let shell = &mut self.app.shell;
        shell.session.launcher.random = Random::new(seed);
        shell
            .session
            .restart_demo(&shell.saves.modes.all[G::DEMO_MODE.unwrap_or(0)]);
        shell.reset_view();
    }

    /// Plays so many ticks in one frame.
    pub fn play(&mut self, ticks: u32) {
        // A hair over a tick, so that rounding never drops one.
        let tick = 1.0 / f64::from(TICK_RATE) + 1e-9;
        self.frame(tick * f64::from(ticks), Vec::new());
    }

    /// As if a finger had been the last thing used.
    pub fn use_touch(&mut self) {
        self.app.shell.controls.notice_device(&Event::Pointer {
            pointer: Pointer::Finger(0),
            phase: Phase::Cancel,
            at: Vec2::ZERO,
        });
    }

    pub fn frame(&mut self, dt: f64, events: Vec<Event>) {
        let input = FrameInput {
            events,
            dt,
            viewport: self.viewport,
            today: self.today,
            seconds_to_midnight: 45_296,
            local_date: self.local_date,
            is_fullscreen: false,
            prefers_reduced_motion: false,
            is_mouse_locked: self.app.wants_the_mouse(),
        };
        self.app.frame(input, &mut self.devices);
        self.devices.canvas.flush();
    }
}
