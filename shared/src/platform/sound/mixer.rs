//! Adds up the music and the effects, for an output that takes a stream.

use super::command::{Command, Frame, Music};
use super::limiter::Limiter;
use super::playback::Playback;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, SyncSender};

const MAX_VOICES: usize = 32;
/// Far more than come between two buffers. A device that hangs must not use up memory.
const MAX_COMMANDS: usize = 1024;
/// The music's volume takes this long to go all the way, since a step would click.
const GLIDE_SECONDS: f32 = 0.03;

pub struct Mixer {
    commands: Receiver<Command>,
    effects: Vec<Arc<[i16]>>,
    playing: Vec<Playback>,
    music: Option<Box<dyn Music>>,
    music_volume: f32,
    music_gain: f32,
    limiter: Limiter,
}

impl Mixer {
    /// Commands come through a channel, so that the device's thread never waits for the game's.
    pub fn new() -> (Self, SyncSender<Command>) {
        let (sender, commands) = mpsc::sync_channel(MAX_COMMANDS);
        let mixer = Self {
            commands,
            effects: Vec::new(),
            playing: Vec::with_capacity(MAX_VOICES + 1),
            music: None,
            music_volume: 0.0,
            music_gain: 0.0,
            limiter: Limiter::default(),
        };
        (mixer, sender)
    }

    pub fn fill(&mut self, out: &mut [Frame], rate: u32) {
        self.take_commands();
        self.fill_with_music(out, rate);
        self.playing.retain_mut(|it| it.add_to(out, rate));
        self.limiter.apply(out);
    }

    /// While there is no device: an effect is not kept for later.
    #[cfg(any(low_latency_desktop, target_os = "android", test))]
    pub fn skip(&mut self) {
        self.take_commands();
        self.playing.clear();
        self.music_gain = 0.0;
    }

    fn take_commands(&mut self) {
        while let Ok(command) = self.commands.try_recv() {
            match command {
                Command::Load(samples) => self.effects.push(samples),
                Command::Play(voice) => {
                    let samples = self.effects.get(voice.effect).cloned();
                    self.playing
                        .extend(samples.map(|it| Playback::new(voice, it)));
                    if self.playing.len() > MAX_VOICES {
                        let oldest = self.playing.iter().position(|it| it.voice.is_in_crowd);
                        self.playing.remove(oldest.unwrap_or(0));
                    }
                }
                Command::Music(music) => self.music = music,
                Command::MusicVolume(volume) => self.music_volume = volume,
                Command::Suspend(_) => {}
            }
        }
    }

    fn fill_with_music(&mut self, out: &mut [Frame], rate: u32) {
        let is_audible = self.music_gain > 0.0 || self.music_volume > 0.0;
        let Some(music) = self.music.as_mut().filter(|_| is_audible) else {
            return out.fill([0.0; 2]);
        };
        music.render(out, rate);
        let glide = 1.0 / (GLIDE_SECONDS * rate as f32);
        for frame in out {
            let gain = self.music_gain;
            self.music_gain = self.music_volume.clamp(gain - glide, gain + glide);
            *frame = frame.map(|sample| sample * gain);
        }
    }
}
