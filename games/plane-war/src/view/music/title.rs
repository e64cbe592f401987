//! The title: a fanfare at rest, in G major.

use super::instruments::*;
use shared::audio::drums::{HAT, KICK, SNARE};
use shared::audio::{Section, Song, Track};

const THEME: Section = Section::new(
    "G C Em D G C Am D",
    "d5 - g5 - - a5 b5 - | c6 - b5 g5 e5 - - . |
     b4 - e5 - - g5 b5 - | a5 - f#5 e5 d5 - - . |
     d5 - g5 - - b5 d6 - | e6 - d6 c6 g5 - - . |
     a5 - c6 - b5 a5 e5 g5 | f#5 - - a5 d5 - - .",
);
const SOARING: Section = Section::new(
    "C D Bm Em C D G G",
    "e6 - - d6 c6 - g5 - | a5 - - b5 a5 - f#5 - |
     f#5 - b5 - d6 - b5 a5 | g5 - e5 . |
     e5 g5 c6 e6 | d6 - - c6 a5 - f#5 a5 |
     g5 - b5 d6 | g5 - - .",
);
const DREAM: Section = Section::new(
    "Em C G D Em C Am D",
    "b4 - - e5 | g5 - e5 - | d5 - - b4 | a4 - d5 . |
     b4 - e5 g5 | c6 - b5 g5 | a5 - e5 c5 | d5 - - .",
);

const HARP: Track = Track::new(PLUCK, 8, "1 5 8 5 0 5 8 5").gain(0.3).pan(-0.4);
const WALK: Track = Track::new(BASS, 8, "1 - - . . 1 5 .").octave(3).gain(0.6);
const STILL: &[Track] = &[
    PAD,
    Track::new(BASS, 1, "1").octave(3).gain(0.4),
    Track::new(PLUCK, 4, ". 5 8 .").gain(0.25).pan(0.3),
];
const GENTLE: &[Track] = &[
    HARP,
    PAD,
    WALK,
    Track::new(KICK, 8, "x . . . . o x .").gain(0.8),
    Track::new(HAT, 8, ". o x o").gain(1.2).pan(0.35),
];
const MARCH: &[Track] = &[
    HARP,
    PAD,
    WALK,
    CYMBAL,
    Track::new(KICK, 4, "x . x .").gain(0.8),
    Track::new(SNARE, 16, ". . . . x . o o . . o . x . o .")
        .gain(0.9)
        .pan(0.2),
];

pub static TITLE: Song = Song::arranged(
    "Title",
    108.0,
    &[
        THEME.played_by(FLUTE_LEAD, GENTLE),
        SOARING.played_by(FLUTE_LEAD, GENTLE),
        DREAM.played_by(BELL_LEAD, STILL),
        THEME.played_by(BRASS_LEAD.transposed(-12), MARCH),
        SOARING.played_by(BRASS_LEAD, MARCH),
        DREAM.played_by(FLUTE_LEAD, STILL),
    ],
)
.gain(0.9);
