//! Dorayaki Dash, a 2.5D platformer in a toy world.

mod levels;
mod pilot;
mod rules;
#[cfg(feature = "app")]
mod view;

pub use dorayaki_tiled::read_map;
pub use pilot::Autopilot;
pub use rules::DorayakiDash;

/// The earlier name of [`Autopilot`].
#[deprecated(note = "renamed to `Autopilot`")]
pub type Scout = Autopilot;

#[cfg(feature = "app")]
shared::launch!(view::View);
