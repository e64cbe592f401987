//! Dorayaki Dash's rules, compiled from the game's own files.
//!
//! The game's crate offers `read_map` even without its default features, and that needs macroquad.
//! The server has no use for either.

// Their tests run in the game's crate.
#![cfg(not(test))]

#[path = "../../../games/dorayaki-dash/src/levels.rs"]
mod levels;
#[path = "../../../games/dorayaki-dash/src/rules/mod.rs"]
mod rules;

pub use rules::DorayakiDash;
