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

// Journey's. Most are heard again and again, so they are short and soft.
pub static SPRING: Sound = Sound::new(
    0.4,
    &[slide(140.0, 720.0, 0.34).vibrato(0.22), knock(180.0, 0.07)],
)
.varied();
pub static CRACK: Sound = Sound::new(
    0.22,
    &[
        rush(6000.0, 2500.0, 0.03),
        rush(5000.0, 2000.0, 0.04).after(0.06),
    ],
)
.varied();
pub static CRUMBLE: Sound = Sound::new(
    0.25,
    &[rush(2600.0, 500.0, 0.2), knock(330.0, 0.05).gain(0.5)],
)
.varied();
pub static PLOP: Sound = Sound::new(0.14, &[slide(380.0, 760.0, 0.07)]).varied();
pub static SWITCH_ON: Sound = Sound::new(
    0.42,
    &[
        knock(800.0, 0.04),
        toot(523.0, 0.03, 0.1),
        toot(1047.0, 0.11, 0.22),
    ],
);
pub static SWITCH_OFF: Sound = Sound::new(
    0.32,
    &[
        knock(220.0, 0.12),
        toot(784.0, 0.0, 0.08),
        toot(392.0, 0.08, 0.18),
    ],
);
pub static TICK: Sound = Sound::new(0.17, &[knock(1500.0, 0.035)]);
pub static BOARD: Sound = Sound::new(
    0.3,
    &[
        chime(784.0, 0.0, 0.2),
        chime(1175.0, 0.1, 0.4),
        slide(110.0, 440.0, 0.8).attack(0.2),
    ],
);
pub static GOLDEN: Sound = Sound::new(
    0.55,
    &[
        toot(784.0, 0.0, 0.12),
        toot(988.0, 0.09, 0.12),
        toot(1175.0, 0.18, 0.12),
        toot(1319.0, 0.33, 0.12),
        toot(1568.0, 0.45, 0.8),
        chime(988.0, 0.45, 0.9),
        chime(2349.0, 0.55, 0.5),
        chime(3136.0, 0.65, 0.7),
    ],
)
.ducks_music(1.0);
pub static GRAB: Sound = Sound::new(
    0.32,
    &[
        chime(1175.0, 0.0, 0.12),
        chime(1480.0, 0.05, 0.12),
        chime(1976.0, 0.1, 0.3),
    ],
);
pub static POCKET_IN: Sound = Sound::new(
    0.32,
    &[slide(1100.0, 300.0, 0.22), knock(260.0, 0.08).after(0.3)],
);
pub static POCKET_OUT: Sound = Sound::new(
    0.35,
    &[slide(300.0, 1100.0, 0.14), chime(1480.0, 0.12, 0.3)],
);
pub static CLANK: Sound = Sound::new(
    0.4,
    &[
        knock(900.0, 0.04),
        chime(1245.0, 0.0, 0.22),
        chime(1830.0, 0.0, 0.16),
        chime(2950.0, 0.0, 0.1),
    ],
)
.varied();
pub static HOP: Sound = Sound::new(0.14, &[slide(330.0, 700.0, 0.13).vibrato(0.15)]).varied();
pub static POP: Sound =
    Sound::new(0.42, &[rush(7000.0, 1500.0, 0.06), knock(620.0, 0.06)]).varied();
pub static RATTLE: Sound = Sound::new(
    0.09,
    &[
        chime(2200.0, 0.0, 0.04),
        chime(1870.0, 0.06, 0.04),
        chime(2350.0, 0.12, 0.05),
    ],
)
.varied();
pub static WIND: Sound = Sound::new(0.1, &[rush(500.0, 1300.0, 0.7).attack(0.25)]).varied();
pub static YELP: Sound = Sound::new(
    0.3,
    &[
        slide(420.0, 900.0, 0.1),
        slide(500.0, 1250.0, 0.55)
            .vibrato(0.06)
            .attack(0.2)
            .after(0.08)
            .gain(0.6),
    ],
)
.varied();
pub static POOF: Sound = Sound::new(
    0.4,
    &[
        knock(500.0, 0.1),
        slide(900.0, 200.0, 0.3),
        rush(3000.0, 400.0, 0.25).after(0.15),
    ],
)
.varied();
pub static THUD: Sound = Sound::new(
    0.6,
    &[knock(120.0, 0.3), rush(2200.0, 200.0, 0.3).gain(0.7)],
)
.varied();
pub static LAUGH: Sound = Sound::new(
    0.42,
    &[
        toot(392.0, 0.0, 0.13),
        toot(370.0, 0.16, 0.13),
        toot(330.0, 0.32, 0.13),
        toot(262.0, 0.48, 0.4).vibrato(0.06),
        knock(120.0, 0.3),
    ],
)
.ducks_music(0.8);
pub static WIND_UP: Sound = Sound::new(0.26, &[slide(220.0, 660.0, 0.6).vibrato(0.1).attack(0.3)]);
pub static RATCHET: Sound = Sound::new(
    0.32,
    &[
        knock(800.0, 0.04),
        knock(900.0, 0.04).after(0.2),
        knock(1000.0, 0.04).after(0.36),
        knock(1150.0, 0.04).after(0.49),
        knock(1300.0, 0.04).after(0.59),
        knock(1500.0, 0.04).after(0.67),
    ],
);
pub static THROW: Sound = Sound::new(0.26, &[rush(800.0, 4000.0, 0.18).attack(0.05)]).varied();
pub static REV: Sound = Sound::new(
    0.32,
    &[Tone::new(Saw, 0.8)
        .sweep(70.0, 190.0)
        .low_pass(900.0, 1600.0)
        .vibrato(0.15)],
);
pub static SPLAT: Sound = Sound::new(0.2, &[knock(240.0, 0.09), rush(1400.0, 400.0, 0.1)]).varied();
pub static KING_HIT: Sound = Sound::new(
    0.58,
    &[
        rush(7000.0, 1500.0, 0.08),
        knock(200.0, 0.2),
        slide(1700.0, 600.0, 0.5).vibrato(0.12).after(0.06),
    ],
)
.ducks_music(0.4);
pub static KING_BEATEN: Sound = Sound::new(
    0.58,
    &[
        knock(200.0, 0.2),
        knock(260.0, 0.1).after(0.22),
        knock(330.0, 0.1).after(0.44),
        rush(5000.0, 300.0, 0.5).after(0.66),
        slide(400.0, 2400.0, 1.6).vibrato(0.09).after(0.66),
        chime(3136.0, 2.3, 0.7),
    ],
)
.ducks_music(2.5);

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
    &SPRING,
    &CRACK,
    &CRUMBLE,
    &PLOP,
    &SWITCH_ON,
    &SWITCH_OFF,
    &TICK,
    &BOARD,
    &GOLDEN,
    &GRAB,
    &POCKET_IN,
    &POCKET_OUT,
    &CLANK,
    &HOP,
    &POP,
    &RATTLE,
    &WIND,
    &YELP,
    &POOF,
    &THUD,
    &LAUGH,
    &WIND_UP,
    &RATCHET,
    &THROW,
    &REV,
    &SPLAT,
    &KING_HIT,
    &KING_BEATEN,
];
