//! The level's tune, written in F major, as it is played at noon, at sunset and at dawn.

use super::instruments::*;
use shared::audio::{Section, Song, Track};

const SETTING_OFF: Section = Section::new(
    "F Bb F C F Bb C F",
    "c5 f5 . a5 - g5 f5 . | d5 f5 . bb5 - a5 g5 . |
     a5 . c6 . a5 g5 f5 a5 | g5 - - e5 c5 - . . |
     c5 f5 . a5 - bb5 c6 . | d6 - c6 bb5 . f5 g5 a5 |
     bb5 . g5 . e5 c5 d5 e5 | f5 - - . . . a5 c6",
);
const HILLTOP: Section = Section::new(
    "Dm Am Bb F Gm Dm G C",
    "d6 - . a5 f5 - a5 . | c6 - . a5 e5 - a5 . |
     bb5 a5 bb5 d6 . bb5 f5 g5 | a5 - - f5 c5 - . . |
     g5 . bb5 . d6 - c6 bb5 | a5 . f5 . d5 - f5 a5 |
     b5 . g5 . d6 - b5 g5 | c6 - g5 - e5 . . .",
);
const TIPTOE: Section = Section::new(
    "Bb Bb F F Gm Am Bb C",
    "d5 . f5 . d5 . . . | bb4 c5 d5 . f5 . . . |
     c5 . f5 . c5 . . . | a4 bb4 c5 . f5 . . . |
     g5 . d5 . bb4 . d5 . | a5 . e5 . c5 . e5 . |
     bb5 . f5 . d5 f5 bb5 d6 | c6 . g5 . c5 . . .",
);
const HOMEWARD: Section = Section::new(
    "F A Dm Bb F Gm C C",
    "a5 - - c6 | c#6 - a5 e5 |
     f5 - - g5 a5 - d6 - | d6 - bb5 . |
     c6 - - a5 f5 - a5 - | bb5 - - g5 d5 - g5 - |
     e5 g5 c6 e6 | c6 - - .",
);

const BOUNCE: Track = Track::new(MARIMBA, 8, "1 5 8 5 . 0 8 5")
    .gain(0.28)
    .pan(0.45);
const RUNNING: &[Track] = &[STRUM, OOMPAH, SHAKE, BEAT, KNOCKS, SCURRY];
const LEAPING: &[Track] = &[
    BOUNCE,
    STRUM,
    OOMPAH,
    SHAKE,
    BEAT,
    KNOCKS,
    SCURRY.pan(-0.45),
];
const SNEAKING: &[Track] = &[
    Track::new(TUBA, 8, "1 . . . 5 . 8 .").octave(2).gain(0.65),
    KNOCKS.at_danger(0.0),
    SHAKE.at_danger(WARY),
    STRUM.at_danger(SCARED),
];

pub static NOON: Song = Song::arranged(
    "Noon",
    138.0,
    &[
        SETTING_OFF.played_by(WHISTLE_LEAD, RUNNING),
        HILLTOP.played_by(WHISTLE_LEAD, LEAPING),
        TIPTOE.played_by(MARIMBA_LEAD, SNEAKING),
        HOMEWARD.played_by(WHISTLE_LEAD, RUNNING),
        SETTING_OFF.played_by(MARIMBA_LEAD, RUNNING),
        TIPTOE.played_by(MELODICA_LEAD, SNEAKING),
        HILLTOP.played_by(MELODICA_LEAD, LEAPING),
        HOMEWARD.played_by(MUSIC_BOX_LEAD, LEAPING),
    ],
);

const WALKING_BASS: Track = Track::new(TUBA, 4, "1 3 5 3 | 1 5 8 5").octave(2).gain(0.5);
const BRUSHES: Track = Track::new(SHAKER, 8, "x . x o").gain(1.3).pan(0.4);
const RAG: Track = Track::new(MARIMBA, 8, ". 8 5 0 . 8 5 3")
    .gain(0.55)
    .pan(0.45)
    .at_danger(SCARED);
const STROLLING: &[Track] = &[
    WALKING_BASS,
    BRUSHES,
    Track::new(UKULELE, 8, "135 . . 358 . . . .")
        .gain(0.22)
        .pan(-0.4),
    BEAT,
    KNOCKS,
    RAG,
];
const LINGERING: &[Track] = &[
    HUMMING,
    Track::new(TUBA, 2, "1 5").octave(2).gain(0.4),
    BRUSHES,
    KNOCKS,
    RAG,
];

/// Lower, slower and swung.
pub static SUNSET: Song = Song::arranged(
    "Sunset",
    120.0,
    &[
        HOMEWARD.played_by(MELODICA_LEAD, STROLLING),
        SETTING_OFF.played_by(MELODICA_LEAD, STROLLING),
        HILLTOP.played_by(WHISTLE_LEAD.echo(0.0), LINGERING),
        TIPTOE.played_by(MARIMBA_LEAD.echo(0.0), STROLLING),
        SETTING_OFF.played_by(WHISTLE_LEAD.echo(0.0), LINGERING),
        HILLTOP.played_by(MELODICA_LEAD, STROLLING),
    ],
)
.transposed(-2)
.swing(0.3);

const DEW: Track = Track::new(HARP, 16, "1 5 8 0 8 5 3 5").gain(0.24).pan(-0.3);
const SKIP: Track = Track::new(TUBA, 8, "1 . . 1 . . 5 .").octave(2).gain(0.55);
const BIRDS: Track = Track::new(WHISTLE, 16, ". . . . . . . . . . 8 0 8 . . .")
    .octave(5)
    .gain(0.14)
    .pan(0.6);
const PATTER: Track = Track::new(SHAKER, 16, "x . o o")
    .gain(1.5)
    .pan(0.4)
    .at_danger(WARY);
const WAKING: &[Track] = &[
    HUMMING,
    Track::new(HARP, 8, "1 5 8 0 . 8 5 .").gain(0.3).pan(-0.3),
    BIRDS,
    SKIP.at_danger(WARY),
    PATTER,
    KNOCKS.at_danger(SCARED),
    SCURRY,
];
const RISING: &[Track] = &[
    DEW,
    SKIP,
    Track::new(DRUM, 8, "x . . x . . o .").gain(0.8),
    PATTER,
    KNOCKS.at_danger(SCARED),
    SCURRY,
];

/// Higher and quicker, over a harp.
pub static DAWN: Song = Song::arranged(
    "Dawn",
    148.0,
    &[
        HILLTOP.played_by(MUSIC_BOX_LEAD, WAKING),
        SETTING_OFF.played_by(MUSIC_BOX_LEAD, RISING),
        HOMEWARD.played_by(WHISTLE_LEAD, RISING),
        TIPTOE.played_by(MUSIC_BOX_LEAD, WAKING),
        SETTING_OFF.played_by(WHISTLE_LEAD, RISING),
        HILLTOP.played_by(MARIMBA_LEAD, RISING),
        HOMEWARD.played_by(MELODICA_LEAD.transposed(-12), WAKING),
        TIPTOE.played_by(WHISTLE_LEAD, RISING),
    ],
)
.transposed(2);
