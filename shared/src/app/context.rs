//! What a game's view can ask of the app.

use super::pages::Command;
use crate::input::Controls;
use crate::platform;
use crate::store::{Named, Records, Settings};
use crate::ui::Text;
use std::ops::RangeInclusive;

/// A number that is kept with the settings. Declare each as a `static`.
pub struct Setting {
    pub(super) name: &'static str,
    pub(super) label: Text,
    pub(super) range: RangeInclusive<u32>,
    pub(super) step: u32,
    default: u32,
}

impl Setting {
    /// `name` is stored, so it must never change. The settings show it as a slider.
    pub const fn new(
        name: &'static str,
        label: Text,
        default: u32,
        range: RangeInclusive<u32>,
        step: u32,
    ) -> Self {
        Self {
            name,
            label,
            range,
            step,
            default,
        }
    }

    /// One that is 0 or 1, and is shown as a switch.
    pub const fn switch(name: &'static str, label: Text, on: bool) -> Self {
        Self::new(name, label, on as u32, 0..=1, 1)
    }

    pub(super) fn read(&self, settings: &Settings) -> u32 {
        let stored = settings
            .game_settings
            .iter()
            .find(|setting| setting.name == self.name);
        stored
            .map_or(self.default, |setting| {
                setting.value.min(u64::from(*self.range.end())) as u32
            })
            .max(*self.range.start())
    }

    pub(super) fn write(&self, settings: &mut Settings, value: u32) {
        if value != self.read(settings) {
            settings
                .game_settings
                .retain(|setting| setting.name != self.name);
            settings.game_settings.push(Named {
                name: self.name.into(),
                value: value.into(),
            });
        }
    }
}

/// The player's bests of the rules' [feats](crate::sim::Rules::personal_bests).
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
    pub(super) command: Option<Command>,
    pub(super) now: f64,
    pub(super) signal_times: &'a [f64],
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
        self.command = Some(Command::Restart);
    }

    /// Closes the game's own screen, after this frame.
    pub fn back(&mut self) {
        self.command = Some(Command::Back);
    }

    /// A short vibration, where the device has one.
    pub fn vibrate(&self) {
        platform::buzz();
    }
}
