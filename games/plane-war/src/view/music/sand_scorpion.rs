//! The second boss: three, three and two, in G minor with a raised seventh.

use super::instruments::*;
use shared::audio::drums::{KICK, TOM};
use shared::audio::{Section, Song, Track};

const STING: Section = Section::new(
    "Gm Gm Eb D Gm Gm Cm D",
    "g5 - - d5 - - g5 f#5 | g5 bb5 g5 d5 . d5 eb5 d5 |
     eb5 - - bb4 - - eb5 g5 | f#5 eb5 d5 - a4 - . . |
     g5 - - d5 - - g5 a5 | bb5 d6 bb5 g5 . g5 f#5 g5 |
     c6 - - g5 - - eb5 g5 | a5 f#5 d5 - . . d5 f#5",
);
const SANDSTORM: Section = Section::new(
    "Cm Gm D Gm Cm Eb D D",
    "eb6 - - d6 c6 - g5 - | d6 - - c6 bb5 - g5 - |
     a5 bb5 a5 f#5 d5 - f#5 a5 | g5 - d5 . |
     c5 eb5 g5 c6 eb6 - c6 - | bb5 g5 eb5 g5 bb5 - eb6 - |
     d6 - - a5 - - f#5 - | d5 . . d5 . . d5 .",
);
const BURROW: Section = Section::new(
    "Gm Ab Gm Ab Fm Eb D D",
    "d5 - bb4 g4 | c5 - eb5 - | d5 - g5 d5 | eb5 - c5 . |
     f5 - ab5 f5 | g5 - eb5 bb4 | a4 - d5 f#5 | a5 - - .",
);

const CLAWS: Track = Track::new(BASS, 16, "1 . 1 8 . 1 1 . 1 8 . 1 5 . 8 .")
    .octave(2)
    .gain(0.85);
const STEP: Track = Track::new(KICK, 8, "x . . x . . x .");
const HAND_DRUM: Track = Track::new(TOM, 16, ". o x . o . . o x . o . . x o o")
    .gain(0.55)
    .pan(-0.4);
const RATTLE: Track = Track::new(PLUCK, 16, "8 5 1 8 5 1 8 5")
    .gain(0.5)
    .pan(0.45)
    .at_danger(DESPERATE);
const ATTACK: &[Track] = &[CLAWS, STEP, HAND_DRUM, CYMBAL, HATS, RATTLE];
const FULL: &[Track] = &[PAD, CLAWS, STEP, BACKBEAT, HATS, TOMS, RATTLE];
const LURKING: &[Track] = &[
    PAD,
    Track::new(BASS, 8, "1 - - 1 - - 5 -").octave(2).gain(0.7),
    HAND_DRUM,
    HALF_TIME,
    STEP.at_danger(DESPERATE),
];

pub static SAND_SCORPION: Song = Song::arranged(
    "Sand Scorpion",
    160.0,
    &[
        STING.played_by(REED_LEAD, ATTACK),
        SANDSTORM.played_by(REED_LEAD, FULL),
        BURROW.played_by(FLUTE_LEAD, LURKING),
        STING.played_by(BRASS_LEAD.transposed(-12), ATTACK),
        SANDSTORM.played_by(BRASS_LEAD, FULL),
        BURROW.played_by(REED_LEAD.transposed(-12), LURKING),
        STING.played_by(BRASS_LEAD, FULL),
        SANDSTORM.played_by(FLUTE_LEAD, ATTACK),
    ],
);
