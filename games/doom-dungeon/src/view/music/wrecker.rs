//! The first boss: a headlong charge, in A minor.

use super::instruments::*;
use shared::audio::drums::KICK;
use shared::audio::{Section, Song, Track};

const CHARGE: Section = Section::new(
    "Am Bb Am Eb Am Bb Dm E",
    "a4 . a4 e5 - c5 a4 . | bb4 . bb4 f5 - d5 bb4 . |
     c5 . e5 a5 - e5 c5 . | eb5 - g5 - bb5 - g5 eb5 |
     a5 - e5 a5 c6 - a5 . | bb5 - f5 bb5 d6 - bb5 . |
     a5 f5 d5 f5 a5 - d6 . | b5 - g#5 - e5 - b4 .",
);
const SWING: Section = Section::new(
    "F G Am Am F Dm E E",
    "a5 - - f5 c5 - f5 a5 | b5 - - g5 d5 - g5 b5 |
     c6 - b5 a5 e5 - a5 - | e5 - - . |
     c6 - - a5 f5 - a5 c6 | d6 - - a5 f5 - d5 f5 |
     e5 g#5 b5 g#5 | e5 . e5 e5 . e5 . .",
);
const FOOTFALLS: Section = Section::new(
    "Am Am Bb Bb Am C Dm E",
    "a4 . a4 . | c5 a4 e5 . | bb4 . bb4 . | d5 bb4 f5 . |
     e5 - c5 a4 | g5 - e5 c5 | f5 - a5 f5 | g#5 - b4 .",
);

const GALLOP: Track = Track::new(CHUG, 16, "1 . 1 1")
    .octave(2)
    .gain(0.55)
    .pan(-0.3);
const STAMPEDE: Track = Track::new(KICK, 16, "x . x x . . x . x . x x . . x .").gain(0.85);
const CHARGING: &[Track] = &[
    GALLOP,
    STAMPEDE,
    Track::new(CHOIR, 1, "15").octave(3).gain(0.25).pan(0.3),
    BACKBEAT,
    HATS,
    ALARM,
];
const FULL: &[Track] = &[
    GALLOP,
    Track::new(BASS, 4, "1 1 5 8").octave(2).gain(0.4),
    Track::new(KICK, 4, "x").gain(0.9),
    VOICES.pan(0.3),
    BACKBEAT,
    CYMBAL,
    TOMS,
];
const STOMPING: &[Track] = &[
    Track::new(CHUG, 8, "1 - . . 1 - . 1").octave(2).gain(0.6),
    Track::new(KICK, 8, "x . . . x . . o"),
    HALF_TIME,
    CYMBAL,
    TOMS,
];

pub static WRECKER: Song = Song::arranged(
    "Wrecker",
    168.0,
    &[
        CHARGE.played_by(GUITAR_LEAD, CHARGING),
        SWING.played_by(GUITAR_LEAD, FULL),
        FOOTFALLS.played_by(GUITAR_LEAD.transposed(-12), STOMPING),
        CHARGE.played_by(PLUCK_LEAD, CHARGING),
        SWING.played_by(ORGAN_LEAD, FULL),
        FOOTFALLS.played_by(BELL_LEAD, STOMPING),
        CHARGE.played_by(ORGAN_LEAD, FULL),
        SWING.played_by(GUITAR_LEAD.transposed(-12), CHARGING),
    ],
)
.gain(0.9);
