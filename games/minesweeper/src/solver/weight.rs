//! Counts of layouts, which on a large board pass 10^3000.

use std::iter::Sum;
use std::ops::{Add, Mul};

/// 2^256. A power of two, so that scaling by it is exact.
const STEP: f64 = f64::from_bits((1023 + 256) << 52);

/// `value` times [`STEP`] to the power of `steps`. Unless it is zero, `value` is 1 to `STEP`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Weight {
    value: f64,
    steps: i32,
}

impl Weight {
    pub fn new(value: f64) -> Self {
        Self::scaled(value, 0)
    }

    fn scaled(mut value: f64, mut steps: i32) -> Self {
        if value == 0.0 {
            return Self::default();
        }
        while value >= STEP {
            (value, steps) = (value / STEP, steps + 1);
        }
        while value < 1.0 {
            (value, steps) = (value * STEP, steps - 1);
        }
        Self { value, steps }
    }

    /// The ways to choose `chosen` of `count` things.
    pub fn choose(count: usize, chosen: usize) -> Self {
        let factors =
            (0..chosen.min(count - chosen)).map(|at| (count - at) as f64 / (at + 1) as f64);
        factors.fold(Self::new(1.0), Mul::mul)
    }

    pub fn is_zero(self) -> bool {
        self.value == 0.0
    }

    /// The quotient, kept within what an `f64` can multiply. It is zero only if `self` is.
    pub fn over(self, whole: Self) -> f64 {
        if self.is_zero() {
            return 0.0;
        }
        let steps = self.steps - whole.steps;
        let scale = if steps < 0 { 1.0 / STEP } else { STEP };
        let quotient = (0..steps.abs().min(5)).fold(self.value / whole.value, |q, _| q * scale);
        quotient.clamp(1e-300, 1e300)
    }
}

impl Add for Weight {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let (large, small) = if self.steps >= other.steps {
            (self, other)
        } else {
            (other, self)
        };
        match large.steps - small.steps {
            0 => Self::scaled(large.value + small.value, large.steps),
            _ if large.is_zero() => small,
            1 => Self::scaled(large.value + small.value / STEP, large.steps),
            _ => large,
        }
    }
}

impl Mul for Weight {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::scaled(self.value * other.value, self.steps + other.steps)
    }
}

impl Mul<f64> for Weight {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        self * Self::new(factor)
    }
}

impl Sum for Weight {
    fn sum<I: Iterator<Item = Self>>(weights: I) -> Self {
        weights.fold(Self::default(), Add::add)
    }
}
