//! The last boss: bells over a storm, in B minor, with a gleam of victory in the major.

use super::instruments::*;
use shared::audio::drums::KICK;
use shared::audio::{Section, Song, Track};

const WAIL: Section = Section::new(
    "Bm Bm G F# Bm D Em F#",
    "f#5 - - - b5 - - d6 | c#6 b5 f#5 - . d5 e5 f#5 |
     g5 - - - b5 - d6 - | c#6 - a#5 f#5 |
     f#5 - - - b5 - - d6 | e6 d6 a5 - . f#5 a5 d6 |
     b5 - g5 - e5 - g5 b5 | a#5 - - .",
);
const HAIL: Section = Section::new(
    "Em Bm C F# Em Bm G F#",
    "e5 g5 b5 e6 b5 g5 e5 . | d5 f#5 b5 d6 b5 f#5 d5 . |
     c5 e5 g5 c6 e6 - c6 g5 | a#5 c#6 f#5 . |
     e6 . b5 . g5 a5 b5 . | d6 . b5 . f#5 g5 f#5 . |
     g5 b5 d6 b5 g5 b5 d6 e6 | c#6 a#5 f#5 c#5",
);
const THAW: Section = Section::new(
    "G A D Bm G A F# F#",
    "b5 - - g5 | a5 - - e5 | f#5 a5 d6 - | b5 - f#5 . |
     g5 b5 d6 - | e6 - c#6 a5 | c#6 - - a#5 | f#5 - - .",
);

const STORM: Track = Track::new(BASS, 16, "1 1 8 1").octave(2).gain(0.8);
const SHARDS: Track = Track::new(BELL, 8, "0 8 5 0 8 5 0 8")
    .octave(5)
    .gain(0.2)
    .pan(-0.5);
const ATTACK: &[Track] = &[
    SHARDS,
    STORM,
    Track::new(KICK, 8, "x . . o x . o ."),
    CYMBAL,
    BACKBEAT,
    HATS,
    STABS,
];
const FULL: &[Track] = &[
    PAD,
    STORM,
    Track::new(KICK, 4, "x").gain(0.9),
    BACKBEAT,
    HATS,
    TOMS,
];
const CLEARING: &[Track] = &[
    PAD,
    SHARDS,
    Track::new(BASS, 4, "1 - 5 8").octave(2).gain(0.65),
    Track::new(KICK, 2, "x o"),
    CYMBAL,
    HALF_TIME,
    STABS,
];

pub static FROST_WRAITH: Song = Song::arranged(
    "Frost Wraith",
    176.0,
    &[
        WAIL.played_by(FLUTE_LEAD, ATTACK),
        HAIL.played_by(BELL_LEAD.gain(0.5), FULL),
        THAW.played_by(BRASS_LEAD, CLEARING),
        WAIL.played_by(BRASS_LEAD.transposed(-12), FULL),
        HAIL.played_by(REED_LEAD, ATTACK),
        THAW.played_by(FLUTE_LEAD, CLEARING),
        WAIL.played_by(BRASS_LEAD, ATTACK),
        HAIL.played_by(BRASS_LEAD, FULL),
        THAW.played_by(REED_LEAD, ATTACK),
    ],
)
.gain(0.95);
