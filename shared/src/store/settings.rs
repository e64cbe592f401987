use super::Named;
use super::json::{self, Document, Field, FromJson};
use crate::platform::Storage;
use jzon::JsonValue;
use nanoserde::SerJson;
use std::ops::RangeInclusive;

/// Amounts are in percent. A field that is missing from a file takes its default.
#[derive(Clone, Debug, PartialEq, SerJson)]
pub struct Settings {
    version: u32,
    /// `en` or `zh`; empty to follow the system.
    pub language: String,
    /// `light` or `dark`; empty to follow the system.
    pub theme: String,
    /// The mode that the title offers first.
    pub mode: String,
    /// The size that the player last gave the window, such as `1280x720`.
    pub window: String,
    pub music: u32,
    pub effects: u32,
    pub muted: bool,
    /// No shake and no flashes.
    #[nserde(rename = "calm")]
    pub reduced_motion: bool,
    pub touch_size: u32,
    pub touch_opacity: u32,
    pub left_handed: bool,
    /// The leaderboard's address; empty for the one that the game was given.
    pub server: String,
    /// No leaderboard is contacted.
    pub offline: bool,
    /// Only the actions that are not on their default keys.
    pub bindings: Vec<Binding>,
    /// The game's own settings, where the player has set them.
    #[nserde(rename = "dials")]
    pub game_settings: Vec<Named>,
    /// `high`, `medium` or `low`; none to follow the machine.
    pub quality: Option<String>,
    /// The player has asked for shake and flashes, whatever the system prefers.
    pub full_motion: Option<bool>,
    /// Without it, `bindings` names keys by their labels where the platform did.
    pub keys_by_position: Option<bool>,
    /// The slot that was played last, whose run the title offers first.
    pub last_slot: Option<String>,
    /// The options and the look that were chosen last.
    pub picks: Option<Vec<Pick>>,
}

#[derive(Clone, Debug, PartialEq, SerJson)]
pub struct Pick {
    pub name: String,
    pub value: String,
}

impl Pick {
    pub fn set(picks: &mut Vec<Self>, name: &str, value: &str) {
        picks.retain(|pick| pick.name != name);
        picks.push(Self {
            name: name.into(),
            value: value.into(),
        });
    }
}

#[derive(Clone, Debug, PartialEq, SerJson)]
pub struct Binding {
    pub action: String,
    pub keys: Vec<String>,
}

impl Settings {
    pub const VOLUME: RangeInclusive<u32> = 0..=100;
    pub const TOUCH_SIZE: RangeInclusive<u32> = 70..=150;
    pub const TOUCH_OPACITY: RangeInclusive<u32> = 20..=100;

    /// From the finest down.
    pub const QUALITIES: [&str; 3] = ["high", "medium", "low"];

    /// For what is needed before there is a window. It mends nothing and tells of nothing.
    pub fn peek(storage: &Storage) -> Option<Self> {
        let bytes = storage.read(Self::FILE, 1 << 20).ok()??;
        Some(json::decode(&bytes).ok()?.value)
    }

    /// An index into `QUALITIES`, if the player has chosen one.
    pub fn quality_level(&self) -> Option<usize> {
        Self::QUALITIES
            .iter()
            .position(|&name| Some(name) == self.quality.as_deref())
    }

    pub fn wants_reduced_motion(&self, system_prefers_it: bool) -> bool {
        self.reduced_motion || (system_prefers_it && self.full_motion != Some(true))
    }

    pub fn set_reduced_motion(&mut self, reduced_motion: bool) {
        self.reduced_motion = reduced_motion;
        self.full_motion = (!reduced_motion).then_some(true);
    }
}

impl Document for Settings {
    const FILE: &str = "settings.json";
    const VERSION: u32 = 1;
}

impl FromJson for Settings {
    fn read(file: &Field) -> Option<Self> {
        let percent = |name, default: u32, range: RangeInclusive<u32>| {
            let value = file.get(name).unwrap_or(default);
            value.clamp(*range.start(), *range.end())
        };
        Some(Self {
            version: Self::VERSION,
            language: file.or_default("language"),
            theme: file.or_default("theme"),
            mode: file.or_default("mode"),
            window: file.or_default("window"),
            music: percent("music", 80, Self::VOLUME),
            effects: percent("effects", 80, Self::VOLUME),
            muted: file.or_default("muted"),
            reduced_motion: file.or_default("calm"),
            touch_size: percent("touch_size", 100, Self::TOUCH_SIZE),
            touch_opacity: percent("touch_opacity", 80, Self::TOUCH_OPACITY),
            left_handed: file.or_default("left_handed"),
            server: file.or_default("server"),
            offline: file.or_default("offline"),
            bindings: file.or_default("bindings"),
            game_settings: file.or_default("dials"),
            quality: file.or_default("quality"),
            full_motion: file.or_default("full_motion"),
            keys_by_position: file.or_default("keys_by_position"),
            last_slot: file.or_default("last_slot"),
            picks: file.or_default("picks"),
        })
    }
}

impl FromJson for Pick {
    fn read(pick: &Field) -> Option<Self> {
        Some(Self {
            name: pick.get("name")?,
            value: pick.get("value")?,
        })
    }
}

impl FromJson for Binding {
    fn read(binding: &Field) -> Option<Self> {
        Some(Self {
            action: binding.get("action")?,
            keys: binding.get("keys")?,
        })
    }
}

impl Default for Settings {
    fn default() -> Self {
        json::from_tree(&JsonValue::new_object())
    }
}
