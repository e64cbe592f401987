//! Star Catcher, about the least that a game can be.

mod pilot;
mod rules;
#[cfg(feature = "app")]
mod view;

pub use pilot::Chaser;
pub use rules::StarCatcher;

#[cfg(feature = "app")]
shared::launch!(view::View);
