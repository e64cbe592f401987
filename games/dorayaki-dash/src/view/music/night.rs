//! The level at night: a tune of its own, on tiptoe, in A minor.

use super::instruments::*;
use shared::audio::{Section, Song, Track};

const SHADOWS: Section = Section::new(
    "Am Am Dm E Am C Dm E",
    "e5 . a5 . c6 b5 a5 . | e5 . . d#5 e5 . c5 . |
     f5 . a5 . d6 c6 a5 . | b5 . g#5 . e5 . . . |
     e5 . a5 . c6 d6 e6 . | e6 . c6 . g5 . c6 . |
     d6 . a5 f5 . d5 f5 a5 | g#5 b5 e5 .",
);
const MOON: Section = Section::new(
    "F G C Am F G E E",
    "a5 - - c6 | b5 - d6 b5 | g5 - e5 g5 | a5 - - . |
     f5 - a5 c6 | d6 - b5 g5 | g#5 - b5 - | e5 - - .",
);
const FIREFLIES: Section = Section::new(
    "Dm Am Bb F Dm Am F E",
    ". d6 a5 . f5 . . . | . c6 a5 . e5 . . . |
     . d6 bb5 . f5 g5 bb5 . | a5 . c6 . |
     . f6 d6 . a5 . . . | . e6 c6 . a5 . . . |
     c6 . a5 f5 a5 . c6 . | b5 . g#5 .",
);

const PAWS: Track = Track::new(TUBA, 8, "1 . . . 5 . 8 .").octave(2).gain(0.55);
const CRICKETS: Track = Track::new(SHAKER, 16, ". . . . x o x . . . . . . . . .")
    .gain(1.0)
    .pan(0.5);
const CREEPING: &[Track] = &[
    PAWS,
    CRICKETS,
    Track::new(HARP, 4, ". 135").gain(0.2).pan(-0.35),
    BEAT,
    KNOCKS,
    SCURRY,
];
const GAZING: &[Track] = &[
    HUMMING,
    Track::new(HARP, 8, "1 5 8 5 0 5 8 5")
        .octave(3)
        .gain(0.35)
        .pan(-0.25),
    CRICKETS,
    BEAT,
    SCURRY,
];

pub static NIGHT: Song = Song::arranged(
    "Night",
    116.0,
    &[
        SHADOWS.played_by(MARIMBA_LEAD, CREEPING),
        MOON.played_by(WHISTLE_LEAD, GAZING),
        FIREFLIES.played_by(MUSIC_BOX_LEAD, CREEPING),
        SHADOWS.played_by(MELODICA_LEAD.transposed(-12), CREEPING),
        MOON.played_by(MUSIC_BOX_LEAD, GAZING),
        FIREFLIES.played_by(MARIMBA_LEAD, GAZING),
    ],
);
