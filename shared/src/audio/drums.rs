//! A drum kit for a song's [tracks](super::Track).

use super::Tone;
use super::Wave::{Noise, Sine, Triangle};

/// A bass drum.
pub const KICK: &[Tone] = &[
    Tone::new(Sine, 0.19).sweep(150.0, 40.0),
    Tone::new(Noise, 0.013).gain(0.3),
];
/// A snare drum.
pub const SNARE: &[Tone] = &[
    Tone::new(Noise, 0.17)
        .high_pass(900.0)
        .low_pass(9000.0, 4000.0),
    Tone::new(Triangle, 0.09).sweep(230.0, 150.0).gain(0.6),
];
/// A closed hi-hat.
pub const HAT: &[Tone] = &[Tone::new(Noise, 0.045).high_pass(7000.0)];
/// A tom-tom, for fills.
pub const TOM: &[Tone] = &[Tone::new(Sine, 0.18).sweep(260.0, 130.0)];
/// A cymbal, to open a section.
pub const CRASH: &[Tone] = &[Tone::new(Noise, 1.3)
    .high_pass(3500.0)
    .low_pass(11_000.0, 5000.0)];
