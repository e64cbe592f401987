//! The first act: a riff in the alleys, in D minor.

use super::instruments::*;
use shared::audio::drums::KICK;
use shared::audio::{Section, Song, Track};

const PROWL: Section = Section::new(
    "Dm Dm Bb C Dm Dm Gm A",
    ". . . . . . . . | . . a4 c5 d5 - f5 e5 |
     d5 - - - . . bb4 d5 | c5 - g4 - . . . . |
     . . . . . . . . | . . a4 c5 d5 - a5 g5 |
     g5 - - f5 d5 - bb4 . | c#5 - - - e5 - . .",
);
const CHARGE: Section = Section::new(
    "Bb C Dm F Gm Bb A A",
    "f5 - - d5 bb4 - d5 f5 | g5 - - e5 c5 - e5 g5 |
     a5 - - f5 d5 - f5 a5 | c6 - a5 - f5 - . . |
     bb5 - a5 g5 d5 - g5 . | f5 - d5 - bb4 - d5 f5 |
     e5 - - - c#5 - e5 - | a4 - - - . . . .",
);
const STANDOFF: Section = Section::new(
    "Gm Gm Dm Dm Eb Bb A A",
    "d5 - - bb4 | g4 - bb4 d5 | f5 - - d5 | a4 - - . |
     g5 - - eb5 | f5 - d5 bb4 | c#5 - e5 a5 | e5 - - .",
);
const BRAWL: Section = Section::new(
    "Dm F C Gm Dm F Bb A",
    "d5 . d5 f5 . d5 a5 . | a5 g5 f5 - c5 - . . |
     c5 . c5 e5 . c5 g5 . | g5 f5 d5 - bb4 - . . |
     d5 . d5 f5 . a5 d6 . | c6 - a5 f5 a5 - . . |
     bb5 a5 f5 d5 f5 - d5 bb4 | a4 c#5 e5 .",
);

const RIFF: Track = Track::new(CHUG, 16, "1 . 1 1 . . 1 . 1 . . 1 8 . 1 .")
    .octave(2)
    .gain(0.45)
    .pan(-0.3)
    .at_danger(FIGHT);
const STRIDE: Track = Track::new(BASS, 8, "1 1 . 1 1 . 1 5").octave(2).gain(0.5);
const STOMP: Track = Track::new(KICK, 8, "x . . x x . . .");
const HUNTING: &[Track] = &[STRIDE, STOMP, RIFF, BACKBEAT, HATS, ALARM];
const FULL: &[Track] = &[
    VOICES.gain(0.2),
    STRIDE,
    STOMP,
    RIFF,
    BACKBEAT,
    HATS,
    CYMBAL,
    TOMS,
];
const WAITING: &[Track] = &[
    VOICES,
    Track::new(BASS, 4, "1 - - 1").octave(2).gain(0.45),
    Track::new(KICK, 8, "x . . . . . o ."),
    HALF_TIME,
    ALARM,
];

pub static RUBBLE: Song = Song::arranged(
    "Rubble",
    132.0,
    &[
        PROWL.played_by(GUITAR_LEAD, HUNTING),
        CHARGE.played_by(GUITAR_LEAD, FULL),
        STANDOFF.played_by(BELL_LEAD, WAITING),
        BRAWL.played_by(GUITAR_LEAD.transposed(-12), HUNTING),
        PROWL.played_by(PLUCK_LEAD, FULL),
        STANDOFF.played_by(ORGAN_LEAD, WAITING),
        BRAWL.played_by(GUITAR_LEAD, HUNTING),
        CHARGE.played_by(ORGAN_LEAD, FULL),
    ],
)
.gain(1.15);
