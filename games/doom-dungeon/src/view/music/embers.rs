//! The title and the shop: a slow bell, in D minor.

use super::instruments::*;
use shared::audio::drums::KICK;
use shared::audio::{Section, Song, Track};

const GLOW: Section = Section::new(
    "Dm Bb Gm A Dm F Eb A",
    "d5 . a4 f5 | d5 . . bb4 | g4 bb4 d5 g5 | e5 . c#5 . |
     f5 . d5 a5 | a5 . c5 f5 | g5 . eb5 bb4 | c#5 . a4 .",
);
const SHELTER: Section = Section::new(
    "F C Dm Bb F Gm A A",
    "a4 - - - c5 - f5 - | e5 - - d5 c5 - g4 - |
     a4 - - - d5 - e5 f5 | d5 - - . |
     c5 - - - f5 - a5 - | g5 - - f5 d5 - bb4 - |
     c#5 - e5 - | a4 - - .",
);
const ASHES: Section = Section::new(
    "Gm Dm Eb Bb Gm Dm Bb A",
    "bb4 . . d5 . . g5 . | f5 . a4 . |
     g4 . . bb4 . . eb5 . | d5 . . . |
     d5 . . g5 . . bb5 . | a5 . f5 . |
     f5 . . d5 . . bb4 . | e5 . a4 .",
);

const HEART: Track = Track::new(KICK, 8, "x o . . . . . .").gain(0.9);
const DRONE: Track = Track::new(BASS, 4, "1 - - 1").octave(2).gain(0.45);
const RESTING: &[Track] = &[VOICES, DRONE, HEART];
const STIRRING: &[Track] = &[
    VOICES,
    DRONE,
    HEART,
    Track::new(PLUCK, 8, "1 5 8 5 0 8 5 3")
        .octave(3)
        .gain(0.25)
        .pan(0.3),
];
const ALONE: &[Track] = &[
    Track::new(CHOIR, 1, "15").octave(3).gain(0.25),
    Track::new(ANVIL, 2, ". . . o")
        .gain(0.15)
        .pan(-0.5)
        .echo(0.5),
];

pub static EMBERS: Song = Song::arranged(
    "Embers",
    88.0,
    &[
        GLOW.played_by(BELL_LEAD, RESTING),
        SHELTER.played_by(ORGAN_LEAD.gain(0.28), STIRRING),
        ASHES.played_by(BELL_LEAD, ALONE),
        GLOW.played_by(PLUCK_LEAD, RESTING),
        SHELTER.played_by(BELL_LEAD, STIRRING),
    ],
)
.gain(0.75);
