//! A sound effect.

use super::synth::Synth;
use super::tone::Tone;
use crate::platform::sound::EFFECT_RATE;
use std::sync::Arc;

/// A sound effect. Declare each as a `static`.
pub struct Sound {
    tones: &'static [Tone],
    pub(super) volume: f32,
    pub(super) is_varied: bool,
    pub(super) duck_seconds: f32,
}

impl Sound {
    /// `volume` is its peak, from 0 to 1.
    pub const fn new(volume: f32, tones: &'static [Tone]) -> Self {
        Self {
            tones,
            volume,
            is_varied: false,
            duck_seconds: 0.0,
        }
    }

    /// A little higher or lower each time, for a sound that is heard often.
    pub const fn varied(self) -> Self {
        Self {
            is_varied: true,
            ..self
        }
    }

    /// For a large event: the music ducks under it for so long, and then comes back.
    pub const fn ducks_music(self, seconds: f32) -> Self {
        Self {
            duck_seconds: seconds,
            ..self
        }
    }

    /// Mono, peaking at full scale.
    pub(super) fn render(&self) -> Arc<[i16]> {
        let mut samples = Vec::new();
        for &tone in self.tones {
            let mut synth = Synth::new(tone, 1.0, 0.0, EFFECT_RATE);
            samples.resize(samples.len().max(synth.frames_left()), [0.0]);
            synth.add_to(&mut samples, [1.0]);
        }
        let peak = samples
            .iter()
            .fold(f32::EPSILON, |peak, [it]| peak.max(it.abs()));
        samples
            .iter()
            .map(|[it]| (it / peak * 32_767.0) as i16)
            .collect()
    }
}
