//! The songs: one for the title, one for each stage and one for each boss.

mod amber_dunes;
mod coral_sea;
mod frost_wraith;
mod instruments;
mod polar_night;
mod red_shark;
mod sand_scorpion;
mod title;

pub use amber_dunes::AMBER_DUNES;
pub use coral_sea::CORAL_SEA;
pub use frost_wraith::FROST_WRAITH;
pub use polar_night::POLAR_NIGHT;
pub use red_shark::RED_SHARK;
pub use sand_scorpion::SAND_SCORPION;
pub use title::TITLE;

pub static ALL: &[&shared::audio::Song] = &[
    &TITLE,
    &CORAL_SEA,
    &RED_SHARK,
    &AMBER_DUNES,
    &SAND_SCORPION,
    &POLAR_NIGHT,
    &FROST_WRAITH,
];
