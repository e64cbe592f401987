//! Dorayaki Dash, a 2.5D platformer in a toy world.

mod levels;
mod pilot;
mod rules;
#[cfg(feature = "app")]
mod view;

#[cfg(feature = "tiled")]
pub use dorayaki_tiled::read_map;
pub use pilot::Scout;
pub use rules::DorayakiDash;

#[cfg(feature = "app")]
shared::launch!(view::View);
