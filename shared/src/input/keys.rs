//! What an action can be bound to, and its names in the settings file and on the screen.

use super::{KeyCode, MouseButton, PadButton};
use crate::i18n::Text;
use crate::platform::{Layout, MOUSE_BACK, MOUSE_FORWARD, typing_keys};

macro_rules! keys {
    ($($plain:ident)*; $($key:ident $name:literal)*) => {
        &[$((KeyCode::$plain, stringify!($plain)),)* $((KeyCode::$key, $name),)*]
    };
}

/// The keys that can be bound, by their stored names, which are those of a US keyboard. Esc, M and
/// F11 are not among them: they go back, mute and switch to fullscreen in every game.
const KEYS: &[(KeyCode, &str)] = keys! {
    A B C D E F G H I J K L N O P Q R S T U V W X Y Z
    Space Enter Tab Backspace Insert Delete Home End PageUp PageDown Up Down Left Right;
    Key0 "0" Key1 "1" Key2 "2" Key3 "3" Key4 "4" Key5 "5" Key6 "6" Key7 "7" Key8 "8" Key9 "9"
    Kp0 "Num 0" Kp1 "Num 1" Kp2 "Num 2" Kp3 "Num 3" Kp4 "Num 4"
    Kp5 "Num 5" Kp6 "Num 6" Kp7 "Num 7" Kp8 "Num 8" Kp9 "Num 9"
    KpAdd "Num +" KpSubtract "Num -" KpMultiply "Num *" KpDivide "Num /"
    KpDecimal "Num ." KpEqual "Num =" KpEnter "Num Enter"
    LeftShift "Shift" RightShift "R Shift" LeftControl "Ctrl" RightControl "R Ctrl"
    Comma "," Period "." Slash "/" Semicolon ";" Apostrophe "'" Minus "-" Equal "="
    LeftBracket "[" RightBracket "]" Backslash "\\" GraveAccent "`"
};

/// Each with its stored name and its shown one.
const MOUSE_BUTTONS: [(Key, &str, Text); 5] = [
    (
        Key::Mouse(MouseButton::Left),
        "Mouse Left",
        Text::new("LMB", "左键"),
    ),
    (
        Key::Mouse(MouseButton::Right),
        "Mouse Right",
        Text::new("RMB", "右键"),
    ),
    (
        Key::Mouse(MouseButton::Middle),
        "Mouse Middle",
        Text::new("MMB", "中键"),
    ),
    (Key::Board(MOUSE_BACK), "Mouse 4", Text::new("M4", "侧键 1")),
    (
        Key::Board(MOUSE_FORWARD),
        "Mouse 5",
        Text::new("M5", "侧键 2"),
    ),
];

/// The labels that the fonts are given glyphs for, and the small letters that stand for some.
const LABELS: &str = "ÁÀÄÅÆĄÇĆČÐĐÉÈĞÍÌIŁÑÒÕÖŐØŞŠÞÚÙÜŮŰÝŽß²§´¨º¡½\
    ABCDEFGHJKLMNOPQRSTUVWXYZ0123456789!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~";
const SMALL_LABELS: &str = "áàäåæąçćčðđéèğíìıłñòõöőøşšþúùüůűýž";

/// An action can have keys on each, and a change to one leaves the others alone.
#[derive(Clone, Copy, PartialEq)]
pub enum Device {
    Keyboard,
    Mouse,
    Pad,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    /// By its position, whatever the layout.
    Board(KeyCode),
    Mouse(MouseButton),
    Pad(PadButton),
}

impl Key {
    pub fn named(name: &str) -> Option<Self> {
        let keys = KEYS.iter().map(|&(key, name)| (Self::Board(key), name));
        keys.chain(MOUSE_BUTTONS.map(|(key, name, _)| (key, name)))
            .find(|entry| entry.1.eq_ignore_ascii_case(name))
            .map(|entry| entry.0)
            .or_else(|| PadButton::named(name).map(Self::Pad))
    }

