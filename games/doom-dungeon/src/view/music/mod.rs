//! A quiet song for the title and the shop, one for each act, and one for each boss.

mod embers;
mod foundry;
mod instruments;
mod marrow;
mod matriarch;
mod rubble;
mod stoker;
mod wrecker;

pub use embers::EMBERS;
pub use foundry::FOUNDRY;
pub use marrow::MARROW;
pub use matriarch::MATRIARCH;
pub use rubble::RUBBLE;
pub use stoker::STOKER;
pub use wrecker::WRECKER;

pub static ALL: &[&shared::audio::Song] = &[
    &EMBERS, &RUBBLE, &WRECKER, &FOUNDRY, &STOKER, &MARROW, &MATRIARCH,
];
