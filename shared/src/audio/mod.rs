//! Sound effects and music, synthesised from short descriptions.

pub mod drums;
mod effects;
mod jukebox;
mod placement;
mod player;
pub(crate) mod review;
mod score;
mod sequencer;
mod song;
mod sound;
mod synth;
#[doc(hidden)]
#[allow(missing_docs)]
pub mod testing;
#[cfg(test)]
mod tests;
mod tone;

pub use placement::Placement;
pub use player::Audio;
pub(crate) use player::Mood;
pub use song::{Section, Song, Track};
pub use sound::Sound;
pub use tone::{Tone, Wave, chime, rush};
