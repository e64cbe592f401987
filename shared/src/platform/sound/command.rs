//! All that a game can ask of an output.

use std::sync::Arc;

/// Effects are made at this many frames a second, which is quad-snd's. It resamples crudely.
pub const EFFECT_RATE: u32 = 44_100;

/// One sample for the left and one for the right.
pub type Frame = [f32; 2];

pub type Speaker = Box<dyn FnMut(Command)>;

pub enum Command {
    /// An effect's mono samples. Effects are numbered in the order in which they are loaded.
    Load(Arc<[i16]>),
    Play(Voice),
    /// Drops the music that is playing, and starts this.
    Music(Option<Box<dyn Music>>),
    /// At 0 the music waits, and costs nothing.
    MusicVolume(f32),
    /// The game has been hidden, or shown again. Only Android closes its device for it.
    #[cfg_attr(not(target_os = "android"), allow(dead_code))]
    Suspend(bool),
}

/// One playing of an effect.
#[derive(Clone, Copy, Debug)]
pub struct Voice {
    pub effect: usize,
    /// On each side, when it is in the middle.
    pub volume: f32,
    /// From -1, left, to 1, right, at constant power.
    pub pan: f32,
    /// Multiplies its speed.
    pub pitch: f32,
    /// It is dulled above this many hertz.
    pub low_pass: Option<f32>,
    /// It is one of many, and gives way where room is short.
    pub is_in_crowd: bool,
}

/// Music that is made as it is needed.
pub trait Music: Send {
    /// Fills `out` with what comes next.
    fn render(&mut self, out: &mut [Frame], rate: u32);

    /// The rest of the notes that have begun. They are then left out of what is rendered next.
    /// Only a plain build asks, since it plays music as clips that overlap.
    #[cfg_attr(not(plain_desktop), allow(dead_code))]
    fn ring_out(&mut self) -> Vec<Frame>;
}
