//! The first boss: a brassy chase, in A minor.

use super::instruments::*;
use shared::audio::drums::KICK;
use shared::audio::{Section, Song, Track};

const BITE: Section = Section::new(
    "Am Am F E Am Am Bb E",
    "a4 . a4 c5 . a4 eb5 e5 | a5 - g5 e5 . c5 d5 eb5 |
     f5 . f5 e5 . c5 a4 c5 | b4 - g#4 - e5 - - . |
     a4 . a4 c5 . a4 eb5 e5 | a5 - c6 b5 . a5 g5 e5 |
     f5 . f5 d5 . bb4 d5 f5 | e5 - g#5 - b5 - - .",
);
const CHASE: Section = Section::new(
    "Dm Am F E Dm Am Bb E",
    "d6 - a5 - f5 g5 a5 - | c6 - a5 - e5 - - . |
     f5 a5 c6 a5 f5 a5 c6 d6 | b5 - - - g#5 - e5 - |
     d5 f5 a5 d6 c6 - a5 - | e5 a5 c6 e6 c6 - a5 - |
     bb5 - f5 - d5 - bb4 - | b4 . e5 . g#5 . b5 .",
);
const CIRCLING: Section = Section::new(
    "Am G F E Am G Dm E",
    "a4 - - c5 | b4 - - d5 | c5 - f5 a5 | g#5 - e5 . |
     e5 - - a5 | g5 - d5 b4 | d5 f5 a5 f5 | e5 . e5 e5 . e5 . .",
);

const THRUST: Track = Track::new(BASS, 8, "1 1 8 1 1 8 1 5").octave(2).gain(0.85);
const ATTACK: &[Track] = &[
    Track::new(PLUCK, 8, ". 15 . 15 . 15 15 .")
        .gain(0.24)
        .pan(0.45),
    THRUST,
    Track::new(KICK, 8, "x . o . x o . ."),
    CYMBAL,
    BACKBEAT,
    HATS,
    TOMS,
];
const FULL: &[Track] = &[
    PAD,
    THRUST,
    Track::new(KICK, 4, "x").gain(0.9),
    BACKBEAT,
    HATS,
    TOMS,
    Track::new(PLUCK, 16, "8 5 3 5")
        .gain(0.5)
        .pan(-0.45)
        .at_danger(DESPERATE),
];
const LURKING: &[Track] = &[
    PAD,
    Track::new(BASS, 8, "1 . . 1 . . 1 .").octave(2).gain(0.85),
    Track::new(KICK, 8, "x . . x . . o ."),
    HALF_TIME,
    STABS,
];

pub static RED_SHARK: Song = Song::arranged(
    "Red Shark",
    168.0,
    &[
        BITE.played_by(BRASS_LEAD, ATTACK),
        CHASE.played_by(BRASS_LEAD, FULL),
        CIRCLING.played_by(REED_LEAD.transposed(-12), LURKING),
        BITE.played_by(REED_LEAD, ATTACK),
        CHASE.played_by(FLUTE_LEAD, FULL),
        CIRCLING.played_by(BRASS_LEAD, LURKING),
        BITE.played_by(BRASS_LEAD, ATTACK).transposed(2),
        CHASE.played_by(BRASS_LEAD, FULL).transposed(2),
    ],
);
