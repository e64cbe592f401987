//! The hero's sizes.

/// The discriminants are in the checksum.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Size {
    Small = 0,
    Standard = 1,
    Big = 2,
}

pub struct SizeSpec {
    /// Multiplies his hitbox.
    pub scale: f32,
    /// Multiplies his top speed and his acceleration.
    pub speed_factor: f32,
    /// How long a copter lasts that he takes at this size.
    pub flight_ticks: u32,
}
