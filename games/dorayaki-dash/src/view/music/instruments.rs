//! The instruments, and the parts that several songs share.

use shared::audio::Wave::{Noise, Sine, Square, Triangle};
use shared::audio::{Tone, Track};

pub const WHISTLE: &[Tone] = &[
    Tone::new(Triangle, 0.1).held().attack(0.02).vibrato(0.007),
    Tone::new(Sine, 0.08).held().pitch(2.0).gain(0.15),
];
pub const MARIMBA: &[Tone] = &[
    Tone::new(Sine, 0.38),
    Tone::new(Sine, 0.07).pitch(4.0).gain(0.45),
];
pub const MUSIC_BOX: &[Tone] = &[
    Tone::new(Sine, 1.2),
    Tone::new(Sine, 0.4).pitch(5.04).gain(0.14),
];
pub const UKULELE: &[Tone] = &[Tone::new(Square, 0.16).low_pass(3200.0, 700.0)];
pub const TUBA: &[Tone] = &[
    Tone::new(Square, 0.07)
        .held()
        .attack(0.012)
        .low_pass(650.0, 320.0),
    Tone::new(Sine, 0.07).held().gain(0.6),
];
pub const HUM: &[Tone] = &[Tone::new(Triangle, 0.6).held().attack(0.5).vibrato(0.004)];
pub const DRUM: &[Tone] = &[Tone::new(Sine, 0.15).sweep(130.0, 48.0)];
pub const WOOD_BLOCK: &[Tone] = &[
    Tone::new(Sine, 0.05).sweep(1250.0, 1100.0),
    Tone::new(Noise, 0.05).high_pass(2500.0).gain(0.5),
];
pub const SHAKER: &[Tone] = &[Tone::new(Noise, 0.06).attack(0.012).high_pass(6000.0)];
pub const MELODICA: &[Tone] = &[Tone::new(Square, 0.09)
    .held()
    .attack(0.03)
    .vibrato(0.005)
    .low_pass(2400.0, 1500.0)
    .gain(0.65)];
pub const HARP: &[Tone] = &[Tone::new(Triangle, 0.55).low_pass(3500.0, 900.0)];

pub const WHISTLE_LEAD: Track = Track::lead(WHISTLE).gain(0.5).echo(0.18);
pub const MARIMBA_LEAD: Track = Track::lead(MARIMBA).gain(0.75).echo(0.22);
pub const MUSIC_BOX_LEAD: Track = Track::lead(MUSIC_BOX).gain(0.4).echo(0.35);
pub const MELODICA_LEAD: Track = Track::lead(MELODICA).gain(0.48);

/// The dangers of a mouse in view, and of several or a near one.
pub const WARY: f32 = 0.35;
pub const SCARED: f32 = 0.75;

pub const OOMPAH: Track = Track::new(TUBA, 8, "1 . . . 5 . . 3").octave(2).gain(0.5);
pub const STRUM: Track = Track::new(UKULELE, 8, ". . 135 . . 135 358 .")
    .gain(0.24)
    .pan(-0.4);
pub const SHAKE: Track = Track::new(SHAKER, 8, "o x").gain(1.1).pan(0.4);
/// Spread out, since a close chord is muddy this low.
pub const HUMMING: Track = Track::new(HUM, 1, "150").octave(3).gain(0.17);
pub const BEAT: Track = Track::new(DRUM, 8, "x . . . x . . o")
    .gain(0.8)
    .at_danger(WARY);
pub const KNOCKS: Track = Track::new(WOOD_BLOCK, 8, ". . x . . . x . | . . x . . o x o")
    .gain(1.0)
    .pan(-0.2)
    .at_danger(WARY);
pub const SCURRY: Track = Track::new(MARIMBA, 16, "8 5 8 0")
    .gain(0.45)
    .pan(0.45)
    .at_danger(SCARED);
