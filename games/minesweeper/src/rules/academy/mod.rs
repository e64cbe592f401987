//! The Academy: small positions in which every move must be certain.

mod card;
mod exercise;
pub mod lessons;
mod puzzle;

pub use card::{CONTENT_VERSION, Card};
#[cfg(feature = "app")]
pub use exercise::Mistake;
pub use exercise::{Exercise, MAX_STARS, Origin};
pub use lessons::{Lesson, stars_name};
pub use puzzle::Puzzle;
