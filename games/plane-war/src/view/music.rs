//! The songs and their instruments.

use shared::audio::Wave::{Saw, Sine, Square, Triangle};
use shared::audio::drums::{HAT, KICK, SNARE};
use shared::audio::{Song, Tone, Track};

const BRASS: &[Tone] = &[
    Tone::new(Saw, 0.12)
        .held()
        .attack(0.015)
        .low_pass(4200.0, 2000.0)
        .vibrato(0.004)
        .gain(0.6),
    Tone::new(Square, 0.12)
        .held()
        .attack(0.015)
        .pitch(1.004)
        .low_pass(3000.0, 1600.0)
        .gain(0.4),
];
const REED: &[Tone] = &[Tone::new(Square, 0.1)
    .held()
    .attack(0.02)
    .low_pass(2800.0, 1700.0)
    .vibrato(0.008)
    .gain(0.7)];
const FLUTE: &[Tone] = &[Tone::new(Triangle, 0.25).held().attack(0.04).vibrato(0.005)];
const BELL: &[Tone] = &[
    Tone::new(Sine, 0.9),
    Tone::new(Sine, 0.25).pitch(3.0).gain(0.3),
];
const PLUCK: &[Tone] = &[Tone::new(Square, 0.22).low_pass(4500.0, 600.0)];
const STRINGS: &[Tone] = &[Tone::new(Saw, 0.4)
    .held()
    .attack(0.25)
    .low_pass(1300.0, 1000.0)
    .vibrato(0.002)];
const BASS: &[Tone] = &[
    Tone::new(Saw, 0.05)
        .held()
        .low_pass(1300.0, 350.0)
        .gain(0.7),
    Tone::new(Sine, 0.05).held().gain(0.5),
];
const TOM: &[Tone] = &[Tone::new(Sine, 0.18).sweep(260.0, 130.0)];

const BACKBEAT: Track = Track::new(
    SNARE,
    8,
    ". . x . . . x . | . . x . . . x . | . . x . . . x . | . . x . . o x x",
)
.gain(0.8);
const HATS: Track = Track::new(HAT, 16, "x . o . x . o o").gain(0.7).pan(0.35);
const PAD: Track = Track::new(STRINGS, 1, "135").gain(0.17);

pub static ALL: &[&Song] = &[&TITLE, &CORAL_SEA, &BOSS, &AMBER_DUNES, &POLAR_NIGHT];

pub static TITLE: Song = Song::new(
    108.0,
    "G C Em D G C Am D",
    &[
        Track::new(
            FLUTE,
            8,
            "d5 - g5 - - a5 b5 - | c6 - b5 g5 e5 - - . | b4 - e5 - - g5 b5 - | a5 - f#5 e5 d5 - - . |
             d5 - g5 - - b5 d6 - | e6 - d6 c6 g5 - - . | a5 - c6 - b5 a5 e5 g5 | f#5 - - a5 d5 - - .",
        )
        .gain(0.75)
        .echo(0.3),
        Track::new(PLUCK, 8, "1 5 8 5 0 5 8 5").gain(0.3).pan(-0.4),
        PAD,
        Track::new(BASS, 8, "1 - - . . 1 5 .").octave(3).gain(0.6),
        Track::new(KICK, 8, "x . . . . o x .").gain(0.8),
        Track::new(HAT, 8, ". o x o").gain(0.6).pan(0.35),
    ],
);

pub static CORAL_SEA: Song = Song::new(
    144.0,
    "D G Bm A D G Em A G A F#m Bm G A D A",
    &[
        Track::new(
            BRASS,
            8,
            "a4 - d5 e5 f#5 - e5 d5 | b4 - d5 - g5 - f#5 e5 | f#5 - - d5 b4 - d5 f#5 | e5 - - - . a4 b4 c#5 |
             d5 - f#5 g5 a5 - g5 f#5 | g5 - b5 - a5 g5 f#5 d5 | e5 - g5 - f#5 e5 d5 b4 | c#5 - e5 - a5 - - . |
             b5 - - a5 g5 - d5 - | a5 - - g5 e5 - c#5 - | f#5 - a5 - c#6 - a5 f#5 | b5 - - - f#5 - d5 - |
             g5 f#5 g5 a5 b5 - g5 - | a5 g5 a5 b5 c#6 - a5 - | d6 - - a5 f#5 - a5 - | e5 - - - . . . .",
        )
        .gain(0.62)
        .echo(0.25),
        Track::new(PLUCK, 16, "1 5 8 5 3 5 8 0").gain(0.22).pan(-0.45),
        PAD,
        Track::new(BASS, 8, "1 1 8 1 1 8 5 8").octave(2).gain(0.8),
        Track::new(KICK, 8, "x . . o x . . ."),
        BACKBEAT,
        HATS,
    ],
);

