//! The sound effects.

use shared::audio::Wave::{Noise, Saw, Sine, Square, Triangle};
use shared::audio::{Sound, Tone, chime, rush};

const fn blast(duration: f32, brightness: f32) -> Tone {
    Tone::new(Noise, duration).low_pass(brightness, 140.0)
}

const fn thump(duration: f32, hertz: f32) -> Tone {
    Tone::new(Sine, duration).sweep(hertz, 36.0).gain(0.5)
}

const fn note(hertz: f32, duration: f32) -> Tone {
    Tone::new(Square, duration)
        .pitch(hertz)
        .low_pass(5000.0, 1800.0)
}

const fn roar(from: f32, to: f32) -> Tone {
    Tone::new(Saw, 2.6)
        .sweep(from, to)
        .low_pass(2400.0, 900.0)
        .attack(0.15)
        .gain(0.5)
}

const SIREN: Tone = Tone::new(Saw, 0.9)
    .sweep(330.0, 620.0)
    .low_pass(1600.0, 2600.0)
    .attack(0.25);

pub static SHOT: Sound = Sound::new(
    0.12,
    &[Tone::new(Square, 0.08)
        .sweep(1150.0, 380.0)
        .low_pass(4500.0, 1200.0)],
)
.varied();
pub static HIT: Sound = Sound::new(
    0.17,
    &[
        Tone::new(Noise, 0.04).high_pass(1800.0),
        Tone::new(Triangle, 0.05).sweep(520.0, 260.0),
    ],
)
.varied();
pub static SMALL_EXPLOSION: Sound =
    Sound::new(0.42, &[blast(0.3, 5200.0), thump(0.16, 210.0)]).varied();
pub static MEDIUM_EXPLOSION: Sound =
    Sound::new(0.62, &[blast(0.6, 3800.0), thump(0.35, 160.0)]).varied();
pub static LARGE_EXPLOSION: Sound = Sound::new(
    0.8,
    &[
        blast(1.1, 3000.0),
        thump(0.6, 130.0),
        blast(0.7, 2200.0).after(0.12),
    ],
);
pub static BOSS_EXPLOSION: Sound = Sound::new(
    0.9,
    &[
        blast(2.2, 3200.0),
        thump(1.2, 110.0),
        blast(0.6, 3000.0).after(0.3),
        blast(0.7, 2400.0).after(0.65),
        blast(1.0, 1800.0).after(1.0),
    ],
)
.ducks_music(1.5);
pub static HURT: Sound = Sound::new(
    0.85,
    &[
        Tone::new(Saw, 0.5)
            .sweep(520.0, 70.0)
            .low_pass(3000.0, 500.0)
            .gain(0.6),
        blast(0.5, 4500.0),
        thump(0.3, 150.0),
    ],
)
.ducks_music(0.4);
pub static ENEMY_SHOT: Sound =
    Sound::new(0.13, &[Tone::new(Triangle, 0.11).sweep(340.0, 170.0)]).varied();
pub static GRAZE: Sound = Sound::new(0.16, &[Tone::new(Sine, 0.07).sweep(2400.0, 3400.0)]).varied();
pub static POWER_UP: Sound = Sound::new(
    0.45,
    &[
        note(440.0, 0.12),
        note(587.0, 0.12).after(0.06),
        note(740.0, 0.12).after(0.12),
        note(880.0, 0.35).after(0.18),
    ],
);
pub static EXTRA_LIFE: Sound = Sound::new(
    0.45,
    &[
        note(740.0, 0.16),
        note(1109.0, 0.16).after(0.09),
        note(988.0, 0.16).after(0.18),
        note(1480.0, 0.5).after(0.27),
    ],
);
pub static BOMB: Sound = Sound::new(
    0.9,
    &[
        Tone::new(Noise, 0.4).low_pass(500.0, 9000.0).attack(0.1),
        blast(1.4, 4000.0).after(0.12),
        thump(0.9, 140.0).after(0.1),
    ],
)
.ducks_music(0.8);
pub static ALARM: Sound = Sound::new(0.5, &[SIREN, SIREN.after(0.9), SIREN.after(1.8)]);
pub static FANFARE: Sound = Sound::new(
    0.5,
    &[
        note(587.0, 0.2).after(1.2),
        note(740.0, 0.2).after(1.35),
        note(880.0, 0.3).after(1.5),
        note(784.0, 0.2).after(1.8),
        note(988.0, 0.2).after(1.95),
        note(1175.0, 1.2).after(2.1),
        note(880.0, 1.2).after(2.1),
    ],
);
pub static GAME_OVER: Sound = Sound::new(
    0.4,
    &[
        note(440.0, 0.4).after(0.7),
        note(392.0, 0.4).after(1.0),
        note(349.0, 0.4).after(1.3),
        note(294.0, 1.2).after(1.6),
    ],
);

