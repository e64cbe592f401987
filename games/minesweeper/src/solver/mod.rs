//! The solver behind the no-guess generator, the hints, the probabilities and the pilot.
//!
//! [`Deducer`] finds what one or two numbers prove, which is nearly everything and very quick.
//! [`LayoutCounter`] gives exact probabilities for the rest.

#[cfg(feature = "app")]
mod advice;
mod big_float;
pub mod certainty;
mod counter;
mod deducer;
mod frontier;
mod generator;
mod grade;
mod search;
mod sweep;
#[cfg(test)]
mod tests;

#[cfg(feature = "app")]
pub use advice::{Advice, AdviceSearch, Claim, Role, Step};
pub use big_float::BigFloat;
pub use counter::{CountError, LayoutCounter, Probabilities};
pub use deducer::{CellState, Deducer};
pub use generator::Generator;
pub use grade::Grade;
pub use search::LayoutSearch;
