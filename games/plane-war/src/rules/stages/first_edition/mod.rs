//! The stages of the first two editions, which their replays still play.

mod amber_dunes;
mod coral_sea;
mod polar_night;

use super::stage::Stage;

pub static STAGES: [Stage; 3] = [coral_sea::STAGE, amber_dunes::STAGE, polar_night::STAGE];
