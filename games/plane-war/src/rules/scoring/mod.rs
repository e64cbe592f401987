//! The score, and the two things that a player stakes safety on: Overdrive and medals.

mod medals;
mod overdrive;
mod totals;

pub use medals::Medals;
pub use overdrive::Overdrive;
pub use totals::Scoring;
