//! Keeps the sum of all effects below full scale, since quad-snd has no limiter.

use super::command::{EFFECT_RATE, Frame};

/// A sound's level is noted once for this many seconds.
const SLICE: f32 = 0.05;
/// A sound may start this late: quad-snd takes new ones once per buffer.
const LATENCY: f32 = 0.12;
/// No effect takes more than this share of the room that is left, so the next is never silent.
const SHARE: f32 = 0.75;

/// For each slice of a sound, the highest level that it reaches from there on.
pub fn outline(frames: &[Frame]) -> Vec<f32> {
    let mut peak = 0.0;
    let slices = frames
        .chunks((SLICE * EFFECT_RATE as f32) as usize)
        .rev()
        .map(|slice| {
            peak = (slice.as_flattened().iter()).fold(peak, |peak, sample| sample.abs().max(peak));
            peak
        });
    let mut levels: Vec<f32> = slices.collect();
    levels.reverse();
    levels
}

/// The most that the effects now playing can add up to, slice by slice from now.
#[derive(Default)]
pub struct Headroom {
    booked: Vec<f32>,
    into_slice: f32,
}

impl Headroom {
    pub fn advance(&mut self, seconds: f32) {
        self.into_slice += seconds;
        let passed = (self.into_slice / SLICE) as usize;
        self.into_slice -= passed as f32 * SLICE;
        self.booked.drain(..passed.min(self.booked.len()));
    }

    /// The volume, up to `wanted`, at which a sound stays within `ceiling`, or `None` if that
    /// would be too faint to matter.
    pub fn reserve(&mut self, outline: &[f32], wanted: f32, ceiling: f32) -> Option<f32> {
        let peak = outline.first()?;
        let room = ceiling - self.booked.first().unwrap_or(&0.0);
        let volume = wanted.min(room * SHARE / peak);
        if volume <= wanted * 0.15 {
            return None;
        }
        let lead = ((LATENCY + self.into_slice) / SLICE).ceil() as usize;
        let levels = std::iter::repeat_n(peak, lead).chain(outline);
        self.booked
            .resize(self.booked.len().max(lead + outline.len()), 0.0);
        self.booked
            .iter_mut()
            .zip(levels)
            .for_each(|(booked, level)| *booked += level * volume);
        Some(volume)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pile_of_effects_stays_under_the_ceiling_and_room_comes_back() {
        let mut headroom = Headroom::default();
        let bang = outline(&[[1.0, 0.0]; 4410]);
        let volumes: Vec<f32> = (0..50)
            .filter_map(|_| headroom.reserve(&bang, 0.4, 0.7))
            .collect();
        assert_eq!((volumes[0], volumes.len()), (0.4, 2));
        assert!(volumes.iter().sum::<f32>() < 0.7);
        headroom.advance(0.3);
        assert_eq!(headroom.reserve(&bang, 0.4, 0.7), Some(0.4));
    }
}
