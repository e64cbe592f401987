//! The sound effects, as recipes for the synthesiser.

use shared::audio::Wave::{Saw, Sine, Square, Triangle};
use shared::audio::{Sound, Tone, chime, rush};

const fn toot(hertz: f32, after: f32, duration: f32) -> Tone {
    Tone::new(Square, duration)
        .pitch(hertz)
        .low_pass(3600.0, 1400.0)
        .after(after)
        .gain(0.7)
}

const fn slide(from: f32, to: f32, duration: f32) -> Tone {
    Tone::new(Triangle, duration).sweep(from, to).attack(0.01)
}

const fn knock(hertz: f32, duration: f32) -> Tone {
    Tone::new(Sine, duration).sweep(hertz, hertz * 0.4)
}

pub static JUMP: Sound = Sound::new(
    0.3,
    &[
        slide(260.0, 820.0, 0.2).vibrato(0.04),
        knock(200.0, 0.05).gain(0.5),
    ],
)
.varied();
pub static FRIGHTENED_JUMP: Sound = Sound::new(0.42, &[slide(300.0, 2100.0, 0.55).vibrato(0.08)]);
pub static LAND: Sound = Sound::new(
    0.2,
    &[knock(170.0, 0.08), rush(1200.0, 300.0, 0.06).gain(0.6)],
)
.varied();
pub static SCREAM: Sound = Sound::new(
    0.4,
    &[
        Tone::new(Saw, 0.14)
            .sweep(520.0, 980.0)
            .low_pass(2600.0, 2600.0),
        Tone::new(Saw, 0.6)
            .sweep(1000.0, 620.0)
            .low_pass(2800.0, 1500.0)
            .vibrato(0.07)
            .attack(0.03)
            .after(0.08),
    ],
)
.ducks_music(0.3);
pub static BUMP: Sound =
    Sound::new(0.4, &[knock(260.0, 0.1), chime(520.0, 0.0, 0.04).gain(0.4)]).varied();
pub static SMASH: Sound = Sound::new(
    0.5,
    &[
        rush(5000.0, 500.0, 0.28),
        knock(300.0, 0.1),
        knock(420.0, 0.06).after(0.07),
        knock(360.0, 0.06).after(0.14),
    ],
)
.varied();
pub static DORAYAKI: Sound = Sound::new(
    0.32,
    &[
        chime(1047.0, 0.0, 0.08),
        chime(1319.0, 0.04, 0.08),
        chime(1760.0, 0.08, 0.28),
    ],
)
.varied();
pub static SECRET: Sound = Sound::new(
    0.35,
    &[
        chime(1568.0, 0.12, 0.2),
        chime(2093.0, 0.2, 0.2),
        chime(1865.0, 0.28, 0.2),
        chime(2794.0, 0.36, 0.6),
    ],
);
pub static ITEM_DROP: Sound =
    Sound::new(0.35, &[slide(330.0, 990.0, 0.5).vibrato(0.1).attack(0.15)]);
pub static GADGET: Sound = Sound::new(
    0.5,
    &[
        toot(587.0, 0.0, 0.12),
        toot(740.0, 0.07, 0.12),
        toot(659.0, 0.14, 0.12),
        toot(988.0, 0.22, 0.55),
        chime(1480.0, 0.22, 0.6),
    ],
)
.ducks_music(0.4);
pub static GROW: Sound = Sound::new(0.35, &[slide(130.0, 520.0, 0.45).vibrato(0.12)]);
pub static SHRINK: Sound = Sound::new(0.3, &[slide(1400.0, 420.0, 0.4).vibrato(0.12)]);
pub static LIFE: Sound = Sound::new(
    0.42,
    &[
        chime(1175.0, 0.0, 0.5),
        chime(1760.0, 0.1, 0.5),
        chime(1480.0, 0.2, 0.5),
        chime(2349.0, 0.3, 0.9),
    ],
)
.ducks_music(0.5);
pub static BLAST: Sound = Sound::new(
    0.65,
    &[knock(190.0, 0.25), rush(3500.0, 350.0, 0.4).attack(0.015)],
)
.varied();
pub static ROTOR: Sound = Sound::new(
    0.1,
    &[rush(900.0, 400.0, 0.07), knock(130.0, 0.05).gain(0.3)],
)
.varied();
pub static STOMP: Sound = Sound::new(
    0.45,
    &[
        knock(320.0, 0.1),
        Tone::new(Square, 0.12)
            .sweep(1500.0, 2400.0)
            .low_pass(3500.0, 2500.0)
            .gain(0.3)
            .after(0.02),
    ],
)
.varied();
pub static SQUEAK: Sound =
    Sound::new(0.3, &[slide(2500.0, 1300.0, 0.16), knock(400.0, 0.05)]).varied();
