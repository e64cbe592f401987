//! The sound effects.

use shared::audio::Wave::{Noise, Saw, Sine, Square, Triangle};
use shared::audio::{Sound, Tone};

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
];
