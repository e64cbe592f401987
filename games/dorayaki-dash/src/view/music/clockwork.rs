//! The secret room, which is soon left. In D minor.

use super::instruments::*;
use shared::audio::{Section, Song, Track};

const WINDING: Section = Section::new(
    "Dm Bb Gm A Dm F Eb A",
    "a5 . d6 . f6 e6 d6 . | f5 . bb5 . d6 . . c6 |
     bb5 . g5 bb5 d6 . g6 . | e6 . c#6 . a5 . . . |
     d6 . a5 . f5 a5 d6 e6 | f6 . c6 . a5 . c6 . |
     g6 . eb6 . bb5 . g5 . | a5 . c#6 e6 a5 . . .",
);
const UNWINDING: Section = Section::new(
    "Gm Dm A Dm Bb F Gm A",
    "g6 d6 bb5 . g5 . bb5 . | f6 d6 a5 . f5 . a5 . |
     e6 c#6 a5 . e5 . a5 c#6 | d6 . a5 . |
     d6 . f6 . bb5 . d6 . | c6 . f6 . a5 . c6 . |
     bb5 . d6 bb5 g5 . bb5 . | a5 e5 c#5 .",
);

const TICKING: &[Track] = &[
    HUMMING,
    Track::new(MARIMBA, 4, "1 5 8 5")
        .octave(3)
        .gain(0.45)
        .pan(-0.3),
    Track::new(WOOD_BLOCK, 4, "x o").gain(0.3).pan(0.5),
];

pub static CLOCKWORK: Song = Song::arranged(
    "Clockwork",
    104.0,
    &[
        WINDING.played_by(MUSIC_BOX_LEAD, TICKING),
        UNWINDING.played_by(MUSIC_BOX_LEAD, TICKING),
        WINDING.played_by(MARIMBA_LEAD.transposed(-12), TICKING),
    ],
)
.gain(0.55);
