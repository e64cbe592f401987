//! The instruments, and the parts that several songs share.

use shared::audio::Wave::{Noise, Saw, Sine, Square, Triangle};
use shared::audio::drums::{CRASH, HAT, SNARE, TOM};
use shared::audio::{Tone, Track};

pub const CHUG: &[Tone] = &[
    Tone::new(Saw, 0.05).held().low_pass(2200.0, 500.0),
    Tone::new(Square, 0.05)
        .held()
        .pitch(1.498)
        .low_pass(1700.0, 450.0)
        .gain(0.5),
];
pub const BASS: &[Tone] = &[
    Tone::new(Saw, 0.06).held().low_pass(520.0, 200.0),
    Tone::new(Sine, 0.06).held().gain(0.7),
];
pub const GUITAR: &[Tone] = &[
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
pub const CHOIR: &[Tone] = &[Tone::new(Saw, 0.7)
    .held()
    .attack(0.6)
    .vibrato(0.005)
    .low_pass(900.0, 600.0)];
pub const BELL: &[Tone] = &[
    Tone::new(Sine, 1.4),
    Tone::new(Sine, 0.6).pitch(2.76).gain(0.25),
];
pub const PLUCK: &[Tone] = &[
    Tone::new(Square, 0.14).low_pass(3000.0, 400.0),
    Tone::new(Triangle, 0.2).gain(0.5),
];
pub const ANVIL: &[Tone] = &[
    Tone::new(Sine, 0.3).pitch(1245.0),
    Tone::new(Sine, 0.2).pitch(1870.0).gain(0.7),
    Tone::new(Noise, 0.04).high_pass(3000.0),
];

pub const ORGAN: &[Tone] = &[
    Tone::new(Triangle, 0.15).held().attack(0.02),
    Tone::new(Sine, 0.15).held().pitch(2.0).gain(0.5),
    Tone::new(Sine, 0.1).held().pitch(3.0).gain(0.25),
];

pub const GUITAR_LEAD: Track = Track::lead(GUITAR).gain(0.4).echo(0.28);
pub const ORGAN_LEAD: Track = Track::lead(ORGAN).gain(0.34).echo(0.25);
pub const BELL_LEAD: Track = Track::lead(BELL).gain(0.5).echo(0.4);
pub const PLUCK_LEAD: Track = Track::lead(PLUCK).gain(0.9).echo(0.35);

/// The dangers at which a fight has begun, and at which it is going badly.
pub const FIGHT: f32 = 0.35;
pub const DESPERATE: f32 = 0.75;

/// Spread out, since a close chord is muddy this low.
pub const VOICES: Track = Track::new(CHOIR, 1, "150").octave(3).gain(0.25);
pub const BACKBEAT: Track = Track::new(SNARE, 8, ". . x . . . x . | . . x . . . x o")
    .gain(1.5)
    .at_danger(FIGHT);
pub const HALF_TIME: Track = Track::new(SNARE, 8, ". . . . x . . . | . . . . x . o o")
    .gain(1.6)
    .at_danger(FIGHT);
pub const HATS: Track = Track::new(HAT, 16, "x . o . x . o o")
    .gain(1.5)
    .pan(0.35)
    .at_danger(FIGHT);
pub const CYMBAL: Track = Track::new(CRASH, 1, "x . . . o . . .")
    .gain(0.7)
    .pan(0.2)
    .at_danger(FIGHT);
pub const TOMS: Track = Track::new(TOM, 16, ". . o . . . . o . . o . . x o o")
    .gain(0.65)
    .pan(-0.3)
    .at_danger(DESPERATE);
pub const ALARM: Track = Track::new(PLUCK, 16, "8 5 0 5")
    .gain(0.5)
    .pan(0.45)
    .at_danger(DESPERATE);