pub static KICK: Sound = Sound::new(
    0.45,
    &[knock(700.0, 0.07), rush(6000.0, 1500.0, 0.12).gain(0.5)],
);
pub static CLACK: Sound = Sound::new(0.22, &[knock(900.0, 0.04)]).varied();
pub static DIG: Sound = Sound::new(
    0.25,
    &[
        rush(700.0, 300.0, 0.12),
        rush(900.0, 300.0, 0.12).after(0.13),
        rush(1100.0, 300.0, 0.16).after(0.26),
    ],
);
pub static DEATH: Sound = Sound::new(
    0.5,
    &[
        knock(500.0, 0.12),
        slide(1200.0, 160.0, 1.3).vibrato(0.05).after(0.35),
    ],
);
pub static ALARM: Sound = Sound::new(
    0.4,
    &[
        toot(880.0, 0.0, 0.12),
        toot(880.0, 0.14, 0.12),
        toot(880.0, 0.4, 0.12),
        toot(1109.0, 0.54, 0.3),
    ],
)
.ducks_music(0.8);
pub static WARP: Sound = Sound::new(
    0.4,
    &[
        slide(700.0, 140.0, 0.5),
        Tone::new(Sine, 1.5)
            .sweep(220.0, 1300.0)
            .vibrato(0.2)
            .attack(0.6)
            .after(0.45)
            .gain(1.6),
    ],
);
pub static FLAGPOLE: Sound = Sound::new(
    0.4,
    &[
        chime(1568.0, 0.0, 0.3),
        slide(1500.0, 380.0, 1.0).after(0.1),
    ],
);
pub static FANFARE: Sound = Sound::new(
    0.5,
    &[
        toot(698.0, 0.0, 0.2),
        toot(587.0, 0.16, 0.2),
        toot(784.0, 0.32, 0.2),
        toot(659.0, 0.48, 0.2),
        toot(880.0, 0.64, 0.3),
        toot(1047.0, 0.96, 0.2),
        toot(1175.0, 1.12, 0.2),
        toot(1397.0, 1.28, 1.1),
        chime(698.0, 1.28, 1.2),
        chime(880.0, 1.28, 1.2),
    ],
);
pub static DOOR: Sound = Sound::new(
    0.5,
    &[
        knock(150.0, 0.16),
        knock(1100.0, 0.03).after(0.06).gain(0.5),
        chime(1760.0, 0.2, 0.1).gain(0.4),
        chime(1976.0, 0.35, 0.1).gain(0.4),
        chime(2349.0, 0.5, 0.5).gain(0.4),
    ],
);

pub static ALL: &[&Sound] = &[
    &JUMP,
    &LAND,
    &BUMP,
    &DORAYAKI,
    &STOMP,
    &SCREAM,
    &FRIGHTENED_JUMP,
    &SMASH,
    &ITEM_DROP,
    &GADGET,
    &GROW,
    &SHRINK,
    &LIFE,
    &BLAST,
    &ROTOR,
    &SQUEAK,
    &KICK,
    &CLACK,
    &SECRET,
    &DIG,
    &DEATH,
    &ALARM,
    &WARP,
    &FLAGPOLE,
    &FANFARE,
    &DOOR,
];
