//! One model for each kind of enemy.

mod brute;
mod grunt;
mod matriarch;
mod runner;
mod shooter;
mod stoker;
mod wrecker;

pub use brute::BRUTE;
pub use grunt::GRUNT;
pub use matriarch::MATRIARCH;
pub use runner::RUNNER;
pub use shooter::SHOOTER;
pub use stoker::STOKER;
pub use wrecker::WRECKER;
