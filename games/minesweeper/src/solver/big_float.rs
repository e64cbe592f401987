//! A float with a huge range, for counts of layouts, which on a large board pass 10^3000.

use std::iter::Sum;
use std::ops::{Add, Mul};

/// 2^256. A power of two, so that scaling by it is exact.
const BASE: f64 = f64::from_bits((1023 + 256) << 52);

/// `mantissa` times [`BASE`] to the power of `exponent`. The mantissa is 0, or from 1 to `BASE`.
#[derive(Clone, Copy, Debug, Default)]
pub struct BigFloat {
    mantissa: f64,
    exponent: i32,
}

impl BigFloat {
    pub fn new(value: f64) -> Self {
        Self::scaled(value, 0)
    }

    fn scaled(mut mantissa: f64, mut exponent: i32) -> Self {
        if mantissa == 0.0 {
            return Self::default();
        }
        while mantissa >= BASE {
            mantissa /= BASE;
            exponent += 1;
        }
        while mantissa < 1.0 {
            mantissa *= BASE;
            exponent -= 1;
        }
        Self { mantissa, exponent }
    }

    /// The ways to choose `chosen` of `count` things.
    pub fn choose(count: usize, chosen: usize) -> Self {
        let factors = (0..chosen.min(count - chosen))
            .map(|index| (count - index) as f64 / (index + 1) as f64);
        factors.fold(Self::new(1.0), Mul::mul)
    }

    pub fn is_zero(self) -> bool {
        self.mantissa == 0.0
    }

    /// `self / whole`, clamped so that it is safe to multiply. It is zero only if `self` is.
    pub fn ratio(self, whole: Self) -> f64 {
        if self.is_zero() {
            return 0.0;
        }
        let exponent = self.exponent - whole.exponent;
        let scale = if exponent < 0 { 1.0 / BASE } else { BASE };
        let quotient =
            (0..exponent.abs().min(5)).fold(self.mantissa / whole.mantissa, |q, _| q * scale);
        quotient.clamp(1e-300, 1e300)
    }
}

impl Add for BigFloat {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let (large, small) = if self.exponent >= other.exponent {
            (self, other)
        } else {
            (other, self)
        };
        match large.exponent - small.exponent {
            0 => Self::scaled(large.mantissa + small.mantissa, large.exponent),
            _ if large.is_zero() => small,
            1 => Self::scaled(large.mantissa + small.mantissa / BASE, large.exponent),
            _ => large,
        }
    }
}

impl Mul for BigFloat {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::scaled(
            self.mantissa * other.mantissa,
            self.exponent + other.exponent,
        )
    }
}

impl Mul<f64> for BigFloat {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        self * Self::new(factor)
    }
}

impl Sum for BigFloat {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(Self::default(), Add::add)
    }
}
