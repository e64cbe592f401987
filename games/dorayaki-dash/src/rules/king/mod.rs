//! The Mouse King, who ends each of Journey's worlds.

mod cheese;
mod fight;
mod moves;
mod spec;
mod state;

#[cfg(feature = "app")]
pub use cheese::Cheese;
pub use state::{King, KingState};
