//! The last boss: an organ and a choir, in F minor, and a lullaby gone wrong.

use super::instruments::*;
use shared::audio::drums::KICK;
use shared::audio::{Section, Song, Track};

const THRONE: Section = Section::new(
    "Fm Db Bbm C Fm Ab Gb C",
    "f5 - - - c5 - f5 g5 | ab5 - - - f5 - db5 - |
     bb5 - - ab5 f5 - db5 f5 | e5 - g5 c5 |
     f5 - - - ab5 - c6 - | eb6 - - db6 c6 - ab5 - |
     bb5 - db6 - bb5 - gb5 - | g5 - e5 .",
);
const BROOD: Section = Section::new(
    "Bbm Fm C Fm Db Bbm C C",
    "bb5 f5 db5 f5 bb5 c6 db6 bb5 | ab5 f5 c5 f5 ab5 bb5 c6 ab5 |
     g5 e5 c5 e5 g5 ab5 g5 e5 | f5 ab5 c6 . |
     db6 ab5 f5 ab5 db6 c6 db6 ab5 | bb5 f5 db5 f5 bb5 ab5 bb5 f5 |
     e5 g5 c6 g5 e5 g5 c6 e6 | c6 . g5 .",
);
const LULLABY: Section = Section::new(
    "Fm C Fm Gb Db Bbm Gb C",
    "c6 - ab5 c6 | g5 - e5 . | ab5 - f5 ab5 | gb5 - db5 . |
     f5 - ab5 db6 | db6 - bb5 f5 | gb5 bb5 db6 bb5 | c6 - - .",
);

const SWARM: Track = Track::new(CHUG, 16, "1 1 1 . 1 1 8 .")
    .octave(2)
    .gain(0.5)
    .pan(-0.3);
const PEDAL: Track = Track::new(BASS, 2, "1 1").octave(2).gain(0.4);
const HIGH_VOICES: Track = Track::new(CHOIR, 1, "358").gain(0.2).pan(0.3);
const LOOMING: &[Track] = &[
    HIGH_VOICES,
    SWARM,
    PEDAL,
    Track::new(KICK, 16, "x . o . . . x . x . o . . . . ."),
    HALF_TIME,
    CYMBAL,
    TOMS,
];
const FULL: &[Track] = &[
    VOICES.pan(0.3),
    SWARM,
    Track::new(KICK, 8, "x o").gain(0.9),
    BACKBEAT,
    HATS,
    TOMS,
];
const ROCKING: &[Track] = &[
    HIGH_VOICES,
    PEDAL,
    Track::new(KICK, 16, "x . o . . . . ."),
    Track::new(PLUCK, 8, "1 5 8 5")
        .octave(3)
        .gain(0.3)
        .pan(-0.35),
    ALARM,
];

pub static MATRIARCH: Song = Song::arranged(
    "Matriarch",
    156.0,
    &[
        THRONE.played_by(ORGAN_LEAD, LOOMING),
        BROOD.played_by(ORGAN_LEAD, FULL),
        LULLABY.played_by(BELL_LEAD, ROCKING),
        THRONE.played_by(GUITAR_LEAD, FULL),
        BROOD.played_by(PLUCK_LEAD, LOOMING),
        LULLABY.played_by(GUITAR_LEAD.transposed(-12), LOOMING),
        BROOD.played_by(GUITAR_LEAD, FULL),
        THRONE.played_by(BELL_LEAD, ROCKING),
    ],
)
.gain(0.95);
