//! Keys, mouse, fingers and pads, turned into a game's actions.

mod bindings;
mod controls;
mod echo;
mod event;
mod gestures;
mod keys;
mod lock;
mod pad;
mod signal;
mod touch;

pub use bindings::Action;
pub use controls::Controls;
pub use event::Phase;
pub use gestures::{Gesture, Gestures};
pub use macroquad::input::{KeyCode, MouseButton};
pub use pad::PadButton;
pub use signal::Signal;
pub use touch::{Side, TouchControl};

pub(crate) use bindings::Bindings;
pub(crate) use echo::EchoFilter;
pub(crate) use event::{Event, Events, Pointer};
pub(crate) use keys::{Device, Key, is_modifier, keypad_twins, types};
pub(crate) use lock::MouseLock;
pub(crate) use touch::TouchStyle;
