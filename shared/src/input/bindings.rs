//! Actions, and the keys and pad buttons that the player has given them.

use super::{KeyCode, MouseButton, PadButton};
use crate::ui::Text;

/// Something that the player can do. Declare each as a `static`.
#[derive(Debug)]
pub struct Action {
    pub(crate) name: &'static str,
    pub(crate) label: Text,
    keys: &'static [KeyCode],
    pad: &'static [PadButton],
    pub(super) button: Option<MouseButton>,
    pub(crate) is_secret: bool,
}

impl Action {
    /// `name` is stored in the settings, so it must never change. `keys` are the defaults.
    pub const fn new(name: &'static str, label: Text, keys: &'static [KeyCode]) -> Self {
        Self {
            name,
            label,
            keys,
            pad: &[],
            button: None,
            is_secret: false,
        }
    }

    /// Also on a mouse button.
    pub const fn or_mouse(self, button: MouseButton) -> Self {
        Self {
            button: Some(button),
            ..self
        }
    }

    /// Also on these buttons of a gamepad. Hints name the first.
    pub const fn or_pad(self, pad: &'static [PadButton]) -> Self {
        Self { pad, ..self }
    }

    /// The settings list it only while the game offers it, so that they give nothing away.
    pub const fn secret(self) -> Self {
        Self {
            is_secret: true,
            ..self
        }
    }

    /// Its name for the player.
    pub fn label(&self) -> Text {
        self.label
    }

    pub(crate) fn has_pad_button(&self) -> bool {
        !self.pad.is_empty()
    }

    pub(crate) fn defaults(&self) -> Vec<Key> {
        let keys = self.keys.iter().copied().map(Key::Board);
        keys.chain(self.pad.iter().copied().map(Key::Pad)).collect()
    }
}

impl PartialEq for Action {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

macro_rules! keys {
    ($($plain:ident)*; $($key:ident $name:literal)*) => {
        &[$((KeyCode::$plain, stringify!($plain)),)* $((KeyCode::$key, $name),)*]
    };
}

/// The keys that can be bound, by the names that are shown and stored. Esc, M and F11 are not
/// among them: they go back, mute and switch to fullscreen in every game.
const KEYS: &[(KeyCode, &str)] = keys! {
    A B C D E F G H I J K L N O P Q R S T U V W X Y Z
    Space Enter Tab Backspace Insert Delete Home End PageUp PageDown Up Down Left Right;
    Key0 "0" Key1 "1" Key2 "2" Key3 "3" Key4 "4" Key5 "5" Key6 "6" Key7 "7" Key8 "8" Key9 "9"
    Kp0 "Num 0" Kp1 "Num 1" Kp2 "Num 2" Kp3 "Num 3" Kp4 "Num 4"
    Kp5 "Num 5" Kp6 "Num 6" Kp7 "Num 7" Kp8 "Num 8" Kp9 "Num 9"
    LeftShift "Shift" RightShift "R Shift" LeftControl "Ctrl" RightControl "R Ctrl"
    Comma "," Period "." Slash "/" Semicolon ";" Apostrophe "'" Minus "-" Equal "="
    LeftBracket "[" RightBracket "]" Backslash "\\" GraveAccent "`"
};

/// `None` for a key that cannot be bound.
pub fn key_name(key: KeyCode) -> Option<&'static str> {
    KEYS.iter()
        .find(|entry| entry.0 == key)
        .map(|entry| entry.1)
}

/// What an action can be bound to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    Board(KeyCode),
    Pad(PadButton),
}

impl Key {
    fn named(name: &str) -> Option<Self> {
        let key = KEYS.iter().find(|entry| entry.1.eq_ignore_ascii_case(name));
        key.map(|entry| Self::Board(entry.0))
            .or_else(|| PadButton::named(name).map(Self::Pad))
    }

    fn is_on_pad(self) -> bool {
        matches!(self, Self::Pad(_))
    }

    fn stored_name(self) -> Option<&'static str> {
        match self {
            Self::Board(key) => key_name(key),
            Self::Pad(button) => Some(button.stored_name()),
        }
    }

    /// One word for a pad's button, since the pad is in the player's hands.
    fn shown_name(self) -> Option<&'static str> {
        let name = self.stored_name()?;
        if self.is_on_pad() {
            name.split(' ').nth(1)
        } else {
            Some(name)
        }
    }
}

/// The keyboard's and the pad's are kept together, and a change to one leaves the other alone.
pub struct Bindings(Vec<(&'static Action, Vec<Key>)>);

impl Bindings {
    pub fn new(actions: impl IntoIterator<Item = &'static Action>) -> Self {
        Self(
            actions
                .into_iter()
                .map(|action| (action, action.defaults()))
                .collect(),
        )
    }

    pub fn actions(&self) -> impl Iterator<Item = &'static Action> {
        self.0.iter().map(|entry| entry.0)
    }

    pub fn action_of(&self, key: Key) -> Option<&'static Action> {
        self.0
            .iter()
            .find(|entry| entry.1.contains(&key))
            .map(|entry| entry.0)
    }

    pub fn key_names(&self, action: &Action, on_pad: bool) -> Vec<&'static str> {
        let keys = self
            .0
            .iter()
            .filter(|entry| entry.0 == action)
            .flat_map(|entry| &entry.1);
        keys.filter(|key| key.is_on_pad() == on_pad)
            .filter_map(|key| key.shown_name())
            .collect()
    }

    /// Makes `key` the action's only one on its device. An action that this leaves with none there
    /// gets one of those that were freed.
    pub fn rebind(&mut self, action: &Action, key: Key) {
        let Some(index) = self.0.iter().position(|entry| entry.0 == action) else {
            return;
        };
        let is_alike = |other: &Key| other.is_on_pad() == key.is_on_pad();
        let freed = self.0[index].1.iter().copied().find(is_alike);
        self.0[index].1.retain(|other| !is_alike(other));
        for (_, keys) in self.0.iter_mut().filter(|entry| entry.1.contains(&key)) {
            keys.retain(|&other| other != key);
            if !keys.iter().any(is_alike) {
                keys.extend(freed);
            }
        }
        self.0[index].1.push(key);
    }

    /// The actions that are not on their defaults, for the settings.
    pub fn changes(&self) -> impl Iterator<Item = (&'static str, Vec<&'static str>)> {
        let changed = self.0.iter().filter(|(action, keys)| {
            let defaults = action.defaults();
            defaults.len() != keys.len() || keys.iter().any(|key| !defaults.contains(key))
        });
        changed.map(|(action, keys)| {
            (
                action.name,
                keys.iter().filter_map(|key| key.stored_name()).collect(),
            )
        })
    }

    /// Takes one of [`changes`](Self::changes) back. Unknown names are passed over, and a device
    /// of which none is named keeps its defaults.
    pub fn restore(&mut self, name: &str, key_names: &[String]) {
        let named: Vec<_> = key_names
            .iter()
            .filter_map(|name| Key::named(name))
            .collect();
        if let Some((_, keys)) = self.0.iter_mut().find(|entry| entry.0.name == name) {
            keys.retain(|key| named.iter().all(|new| new.is_on_pad() != key.is_on_pad()));
            keys.extend(named);
        }
    }

    pub fn reset(&mut self, on_pad: bool) {
        for (action, keys) in &mut self.0 {
            keys.retain(|key| key.is_on_pad() != on_pad);
            keys.extend(
                action
                    .defaults()
                    .into_iter()
                    .filter(|key| key.is_on_pad() == on_pad),
            );
        }
    }
}
