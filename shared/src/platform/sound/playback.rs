//! An effect on its way through: resampled to its pitch, dulled and panned.

use super::command::{EFFECT_RATE, Frame, Voice};
use crate::sim::math::{cos, exp, sin};
use std::f32::consts::{FRAC_PI_4, SQRT_2, TAU};
use std::sync::Arc;

pub struct Playback {
    pub voice: Voice,
    samples: Arc<[i16]>,
    position: f64,
    filter: [f32; 2],
}

impl Playback {
    pub fn new(voice: Voice, samples: Arc<[i16]>) -> Self {
        Self {
            voice,
            samples,
            position: 0.0,
            filter: [0.0; 2],
        }
    }

    /// Returns whether there is more.
    pub fn add_to(&mut self, out: &mut [Frame], rate: u32) -> bool {
        let voice = self.voice;
        let step = f64::from(voice.pitch) * f64::from(EFFECT_RATE) / f64::from(rate);
        // The same law as a browser's panner.
        let angle = (voice.pan + 1.0) * FRAC_PI_4;
        let [left, right] =
            [cos(angle), sin(angle)].map(|it| it * SQRT_2 * voice.volume / 32_767.0);
        let dulling = (voice.low_pass).map_or(1.0, |hertz| 1.0 - exp(-TAU * hertz / rate as f32));
        let [low, lower] = &mut self.filter;
        for frame in out {
            let index = self.position as usize;
            let Some(&[this, next]) = self.samples.get(index..index + 2) else {
                return false;
            };
            let (this, next) = (f32::from(this), f32::from(next));
            let sample = this + (next - this) * (self.position - index as f64) as f32;
            *low += (sample - *low) * dulling;
            *lower += (*low - *lower) * dulling;
            frame[0] += *lower * left;
            frame[1] += *lower * right;
            self.position += step;
        }
        true
    }
}
