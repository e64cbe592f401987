//! What a game's view can ask of the app.

use super::Setting;
use crate::input::Controls;
use crate::platform;
use crate::store::{Records, Settings};

/// The best values ever of the rules' [personal bests](crate::sim::Rules::personal_bests).
#[derive(Clone, Copy)]
pub struct PersonalBests<'a>(pub(super) &'a Records);

impl PersonalBests<'_> {
    /// The best of that name, if one has been set.
    pub fn get(self, name: &str) -> Option<u64> {
        self.0.personal_best(name)
    }
}

/// The app, as a game's view sees it for one frame.
pub struct Context<'a> {
    /// The player's devices and keys.
    pub controls: &'a Controls,
    /// Seconds since the frame before.
    pub dt: f32,
    #[doc(hidden)]
    #[deprecated = "use `dt`"]
    pub seconds: f32,
    /// The player's input counts: no pilot or replay is playing, and the run is neither over nor
    /// counting down.
    pub in_control: bool,
    /// The records.
    pub bests: PersonalBests<'a>,
    pub(super) settings: &'a mut Settings,
    pub(super) request: Option<ViewRequest>,
    pub(super) now: f64,
    pub(super) signal_times: &'a [f64],
}

pub enum ViewRequest {
    Restart,
    Back,
}

impl Context<'_> {
    /// The time of this frame, in seconds on a clock that never jumps.
    pub fn now(&self) -> f64 {
        self.now
    }

    /// When one of the signals in [`listen`](super::Game::listen) happened, on the same clock. A slow
    /// frame brings many at once, and a touch can be much older than the frame.
    pub fn time_of(&self, signal: usize) -> f64 {
        self.signal_times.get(signal).copied().unwrap_or(self.now)
    }

    /// A setting's value, within its range.
    pub fn setting(&self, setting: &Setting) -> u32 {
        setting.read(self.settings)
    }

    /// Changes a setting, which is then saved.
    pub fn set_setting(&mut self, setting: &Setting, value: u32) {
        setting.write(self.settings, value);
    }

    /// Starts the run again, after this frame. Well into a run, the player is asked first.
    pub fn restart(&mut self) {
        self.request = Some(ViewRequest::Restart);
    }

    /// Closes the top screen, or leaves the run, after this frame.
    pub fn back(&mut self) {
        self.request = Some(ViewRequest::Back);
    }

    /// A short vibration, where the device has one.
    pub fn vibrate(&self) {
        platform::vibrate();
    }
}
