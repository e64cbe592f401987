//! For the few seconds in which the hero is invincible, or the time is short. In B flat major.

use super::instruments::*;
use shared::audio::{Section, Song, Track};

const STRIDE: Section = Section::new(
    "Bb Eb Bb F Gm Eb F F",
    "bb4 d5 f5 bb5 - f5 bb5 . | g5 bb5 eb6 - . bb5 g5 . |
     f5 bb5 d6 - c6 bb5 d6 . | c6 - a5 - f5 - . . |
     g5 bb5 d6 g6 - d6 bb5 . | eb6 - bb5 g5 eb5 g5 bb5 . |
     a5 c6 f6 c6 a5 c6 eb6 c6 | a5 - f5 - c5 - a4 .",
);
const DASH: Section = Section::new(
    "Eb F Dm Gm Eb C F F",
    "g5 . g5 bb5 . g5 eb5 . | a5 . a5 c6 . a5 f5 . |
     a5 . d6 . a5 f5 d5 f5 | g5 bb5 d6 . |
     eb6 . eb6 bb5 . g5 bb5 . | e6 . e6 c6 . g5 c6 . |
     f6 c6 a5 c6 f6 - c6 a5 | f5 . f5 .",
);

const STOMPING: &[Track] = &[
    Track::new(UKULELE, 8, ". 135").gain(0.22).pan(-0.4),
    Track::new(TUBA, 4, "1 5 8 5").octave(2).gain(0.6),
    Track::new(DRUM, 4, "x"),
    Track::new(WOOD_BLOCK, 8, ". . x . . o x .").gain(0.8),
    SHAKE,
];

pub static HURRY: Song = Song::arranged(
    "Hurry",
    176.0,
    &[
        STRIDE.played_by(WHISTLE_LEAD, STOMPING),
        DASH.played_by(WHISTLE_LEAD, STOMPING),
        STRIDE.played_by(MELODICA_LEAD, STOMPING),
        DASH.played_by(MARIMBA_LEAD, STOMPING),
    ],
)
.gain(0.85);
