//! The title and the results, in F major.

use super::instruments::*;
use shared::audio::{Section, Song, Track};

const UNPACKING: Section = Section::new(
    "F Am Bb C F Dm Gm C",
    "a5 . c6 a5 f5 . g5 a5 | e5 . a5 c6 e6 . c6 . |
     d6 . bb5 d6 f6 . d6 bb5 | c6 . g5 . e5 g5 c6 . |
     a5 . c6 a5 f6 . e6 c6 | d6 . a5 f5 d5 . f5 a5 |
     bb5 . d6 bb5 g5 . a5 bb5 | g5 . e5 . c5 . . .",
);
const PARADE: Section = Section::new(
    "Bb F Gm Dm Bb F G C",
    "d5 - f5 - bb5 - a5 g5 | a5 - f5 - c5 - . . |
     bb4 - d5 - g5 - f5 e5 | f5 d5 a4 . |
     d5 f5 bb5 - d6 - c6 bb5 | c6 - a5 - f5 - g5 a5 |
     b5 - g5 - d5 e5 f5 d5 | c5 e5 g5 .",
);
const NAP: Section = Section::new(
    "Dm Bb F C Dm Bb Gm C",
    "a5 . f5 . | d5 . f5 bb5 | a5 . c6 . | g5 . . . |
     a5 . d6 . | f6 . d6 bb5 | g5 . bb5 d6 | c6 . . .",
);

const PLAYING: &[Track] = &[STRUM, OOMPAH, SHAKE];
const MARCHING: &[Track] = &[
    STRUM,
    OOMPAH,
    SHAKE,
    BEAT.at_danger(0.0),
    KNOCKS.at_danger(0.0),
];
const DOZING: &[Track] = &[
    HUMMING,
    Track::new(HARP, 4, "1 5 8 5")
        .octave(3)
        .gain(0.35)
        .pan(-0.2),
];

pub static TOY_BOX: Song = Song::arranged(
    "Toy Box",
    112.0,
    &[
        UNPACKING.played_by(MARIMBA_LEAD, PLAYING),
        PARADE.played_by(WHISTLE_LEAD, MARCHING),
        NAP.played_by(MUSIC_BOX_LEAD, DOZING),
        UNPACKING.played_by(MELODICA_LEAD.transposed(-12), MARCHING),
        PARADE.played_by(MARIMBA_LEAD, PLAYING),
        NAP.played_by(WHISTLE_LEAD.transposed(-12), DOZING),
    ],
)
.gain(1.05);
