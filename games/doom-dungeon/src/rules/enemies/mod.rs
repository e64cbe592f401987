//! How enemies spawn, move, attack and die.

pub mod ai;
mod arena;
mod attacks;
mod combat;
pub mod grabs;
mod hazards;
mod horde;
pub mod spawning;

pub use arena::Arena;
pub use combat::{Combat, Hit};
#[cfg(feature = "app")]
pub use hazards::Hazard;
pub use hazards::Hazards;
#[cfg(feature = "app")]
pub use horde::MAX_ENEMIES;
pub use horde::{Horde, Impact};
