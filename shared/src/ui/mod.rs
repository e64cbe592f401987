//! Words, themes, HUD parts and menus.

pub mod ease;
pub mod hud;
mod language;
pub(crate) mod layout;
mod menu;
mod popups;
mod shake;
mod theme;
mod toasts;
mod widgets;

pub use language::{Language, Text};
pub use popups::Popups;
pub use shake::Shake;
pub use theme::Theme;

pub(crate) use menu::{Menu, Response};
pub(crate) use toasts::Toasts;
pub(crate) use widgets::{Button, Ui};
