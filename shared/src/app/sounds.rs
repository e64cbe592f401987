//! The menus' sounds.

use crate::audio::Wave::Sine;
use crate::audio::{Sound, Tone, chime};

pub static MOVE: Sound = Sound::new(0.18, &[Tone::new(Sine, 0.05).sweep(900.0, 1100.0)]);
pub static PRESS: Sound = Sound::new(0.35, &[chime(660.0, 0.0, 0.08), chime(990.0, 0.05, 0.14)]);
pub static BACK: Sound = Sound::new(0.3, &[chime(590.0, 0.0, 0.08), chime(440.0, 0.05, 0.14)]);
pub static RECORD: Sound = Sound::new(
    0.6,
    &[
        chime(587.0, 0.0, 0.3),
        chime(784.0, 0.09, 0.3),
        chime(880.0, 0.18, 0.3),
        chime(1175.0, 0.3, 0.9),
        chime(1480.0, 0.3, 0.9),
    ],
)
.ducks_music(0.8);
pub static EARNED: Sound = Sound::new(
    0.4,
    &[
        chime(784.0, 0.0, 0.2),
        chime(1175.0, 0.08, 0.2),
        chime(1568.0, 0.16, 0.6),
    ],
);

pub static ALL: &[&Sound] = &[&PRESS, &MOVE, &BACK, &RECORD, &EARNED];
