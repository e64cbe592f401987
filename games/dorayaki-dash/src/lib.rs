//! Dorayaki Dash, a 2.5D platformer in a toy world.

mod level;
mod pilot;
mod rules;
mod tiled;
#[cfg(feature = "app")]
mod view;

pub use pilot::Scout;
pub use rules::DorayakiDash;
pub use tiled::read_map;

#[cfg(feature = "app")]
shared::launch!(view::View);
