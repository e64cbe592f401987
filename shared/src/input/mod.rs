//! Keys, mouse, fingers and pads, turned into a game's actions.

mod bindings;
mod controls;
mod double_press;
mod event;
mod fingers;
mod gestures;
mod keys;
mod lock;
mod pad;
mod pad_button;
mod queue;
mod signal;
mod touch;

pub use bindings::Action;
pub use controls::Controls;
pub use event::{Event, Phase, Pointer};
pub use gestures::{Gesture, Gestures};
pub use macroquad::input::{KeyCode, MouseButton};
pub use pad_button::PadButton;
pub use signal::Signal;
pub use touch::{Side, TouchControl};

pub(crate) use bindings::Bindings;
pub(crate) use double_press::DoublePressFilter;
pub(crate) use keys::{Device, Key, is_modifier, keypad_twins, types};
pub(crate) use lock::MouseLock;
pub(crate) use queue::EventQueue;
pub(crate) use touch::{ButtonMode, DIRECTIONS, Kind as TouchKind, PlacedControl, TouchStyle};
