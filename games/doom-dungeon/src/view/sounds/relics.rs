//! The effects of relics and cards.

use shared::audio::Sound;

pub static ALL: &[&Sound] = &[];
