//! Words, themes, HUD parts and menus.

pub mod cards;
pub mod ease;
pub mod hud;
mod hud_layout;
pub mod icons;
pub mod layout;
pub mod logo;
mod menu;
pub mod plot;
mod popups;
mod rows;
mod shake;
mod tabs;
mod theme;
mod toasts;
mod touch_buttons;
mod widgets;
pub mod words;

pub use crate::i18n::{Language, Text};
pub use hud_layout::HudLayout;
pub use menu::Id;
pub use popups::Popups;
pub use shake::Shake;
pub use theme::Theme;
pub use widgets::{Button, Hotspot, Ui};

pub(crate) use menu::{Menu, Response};
pub(crate) use toasts::Toasts;
pub(crate) use touch_buttons::draw_touch_controls;
