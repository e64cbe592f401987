use super::math::{Vec2, Vec3};

/// FNV-1a over an explicit list of fields. Unlike `Hash`, it stays the same across refactorings,
/// compilers and pointer widths.
pub struct Checksum(u64);

impl Checksum {
    /// Of all that `add` adds.
    pub(crate) fn of(add: impl FnOnce(&mut Self)) -> u64 {
        let mut sum = Self(0xcbf2_9ce4_8422_2325);
        add(&mut sum);
        sum.0
    }

    /// Adds an unsigned integer or a `bool`.
    pub fn int(&mut self, value: impl Into<u64>) -> &mut Self {
        for byte in value.into().to_le_bytes() {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
        self
    }

    /// Adds the exact bits of a number.
    pub fn float(&mut self, value: f32) -> &mut Self {
        self.int(value.to_bits())
    }

    /// Adds both coordinates.
    pub fn point(&mut self, value: Vec2) -> &mut Self {
        self.float(value.x).float(value.y)
    }

    /// Adds all three coordinates.
    pub fn vector(&mut self, value: Vec3) -> &mut Self {
        self.point(value.truncate()).float(value.z)
    }
}
