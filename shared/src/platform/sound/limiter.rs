//! Turns the whole mix down just before it would clip, and slowly up again.

use super::command::Frame;

const CEILING: f32 = 0.9;
/// Sound is held back by so many frames, over which the gain comes down without a click.
const LOOK_AHEAD: usize = 64;
/// The gain that comes back in a frame: all of it in about a quarter of a second.
const RELEASE: f32 = 1.0 / 12_000.0;

pub struct Limiter {
    /// The last frames, each with the gain that was aimed for as it came in.
    recent: [(Frame, f32); LOOK_AHEAD],
    at: usize,
    sum_of_aims: f64,
    aim: f32,
    frames_to_hold: usize,
}

impl Default for Limiter {
    fn default() -> Self {
        Self {
            recent: [([0.0; 2], 1.0); LOOK_AHEAD],
            at: 0,
            sum_of_aims: LOOK_AHEAD as f64,
            aim: 1.0,
            frames_to_hold: 0,
        }
    }
}

impl Limiter {
    pub fn apply(&mut self, frames: &mut [Frame]) {
        for frame in frames {
            self.aim_for(CEILING / frame[0].abs().max(frame[1].abs()));
            self.sum_of_aims += f64::from(self.aim) - f64::from(self.recent[self.at].1);
            self.recent[self.at] = (*frame, self.aim);
            self.at = (self.at + 1) % LOOK_AHEAD;
            let gain = (self.sum_of_aims / LOOK_AHEAD as f64) as f32;
            *frame = self.recent[self.at].0.map(|sample| sample * gain);
        }
    }

    /// Keeps the aim at or under `allowed` until this frame has gone out, and so their mean too.
    fn aim_for(&mut self, allowed: f32) {
        if allowed < self.aim + RELEASE * LOOK_AHEAD as f32 {
            self.aim = self.aim.min(allowed);
            self.frames_to_hold = LOOK_AHEAD;
        } else if self.frames_to_hold > 0 {
            self.frames_to_hold -= 1;
        } else {
            self.aim = (self.aim + RELEASE).min(1.0);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::Random;

    #[test]
    fn nothing_passes_the_ceiling_and_quiet_sound_is_untouched_afterwards() {
        let mut random = Random::new(1);
        let mut limiter = Limiter::default();
        for loudness in [1.0, 30.0, 2.0, 8.0] {
            let mut sample =
                || (0..3).map(|_| random.between(-1.0, 1.0)).product::<f32>() * loudness;
            let mut frames: Vec<_> = (0..30_000).map(|_| [sample(), sample()]).collect();
            limiter.apply(&mut frames);
            let peak = frames
                .as_flattened()
                .iter()
                .fold(0.0, |peak, it| it.abs().max(peak));
            assert!((0.8..0.9001).contains(&peak), "{peak} at {loudness}");
        }
        let mut quiet = vec![[0.5, -0.25]; 13_000];
        limiter.apply(&mut quiet);
        assert_eq!(quiet.last(), Some(&[0.5, -0.25]));
    }
}
