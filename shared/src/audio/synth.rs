//! One oscillator, one filter and one envelope, layered.

use crate::sim::math::{exp, pow};
use std::f32::consts::TAU;

/// quad-snd resamples crudely, so everything is made at its own rate.
pub const SAMPLE_RATE: f32 = 44_100.0;

/// Pitch, filter and envelope are worked out once for this many samples.
const BLOCK: usize = 32;

/// The shape of a [`Tone`].
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Wave {
    /// Pure.
    Sine,
    /// Soft and hollow.
    Triangle,
    /// Reedy.
    Square,
    /// Bright and brassy.
    Saw,
    /// Hiss, which has no pitch.
    Noise,
}

/// One layer of a sound or an instrument.
#[derive(Clone, Copy, Debug)]
pub struct Tone {
    wave: Wave,
    decay: f32,
    pitch: (f32, f32),
    low_pass: (f32, f32),
    high_pass: f32,
    attack: f32,
    delay: f32,
    gain: f32,
    vibrato: f32,
    held: bool,
}

impl Tone {
    /// A tone that starts at once and dies away over `seconds`.
    pub const fn new(wave: Wave, seconds: f32) -> Self {
        Self {
            wave,
            decay: seconds,
            pitch: (1.0, 1.0),
            low_pass: (12_000.0, 12_000.0),
            high_pass: 10.0,
            attack: 0.002,
            delay: 0.0,
            gain: 1.0,
            vibrato: 0.0,
            held: false,
        }
    }

    /// At a steady pitch: in hertz in a sound or a drum, a multiple of the note in an instrument.
    pub const fn pitch(self, pitch: f32) -> Self {
        self.sweep(pitch, pitch)
    }

    /// Gliding from one [pitch](Self::pitch) to another.
    pub const fn sweep(self, from: f32, to: f32) -> Self {
        Self {
            pitch: (from, to),
            ..self
        }
    }

    /// Dulled above a frequency that glides from `from` to `to` hertz.
    pub const fn low_pass(self, from: f32, to: f32) -> Self {
        Self {
            low_pass: (from, to),
            ..self
        }
    }

    /// Thinned below `hertz`.
    pub const fn high_pass(self, hertz: f32) -> Self {
        Self {
            high_pass: hertz,
            ..self
        }
    }

    /// Swelling over `seconds`.
    pub const fn attack(self, seconds: f32) -> Self {
        Self {
            attack: seconds,
            ..self
        }
    }

    /// Starting `seconds` late.
    pub const fn after(self, seconds: f32) -> Self {
        Self {
            delay: seconds,
            ..self
        }
    }

    /// At this level against the other layers.
    pub const fn gain(self, gain: f32) -> Self {
        Self { gain, ..self }
    }

    /// Wavering by this fraction of its pitch.
    pub const fn vibrato(self, depth: f32) -> Self {
        Self {
            vibrato: depth,
            ..self
        }
    }

    /// Sounding for as long as its note, and only then dying away.
    pub const fn held(self) -> Self {
        Self { held: true, ..self }
    }

    fn add_to(&self, samples: &mut Vec<f32>, hertz: f32, note_seconds: f32) {
        let hold = if self.held { note_seconds } else { 0.0 };
        let start = frames(self.delay);
        let length = frames(hold + self.decay);
        samples.resize(samples.len().max(start + length), 0.0);
        let envelope = |frame: usize| {
            let time = frame as f32 / SAMPLE_RATE;
            let left = (1.0 - (time - hold) / self.decay).clamp(0.0, 1.0);
            (time / self.attack).min(1.0) * left * left * self.gain
        };
        let smoothing = |cutoff: f32| 1.0 - exp(-TAU * cutoff / SAMPLE_RATE);
        let glide = |(from, to): (f32, f32)| pow(to / from, BLOCK as f32 / length as f32);
        let pitch_glide = glide(self.pitch);
        let cutoff_glide = glide(self.low_pass);
        let mut pitch = self.pitch.0 * hertz;
        let mut cutoff = self.low_pass.0;
        let thinning = smoothing(self.high_pass);
        let mut oscillator = Oscillator {
            wave: self.wave,
            phase: 0.0,
            noise: 0x9e37_79b9,
        };
        let [mut low, mut lower, mut rumble] = [0.0; 3];
        for (index, block) in samples[start..start + length].chunks_mut(BLOCK).enumerate() {
            let frame = index * BLOCK;
            let waver = 1.0 + self.vibrato * sine((frame as f32 * 5.5 / SAMPLE_RATE).fract());
            let step = (pitch * waver / SAMPLE_RATE).min(0.45);
            let dulling = smoothing(cutoff);
            let mut level = envelope(frame);
            let slope = (envelope(frame + BLOCK) - level) / BLOCK as f32;
            for sample in block {
                low += (oscillator.next(step) - low) * dulling;
                lower += (low - lower) * dulling;
                rumble += (lower - rumble) * thinning;
                *sample += (lower - rumble) * level;
                level += slope;
            }
            pitch *= pitch_glide;
            cutoff *= cutoff_glide;
        }
    }
}

