//! The effects of a descent's enemies and bosses.

use shared::audio::Sound;

pub static ALL: &[&Sound] = &[];
