//! A board's shape and its mines, which both the rules and the solver build on.

mod grid;
mod layout;

pub use grid::{Cell, Grid};
pub use layout::MineLayout;
