//! Sound with no device, for tests.

pub use super::review::{RATE, decibels, length, peak, render, review, treble};

use super::player::{Audio, Mood};
use super::song::Song;
use super::sound::Sound;
use crate::platform::sound::{Frame, Mixer};

/// An [`Audio`] at full volume, whose mixer is recorded.
pub struct Studio {
    pub audio: Audio,
    pub song: Option<&'static Song>,
    pub danger: f32,
    mixer: Mixer,
}

impl Studio {
    pub fn new(sounds: &[&'static Sound], songs: &[&'static Song]) -> Self {
        let (mixer, commands) = Mixer::new();
        let mut audio = Audio::new(sounds.iter().copied(), songs, None);
        audio.speaker = Some(Box::new(move |command| drop(commands.send(command))));
        let mut studio = Self {
            audio,
            song: None,
            danger: 0.0,
            mixer,
        };
        studio.record(sounds.len() + 1);
        studio
    }

    /// So many sixtieths of a second.
    pub fn record(&mut self, ticks: usize) -> Vec<Frame> {
        let mood = Mood {
            song: self.song,
            danger: self.danger,
            music_volume: 1.0,
            effects_volume: 1.0,
        };
        let mut frames = vec![[0.0; 2]; ticks * RATE as usize / 60];
        for tick in frames.chunks_mut(RATE as usize / 60) {
            self.audio.update(1.0 / 60.0, mood);
            self.mixer.fill(tick, RATE);
        }
        frames
    }
}

/// Holds a song to what `docs/sound.md` asks of one that is heard for long.
pub fn check_tune(song: &'static Song, least_seconds: f32, least_layers: usize) {
    let review = review(song).unwrap();
    assert!(
        review.seconds >= least_seconds
            && review.layers >= least_layers
            && review.melodies >= 2
            && review.repeats == 0
            && review.on_chord >= 0.7
            && review.clashes.is_empty(),
        "{review:#?}"
    );
    let frames = render(song, 1.0, RATE);
    let [left, right] = decibels(&frames);
    assert!(
        peak(&frames) < 0.38,
        "{} peaks at {}",
        review.name,
        peak(&frames)
    );
    assert!(
        (left - right).abs() < 1.5,
        "{} is lopsided: {left} and {right} dB",
        review.name
    );
}
