//! An arithmetic coder: a bit that is as expected takes far less room than a bit.
//!
//! The bytes are the digits of one long number. Each bit narrows the range in which that number
//! lies, to a part as large as the bit's chance.

/// Writes bits, or reads them.
pub trait Bits {
    /// Returns the bit: the one given if it writes, and the one stored if it reads.
    /// `chance` is that of its being set, from 0 to 1.
    fn pass(&mut self, bit: bool, chance: f32) -> bool;
}

/// Four digits of the least and the greatest that the number can be.
struct Range {
    low: u32,
    high: u32,
}

impl Range {
    const WHOLE: Self = Self {
        low: 0,
        high: u32::MAX,
    };

    /// Up to this, the number stands for a set bit.
    fn divide(&self, chance: f32) -> u32 {
        let share = u64::from((chance * 65536.0) as u16);
        self.low + ((u64::from(self.high - self.low) * share) >> 16) as u32
    }

    fn narrow(&mut self, bit: bool, divide: u32) {
        if bit {
            self.high = divide;
        } else {
            self.low = divide + 1;
        }
    }

    /// Takes off the first digit, if it can no longer change.
    fn take_settled(&mut self) -> Option<u8> {
        let digit = self.low >> 24;
        (digit == self.high >> 24).then(|| {
            self.low <<= 8;
            self.high = self.high << 8 | 0xff;
            digit as u8
        })
    }
}

pub struct Writer {
    range: Range,
    bytes: Vec<u8>,
}

impl Writer {
    pub fn new() -> Self {
        Self {
            range: Range::WHOLE,
            bytes: Vec::new(),
        }
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.bytes.extend(self.range.low.to_be_bytes());
        self.bytes
    }
}

impl Bits for Writer {
    fn pass(&mut self, bit: bool, chance: f32) -> bool {
        self.range.narrow(bit, self.range.divide(chance));
        while let Some(digit) = self.range.take_settled() {
            self.bytes.push(digit);
        }
        bit
    }
}

/// Past the end of its bytes it reads zeros, so no bytes at all are an empty list.
pub struct Reader<'a> {
    range: Range,
    /// The same four digits of the number itself.
    number: u32,
    rest: &'a [u8],
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        let mut reader = Self {
            range: Range::WHOLE,
            number: 0,
            rest: bytes,
        };
        (0..4).for_each(|_| reader.take_digit());
        reader
    }

    fn take_digit(&mut self) {
        let digit = self.rest.split_off_first().copied().unwrap_or(0);
        self.number = self.number << 8 | u32::from(digit);
    }
}

impl Bits for Reader<'_> {
    fn pass(&mut self, _: bool, chance: f32) -> bool {
        let divide = self.range.divide(chance);
        let bit = self.number <= divide;
        self.range.narrow(bit, divide);
        while self.range.take_settled().is_some() {
            self.take_digit();
        }
        bit
    }
}
