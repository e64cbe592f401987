//! The first stage: bright and driving, in D major.

use super::instruments::*;
use shared::audio::drums::KICK;
use shared::audio::{Section, Song, Track};

const VERSE: Section = Section::new(
    "D G Bm A D G Em A",
    "a4 - d5 e5 f#5 - e5 d5 | b4 - d5 - g5 - f#5 e5 |
     f#5 - - d5 b4 - d5 f#5 | e5 - - - . a4 b4 c#5 |
     d5 - f#5 g5 a5 - g5 f#5 | g5 - b5 - a5 g5 f#5 d5 |
     e5 - g5 - f#5 e5 d5 b4 | c#5 - e5 - a5 - - .",
);
const CHORUS: Section = Section::new(
    "G A F#m Bm G A D A",
    "b5 - - a5 g5 - d5 - | a5 - - g5 e5 - c#5 - |
     f#5 - a5 - c#6 - a5 f#5 | b5 - - - f#5 - d5 - |
     g5 f#5 g5 a5 b5 - g5 - | a5 g5 a5 b5 c#6 - a5 - |
     d6 - - a5 f#5 - a5 - | e5 - - - . . . .",
);
const LAGOON: Section = Section::new(
    "Bm G D A Bm G Em A",
    "f#5 - - d5 | b4 - d5 g5 |
     a5 - f#5 d5 | e5 - - . |
     f#5 - - b5 | d6 - b5 g5 |
     g5 - - f#5 e5 - b4 - | c#5 - e5 .",
);
const CLIMB: Section = Section::new(
    "G D G A Bb C D A",
    "b4 d5 g5 . b4 d5 g5 a5 | f#5 - - e5 d5 - a4 . |
     b4 d5 g5 . d5 g5 b5 c#6 | a5 - e5 . |
     d5 f5 bb5 . f5 bb5 d6 - | e5 g5 c6 . g5 c6 e6 - |
     d6 - a5 f#5 | e5 . a5 . e5 . . .",
);

const SPRAY: Track = Track::new(PLUCK, 16, "1 5 8 5 3 5 8 0")
    .gain(0.3)
    .pan(-0.45);
const DRIVE: Track = Track::new(BASS, 8, "1 1 8 1 1 8 5 8").octave(2).gain(0.75);
const CRUISING: &[Track] = &[
    Track::new(PLUCK, 8, ". 5 . 8 . 5 0 8")
        .gain(0.26)
        .pan(-0.45),
    DRIVE,
    Track::new(KICK, 8, "x . . o x . . ."),
    BACKBEAT,
    HATS,
    STABS,
];
const FULL: &[Track] = &[
    SPRAY,
    PAD,
    DRIVE,
    Track::new(KICK, 4, "x").gain(0.9),
    CYMBAL,
    BACKBEAT,
    HATS,
    STABS,
];
const GLIDING: &[Track] = &[
    PAD,
    Track::new(BASS, 4, "1 - - 5").octave(2).gain(0.6),
    Track::new(KICK, 8, "x . . . . o . ."),
    HALF_TIME,
    SPRAY.at_danger(BUSY),
    TOMS,
];

pub static CORAL_SEA: Song = Song::arranged(
    "Coral Sea",
    144.0,
    &[
        VERSE.played_by(BRASS_LEAD, CRUISING),
        CHORUS.played_by(BRASS_LEAD, FULL),
        LAGOON.played_by(FLUTE_LEAD, GLIDING),
        VERSE.played_by(REED_LEAD.transposed(-12), CRUISING),
        CLIMB.played_by(BRASS_LEAD, FULL),
        LAGOON.played_by(BELL_LEAD, GLIDING),
        VERSE.played_by(FLUTE_LEAD, FULL),
        CHORUS.played_by(REED_LEAD, FULL),
    ],
)
.gain(0.9);
