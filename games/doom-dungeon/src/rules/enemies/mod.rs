//! How enemies spawn, move, attack and die.

pub mod ai;
mod arena;
mod attacks;
mod combat;
mod death_traits;
pub mod elites;
pub mod grabs;
mod hazards;
mod horde;
mod mending;
pub mod spawning;
mod volleys;

pub use arena::Arena;
pub use combat::{Combat, Hit};
pub use hazards::{Hazard, Hazards};
pub use horde::{Horde, Impact, MAX_ENEMIES};