struct Oscillator {
    wave: Wave,
    phase: f32,
    noise: u32,
}

impl Oscillator {
    fn next(&mut self, step: f32) -> f32 {
        let wrap = |phase: f32| if phase >= 1.0 { phase - 1.0 } else { phase };
        self.phase = wrap(self.phase + step);
        match self.wave {
            Wave::Sine => sine(self.phase),
            Wave::Triangle => 1.0 - 4.0 * (self.phase - 0.5).abs(),
            Wave::Square => saw(self.phase, step) - saw(wrap(self.phase + 0.5), step),
            Wave::Saw => saw(self.phase, step),
            Wave::Noise => {
                self.noise = self
                    .noise
                    .wrapping_mul(1_664_525)
                    .wrapping_add(1_013_904_223);
                self.noise as i32 as f32 / i32::MAX as f32
            }
        }
    }
}

/// A corrected parabola: within 0.1% of a sine, and several times as fast.
fn sine(phase: f32) -> f32 {
    let x = 1.0 - 2.0 * phase;
    let rough = 4.0 * x * (1.0 - x.abs());
    rough * (0.775 + 0.225 * rough.abs())
}

/// The jump is rounded off over a sample on each side, or high notes would alias.
fn saw(phase: f32, step: f32) -> f32 {
    let rounding = if phase < step {
        (1.0 - phase / step) * (1.0 - phase / step)
    } else if phase > 1.0 - step {
        -(1.0 + (phase - 1.0) / step) * (1.0 + (phase - 1.0) / step)
    } else {
        0.0
    };
    2.0 * phase - 1.0 + rounding
}

pub(super) fn frames(seconds: f32) -> usize {
    (seconds * SAMPLE_RATE) as usize
}

pub(super) fn render(tones: &[Tone], hertz: f32, note_seconds: f32) -> Vec<f32> {
    let mut samples = Vec::new();
    tones
        .iter()
        .for_each(|tone| tone.add_to(&mut samples, hertz, note_seconds));
    samples
}

/// One soft note, which starts `after` so many seconds.
pub const fn chime(hertz: f32, after: f32, seconds: f32) -> Tone {
    Tone::new(Wave::Triangle, seconds).pitch(hertz).after(after)
}

/// Noise whose brightness glides from one frequency to another.
pub const fn rush(from: f32, to: f32, seconds: f32) -> Tone {
    Tone::new(Wave::Noise, seconds).low_pass(from, to)
}

/// A sound effect. Declare each as a `static`.
pub struct Sound {
    tones: &'static [Tone],
    pub(super) volume: f32,
    pub(super) variants: usize,
}

impl Sound {
    /// `volume` is its peak, from 0 to 1.
    pub const fn new(volume: f32, tones: &'static [Tone]) -> Self {
        Self {
            tones,
            volume,
            variants: 1,
        }
    }

    /// Made at three pitches that take turns, for a sound that is heard often.
    pub const fn varied(self) -> Self {
        Self {
            variants: 3,
            ..self
        }
    }

    /// Mono, peaking at full scale.
    pub(super) fn render(&self, variant: usize) -> Vec<i16> {
        let samples = render(self.tones, [1.0, 0.94, 1.06][variant], 0.0);
        let peak = samples
            .iter()
            .fold(f32::EPSILON, |peak, sample| peak.max(sample.abs()));
        samples
            .iter()
            .map(|sample| (sample / peak * 32_767.0) as i16)
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tone_has_its_pitch_and_length_and_ends_in_silence() {
        for wave in [Wave::Sine, Wave::Triangle, Wave::Square, Wave::Saw] {
            let samples = render(&[Tone::new(wave, 0.5).held()], 440.0, 1.0);
            assert_eq!(samples.len(), 66_150);
            let cycles = samples[..44_100]
                .windows(2)
                .filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0);
            assert!((439..=441).contains(&cycles.count()), "{wave:?}");
            assert!(samples[0] == 0.0 && samples[66_149].abs() < 0.001);
        }
    }
}
