//! The Mouse King: a pompous quick march in C minor, for brass and drums.

use super::instruments::*;
use shared::audio::Wave::Saw;
use shared::audio::drums::{KICK, SNARE, TOM};
use shared::audio::{Section, Song, Tone, Track};

const BRASS: &[Tone] = &[Tone::new(Saw, 0.08)
    .held()
    .attack(0.02)
    .vibrato(0.004)
    .low_pass(3000.0, 1700.0)];

const DECREE: Section = Section::new(
    "Cm Cm Ab G Cm Fm Db G",
    "c5 - . c5 eb5 . g5 . | c6 - g5 f#5 g5 . eb5 . |
     ab5 - . ab5 eb5 . c5 eb5 | d5 . g5 . g4 . . . |
     c5 - . c5 eb5 g5 c6 . | c6 - ab5 g5 f5 . ab5 . |
     db6 . ab5 . f5 . db5 f5 | g5 . d5 . b4 g4 a4 b4",
);
const TANTRUM: Section = Section::new(
    "Fm Cm Bb Eb Ab Fm D G",
    "f5 e5 f5 ab5 c6 . ab5 . | eb5 d5 eb5 g5 c6 . g5 . |
     d5 f5 bb5 f5 d6 . bb5 . | g5 bb5 eb5 . |
     ab5 . ab5 bb5 c6 . eb6 . | c6 . ab5 . f5 g5 ab5 . |
     f#5 a5 d6 a5 f#5 d5 f#5 a5 | g5 g5 b5 .",
);

const BRASS_LEAD: Track = Track::lead(BRASS).gain(0.5).echo(0.12);
const MARCHING: &[Track] = &[
    Track::new(TUBA, 8, "1 . 5 . 8 . 5 1").octave(2).gain(0.5),
    Track::new(BRASS, 8, ". 135")
        .octave(3)
        .gain(0.14)
        .pan(-0.35),
    Track::new(KICK, 4, "x o").gain(0.6),
    Track::new(SNARE, 16, ". . . . x . o o . . o . x . o o")
        .gain(0.42)
        .pan(0.25),
    Track::new(TOM, 8, ". . . . . . . . | . . . . . x o x").gain(0.5),
    SCURRY.at_danger(WARY).pan(-0.1),
];

pub static KING: Song = Song::arranged(
    "Mouse King",
    164.0,
    &[
        DECREE.played_by(BRASS_LEAD, MARCHING),
        TANTRUM.played_by(MARIMBA_LEAD, MARCHING),
        DECREE.played_by(BRASS_LEAD, MARCHING).transposed(1),
        TANTRUM.played_by(BRASS_LEAD, MARCHING).transposed(1),
    ],
)
.gain(0.9);
