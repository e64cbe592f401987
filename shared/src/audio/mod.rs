//! Sound effects and music, synthesised from short descriptions.

pub mod drums;
mod headroom;
mod mixer;
mod song;
mod speaker;
mod synth;

pub use mixer::Audio;
pub use song::{Song, Track};
pub use synth::{Sound, Tone, Wave, chime, rush};
