//! What interrupts play: a lost life, a tunnel and the goal.

mod cutscenes;
pub mod goal;
pub mod tunnels;

pub use cutscenes::Flow;
