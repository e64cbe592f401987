//! The effects of traps, jump pads and doors.

use shared::audio::Sound;

pub static ALL: &[&Sound] = &[];
pub use super::common::JUMP as JUMP_PAD;
