//! The pieces of terrain that rise from the floor for each wave.

use super::listed::listed_enum;
use shared::sim::math::{IVec2, ivec2};

listed_enum! {
    /// They are placed in this order: the largest first, since those are the hardest to fit.
    pub enum PieceKind {
        EnergyPlatform,
        Bridge,
        LowPlatform,
        LowWall,
        JumpPlatform,
    }
}

impl PieceKind {
    /// Its footprint, before it is turned.
    pub fn size(self) -> IVec2 {
        match self {
            Self::EnergyPlatform => ivec2(4, 4),
            Self::Bridge => ivec2(5, 2),
            Self::LowPlatform => ivec2(4, 3),
            Self::LowWall => ivec2(4, 1),
            Self::JumpPlatform => ivec2(2, 2),
        }
    }

    pub fn count_in_wave(self, wave: u32) -> u32 {
        let from_wave = |first: u32, count: u32| if wave >= first { count } else { 0 };
        match self {
            Self::EnergyPlatform => from_wave(7, 1),
            Self::Bridge => from_wave(5, 1) + from_wave(12, 1),
            Self::LowPlatform => 3,
            Self::LowWall => from_wave(3, 3 + wave / 10),
            Self::JumpPlatform => from_wave(2, 3),
        }
    }

    /// Whether enemies walk over it.
    pub fn is_low(self) -> bool {
        matches!(self, Self::LowPlatform | Self::JumpPlatform)
    }
}
