//! The attic: a sly rag in G minor, for a toy piano, a clarinet and a plucked bass.

use super::instruments::*;
use shared::audio::Wave::{Sine, Square, Triangle};
use shared::audio::{Section, Song, Tone, Track};

const TOY_PIANO: &[Tone] = &[
    Tone::new(Triangle, 0.45),
    Tone::new(Sine, 0.16).pitch(3.02).gain(0.3),
    Tone::new(Sine, 0.05).pitch(6.3).gain(0.15),
];
const CLARINET: &[Tone] = &[Tone::new(Square, 0.07)
    .held()
    .attack(0.025)
    .low_pass(1300.0, 1000.0)];
const PLUCKED_BASS: &[Tone] = &[Tone::new(Triangle, 0.42).low_pass(1400.0, 300.0)];

const FLOORBOARDS: Section = Section::new(
    "Gm Gm Cm D Gm Eb D Gm",
    "d5 . g5 a5 bb5 . g5 . | d6 c#6 d6 bb5 . g5 . . |
     eb5 . g5 . c6 b5 c6 g5 | a5 . f#5 d5 . . . . |
     d5 . g5 a5 bb5 . d6 . | eb6 d6 eb6 bb5 . g5 bb5 . |
     a5 . d6 c6 a5 . f#5 d5 | g5 d5 g4 .",
);
const TIN_SOLDIERS: Section = Section::new(
    "Bb D Gm Bb Eb Bb C F",
    "f5 bb5 . d6 - bb5 f5 . | f#5 a5 . d6 - a5 f#5 . |
     g5 bb5 d6 g6 - d6 bb5 c6 | d6 - f5 . |
     g5 bb5 . eb6 - bb5 g5 . | f5 bb5 . d6 - c6 bb5 . |
     e5 g5 c6 . e6 . d6 c6 | c6 a5 f5 .",
);
const COBWEBS: Section = Section::new(
    "Cm Gm Ab Eb Cm Gm A D",
    "g5 - eb5 c5 | d5 - - . bb4 c5 d5 . | eb5 - ab5 c6 | bb5 - - . g5 f5 eb5 . |
     c6 - g5 eb5 | d5 - - . g5 a5 bb5 . | a5 . e5 . c#5 . e5 g5 | f#5 a5 d5 .",
);

const PIANO_LEAD: Track = Track::lead(TOY_PIANO).gain(0.7).echo(0.12);
const CLARINET_LEAD: Track = Track::lead(CLARINET).gain(0.3).transposed(-12);
const TICK_TOCK: Track = Track::new(WOOD_BLOCK, 4, "o x").gain(0.5).pan(0.3);
const BRUSHES: Track = Track::new(SHAKER, 8, "x . x o")
    .gain(1.2)
    .pan(-0.3)
    .at_danger(WARY);
const STRUTTING: &[Track] = &[
    Track::new(PLUCKED_BASS, 4, "1 3 5 3 | 1 5 8 5").octave(2),
    Track::new(TOY_PIANO, 4, ". 135").gain(0.2).pan(-0.35),
    TICK_TOCK,
    BRUSHES,
    BEAT,
    SCURRY.pan(0.15),
];
const PROWLING: &[Track] = &[
    Track::new(PLUCKED_BASS, 8, "1 . . 5 8 . . .").octave(2),
    Track::new(MUSIC_BOX, 8, ". . 5 8 0 . 8 .")
        .gain(0.2)
        .pan(-0.35),
    TICK_TOCK,
    BRUSHES,
    SCURRY.pan(0.15),
];

pub static ATTIC: Song = Song::arranged(
    "Attic",
    126.0,
    &[
        FLOORBOARDS.played_by(PIANO_LEAD, STRUTTING),
        TIN_SOLDIERS.played_by(CLARINET_LEAD, STRUTTING),
        COBWEBS.played_by(MUSIC_BOX_LEAD, PROWLING),
        FLOORBOARDS.played_by(CLARINET_LEAD, PROWLING),
        TIN_SOLDIERS.played_by(PIANO_LEAD, STRUTTING),
        COBWEBS.played_by(CLARINET_LEAD, STRUTTING),
    ],
)
.swing(0.33);
