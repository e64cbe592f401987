//! The effects of traps, jump pads and doors.

use super::tones::{click, rasp, thump};
use crate::view::listed::listed_statics;
use shared::audio::Wave::{Sine, Triangle};
use shared::audio::{Sound, Tone, rush};

listed_statics!(
    pub static ALL: &[&Sound];

    pub static JUMP_PAD: Sound = Sound::new(
        0.42,
        &[
            thump(160.0, 0.12),
            Tone::new(Triangle, 0.4)
                .sweep(220.0, 880.0)
                .vibrato(0.04)
                .gain(0.6),
            rush(500.0, 3500.0, 0.5).attack(0.1).gain(0.6),
        ],
    );
    pub static BARREL_HISS: Sound = Sound::new(
        0.36,
        &[
            Tone::new(Triangle, 0.14).sweep(520.0, 430.0),
            click(1800.0, 0.0),
            rasp(0.6).attack(0.35).gain(1.4),
        ],
    )
    .varied();
    pub static VENT_TICK: Sound = Sound::new(
        0.22,
        &[
            click(2400.0, 0.0),
            click(2600.0, 0.25),
            click(2800.0, 0.5),
            rush(900.0, 3000.0, 0.9).attack(0.7).gain(0.5),
        ],
    )
    .varied();
    pub static VENT_ROAR: Sound = Sound::new(
        0.3,
        &[
            thump(120.0, 0.2),
            rush(1800.0, 350.0, 1.5).attack(0.06).gain(1.2),
        ],
    )
    .varied();
    pub static SAC_SWELL: Sound = Sound::new(
        0.32,
        &[
            Tone::new(Triangle, 0.6)
                .sweep(170.0, 640.0)
                .vibrato(0.16)
                .attack(0.3),
            rasp(0.5).gain(0.3),
        ],
    )
    .varied();
    pub static SAC_BURST: Sound = Sound::new(
        0.6,
        &[
            thump(260.0, 0.16),
            rush(2600.0, 300.0, 0.5),
            Tone::new(Sine, 0.07)
                .sweep(400.0, 900.0)
                .after(0.16)
                .gain(0.35),
            Tone::new(Sine, 0.07)
                .sweep(300.0, 750.0)
                .after(0.28)
                .gain(0.25),
        ],
    )
    .varied();
);
