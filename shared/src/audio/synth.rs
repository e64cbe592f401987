//! Plays a tone: one oscillator, one filter and one envelope.

use super::tone::{Tone, Wave};
use crate::sim::math::{exp, pow};
use std::f32::consts::TAU;

/// Pitch, filter and envelope are worked out once for this many samples.
const BLOCK: usize = 32;

/// A tone that is sounding. Its samples are the same however many are asked for at a time.
pub struct Synth {
    tone: Tone,
    rate: f32,
    hold: f32,
    frames_to_wait: usize,
    frame: usize,
    length: usize,
    pitch: Glide,
    cutoff: Glide,
    thinning: f32,
    block: Block,
    oscillator: Oscillator,
    filter: [f32; 3],
}

/// A frequency that is multiplied by `factor` in each block.
struct Glide {
    hertz: f32,
    factor: f32,
}

#[derive(Clone, Copy, Default)]
struct Block {
    step: f32,
    dulling: f32,
    level: f32,
    slope: f32,
}

impl Synth {
    pub fn new(tone: Tone, hertz: f32, note_seconds: f32, rate: u32) -> Self {
        let rate = rate as f32;
        let hold = if tone.held { note_seconds } else { 0.0 };
        let length = ((hold + tone.decay) * rate) as usize;
        let glide = |(from, to): (f32, f32), scale| Glide {
            hertz: from * scale,
            factor: pow(to / from, BLOCK as f32 / length as f32),
        };
        Self {
            tone,
            rate,
            hold,
            frames_to_wait: (tone.delay * rate) as usize,
            frame: 0,
            length,
            pitch: glide(tone.pitch, hertz),
            cutoff: glide(tone.low_pass, 1.0),
            thinning: smoothing(tone.high_pass, rate),
            block: Block::default(),
            oscillator: Oscillator {
                wave: tone.wave,
                phase: 0.0,
                noise: 0x9e37_79b9,
            },
            filter: [0.0; 3],
        }
    }

    pub fn frames_left(&self) -> usize {
        self.frames_to_wait + self.length - self.frame
    }

    /// Adds what comes next to each channel, at that channel's gain.
    pub fn add_to<const N: usize>(&mut self, out: &mut [[f32; N]], gains: [f32; N]) {
        let end = out.len().min(self.frames_left());
        let mut at = end.min(self.frames_to_wait);
        self.frames_to_wait -= at;
        while at < end {
            if self.frame.is_multiple_of(BLOCK) {
                self.begin_block();
            }
            let count = (BLOCK - self.frame % BLOCK).min(end - at);
            let Block {
                step,
                dulling,
                mut level,
                slope,
            } = self.block;
            let [mut low, mut lower, mut rumble] = self.filter;
            for frame in &mut out[at..at + count] {
                low += (self.oscillator.next(step) - low) * dulling;
                lower += (low - lower) * dulling;
                rumble += (lower - rumble) * self.thinning;
                for channel in 0..N {
                    frame[channel] += (lower - rumble) * level * gains[channel];
                }
                level += slope;
            }
            self.filter = [low, lower, rumble];
            self.block.level = level;
            self.frame += count;
            at += count;
        }
    }

    fn begin_block(&mut self) {
        let waver = 1.0 + self.tone.vibrato * sine((self.frame as f32 * 5.5 / self.rate).fract());
        let level = self.envelope(self.frame);
        self.block = Block {
            step: (self.pitch.hertz * waver / self.rate).min(0.45),
            dulling: smoothing(self.cutoff.hertz, self.rate),
            level,
            slope: (self.envelope(self.frame + BLOCK) - level) / BLOCK as f32,
        };
        self.pitch.hertz *= self.pitch.factor;
        self.cutoff.hertz *= self.cutoff.factor;
    }

    fn envelope(&self, frame: usize) -> f32 {
        let time = frame as f32 / self.rate;
        let left = (1.0 - (time - self.hold) / self.tone.decay).clamp(0.0, 1.0);
        (time / self.tone.attack).min(1.0) * left * left * self.tone.gain
    }
}

fn smoothing(cutoff: f32, rate: f32) -> f32 {
    1.0 - exp(-TAU * cutoff / rate)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tone_has_its_pitch_and_length_at_any_rate_and_ends_in_silence() {
        for wave in [Wave::Sine, Wave::Triangle, Wave::Square, Wave::Saw] {
            for rate in [44_100, 48_000] {
                let mut synth = Synth::new(Tone::new(wave, 0.5).held(), 440.0, 1.0, rate);
                let mut samples = vec![[0.0]; synth.frames_left()];
                synth.add_to(&mut samples, [1.0]);
                let samples = samples.as_flattened();
                assert_eq!(samples.len(), rate as usize * 3 / 2);
                let cycles = samples[..rate as usize]
                    .windows(2)
                    .filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0);
                assert!((439..=441).contains(&cycles.count()), "{wave:?}");
                assert!(samples[0] == 0.0 && samples.last().unwrap().abs() < 0.001);
            }
        }
    }
}
