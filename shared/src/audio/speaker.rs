//! The only module that talks to quad-snd.

use crate::platform;
use quad_snd::{AudioContext, PlaySoundParams};
use std::sync::atomic::{AtomicBool, Ordering};

/// With no sound device quad-snd's thread panics, and then every call to it prints a complaint.
static FAILED: AtomicBool = AtomicBool::new(false);

pub fn mark_failed() {
    FAILED.store(true, Ordering::Relaxed);
}

pub fn has_failed() -> bool {
    FAILED.load(Ordering::Relaxed)
}

pub struct Speaker(AudioContext);

pub struct Clip(quad_snd::Sound);

impl Speaker {
    pub fn open() -> Self {
        Self(AudioContext::new())
    }

    /// quad-snd takes only files, so the samples are dressed as a WAV.
    pub fn load(&self, samples: &[i16], channels: u32) -> Clip {
        let rate = super::synth::SAMPLE_RATE as u32;
        let size = samples.len() as u32 * 2;
        let tag = |name: &[u8; 4]| u32::from_le_bytes(*name);
        let pcm = 1;
        let bits = 16;
        let riff = [tag(b"RIFF"), size + 36, tag(b"WAVE")];
        let format = [
            tag(b"fmt "),
            16,
            pcm | channels << 16,
            rate,
            rate * channels * 2,
            (channels * 2) | bits << 16,
        ];
        let mut wav = Vec::with_capacity(size as usize + 44);
        wav.extend(
            riff.iter()
                .chain(&format)
                .chain(&[tag(b"data"), size])
                .flat_map(|word| word.to_le_bytes()),
        );
        wav.extend(samples.iter().flat_map(|sample| sample.to_le_bytes()));
        Clip(quad_snd::Sound::load(&self.0, &wav))
    }

    /// Returns false for a clip that the browser is still decoding.
    pub fn play(&self, clip: &Clip, volume: f32, looped: bool) -> bool {
        let ready = platform::sound_loaded(&clip.0);
        if ready {
            clip.0.play(&self.0, PlaySoundParams { looped, volume });
        }
        ready
    }

    pub fn set_volume(&self, clip: &Clip, volume: f32) {
        clip.0.set_volume(&self.0, volume);
    }

    pub fn stop(&self, clip: &Clip) {
        clip.0.stop(&self.0);
    }

    pub fn suspend(&mut self, suspended: bool) {
        platform::suspend_sound(&mut self.0, suspended);
    }
}
