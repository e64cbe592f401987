//! The effects of traps, jump pads and doors.

use shared::audio::Sound;

pub static ALL: &[&Sound] = &[];
