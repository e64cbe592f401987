//! The parts from which several effects are made.

use shared::audio::Wave::{Noise, Saw, Sine};
use shared::audio::{Tone, rush};

pub const fn thump(hertz: f32, duration: f32) -> Tone {
    Tone::new(Sine, duration).sweep(hertz, hertz * 0.3)
}

pub const fn click(hertz: f32, after: f32) -> Tone {
    Tone::new(Noise, 0.035)
        .low_pass(hertz * 2.0, hertz)
        .high_pass(hertz * 0.6)
        .after(after)
}

pub const fn growl(from: f32, to: f32, duration: f32) -> Tone {
    Tone::new(Saw, duration)
        .sweep(from, to)
        .low_pass(from * 9.0, to * 6.0)
        .vibrato(0.09)
        .attack(duration * 0.2)
}

/// The treble by which an ear places a wind-up. A growl alone sounds the same from behind, and
/// is lost on a phone's speaker.
pub const fn rasp(duration: f32) -> Tone {
    rush(5000.0, 8000.0, duration)
        .high_pass(2200.0)
        .attack(duration * 0.15)
}

pub const fn horn(hertz: f32, after: f32, duration: f32) -> Tone {
    Tone::new(Saw, duration)
        .pitch(hertz)
        .low_pass(1800.0, 500.0)
        .attack(0.04)
        .after(after)
}
