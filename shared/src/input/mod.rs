//! Keys, mouse and fingers, turned into a game's actions.

mod bindings;
mod controls;
mod event;
mod touch;

pub use bindings::Action;
pub use controls::Controls;
pub use macroquad::input::{KeyCode, MouseButton};
pub use touch::{Side, TouchControl};

pub(crate) use bindings::{Bindings, key_name};
pub(crate) use event::{Event, Events, Phase, Pointer};
pub(crate) use touch::TouchStyle;
