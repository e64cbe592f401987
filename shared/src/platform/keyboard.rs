//! Keys by their position, and what the player's layout has printed on them.

use macroquad::miniquad::KeyCode::{self, *};

/// miniquad has no code for a mouse's side buttons, so they travel as keys that no keyboard has.
pub const MOUSE_BACK: KeyCode = F23;
pub const MOUSE_FORWARD: KeyCode = F24;
/// So does this key from a browser, where miniquad takes it for the apostrophe.
pub const WEB_BACKQUOTE: KeyCode = F22;
/// And a phone's Back, which is no key to a browser.
pub const WEB_BACK: KeyCode = F21;

/// A key whose label depends on the layout.
#[derive(Clone, Copy)]
pub struct TypingKey {
    pub code: KeyCode,
    /// The same number on Windows, Linux and Android.
    pub scan_code: u32,
    /// On a US keyboard.
    pub label: char,
}

/// Runs of keys: the first one's scan code, the keys, and their US labels.
const ROWS: [(u32, &[KeyCode], &str); 4] = [
    (
        2,
        &[
            Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9, Key0, Minus, Equal,
        ],
        "1234567890-=",
    ),
    (
        16,
        &[Q, W, E, R, T, Y, U, I, O, P, LeftBracket, RightBracket],
        "QWERTYUIOP[]",
    ),
    (
        30,
        &[
            A,
            S,
            D,
            F,
            G,
            H,
            J,
            K,
            L,
            Semicolon,
            Apostrophe,
            GraveAccent,
        ],
        "ASDFGHJKL;'`",
    ),
    (
        43,
        &[Backslash, Z, X, C, V, B, N, M, Comma, Period, Slash],
        "\\ZXCVBNM,./",
    ),
];

pub fn typing_keys() -> impl Iterator<Item = TypingKey> {
    ROWS.into_iter().flat_map(|(first, codes, labels)| {
        (first..)
            .zip(codes.iter().zip(labels.chars()))
            .map(|(scan_code, (&code, label))| TypingKey {
                code,
                scan_code,
                label,
            })
    })
}

/// The state of the player's keyboard.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layout {
    /// The keys that are not labelled as on a US keyboard. ASCII letters are capitals.
    labels: Vec<(KeyCode, char)>,
    /// Num Lock is off, so the keypad's digits are arrows.
    pub keypad_navigates: bool,
}

impl Layout {
    /// `label_of` gives what a key writes with no modifier, where that is known.
    pub fn new(label_of: impl Fn(TypingKey) -> Option<char>, keypad_navigates: bool) -> Self {
        let mut labels: Vec<_> = typing_keys()
            // A French keyboard needs Shift for its digits, but has them printed there.
            .filter(|key| !key.label.is_ascii_digit())
            .filter_map(|key| {
                let label = label_of(key)?.to_ascii_uppercase();
                (label != key.label).then_some((key.code, label))
            })
            .collect();
        // A keyboard for another script has the US labels too.
        if labels.iter().any(|entry| is_of_another_script(entry.1)) {
            labels.clear();
        }
        Self {
            labels,
            keypad_navigates,
        }
    }

    /// What is printed on a typing key.
    pub fn label(&self, code: KeyCode) -> Option<char> {
        let own = self.labels.iter().find(|entry| entry.0 == code);
        own.map(|entry| entry.1).or_else(|| us_label(code))
    }
}

pub fn us_label(code: KeyCode) -> Option<char> {
    typing_keys()
        .find(|key| key.code == code)
        .map(|key| key.label)
}

/// Greek, Cyrillic, Arabic, Thai and so on.
pub fn is_of_another_script(label: char) -> bool {
    matches!(label, '\u{370}'..'\u{1e00}' | '\u{3040}'..)
}

#[cfg(test)]
impl Layout {
    /// From pairs of a US label and the key's own.
    pub fn with(pairs: &str) -> Self {
        let pairs: Vec<char> = pairs.chars().filter(|&c| c != ' ').collect();
        let label_of = |key: TypingKey| Some(pairs.chunks(2).find(|pair| pair[0] == key.label)?[1]);
        Self::new(label_of, false)
    }

    pub fn french() -> Self {
        Self::with("Qa Wz Aq Zw ;m M, ,; .: /! 3\" '\u{f9}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_latin_layout_relabels_all_but_the_digits_and_another_script_nothing() {
        let labels = |layout: Layout| [W, D, Key3, Slash, Space].map(|key| layout.label(key));
        assert_eq!(
            labels(Layout::french()),
            [Some('Z'), Some('D'), Some('3'), Some('!'), None]
        );
        assert_eq!(
            labels(Layout::with("Wц Dв /.")),
            [Some('W'), Some('D'), Some('3'), Some('/'), None]
        );
    }
}
