//! The time tunnel: long notes over a whirl of synthesisers, in E minor with chords from far away.

use super::instruments::*;
use shared::audio::Wave::{Saw, Sine, Square};
use shared::audio::drums::{HAT, KICK, SNARE};
use shared::audio::{Section, Song, Tone, Track};

const THEREMIN: &[Tone] = &[
    Tone::new(Sine, 0.25).held().attack(0.07).vibrato(0.014),
    Tone::new(Saw, 0.2)
        .held()
        .attack(0.1)
        .low_pass(1800.0, 1200.0)
        .gain(0.25),
];
const GLASS: &[Tone] = &[
    Tone::new(Sine, 0.9),
    Tone::new(Sine, 0.5).pitch(2.005).gain(0.4),
    Tone::new(Sine, 0.15).pitch(7.0).gain(0.08),
];
const PULSE: &[Tone] = &[Tone::new(Square, 0.13).low_pass(2600.0, 500.0)];
const SYNTH_BASS: &[Tone] = &[Tone::new(Saw, 0.22).low_pass(900.0, 180.0)];

const DEPARTURE: Section = Section::new(
    "Em C A Em Em G F B",
    "e5 - - b5 - - g5 a5 | g5 - - e5 - - c5 d5 | e5 - - a5 - - c#6 - | b5 - - . |
     e5 - - b5 - - e6 - | d6 - - b5 - - g5 b5 | c6 - - a5 - - f5 a5 | f#5 - d#5 .",
);
const CENTURIES: Section = Section::new(
    "C D Bm Em C Eb F D",
    "g5 c6 e6 - | f#6 - - e6 d6 - a5 - | b5 d6 f#6 - | g6 - - f#6 e6 - b5 - |
     c6 - e6 c6 | bb5 - eb6 bb5 | a5 - c6 f6 | f#6 - d6 a5",
);
const SECONDS: Section = Section::new(
    "Am Am Em Em F F B B",
    "a5 . e5 a5 . c6 b5 . | a5 . e5 . | g5 . e5 g5 . b5 a5 . | g5 . e5 . |
     a5 . f5 a5 . c6 e6 . | f6 . c6 . | d#6 . b5 f#5 . b5 d#6 . | f#6 . b5 .",
);

const THEREMIN_LEAD: Track = Track::lead(THEREMIN).gain(0.34).echo(0.3);
const GLASS_LEAD: Track = Track::lead(GLASS).gain(0.4).echo(0.4);
const WHIRL: Track = Track::new(PULSE, 16, "1 5 8 0 8 5 | 1 5 8 0 8 5 | 1 5 8 5")
    .octave(3)
    .gain(0.28)
    .pan(-0.25)
    .echo(0.3);
const SECOND_HAND: Track = Track::new(HAT, 8, ". x").gain(0.9).pan(0.4);
const BACKBEAT: Track = Track::new(SNARE, 4, ". x").gain(0.4).at_danger(WARY);
const SPARKS: Track = Track::new(GLASS, 8, "8 . . 0 . . 5 .")
    .octave(5)
    .gain(0.12)
    .pan(0.5)
    .at_danger(SCARED);
const RUSHING: &[Track] = &[
    WHIRL,
    Track::new(SYNTH_BASS, 8, ". 1 1 8").octave(2).gain(0.8),
    Track::new(KICK, 4, "x").gain(0.6),
    SECOND_HAND,
    BACKBEAT,
    SPARKS,
];
const DRIFTING: &[Track] = &[
    WHIRL,
    HUMMING,
    Track::new(SYNTH_BASS, 8, "1 . . 1 . . 5 .")
        .octave(2)
        .gain(0.8),
    SECOND_HAND,
    BEAT,
    SPARKS,
];

pub static TIME_TUNNEL: Song = Song::arranged(
    "Time Tunnel",
    136.0,
    &[
        DEPARTURE.played_by(THEREMIN_LEAD, RUSHING),
        CENTURIES.played_by(GLASS_LEAD, RUSHING),
        SECONDS.played_by(GLASS_LEAD, DRIFTING),
        DEPARTURE.played_by(GLASS_LEAD, DRIFTING),
        CENTURIES.played_by(THEREMIN_LEAD.transposed(-12), RUSHING),
        SECONDS.played_by(Track::lead(PULSE).gain(0.55).echo(0.35), RUSHING),
        CENTURIES.backing(DRIFTING),
    ],
)
.gain(0.86);
