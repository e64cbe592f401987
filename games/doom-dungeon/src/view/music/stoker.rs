//! The second boss: a shuffle on the anvil, in F sharp minor.

use super::instruments::*;
use shared::audio::drums::{HAT, KICK};
use shared::audio::{Section, Song, Track};

const SHOVEL: Section = Section::new(
    "F#m F#m G F#m F#m A Bm C#",
    "f#5 . c#5 f#5 . a5 f#5 . | c#5 c5 c#5 . a4 - f#4 . |
     g5 . d5 g5 . b5 g5 . | f#5 - c#5 . |
     f#5 . c#5 f#5 . a5 c#6 . | c#6 b5 a5 . e5 - a5 . |
     b5 . f#5 d5 . b4 d5 f#5 | g#5 - f5 c#5",
);
const BLAZE: Section = Section::new(
    "D E F#m F#m D Bm C# C#",
    "a5 - - f#5 d5 - f#5 a5 | b5 - - g#5 e5 - g#5 b5 |
     c#6 - a5 f#5 | a5 g#5 f#5 - - - . . |
     d6 - - a5 f#5 - a5 d6 | d6 - b5 - f#5 - d5 - |
     c#5 f5 g#5 c#6 | g#5 - - .",
);
const SMOULDER: Section = Section::new(
    "Bm F#m G F#m Bm D G C#",
    "d5 - b4 . | c#5 - a4 . | b4 d5 g5 . | f#5 - - . |
     f#5 - d5 b4 | a5 - f#5 d5 | b5 g5 d5 b4 | c#5 - - .",
);

const RIFF: Track = Track::new(CHUG, 8, "1 1 . 1 8 1 5 1")
    .octave(2)
    .gain(0.55)
    .pan(-0.3);
const HAMMER: Track = Track::new(ANVIL, 8, ". . x . . o x .").gain(0.3).pan(0.45);
const SHUFFLE: Track = Track::new(HAT, 8, "x o")
    .gain(1.6)
    .pan(0.35)
    .at_danger(FIGHT);
const SPARKS: Track = Track::new(PLUCK, 8, "8 5 0 5")
    .gain(0.55)
    .pan(0.45)
    .at_danger(DESPERATE);
const STOKING: &[Track] = &[
    RIFF,
    HAMMER,
    Track::new(KICK, 8, "x . . o x . . ."),
    Track::new(BASS, 2, "1").octave(2).gain(0.35),
    BACKBEAT,
    SHUFFLE,
    SPARKS,
];
const FULL: &[Track] = &[
    RIFF,
    VOICES.pan(0.3),
    Track::new(KICK, 4, "x").gain(0.9),
    Track::new(BASS, 4, "1 3 5 8").octave(2).gain(0.4),
    BACKBEAT,
    CYMBAL,
    SPARKS,
];
const BANKED: &[Track] = &[
    VOICES,
    HAMMER,
    Track::new(BASS, 8, "1 - . 1 - . 5 .").octave(2).gain(0.55),
    Track::new(KICK, 2, "x o"),
    HALF_TIME,
    RIFF.at_danger(DESPERATE),
];
/// Without the echo, which would fall between the swung notes.
const GUITAR_DRY: Track = GUITAR_LEAD.echo(0.0).gain(0.42);
const ORGAN_DRY: Track = ORGAN_LEAD.echo(0.0).gain(0.38);

pub static STOKER: Song = Song::arranged(
    "Stoker",
    152.0,
    &[
        SHOVEL.played_by(GUITAR_DRY, STOKING),
        BLAZE.played_by(GUITAR_DRY, FULL),
        SMOULDER.played_by(ORGAN_DRY, BANKED),
        SHOVEL.played_by(ORGAN_DRY, STOKING),
        SMOULDER.played_by(GUITAR_DRY.transposed(-12), BANKED),
        BLAZE.played_by(ORGAN_DRY, STOKING),
        SHOVEL.played_by(GUITAR_DRY.transposed(-12), FULL),
        BLAZE.played_by(GUITAR_DRY.transposed(-12), FULL),
    ],
)
.swing(0.3)
.gain(0.9);
