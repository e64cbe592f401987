//! Arcade's content: stages, which are waves of squads and then a boss.

mod amber_dunes;
mod bosses;
mod coral_sea;
mod first_edition;
mod guns;
mod polar_night;
mod squad;
mod squads;
mod stage;

pub use first_edition::STAGES as FIRST_EDITION;
pub use squad::{Cue, Formation, Squad, Wave};
#[cfg(feature = "app")]
pub use stage::StageId;
pub use stage::{BossSpec, Stage};

pub static THIRD_EDITION: [Stage; 3] = [coral_sea::STAGE, amber_dunes::STAGE, polar_night::STAGE];
