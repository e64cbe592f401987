//! The parts that Journey's levels are built from.

mod biscuits;
mod fans;
mod gates;
mod rift;
mod springs;
mod timers;

pub use biscuits::Biscuits;
pub use fans::blow;
pub use gates::Gates;
pub use rift::Rift;
pub use springs::spring;
pub use timers::CellTimers;
