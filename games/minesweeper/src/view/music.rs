//! One slow song in C major, sparse enough to think over: it has no drums, and whole sections
//! have no melody.

use shared::audio::Wave::{Sine, Triangle};
use shared::audio::{Section, Song, Tone, Track};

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

const MORNING: Section = Section::new(
    "C Em F C Am F Dm G",
    "g5 . . e5 . . d5 . | b4 . . . . . . . | . . a4 c5 . g5 . . | e5 . . . . . . . |
     . . c6 . b5 . e5 . | a5 . . . . g5 . . | f5 . . d5 . . a4 . | . . d5 . . . . .",
);
const WONDERING: Section = Section::new(
    "Am F C G Am Em F G",
    ". . e5 . a5 . . . | . . . c6 | g5 . e5 . | . |
     . . c5 . e5 . a5 . | g5 . . b4 | . . a4 c5 f5 . . . | d5 . . .",
);
const CLEARING: Section = Section::new(
    "F C Dm Am F C G G",
    "a5 . . c6 | g5 . . . | . f5 d5 . | e5 . . . |
     . . c5 . f5 . a5 . | g5 . . e5 | . d5 . b4 | .",
);
const PAUSE: Section = Section::new("F C F G", "");

const KALIMBA_LEAD: Track = Track::lead(KALIMBA).gain(0.5).echo(0.35);
const FELT_LEAD: Track = Track::lead(FELT).gain(0.55).transposed(-12).echo(0.3);
const AIR: Track = Track::new(PAD, 1, "135").gain(0.15).pan(0.15);
const GROUND: Track = Track::new(BASS, 1, "1").octave(3).gain(0.19);
/// Once most of the board is open, and there is much to lose.
const PULSE: Track = Track::new(FELT, 8, "1 . 5 . . 0 . 8")
    .gain(0.4)
    .pan(-0.35)
    .at_danger(0.7);

const WARM: &[Track] = &[AIR, GROUND, PULSE];
const THIN: &[Track] = &[Track::new(PAD, 1, "15").gain(0.14), PULSE];
const OPEN: &[Track] = &[
    GROUND,
    Track::new(FELT, 2, ". 35").gain(0.2).pan(0.25),
    PULSE,
];

pub static MEADOW: Song = Song::arranged(
    "Meadow",
    76.0,
    &[
        MORNING.played_by(KALIMBA_LEAD, WARM),
        PAUSE.backing(OPEN),
        WONDERING.played_by(KALIMBA_LEAD, THIN),
        CLEARING.played_by(FELT_LEAD, WARM),
        PAUSE.backing(THIN),
        MORNING.played_by(FELT_LEAD, OPEN),
        WONDERING.backing(WARM),
        CLEARING.played_by(KALIMBA_LEAD, OPEN),
        WONDERING.played_by(FELT_LEAD, THIN),
    ],
)
.gain(0.55);
