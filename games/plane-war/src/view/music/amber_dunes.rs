//! The second stage: a caravan, in E Phrygian.

use super::instruments::*;
use shared::audio::drums::{KICK, TOM};
use shared::audio::{Section, Song, Track};

const VERSE: Section = Section::new(
    "Em F Em Dm Em F G E",
    "e5 - - f5 g5 f5 e5 - | a5 - g5 f5 c5 - - . |
     b4 - e5 g5 b5 - a5 g5 | f5 - e5 d5 a4 - - . |
     e5 - - f5 g5 a5 b5 - | c6 - b5 a5 f5 - a5 - |
     b5 - a5 g5 d5 - f5 - | e5 - g#5 - e5 - - .",
);
const CHORUS: Section = Section::new(
    "Am G F E Am G F E",
    "a5 - c6 - e6 - d6 c6 | b5 - d6 - g5 - a5 b5 |
     c6 b5 a5 - f5 - g5 a5 | g#5 - f5 - e5 - - . |
     e5 a5 c6 a5 e5 - a5 - | d5 g5 b5 g5 d5 - g5 - |
     c5 f5 a5 c6 b5 a5 g#5 f5 | e5 - - - . . b4 d5",
);
const MIRAGE: Section = Section::new(
    "Am Am Dm Dm F F E E",
    "e5 - - - - - c5 d5 | e5 a5 e5 . |
     f5 - - - - - e5 d5 | a4 - - . |
     c5 - - - - - f5 g5 | a5 c6 a5 f5 |
     g#5 - - a5 g#5 f5 e5 - | e5 - - .",
);
const DANCE: Section = Section::new(
    "Dm Em F Em Dm Am F E",
    "d5 . d5 f5 . a5 f5 d5 | e5 . e5 g5 . b5 g5 e5 |
     f5 . f5 a5 . c6 b5 a5 | b5 - g5 . |
     d6 . a5 f5 . d5 e5 f5 | c6 . a5 e5 . c5 d5 e5 |
     a5 g5 f5 . c5 . f5 . | e5 b4 e5 .",
);

const LUTE: Track = Track::new(PLUCK, 16, "1 . 5 8 . 5 8 . 1 . 5 8 . 0 8 5")
    .gain(0.36)
    .pan(0.45);
const SWAY: Track = Track::new(BASS, 8, "1 - . 1 - . 5 8").octave(2).gain(0.8);
const HAND_DRUM: Track = Track::new(TOM, 16, ". . o . x . . o . . x . x . o o")
    .gain(0.6)
    .pan(-0.4);
const STEP: Track = Track::new(KICK, 8, "x . . x . . x .");
const WALKING: &[Track] = &[
    LUTE,
    SWAY,
    STEP,
    HAND_DRUM.at_danger(BUSY),
    HATS,
    BACKBEAT.at_danger(DESPERATE),
];
const FULL: &[Track] = &[
    LUTE,
    PAD,
    SWAY,
    STEP,
    HAND_DRUM,
    CYMBAL,
    HATS,
    BACKBEAT.at_danger(DESPERATE),
];
const HAZE: &[Track] = &[
    PAD,
    Track::new(BASS, 1, "1").octave(2).gain(0.55),
    HAND_DRUM.gain(0.4),
    STEP.at_danger(BUSY),
    LUTE.at_danger(DESPERATE),
];

pub static AMBER_DUNES: Song = Song::arranged(
    "Amber Dunes",
    132.0,
    &[
        VERSE.played_by(REED_LEAD, WALKING),
        CHORUS.played_by(REED_LEAD, FULL),
        MIRAGE.played_by(FLUTE_LEAD, HAZE),
        DANCE.played_by(Track::lead(PLUCK).gain(0.9).echo(0.3), WALKING),
        VERSE.played_by(BRASS_LEAD.transposed(-12), FULL),
        MIRAGE.played_by(BELL_LEAD, HAZE),
        DANCE.played_by(REED_LEAD, FULL),
        CHORUS.played_by(BRASS_LEAD, FULL),
    ],
);