pub static AMBER_DUNES: Song = Song::new(
    132.0,
    "Em F Em Dm Em F G E Am G F E Am G F E",
    &[
        Track::new(
            REED,
            8,
            "e5 - - f5 g5 f5 e5 - | a5 - g5 f5 c5 - - . | b4 - e5 g5 b5 - a5 g5 | f5 - e5 d5 a4 - - . |
             e5 - - f5 g5 a5 b5 - | c6 - b5 a5 f5 - a5 - | b5 - a5 g5 d5 - f5 - | e5 - g#5 - e5 - - . |
             a5 - c6 - e6 - d6 c6 | b5 - d6 - g5 - a5 b5 | c6 b5 a5 - f5 - g5 a5 | g#5 - f5 - e5 - - . |
             e5 a5 c6 a5 e5 - a5 - | d5 g5 b5 g5 d5 - g5 - | c5 f5 a5 c6 b5 a5 g#5 f5 | e5 - - - . . b4 d5",
        )
        .gain(0.6)
        .echo(0.28),
        Track::new(PLUCK, 16, "1 . 5 8 . 5 8 . 1 . 5 8 . 0 8 5").gain(0.26).pan(0.45),
        PAD,
        Track::new(BASS, 8, "1 - . 1 - . 5 8").octave(2).gain(0.85),
        Track::new(KICK, 8, "x . . x . . x ."),
        Track::new(TOM, 16, ". . o . x . . o . . x . x . o o").gain(0.6).pan(-0.4),
        HATS,
    ],
);

pub static POLAR_NIGHT: Song = Song::new(
    150.0,
    "Cm Ab Eb Bb Cm Ab Fm G Ab Bb Gm Cm Ab Bb G G",
    &[
        Track::new(
            FLUTE,
            8,
            "g5 - - - eb5 - c5 d5 | eb5 - - - ab5 - g5 f5 | g5 - - - bb5 - g5 eb5 | f5 - - - d5 - bb4 - |
             g5 - - - c6 - d6 eb6 | c6 - - - ab5 - eb5 - | f5 - ab5 - c6 - ab5 f5 | g5 - - - b5 - d6 - |
             eb6 - - c6 ab5 - c6 - | d6 - - bb5 f5 - bb5 - | d6 - bb5 - g5 - bb5 d6 | c6 - - - g5 - eb5 - |
             ab5 - c6 - eb6 - c6 - | bb5 - d6 - f6 - d6 - | d6 - - - b5 - g5 - | d5 - f5 - b4 - - .",
        )
        .gain(0.75)
        .echo(0.35),
        Track::new(BELL, 8, "8 5 0 5 8 3 0 5").octave(5).gain(0.2).pan(-0.5),
        PAD,
        Track::new(BASS, 16, "1 . 1 1").octave(2).gain(0.8),
        Track::new(KICK, 4, "x"),
        BACKBEAT,
        HATS,
    ],
);

pub static BOSS: Song = Song::new(
    168.0,
    "Am Am F E Am Am Bb E Dm Am F E Dm Am Bb E",
    &[
        Track::new(
            BRASS,
            8,
            "a4 . a4 c5 . a4 eb5 e5 | a5 - g5 e5 . c5 d5 eb5 | f5 . f5 e5 . c5 a4 c5 | b4 - g#4 - e5 - - . |
             a4 . a4 c5 . a4 eb5 e5 | a5 - c6 b5 . a5 g5 e5 | f5 . f5 d5 . bb4 d5 f5 | e5 - g#5 - b5 - - . |
             d6 - a5 - f5 g5 a5 - | c6 - a5 - e5 - - . | f5 a5 c6 a5 f5 a5 c6 d6 | b5 - - - g#5 - e5 - |
             d5 f5 a5 d6 c6 - a5 - | e5 a5 c6 e6 c6 - a5 - | bb5 - f5 - d5 - bb4 - | b4 . e5 . g#5 . b5 .",
        )
        .gain(0.62)
        .echo(0.18),
        Track::new(PLUCK, 8, ". 15 . 15 . 15 15 .").gain(0.24).pan(0.45),
        Track::new(BASS, 8, "1 1 8 1 1 8 1 5").octave(2).gain(0.9),
        Track::new(KICK, 8, "x . o . x o . ."),
        BACKBEAT,
        HATS,
    ],
);