/// Its pulses overlap into a hum.
pub static BEAM: Sound = Sound::new(
    0.05,
    &[
        Tone::new(Saw, 0.2)
            .pitch(147.0)
            .low_pass(1100.0, 600.0)
            .attack(0.04),
        Tone::new(Sine, 0.16).pitch(880.0).attack(0.04).gain(0.2),
    ],
)
.varied();
pub static STING: Sound = Sound::new(
    0.1,
    &[Tone::new(Saw, 0.07)
        .sweep(520.0, 900.0)
        .low_pass(3000.0, 1200.0)],
)
.varied();
pub static SUNBEAM: Sound = Sound::new(
    0.8,
    &[
        roar(73.0, 147.0),
        roar(110.0, 221.0),
        blast(2.6, 5000.0).attack(0.1),
        thump(0.6, 140.0),
    ],
)
.ducks_music(1.6);
pub static SWARM: Sound = Sound::new(
    0.65,
    &[
        roar(196.0, 330.0).vibrato(0.06),
        roar(262.0, 415.0).vibrato(0.09),
        blast(0.6, 5000.0),
        thump(0.4, 160.0),
    ],
)
.ducks_music(1.2);
pub static ROCKET: Sound = Sound::new(0.13, &[rush(700.0, 3200.0, 0.3).attack(0.03)]).varied();
pub static BLAST: Sound = Sound::new(0.3, &[blast(0.2, 1800.0), thump(0.2, 130.0)]).varied();
pub static CLOSE_KILL: Sound = Sound::new(
    0.16,
    &[Tone::new(Sine, 0.22).sweep(700.0, 2100.0).attack(0.08)],
)
.varied();
pub static OVERDRIVE_READY: Sound = Sound::new(
    0.55,
    &[
        chime(880.0, 0.0, 0.2),
        chime(1175.0, 0.07, 0.2),
        chime(1760.0, 0.14, 0.8).vibrato(0.01),
        chime(2349.0, 0.14, 0.8).gain(0.5),
    ],
)
.ducks_music(0.3);
/// A thud and a rising whine, and then a chord.
pub static OVERDRIVE: Sound = Sound::new(
    0.85,
    &[
        thump(0.5, 190.0).gain(1.2),
        rush(600.0, 9000.0, 0.7).attack(0.18),
        Tone::new(Saw, 0.3).sweep(147.0, 1175.0).gain(0.6),
        note(294.0, 1.3).after(0.22).gain(0.4),
        note(440.0, 1.3).after(0.22).gain(0.4),
        note(587.0, 1.3).after(0.22).gain(0.4).vibrato(0.01),
    ],
)
.ducks_music(0.5);
pub static OVERDRIVE_END: Sound = Sound::new(
    0.3,
    &[Tone::new(Saw, 0.55)
        .sweep(880.0, 110.0)
        .low_pass(3000.0, 400.0)],
);
pub static TICK: Sound = Sound::new(0.25, &[note(1175.0, 0.07)]);
pub static MEDALS_MADE: Sound =
    Sound::new(0.2, &[chime(2349.0, 0.0, 0.12), chime(3520.0, 0.04, 0.25)]).varied();
