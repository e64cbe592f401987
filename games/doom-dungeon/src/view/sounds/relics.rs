//! The effects of relics and cards. Those that can come with every shot are short and quiet.

use super::tones::{click, horn, thump};
use crate::view::listed::listed_statics;
use shared::audio::Wave::{Saw, Sine, Square, Triangle};
use shared::audio::{Sound, Tone, chime, rush};

const fn flick(after: f32) -> Tone {
    rush(1500.0, 6000.0, 0.08).attack(0.04).after(after)
}

listed_statics!(
    pub static ALL: &[&Sound];

    pub static DEAL: Sound = Sound::new(0.25, &[flick(0.0), flick(0.09), flick(0.18)]);
    pub static CAPSTONE: Sound = Sound::new(
        0.6,
        &[
            thump(120.0, 0.5),
            horn(220.0, 0.0, 1.3),
            horn(329.6, 0.12, 1.2),
            horn(440.0, 0.24, 1.2),
            chime(1760.0, 0.36, 1.0).gain(0.6),
        ],
    )
    .ducks_music(1.0);
    pub static FIZZ: Sound =
        Sound::new(0.2, &[rush(4000.0, 9000.0, 0.25).high_pass(3000.0)]).varied();
    pub static IGNITE: Sound = Sound::new(0.26, &[rush(300.0, 2200.0, 0.3).attack(0.08)]).varied();
    pub static SIZZLE: Sound = Sound::new(
        0.07,
        &[rush(6000.0, 3500.0, 0.16).high_pass(2500.0).attack(0.03)],
    )
    .varied();
    pub static ARM: Sound = Sound::new(
        0.3,
        &[
            click(900.0, 0.0),
            chime(1320.0, 0.1, 0.05),
            chime(1320.0, 0.2, 0.05),
        ],
    );
    pub static CRACKLE: Sound = Sound::new(
        0.18,
        &[click(5000.0, 0.0), click(4000.0, 0.04), click(6000.0, 0.07)],
    )
    .varied();
    pub static ZAP: Sound = Sound::new(
        0.22,
        &[Tone::new(Saw, 0.14)
            .sweep(1500.0, 300.0)
            .vibrato(0.4)
            .high_pass(500.0)],
    )
    .varied();
    pub static CLAP: Sound = Sound::new(
        0.55,
        &[
            rush(12_000.0, 3000.0, 0.08),
            rush(1500.0, 90.0, 0.6).after(0.03).gain(1.8),
        ],
    )
    .varied();
    pub static CHARGE: Sound = Sound::new(
        0.14,
        &[
            Tone::new(Triangle, 0.2).sweep(500.0, 1500.0).attack(0.12),
            chime(2000.0, 0.16, 0.12),
        ],
    );
    pub static PING: Sound = Sound::new(0.08, &[chime(2640.0, 0.02, 0.06)]).varied();
    pub static GULP: Sound = Sound::new(
        0.24,
        &[
            thump(260.0, 0.08),
            Tone::new(Sine, 0.14).sweep(220.0, 560.0).after(0.07),
        ],
    )
    .varied();
    pub static THROB: Sound = Sound::new(
        0.08,
        &[Tone::new(Square, 0.07)
            .sweep(130.0, 90.0)
            .low_pass(700.0, 300.0)],
    )
    .varied();
    pub static CHOP: Sound = Sound::new(
        0.5,
        &[
            rush(2000.0, 9000.0, 0.07).attack(0.05),
            thump(220.0, 0.14).after(0.06),
        ],
    )
    .varied();
    pub static WHOOSH: Sound = Sound::new(0.2, &[rush(500.0, 3000.0, 0.3).attack(0.1)]).varied();
    pub static SKID: Sound = Sound::new(0.3, &[rush(3200.0, 500.0, 0.7).attack(0.04)]);
    pub static DODGE: Sound = Sound::new(
        0.4,
        &[
            rush(6000.0, 900.0, 0.25).attack(0.05),
            chime(1568.0, 0.08, 0.3),
        ],
    );
);
