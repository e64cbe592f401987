//! Minesweeper, with no-guess boards and hints that explain themselves.

mod board;
#[cfg(feature = "app")]
mod files;
mod pilot;
mod rules;
mod solver;
#[cfg(feature = "app")]
mod tools;
#[cfg(feature = "app")]
mod view;

pub use pilot::Sapper;
pub use rules::Minesweeper;
/// For the fuzzers.
#[cfg(feature = "app")]
#[doc(hidden)]
pub use tools::analyse;

#[cfg(feature = "app")]
shared::launch!(view::View);
