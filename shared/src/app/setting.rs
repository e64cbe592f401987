//! A game's own settings.

use crate::i18n::Text;
use crate::store::{Named, Settings};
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
