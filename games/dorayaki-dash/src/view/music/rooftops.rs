//! The rooftops: a festival tune on five notes of D major, for a flute, a koto and big drums.

use super::instruments::*;
use shared::audio::Wave::{Noise, Saw, Sine};
use shared::audio::{Section, Song, Tone, Track};

const FLUTE: &[Tone] = &[
    Tone::new(Sine, 0.12).held().attack(0.04).vibrato(0.009),
    Tone::new(Sine, 0.1).held().pitch(3.0).gain(0.08),
    Tone::new(Noise, 0.09).high_pass(3000.0).gain(0.1),
];
const KOTO: &[Tone] = &[Tone::new(Saw, 0.5).low_pass(5000.0, 600.0)];
const TAIKO: &[Tone] = &[
    Tone::new(Sine, 0.32).sweep(115.0, 62.0),
    Tone::new(Noise, 0.05).low_pass(900.0, 300.0).gain(0.5),
];

const TILES: Section = Section::new(
    "D G D A Bm G A D",
    "a5 - b5 a5 f#5 - d5 e5 | d5 - b4 d5 - e5 d5 . |
     f#5 a5 - b5 d6 - b5 a5 | e5 - - f#5 e5 - . . |
     f#5 - b5 - d6 b5 a5 f#5 | b5 - d6 - b5 a5 b5 . |
     a5 - e5 f#5 a5 - f#5 e5 | d5 - - .",
);
const KITE: Section = Section::new(
    "G A F#m Bm Em D G A",
    "d6 - - - b5 - d6 - | e6 - - - a5 - - b5 |
     a5 - f#5 - a5 - b5 a5 | f#5 - - . |
     e5 - b5 - e6 - d6 b5 | a5 - d6 - f#6 - e6 d6 |
     b5 - d6 b5 - a5 b5 d6 | e6 - a5 .",
);
const ALLEY: Section = Section::new(
    "Bm Bm G D Em Bm G A",
    "b4 . b4 d5 f#5 . e5 d5 | f#5 f#5 . a5 f#5 . . . |
     b4 . b4 d5 b5 . a5 b5 | a5 a5 . f#5 d5 . . . |
     e5 . e5 f#5 b5 . e5 . | d5 . d5 e5 f#5 . b5 . |
     d6 b5 . a5 b5 . d5 . | e5 a5 a4 .",
);

const FLUTE_LEAD: Track = Track::lead(FLUTE).gain(0.42).echo(0.22);
const KOTO_LEAD: Track = Track::lead(KOTO).gain(0.75).echo(0.2);
const BASS: Track = Track::new(TUBA, 8, "1 . . 5 8 . 5 .").octave(2).gain(0.45);
const DRUMS: Track = Track::new(TAIKO, 8, "x . . o x . . . | x . o o x . o .").gain(0.65);
const RIM: Track = Track::new(WOOD_BLOCK, 8, ". . x o . . x .")
    .gain(0.7)
    .pan(0.35);
const BELLS: Track = SHAKE.at_danger(WARY);
const PARADING: &[Track] = &[
    Track::new(KOTO, 8, ". 5 8 5 . 8 15 .").gain(0.3).pan(-0.4),
    BASS,
    DRUMS,
    RIM,
    BELLS,
    SCURRY,
];
const SOARING: &[Track] = &[
    HUMMING,
    Track::new(KOTO, 8, "1 5 8 0 8 5 8 5")
        .octave(3)
        .gain(0.36)
        .pan(-0.3),
    Track::new(TUBA, 2, "1 5").octave(2).gain(0.35),
    DRUMS.at_danger(WARY),
    RIM.at_danger(SCARED),
    SHAKE,
];
const DRUMMING: &[Track] = &[BASS, DRUMS, RIM.pan(-0.3), BELLS, SCURRY];

pub static ROOFTOPS: Song = Song::arranged(
    "Rooftops",
    124.0,
    &[
        TILES.played_by(FLUTE_LEAD, PARADING),
        KITE.played_by(FLUTE_LEAD, SOARING),
        ALLEY.played_by(KOTO_LEAD, DRUMMING),
        TILES.played_by(KOTO_LEAD, SOARING),
        ALLEY.played_by(FLUTE_LEAD, PARADING),
        KITE.played_by(KOTO_LEAD, PARADING),
    ],
)
.swing(0.16);
