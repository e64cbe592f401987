//! Modules: the nine, the choice of one, and what those that the plane carries do.

mod equipment;
mod kinds;
mod workshop;

pub use equipment::{Equipment, ORBITER_RADIUS};
pub use kinds::Module;
pub use workshop::Workshop;
