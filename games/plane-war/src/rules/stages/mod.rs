//! Arcade's content: stages, which are waves of squads and then a boss.

mod amber_dunes;
mod coral_sea;
mod guns;
mod polar_night;
mod squad;
mod squads;
mod stage;

#[cfg(feature = "app")]
pub use stage::StageId;
pub use stage::{BossSpec, Stage};

pub static FIRST_EDITION: [Stage; 3] = [coral_sea::STAGE, amber_dunes::STAGE, polar_night::STAGE];
