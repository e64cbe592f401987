//! Journey's pilots, which follow the waypoints in a level's map.

mod field;
mod fight;
mod guide;
mod planner;
#[cfg(test)]
mod tests;
mod traveller;

pub use traveller::Traveller;
