//! The instruments, and the parts that several songs share.

use shared::audio::Wave::{Saw, Sine, Square, Triangle};
use shared::audio::drums::{CRASH, HAT, SNARE, TOM};
use shared::audio::{Tone, Track};

pub const BRASS: &[Tone] = &[
    Tone::new(Saw, 0.12)
        .held()
        .attack(0.015)
        .low_pass(4200.0, 2000.0)
        .vibrato(0.004)
        .gain(0.6),
    Tone::new(Square, 0.12)
        .held()
        .attack(0.015)
        .pitch(1.004)
        .low_pass(3000.0, 1600.0)
        .gain(0.4),
];
pub const REED: &[Tone] = &[Tone::new(Square, 0.1)
    .held()
    .attack(0.02)
    .low_pass(2800.0, 1700.0)
    .vibrato(0.008)
    .gain(0.7)];
pub const FLUTE: &[Tone] = &[Tone::new(Triangle, 0.25).held().attack(0.04).vibrato(0.005)];
pub const BELL: &[Tone] = &[
    Tone::new(Sine, 0.9),
    Tone::new(Sine, 0.25).pitch(3.0).gain(0.3),
];
pub const PLUCK: &[Tone] = &[Tone::new(Square, 0.22).low_pass(4500.0, 600.0)];
pub const STRINGS: &[Tone] = &[Tone::new(Saw, 0.4)
    .held()
    .attack(0.25)
    .low_pass(1300.0, 1000.0)
    .vibrato(0.002)];
pub const BASS: &[Tone] = &[
    Tone::new(Saw, 0.05)
        .held()
        .low_pass(1300.0, 350.0)
        .gain(0.7),
    Tone::new(Sine, 0.05).held().gain(0.5),
];

pub const BRASS_LEAD: Track = Track::lead(BRASS).gain(0.62).echo(0.22);
pub const REED_LEAD: Track = Track::lead(REED).gain(0.5).echo(0.28);
pub const FLUTE_LEAD: Track = Track::lead(FLUTE).gain(0.55).echo(0.3);
pub const BELL_LEAD: Track = Track::lead(BELL).gain(0.65).echo(0.4);

/// The dangers at which the drums come in, and then the rest.
pub const BUSY: f32 = 0.35;
pub const DESPERATE: f32 = 0.75;

pub const PAD: Track = Track::new(STRINGS, 1, "135").gain(0.19);
pub const BACKBEAT: Track = Track::new(
    SNARE,
    8,
    ". . x . . . x . | . . x . . . x . | . . x . . . x . | . . x . . o x x",
)
.gain(1.6)
.at_danger(BUSY);
pub const HALF_TIME: Track = Track::new(SNARE, 8, ". . . . x . . . | . . . . x . . o")
    .gain(1.7)
    .at_danger(BUSY);
pub const HATS: Track = Track::new(HAT, 16, "x . o . x . o o")
    .gain(1.7)
    .pan(0.35)
    .at_danger(BUSY);
pub const CYMBAL: Track = Track::new(CRASH, 1, "x . . . . . . .").gain(0.7).pan(-0.2);
pub const STABS: Track = Track::new(BRASS, 8, ". 15 . . 15 . 15 .")
    .gain(0.36)
    .pan(0.4)
    .at_danger(DESPERATE);
pub const TOMS: Track = Track::new(TOM, 16, ". . . . . . o . . . . o . . x o")
    .gain(0.8)
    .pan(-0.4)
    .at_danger(DESPERATE);
