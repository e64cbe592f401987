//! The third act: bells and a pulse, in C minor.

use super::instruments::*;
use shared::audio::drums::KICK;
use shared::audio::{Section, Song, Track};

const DRIP: Section = Section::new(
    "Cm Ab Cm Db Fm Db G G",
    "g5 eb5 | c5 . | g5 c6 | ab5 f5 |
     c6 ab5 | f5 db5 | d5 b4 | g4 .",
);
const CHAMBER: Section = Section::new(
    "Cm Eb Ab Db Fm Ab G G",
    "eb6 c6 | bb5 g5 | c6 eb6 | db6 ab5 |
     ab5 c6 | eb6 c6 | b5 d6 | g5 .",
);
const CRAWL: Section = Section::new(
    "Cm Cm Db Db Bbm Fm G G",
    "c5 . eb5 d5 eb5 . g5 . | g5 f5 eb5 . c5 - . . |
     db5 . f5 eb5 f5 . ab5 . | ab5 g5 f5 . db5 - . . |
     bb4 . db5 f5 bb5 - f5 . | ab5 - f5 c5 ab4 - c5 . |
     b4 d5 g5 - f5 d5 b4 . | g4 - - .",
);
const HYMN: Section = Section::new(
    "Ab Eb Fm Cm Ab Db G G",
    "c5 - eb5 ab5 | g5 - - eb5 | f5 - ab5 c6 | g5 - - . |
     ab5 - eb5 c5 | db5 - f5 ab5 | g5 - d5 - | b4 - - .",
);

const LEGS: Track = Track::new(PLUCK, 16, "1 5 8 5 0 8 5 3")
    .octave(3)
    .gain(0.5)
    .pan(0.35)
    .at_danger(FIGHT);
const THROB: Track = Track::new(BASS, 8, "1 - . 1 - . 1 8").octave(2).gain(0.55);
const PULSE: Track = Track::new(KICK, 16, "x . o . . . . .");
const GNAW: Track = Track::new(CHUG, 16, "1 . . 1 . . 1 1")
    .octave(2)
    .gain(0.4)
    .pan(-0.3)
    .at_danger(DESPERATE);
const CREEPING: &[Track] = &[VOICES.pan(-0.3), THROB, PULSE, LEGS, HALF_TIME, GNAW];
const SWARMING: &[Track] = &[THROB, PULSE, LEGS, BACKBEAT, HATS, CYMBAL, GNAW, TOMS];
const HOLLOW: &[Track] = &[
    VOICES,
    Track::new(BASS, 1, "1").octave(2).gain(0.4),
    PULSE.at_danger(FIGHT),
    TOMS,
];

pub static MARROW: Song = Song::arranged(
    "Marrow",
    120.0,
    &[
        DRIP.played_by(BELL_LEAD, CREEPING),
        CHAMBER.played_by(BELL_LEAD, SWARMING),
        CRAWL.played_by(PLUCK_LEAD, CREEPING),
        HYMN.played_by(ORGAN_LEAD, HOLLOW),
        DRIP.played_by(GUITAR_LEAD.transposed(-12), SWARMING),
        CRAWL.played_by(GUITAR_LEAD, SWARMING),
        HYMN.played_by(BELL_LEAD, CREEPING),
    ],
);
