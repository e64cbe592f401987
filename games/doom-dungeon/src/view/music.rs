//! A quiet song for the title and the shop, one for each act, and one for the bosses.

use super::listed::listed_statics;
use shared::audio::Wave::{Noise, Saw, Sine, Square, Triangle};
use shared::audio::drums::{HAT, KICK, SNARE};
use shared::audio::{Song, Tone, Track};

const CHUG: &[Tone] = &[
    Tone::new(Saw, 0.05).held().low_pass(2200.0, 500.0),
    Tone::new(Square, 0.05)
        .held()
        .pitch(1.498)
        .low_pass(1700.0, 450.0)
        .gain(0.5),
];
const BASS: &[Tone] = &[
    Tone::new(Saw, 0.06).held().low_pass(520.0, 200.0),
    Tone::new(Sine, 0.06).held().gain(0.7),
];
const LEAD: &[Tone] = &[
    Tone::new(Saw, 0.14)
        .held()
        .attack(0.015)
        .vibrato(0.008)
        .low_pass(3400.0, 1600.0),
    Tone::new(Square, 0.14)
        .held()
        .pitch(1.005)
        .low_pass(2000.0, 1200.0)
        .gain(0.4),
];
const CHOIR: &[Tone] = &[Tone::new(Saw, 0.7)
    .held()
    .attack(0.6)
    .vibrato(0.005)
    .low_pass(900.0, 600.0)];
const BELL: &[Tone] = &[
    Tone::new(Sine, 1.4),
    Tone::new(Sine, 0.6).pitch(2.76).gain(0.25),
];
const PLUCK: &[Tone] = &[
    Tone::new(Square, 0.14).low_pass(3000.0, 400.0),
    Tone::new(Triangle, 0.2).gain(0.5),
];
const ANVIL: &[Tone] = &[
    Tone::new(Sine, 0.3).pitch(1245.0),
    Tone::new(Sine, 0.2).pitch(1870.0).gain(0.7),
    Tone::new(Noise, 0.04).high_pass(3000.0),
];

const BACKBEAT: Track = Track::new(SNARE, 8, ". . x . . . x . | . . x . . . x o").gain(0.7);
const HATS: Track = Track::new(HAT, 16, "x . o . x . o o").gain(0.6).pan(0.35);

listed_statics! {
    pub static ALL: &[&Song];

    pub static EMBERS: Song = Song::new(88.0, "Dm Bb Gm A Dm F Eb A", &[
        Track::new(BELL, 4, "d5 . a4 f5 | d5 . . bb4 | g4 bb4 d5 g5 | e5 . c#5 . | f5 . d5 a5 | a5 . c5 f5 | g5 . eb5 bb4 | c#5 . a4 .").gain(0.6).echo(0.4),
        Track::new(CHOIR, 1, "135").octave(3).gain(0.3),
        Track::new(BASS, 4, "1 - - 1").octave(2).gain(0.5),
        Track::new(KICK, 8, "x o . . . . . .").gain(0.9),
    ]);

    pub static RUBBLE: Song = Song::new(
        132.0,
        "Dm Dm Bb C Dm Dm Gm A Bb C Dm F Gm Bb A A",
        &[
            Track::new(
                LEAD,
                8,
                ". . . . . . . . | . . a4 c5 d5 - f5 e5 | d5 - - - . . bb4 d5 | c5 - g4 - . . . . |
             . . . . . . . . | . . a4 c5 d5 - a5 g5 | g5 - - f5 d5 - bb4 . | c#5 - - - e5 - . . |
             f5 - - d5 bb4 - d5 f5 | g5 - - e5 c5 - e5 g5 | a5 - - f5 d5 - f5 a5 | c6 - a5 - f5 - . . |
             bb5 - a5 g5 d5 - g5 . | f5 - d5 - bb4 - d5 f5 | e5 - - - c#5 - e5 - | a4 - - - . . . .",
            )
            .gain(0.42)
            .echo(0.3),
            Track::new(CHUG, 16, "1 . 1 1 . . 1 . 1 . . 1 8 . 1 .")
                .octave(2)
                .gain(0.45)
                .pan(-0.3),
            Track::new(BASS, 8, "1 1 . 1 1 . 1 5").octave(2).gain(0.5),
            Track::new(KICK, 8, "x . . x x . . ."),
            BACKBEAT,
            HATS,
        ],
    );

    pub static FOUNDRY: Song = Song::new(144.0, "Em Em F Em Em G F B C C Em Em Am F B B", &[
        Track::new(LEAD, 4,
            "e4 - . g4 | e4 . b4 . | c5 - a4 f4 | g4 - e4 . | e5 - . b4 | d5 - b4 g4 | a4 - c5 a4 | b4 - - . |
             e5 - g5 e5 | c5 - g4 c5 | b4 - e5 g5 | b5 - - . | a5 - e5 c5 | f5 - c5 a4 | b4 - d#5 f#5 | d#5 - b4 .").gain(0.4).echo(0.25),
        Track::new(CHUG, 16, "1 1 . 1 1 . 1 1 . 1 1 . 8 . 5 .").octave(2).gain(0.5).pan(-0.3),
        Track::new(BASS, 4, "1").octave(2).gain(0.45),
        Track::new(ANVIL, 8, ". . . x . . . . | . . . x . o . o").gain(0.22).pan(0.5),
        Track::new(KICK, 4, "x"),
        BACKBEAT, HATS,
    ]);

    pub static MARROW: Song = Song::new(120.0, "Cm Ab Cm Db Fm Db G G Cm Eb Ab Db Fm Ab G G", &[
        Track::new(BELL, 2, "g5 eb5 | c5 . | g5 c6 | ab5 f5 | c6 ab5 | f5 db5 | d5 b4 | g4 . | eb6 c6 | bb5 g5 | c6 eb6 | db6 ab5 | ab5 c6 | eb6 c6 | b5 d6 | g5 .").gain(0.5).echo(0.4),
        Track::new(PLUCK, 16, "1 5 8 5 0 8 5 3").octave(3).gain(0.32).pan(0.35),
        Track::new(CHOIR, 1, "135").octave(3).gain(0.25).pan(-0.3),
        Track::new(BASS, 8, "1 - . 1 - . 1 8").octave(2).gain(0.6),
        Track::new(KICK, 16, "x . o . . . . . x . o . . . . ."),
        BACKBEAT,
    ]);

    pub static COLOSSUS: Song = Song::new(168.0, "Am Bb Am Eb Am Bb Dm E", &[
        Track::new(LEAD, 8,
            "a4 . a4 e5 - c5 a4 . | bb4 . bb4 f5 - d5 bb4 . | c5 . e5 a5 - e5 c5 . | eb5 - g5 - bb5 - g5 eb5 |
             a5 - e5 a5 c6 - a5 . | bb5 - f5 bb5 d6 - bb5 . | a5 f5 d5 f5 a5 - d6 . | b5 - g#5 - e5 - b4 .").gain(0.42).echo(0.2),
        Track::new(CHUG, 16, "1 . 1 1").octave(2).gain(0.55).pan(-0.3),
        Track::new(CHOIR, 1, "15").octave(3).gain(0.25).pan(0.3),
        Track::new(KICK, 16, "x . x x . . x . x . x x . . x .").gain(0.9),
        BACKBEAT, HATS,
    ]);
}
