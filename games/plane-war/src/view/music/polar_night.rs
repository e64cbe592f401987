//! The third stage: a long line over a gallop, in C minor.

use super::instruments::*;
use shared::audio::drums::KICK;
use shared::audio::{Section, Song, Track};

const VERSE: Section = Section::new(
    "Cm Ab Eb Bb Cm Ab Fm G",
    "g5 - - - eb5 - c5 d5 | eb5 - - - ab5 - g5 f5 |
     g5 - - - bb5 - g5 eb5 | f5 - - - d5 - bb4 - |
     g5 - - - c6 - d6 eb6 | c6 - - - ab5 - eb5 - |
     f5 - ab5 - c6 - ab5 f5 | g5 - - - b5 - d6 -",
);
const CHORUS: Section = Section::new(
    "Ab Bb Gm Cm Ab Bb G G",
    "eb6 - - c6 ab5 - c6 - | d6 - - bb5 f5 - bb5 - |
     d6 - bb5 - g5 - bb5 d6 | c6 - - - g5 - eb5 - |
     ab5 - c6 - eb6 - c6 - | bb5 - d6 - f6 - d6 - |
     d6 - - - b5 - g5 - | d5 - f5 - b4 - - .",
);
const AURORA: Section = Section::new(
    "Eb Bb Cm Ab Eb Bb Ab G",
    "bb5 - g5 - | f5 - d5 f5 | g5 - eb5 c5 | eb5 - - . |
     bb5 - eb6 - | d6 - bb5 f5 | ab5 - c6 ab5 | g5 - - .",
);
const PURSUIT: Section = Section::new(
    "Fm Cm Fm Cm Db Ab G G",
    "c5 . f5 . ab5 g5 f5 . | c5 . eb5 . g5 f5 eb5 . |
     f5 . ab5 . c6 bb5 ab5 . | g5 - c5 . |
     db5 . f5 . ab5 . db6 . | c6 - - ab5 eb5 - ab5 - |
     b5 . d6 . b5 . g5 . | d5 g5 b4 .",
);

const ICE: Track = Track::new(BELL, 8, "8 5 0 5 8 3 0 5")
    .octave(5)
    .gain(0.2)
    .pan(-0.5);
const GALLOP: Track = Track::new(BASS, 16, "1 . 1 1").octave(2).gain(0.8);
const FLYING: &[Track] = &[
    ICE,
    GALLOP,
    Track::new(KICK, 4, "x").gain(0.9),
    BACKBEAT,
    HATS,
    STABS,
];
const FULL: &[Track] = &[
    ICE,
    PAD,
    GALLOP,
    Track::new(KICK, 4, "x").gain(0.9),
    CYMBAL,
    BACKBEAT,
    HATS,
    STABS,
];
const DRIFTING: &[Track] = &[
    PAD,
    Track::new(BASS, 2, "1 5").octave(2).gain(0.55),
    Track::new(KICK, 2, "x o"),
    HALF_TIME,
    HATS,
    TOMS,
];

pub static POLAR_NIGHT: Song = Song::arranged(
    "Polar Night",
    150.0,
    &[
        VERSE.played_by(FLUTE_LEAD, FLYING),
        CHORUS.played_by(FLUTE_LEAD, FULL),
        AURORA.played_by(BELL_LEAD, DRIFTING),
        PURSUIT.played_by(REED_LEAD, FLYING),
        VERSE.played_by(BRASS_LEAD.transposed(-12), FULL),
        AURORA.played_by(FLUTE_LEAD, DRIFTING),
        PURSUIT.played_by(BRASS_LEAD, FLYING),
        CHORUS.played_by(BRASS_LEAD, FULL),
    ],
);