    pub fn device(self) -> Device {
        match self {
            Self::Mouse(_) | Self::Board(MOUSE_BACK | MOUSE_FORWARD) => Device::Mouse,
            Self::Board(_) => Device::Keyboard,
            Self::Pad(_) => Device::Pad,
        }
    }

    pub fn can_be_bound(self) -> bool {
        self.stored_name().is_some()
    }

    fn as_mouse_button(self) -> Option<(Key, &'static str, Text)> {
        MOUSE_BUTTONS.into_iter().find(|entry| entry.0 == self)
    }

    pub fn stored_name(self) -> Option<&'static str> {
        let on_keyboard = || Some(KEYS.iter().find(|entry| Self::Board(entry.0) == self)?.1);
        match self {
            Self::Pad(button) => Some(button.stored_name()),
            _ => self
                .as_mouse_button()
                .map(|entry| entry.1)
                .or_else(on_keyboard),
        }
    }

    /// What is printed on it. One word for a pad's button, since the pad is in the player's hands.
    pub fn shown_name(self, layout: &Layout) -> Option<&'static str> {
        match (self, self.as_mouse_button()) {
            (_, Some((.., name))) => Some(name.get()),
            (Self::Board(key), _) => layout.label(key).and_then(drawable).or(self.stored_name()),
            _ => self.stored_name()?.split(' ').nth(1),
        }
    }

    /// The key that a keypad's key stands for, while nothing is bound to it.
    pub fn twin(self, layout: &Layout) -> Option<Self> {
        let Self::Board(key) = self else { return None };
        let twins = keypad_twins(key)?;
        Some(Self::Board(twins[usize::from(layout.keypad_navigates)]))
    }

    /// The position at which `layout` has this key's US label.
    pub fn position_in(self, layout: &Layout) -> Option<Self> {
        let label = typing_keys()
            .find(|key| Self::Board(key.code) == self)?
            .label;
        let found = typing_keys().find(|key| layout.label(key.code) == Some(label))?;
        Some(Self::Board(found.code)).filter(|key| key.can_be_bound())
    }
}

fn drawable(label: char) -> Option<&'static str> {
    let small = SMALL_LABELS.chars().position(|small| small == label);
    let (at, found) = match small {
        Some(index) => LABELS.char_indices().nth(index),
        None => LABELS.char_indices().find(|entry| entry.1 == label),
    }?;
    Some(&LABELS[at..at + found.len_utf8()])
}

/// What a keypad's key is with Num Lock on, and with it off.
pub fn keypad_twins(key: KeyCode) -> Option<[KeyCode; 2]> {
    use KeyCode::*;
    Some(match key {
        Kp0 => [Key0, Insert],
        Kp1 => [Key1, End],
        Kp2 => [Key2, Down],
        Kp3 => [Key3, PageDown],
        Kp4 => [Key4, Left],
        Kp5 => [Key5, Unknown],
        Kp6 => [Key6, Right],
        Kp7 => [Key7, Home],
        Kp8 => [Key8, Up],
        Kp9 => [Key9, PageUp],
        KpDecimal => [Period, Delete],
        KpAdd | KpEqual => [Equal; 2],
        KpSubtract => [Minus; 2],
        KpDivide => [Slash; 2],
        KpMultiply => [Unknown; 2],
        KpEnter => [Enter; 2],
        _ => return None,
    })
}

/// Whether the key can write a letter, a digit or a sign.
pub fn types(key: KeyCode) -> bool {
    typing_keys().any(|typing| typing.code == key)
        || (keypad_twins(key).is_some() && key != KeyCode::KpEnter)
}

pub fn is_modifier(key: KeyCode) -> bool {
    use KeyCode::*;
    matches!(
        key,
        LeftShift
            | RightShift
            | LeftControl
            | RightControl
            | LeftAlt
            | RightAlt
            | LeftSuper
            | RightSuper
    )
}
