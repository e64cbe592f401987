//! The third edition's bosses. Each keeps an aimed gun in every phase, so no place is safe.

mod frost_wraith;
mod mid_bosses;
mod red_shark;
mod sand_scorpion;

pub use frost_wraith::FROST_WRAITH;
pub use mid_bosses::{BARRACUDA, DUST_DEVIL, SNOW_OWL};
pub use red_shark::RED_SHARK;
pub use sand_scorpion::SAND_SCORPION;
