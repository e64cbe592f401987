//! One model for each kind of enemy.

mod brute;
mod flyer;
mod grunt;
mod healer;
mod matriarch;
mod mortar;
mod runner;
mod shield_bearer;
mod shooter;
mod stoker;
mod wrecker;

pub use brute::BRUTE;
pub use flyer::FLYER;
pub use grunt::GRUNT;
pub use healer::HEALER;
pub use matriarch::MATRIARCH;
pub use mortar::{MORTAR, SHELL};
pub use runner::RUNNER;
pub use shield_bearer::{SHIELD, SHIELD_BEARER};
pub use shooter::SHOOTER;
pub use stoker::STOKER;
pub use wrecker::WRECKER;
