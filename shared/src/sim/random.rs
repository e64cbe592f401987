use super::Checksum;
use super::math::Vec3;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// A seeded Xoshiro256++.
///
/// Ranges are cut from its raw output here, since rand's own distributions may change between
/// releases and old replays may not.
#[derive(Clone)]
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    /// The same seed gives the same numbers everywhere.
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A seed for another generator: 48 bits, so that JavaScript reads it from JSON exactly.
    pub fn seed(&mut self) -> u64 {
        self.0.next_u64() >> 16
    }

    /// An integer in `0..bound`.
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u128::from(self.0.next_u64()) * u128::from(bound)) >> 64) as u32
    }

    /// A number from `low` to `high`.
    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        let fraction = (self.0.next_u64() >> 40) as f32 / (1 << 24) as f32;
        super::math::lerp(low, high, fraction)
    }

    /// A point whose coordinates each lie between -1 and 1.
    pub fn within_cube(&mut self) -> Vec3 {
        Vec3::from([(); 3].map(|()| self.between(-1.0, 1.0)))
    }

    /// True with the given probability.
    pub fn chance(&mut self, probability: f32) -> bool {
        self.between(0.0, 1.0) < probability
    }

    /// Adds the generator's position in its stream.
    pub fn checksum(&self, sum: &mut Checksum) {
        sum.int(self.0.clone().next_u64());
    }
}
