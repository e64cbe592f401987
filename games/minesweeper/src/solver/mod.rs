//! One solver, which serves the no-guess generator, the hints, the odds and the pilot.
//!
//! [`Logic`] finds what one or two numbers prove, which is nearly everything and very quick.
//! A [`Census`] takes what is left and is exact.

#[cfg(feature = "app")]
mod advice;
mod census;
mod frontier;
mod generator;
mod logic;
mod search;
mod sweep;
#[cfg(test)]
mod tests;
mod weight;

#[cfg(feature = "app")]
pub use advice::{Advice, Adviser, Proof, Reason};
pub use census::{Census, Fault, Odds};
pub use generator::Generator;
pub use logic::{Fact, Logic};
pub use search::Search;
pub use weight::Weight;
