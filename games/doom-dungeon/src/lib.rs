//! Doom Dungeon, a first-person roguelike.

mod pilot;
mod rules;
#[cfg(feature = "app")]
mod view;

pub use pilot::Marine;
pub use rules::DoomDungeon;

#[cfg(feature = "app")]
shared::launch!(view::View);
