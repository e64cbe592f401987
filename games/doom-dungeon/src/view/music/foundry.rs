//! The second act: machines and anvils, in E minor.

use super::instruments::*;
use shared::audio::drums::KICK;
use shared::audio::{Section, Song, Track};

const SHIFT: Section = Section::new(
    "Em Em F Em Em G F B",
    "e4 - . g4 | e4 . b4 . | c5 - a4 f4 | g4 - e4 . |
     e5 - . b4 | d5 - b4 g4 | a4 - c5 a4 | b4 - - .",
);
const POUR: Section = Section::new(
    "C C Em Em Am F B B",
    "e5 - g5 e5 | c5 - g4 c5 | b4 - e5 g5 | b5 - - . |
     a5 - e5 c5 | f5 - c5 a4 | b4 - d#5 f#5 | d#5 - b4 .",
);
const CONVEYOR: Section = Section::new(
    "Em D C B Em D F B",
    "e5 . b4 e5 . g5 e5 . | d5 . a4 d5 . f#5 d5 . |
     c5 . g4 c5 . e5 g5 e5 | d#5 - b4 . |
     b5 . g5 b5 . e5 g5 . | a5 . f#5 a5 . d5 f#5 . |
     a5 . f5 a5 . c6 a5 f5 | f#5 d#5 b4 .",
);
const COOLING: Section = Section::new(
    "Am Em Am Em C G F B",
    "c5 a4 | b4 - - . | e5 - d5 c5 | b4 - g4 . |
     g5 e5 | d5 - - b4 | c5 - f5 c5 | b4 - - .",
);

const RIFF: Track = Track::new(CHUG, 16, "1 1 . 1 1 . 1 1 . 1 1 . 8 . 5 .")
    .octave(2)
    .gain(0.5)
    .pan(-0.3)
    .at_danger(FIGHT);
const PISTON: Track = Track::new(BASS, 4, "1").octave(2).gain(0.45);
const HAMMER: Track = Track::new(ANVIL, 8, ". . . x . . . . | . . . x . o . o")
    .gain(0.3)
    .pan(0.5);
const WORKING: &[Track] = &[
    PISTON,
    HAMMER,
    Track::new(KICK, 4, "x").gain(0.9),
    RIFF,
    BACKBEAT,
    HATS,
    TOMS,
];
const FULL: &[Track] = &[
    VOICES.gain(0.2),
    PISTON,
    Track::new(KICK, 4, "x").gain(0.9),
    RIFF,
    BACKBEAT,
    HATS,
    CYMBAL,
    ALARM,
];
const IDLING: &[Track] = &[
    VOICES,
    HAMMER.echo(0.4),
    Track::new(BASS, 8, "1 . . 1 . . . .").octave(2).gain(0.55),
    Track::new(KICK, 2, "x o"),
    HALF_TIME,
    TOMS,
];

pub static FOUNDRY: Song = Song::arranged(
    "Foundry",
    144.0,
    &[
        SHIFT.played_by(GUITAR_LEAD, WORKING),
        POUR.played_by(GUITAR_LEAD, FULL),
        CONVEYOR.played_by(PLUCK_LEAD, WORKING),
        COOLING.played_by(ORGAN_LEAD, IDLING),
        SHIFT.played_by(BELL_LEAD.transposed(12), WORKING),
        CONVEYOR.played_by(GUITAR_LEAD, FULL),
        POUR.played_by(ORGAN_LEAD, FULL),
        COOLING.played_by(BELL_LEAD, IDLING),
    ],
);
