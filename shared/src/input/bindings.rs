//! Actions, and the keys that the player has given them.

use super::{KeyCode, MouseButton};
use crate::ui::Text;

/// Something that the player can do. Declare each as a `static`.
#[derive(Debug)]
pub struct Action {
    pub(crate) name: &'static str,
    pub(crate) label: Text,
    keys: &'static [KeyCode],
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

fn key_named(name: &str) -> Option<KeyCode> {
    KEYS.iter()
        .find(|entry| entry.1.eq_ignore_ascii_case(name))
        .map(|entry| entry.0)
}

pub struct Bindings(Vec<(&'static Action, Vec<KeyCode>)>);

impl Bindings {
    pub fn new(actions: impl IntoIterator<Item = &'static Action>) -> Self {
        Self(
            actions
                .into_iter()
                .map(|action| (action, action.keys.to_vec()))
                .collect(),
        )
    }

    pub fn actions(&self) -> impl Iterator<Item = &'static Action> {
        self.0.iter().map(|entry| entry.0)
    }

    pub fn action_of(&self, key: KeyCode) -> Option<&'static Action> {
        self.0
            .iter()
            .find(|entry| entry.1.contains(&key))
            .map(|entry| entry.0)
    }

    pub fn key_names(&self, action: &Action) -> Vec<&'static str> {
        let keys = self
            .0
            .iter()
            .filter(|entry| entry.0 == action)
            .flat_map(|entry| &entry.1);
        keys.filter_map(|&key| key_name(key)).collect()
    }

    /// Makes `key` the action's only key. An action that this leaves with none gets one of the
    /// keys that were freed.
    pub fn rebind(&mut self, action: &Action, key: KeyCode) {
        let Some(index) = self.0.iter().position(|entry| entry.0 == action) else {
            return;
        };
        let freed = std::mem::take(&mut self.0[index].1);
        for (_, keys) in &mut self.0 {
            keys.retain(|&other| other != key);
            if keys.is_empty() {
                keys.extend(freed.first());
            }
        }
        self.0[index].1 = vec![key];
    }

    /// The actions that are not on their default keys, for the settings.
    pub fn changes(&self) -> impl Iterator<Item = (&'static str, Vec<&'static str>)> {
        let changed = self.0.iter().filter(|(action, keys)| action.keys != *keys);
        changed.map(|(action, _)| (action.name, self.key_names(action)))
    }

    /// Takes one of [`changes`](Self::changes) back. Unknown names are passed over.
    pub fn restore(&mut self, name: &str, key_names: &[String]) {
        let keys: Vec<_> = key_names
            .iter()
            .filter_map(|name| key_named(name))
            .collect();
        let entry = self.0.iter_mut().find(|entry| entry.0.name == name);
        if let Some(entry) = entry.filter(|_| !keys.is_empty()) {
            entry.1 = keys;
        }
    }

    pub fn reset(&mut self) {
        *self = Self::new(self.actions());
    }
}
