//! A gamepad's buttons, and their names.

use super::KeyCode;

/// A gamepad's button, named as on an Xbox pad: A is the bottom one of the four.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub enum PadButton {
    A,
    B,
    X,
    Y,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Select,
    /// It pauses in every game, so no action can have it.
    Start,
    LeftStickClick,
    RightStickClick,
    Up,
    Down,
    Left,
    Right,
    /// This and the next three are the left stick, tilted well over.
    StickUp,
    StickDown,
    StickLeft,
    StickRight,
}

use PadButton::*;

/// In the order of [`PadState::buttons`], with the names that are stored.
pub(super) const BUTTONS: [(PadButton, &str); 20] = [
    (A, "Pad A"),
    (B, "Pad B"),
    (X, "Pad X"),
    (Y, "Pad Y"),
    (LeftBumper, "Pad LB"),
    (RightBumper, "Pad RB"),
    (LeftTrigger, "Pad LT"),
    (RightTrigger, "Pad RT"),
    (Select, "Pad Select"),
    (Start, "Pad Start"),
    (LeftStickClick, "Pad L3"),
    (RightStickClick, "Pad R3"),
    (Up, "Pad Up"),
    (Down, "Pad Down"),
    (Left, "Pad Left"),
    (Right, "Pad Right"),
    (StickUp, "Pad Stick Up"),
    (StickDown, "Pad Stick Down"),
    (StickLeft, "Pad Stick Left"),
    (StickRight, "Pad Stick Right"),
];

impl PadButton {
    pub(super) fn stored_name(self) -> &'static str {
        BUTTONS[self as usize].1
    }

    pub(super) fn named(name: &str) -> Option<Self> {
        let found = BUTTONS
            .iter()
            .find(|entry| entry.1.eq_ignore_ascii_case(name));
        found.map(|entry| entry.0).filter(|&button| button != Start)
    }

    /// The key whose work it does in a menu.
    pub(crate) fn menu_key(self) -> Option<KeyCode> {
        match self {
            A | Start => Some(KeyCode::Enter),
            B => Some(KeyCode::Escape),
            Up | StickUp => Some(KeyCode::Up),
            Down | StickDown => Some(KeyCode::Down),
            Left | StickLeft => Some(KeyCode::Left),
            Right | StickRight => Some(KeyCode::Right),
            _ => None,
        }
    }

    pub(super) fn is_in(self, buttons: u32) -> bool {
        buttons & (1 << self as u32) != 0
    }
}
