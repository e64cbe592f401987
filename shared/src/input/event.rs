//! One thing that has happened to the window.

use super::keys::keypad_twins;
use super::{KeyCode, MouseButton, PadButton};
use crate::draw::Viewport;
use crate::platform::Layout;
use crate::sim::math::Vec2;
use std::path::PathBuf;

/// What has happened to the window. Keys go by their positions on a US keyboard.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Event {
    KeyDown {
        key: KeyCode,
        repeat: bool,
    },
    KeyUp(KeyCode),
    /// The keyboard's labels or its Num Lock have changed.
    #[doc(hidden)]
    Layout(Layout),
    /// What a key writes, in the keyboard's own layout.
    Typed(char),
    PadDown {
        button: PadButton,
        repeat: bool,
    },
    PadUp(PadButton),
    /// The left and the right, each up to length 1, with y down.
    Sticks([Vec2; 2]),
    PadUnplugged,
    /// Here and below, `at` is in pixels when queued, and in units once the app has it.
    Pointer {
        pointer: Pointer,
        phase: Phase,
        at: Vec2,
    },
    /// The next event happened this many seconds before the frame, and not just now.
    #[doc(hidden)]
    Ago(f32),
    /// In notches; up is positive.
    Wheel {
        at: Vec2,
        notches: f32,
    },
    /// The mouse has come into the window, or left it.
    Hover(bool),
    Focus(bool),
    /// The locked mouse has moved by this many counts.
    Look(Vec2),
    /// The system has ended its lock.
    MouseFreed,
    /// The player has chosen or dropped a file.
    File(Vec<u8>),
    /// Or has dropped whatever is at this path.
    Dropped(PathBuf),
}

impl Event {
    pub(crate) fn in_units(mut self, viewport: &Viewport) -> Self {
        if let Self::Pointer { at, .. } | Self::Wheel { at, .. } = &mut self {
            *at /= viewport.pixels_per_unit;
        }
        self
    }

    pub(crate) fn edits_text(&self) -> bool {
        matches!(
            self,
            Self::Typed(_)
                | Self::KeyDown {
                    key: KeyCode::Backspace,
                    ..
                }
        )
    }

    /// The key that has just gone down, if that is what this is. A repeat does not count.
    pub fn key_pressed(&self) -> Option<KeyCode> {
        match *self {
            Self::KeyDown { key, repeat: false } => Some(key),
            _ => None,
        }
    }

    /// The same as a menu reads it: a pad's A and directions count as Enter and the arrows, and
    /// the keypad as the keys that it doubles.
    pub fn menu_key(&self) -> Option<KeyCode> {
        match *self {
            Self::PadDown {
                button,
                repeat: false,
            } if button != PadButton::Start => button.menu_key(),
            _ => self
                .key_pressed()
                .map(|key| keypad_twins(key).map_or(key, |[digit, _]| digit)),
        }
    }
}

/// What points at the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Pointer {
    /// Movement is reported as the left button's.
    Mouse(MouseButton),
    /// By its id.
    Finger(u64),
}

/// What a mouse button or a finger has done.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    /// It has gone down.
    Down,
    /// It has moved.
    Move,
    /// It has been let go.
    Up,
    /// The system has taken it away, and it must do nothing.
    Cancel,
}
