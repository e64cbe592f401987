//! One slow loop, sparse enough to think over.

use shared::audio::Wave::{Sine, Triangle};
use shared::audio::{Song, Tone, Track};

const KALIMBA: &[Tone] = &[
    Tone::new(Sine, 1.1),
    Tone::new(Sine, 0.12).pitch(4.0).gain(0.18),
];
const FELT: &[Tone] = &[Tone::new(Triangle, 0.7)
    .attack(0.012)
    .low_pass(1400.0, 500.0)];
const PAD: &[Tone] = &[Tone::new(Triangle, 0.9)
    .held()
    .attack(0.8)
    .low_pass(900.0, 700.0)
    .vibrato(0.002)];
const BASS: &[Tone] = &[Tone::new(Sine, 0.5).held().attack(0.03)];

pub static MEADOW: Song = Song::new(
    80.0,
    "C Em F C Am F Dm G",
    &[
        Track::new(
            KALIMBA,
            8,
            "g5 . . e5 . . d5 . | b4 . . . . . . . | . . a4 c5 . g5 . . | e5 . . . . . . . |
             . . c6 . b5 . e5 . | a5 . . . . g5 . . | f5 . . d5 . . a4 . | . . d5 . . . . .",
        )
        .gain(0.5)
        .echo(0.35),
        Track::new(FELT, 8, "1 . 5 . . 0 . 8").gain(0.3).pan(-0.35),
        Track::new(PAD, 1, "135").gain(0.16).pan(0.25),
        Track::new(BASS, 4, "1 - - .").octave(3).gain(0.35),
    ],
);