pub static MEDAL_MISSED: Sound = Sound::new(
    0.45,
    &[
        note(311.0, 0.15),
        note(220.0, 0.45).sweep(220.0, 165.0).after(0.11),
    ],
);
pub static SHIELD_BROKEN: Sound = Sound::new(
    0.7,
    &[
        Tone::new(Noise, 0.5).high_pass(3500.0),
        Tone::new(Triangle, 0.4).sweep(2200.0, 500.0).gain(0.6),
        thump(0.25, 180.0),
    ],
)
.ducks_music(0.3);
pub static SHIELD_RENEWED: Sound = Sound::new(
    0.4,
    &[
        Tone::new(Triangle, 0.4).sweep(294.0, 1175.0).attack(0.15),
        chime(1175.0, 0.25, 0.5),
    ],
);
pub static MID_BOSS_ALARM: Sound = Sound::new(0.45, &[SIREN]);
pub static FORMATION_CLEARED: Sound =
    Sound::new(0.28, &[note(880.0, 0.1), note(1175.0, 0.25).after(0.07)]);
pub static FLOURISH: Sound = Sound::new(
    0.55,
    &[
        note(587.0, 0.12).after(0.2),
        note(587.0, 0.12).after(0.3),
        note(880.0, 0.7).after(0.4),
        note(1175.0, 0.7).after(0.4),
    ],
)
.ducks_music(0.7);
pub static MODULES_OFFERED: Sound = Sound::new(
    0.35,
    &[
        chime(587.0, 0.0, 0.5),
        chime(880.0, 0.1, 0.5),
        chime(1319.0, 0.2, 0.8),
    ],
);
/// A latch, and a bright fifth.
pub static MODULE_TAKEN: Sound = Sound::new(
    0.55,
    &[
        blast(0.08, 6000.0),
        thump(0.15, 260.0),
        note(587.0, 0.15).after(0.1),
        note(880.0, 0.6).after(0.18),
    ],
);

const fn bell(hertz: f32) -> [Tone; 2] {
    [
        chime(hertz, 0.0, 0.22),
        Tone::new(Sine, 0.1).pitch(hertz * 3.0).gain(0.25),
    ]
}

/// Two octaves of a pentatonic scale, whose notes agree however they overlap.
pub static MEDAL_NOTES: [Sound; 11] = [
    Sound::new(0.24, &bell(587.0)),
    Sound::new(0.24, &bell(659.0)),
    Sound::new(0.24, &bell(740.0)),
    Sound::new(0.24, &bell(880.0)),
    Sound::new(0.24, &bell(988.0)),
    Sound::new(0.24, &bell(1175.0)),
    Sound::new(0.22, &bell(1319.0)),
    Sound::new(0.22, &bell(1480.0)),
    Sound::new(0.2, &bell(1760.0)),
    Sound::new(0.2, &bell(1976.0)),
    Sound::new(0.18, &bell(2349.0)),
];

pub static ALL: &[&Sound] = &[
    &SHOT,
    &SMALL_EXPLOSION,
    &HIT,
    &MEDIUM_EXPLOSION,
    &HURT,
    &LARGE_EXPLOSION,
    &POWER_UP,
    &EXTRA_LIFE,
    &ENEMY_SHOT,
    &GRAZE,
    &BOMB,
    &ALARM,
    &BOSS_EXPLOSION,
    &FANFARE,
    &GAME_OVER,
    &BEAM,
    &STING,
    &SUNBEAM,
    &SWARM,
    &ROCKET,
    &BLAST,
    &CLOSE_KILL,
    &OVERDRIVE_READY,
    &OVERDRIVE,
    &OVERDRIVE_END,
    &TICK,
    &MEDALS_MADE,
    &MEDAL_MISSED,
    &SHIELD_BROKEN,
    &SHIELD_RENEWED,
    &MID_BOSS_ALARM,
    &FORMATION_CLEARED,
    &FLOURISH,
    &MODULES_OFFERED,
    &MODULE_TAKEN,
    &MEDAL_NOTES[0],
    &MEDAL_NOTES[1],
    &MEDAL_NOTES[2],
    &MEDAL_NOTES[3],
    &MEDAL_NOTES[4],
    &MEDAL_NOTES[5],
    &MEDAL_NOTES[6],
    &MEDAL_NOTES[7],
    &MEDAL_NOTES[8],
    &MEDAL_NOTES[9],
    &MEDAL_NOTES[10],
];
