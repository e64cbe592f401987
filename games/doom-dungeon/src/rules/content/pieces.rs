//! The pieces of terrain that rise from the floor for each wave.

use shared::sim::math::{IVec2, ivec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PieceKind {
    EnergyPlatform = 0,
    Bridge = 1,
    LowPlatform = 2,
    LowWall = 3,
    JumpPlatform = 4,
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

    /// Whether enemies walk over it.
    pub fn is_low(self) -> bool {
        matches!(self, Self::LowPlatform | Self::JumpPlatform)
    }
}

pub fn count_in_wave(kind: PieceKind, wave: u32) -> u32 {
    let from_wave = |first: u32, count: u32| if wave >= first { count } else { 0 };
    match kind {
        PieceKind::EnergyPlatform => from_wave(7, 1),
        PieceKind::Bridge => from_wave(5, 1) + from_wave(12, 1),
        PieceKind::LowPlatform => 3,
        PieceKind::LowWall => from_wave(3, 3 + wave / 10),
        PieceKind::JumpPlatform => from_wave(2, 3),
    }
}

/// A plan has a shape of its own, which more pieces than this would bury.
pub fn most_in_plan(kind: PieceKind) -> u32 {
    match kind {
        PieceKind::EnergyPlatform | PieceKind::Bridge | PieceKind::LowPlatform => 1,
        PieceKind::JumpPlatform => 2,
        PieceKind::LowWall => 3,
    }
}
