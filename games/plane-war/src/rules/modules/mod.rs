//! Modules: the choice of one, and what those that the plane carries do.

mod equipment;
mod workshop;

pub use equipment::{Equipment, ORBITER_RADIUS};
pub use workshop::Workshop;
