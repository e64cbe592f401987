//! Decides which song plays and how loud: fades, ducking, and how tense it is.

use super::sequencer::{Playhead, Sequencer};
use super::song::Song;
use crate::platform::sound::{Command, Music, Speaker};
use std::ptr;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

const FADE_SECONDS: f32 = 0.4;
/// What is left of the music under a large event, and how long it takes to come back.
const DUCKED: f32 = 0.3;
const UNDUCK_SECONDS: f32 = 0.8;
/// Layers come quickly and go slowly, so that they do not flicker with each enemy.
const DANGER_RISE_SECONDS: f32 = 1.0;
const DANGER_FALL_SECONDS: f32 = 8.0;

#[derive(Default)]
pub struct Jukebox {
    /// Each with the place that it was left at.
    songs: Vec<(&'static Song, Arc<Playhead>)>,
    playing: Option<usize>,
    fade: f32,
    /// Seconds until the music is all the way back.
    ducked_for: f32,
    danger: f32,
    volume: f32,
}

impl Jukebox {
    pub fn new(songs: &[&'static Song]) -> Self {
        Self {
            songs: songs.iter().map(|&song| (song, Arc::default())).collect(),
            fade: 1.0,
            ..Self::default()
        }
    }

    pub fn is_fading(&self) -> bool {
        self.fade < 1.0 || self.ducked_for > 0.0
    }

    pub fn duck(&mut self, seconds: f32) {
        self.ducked_for = self.ducked_for.max(seconds + UNDUCK_SECONDS);
    }

    pub fn follow_danger(&mut self, dt: f32, danger: f32) {
        let lowest = self.danger - dt / DANGER_FALL_SECONDS;
        let highest = self.danger + dt / DANGER_RISE_SECONDS;
        self.danger = danger.max(lowest).min(highest).clamp(0.0, 1.0);
        for (_, playhead) in &self.songs {
            playhead.danger.store(self.danger.to_bits(), Relaxed);
        }
    }

    /// One song fades out before the next starts, so that two keys never clash.
    pub fn update(
        &mut self,
        dt: f32,
        song: Option<&'static Song>,
        volume: f32,
        speaker: &mut Speaker,
    ) {
        let is_wanted = |it: &(&Song, _)| song.is_some_and(|song| ptr::eq(it.0, song));
        let wanted = self.songs.iter().position(is_wanted);
        // A frame after a long sleep must not skip the fade.
        let step = dt.min(0.1) / FADE_SECONDS;
        if wanted == self.playing {
            self.fade = (self.fade + step).min(1.0);
        } else if self.playing.is_some() && self.fade > 0.0 {
            self.fade = (self.fade - step).max(0.0);
        } else {
            self.playing = wanted;
            self.fade = 1.0;
            speaker(Command::Music(wanted.and_then(|index| self.start(index))));
        }
        let ducking = (self.ducked_for / UNDUCK_SECONDS).min(1.0);
        self.ducked_for = (self.ducked_for - dt.min(0.1)).max(0.0);
        let volume = volume * self.fade * (1.0 - ducking * (1.0 - DUCKED));
        if std::mem::replace(&mut self.volume, volume) != volume {
            speaker(Command::MusicVolume(volume));
        }
    }

    /// A faulty song is silent. Each game has a test for that.
    fn start(&self, index: usize) -> Option<Box<dyn Music>> {
        let (song, playhead) = &self.songs[index];
        Some(Box::new(Sequencer::new(song, playhead.clone()).ok()?))
    }
}
