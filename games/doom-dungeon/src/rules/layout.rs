//! Which pieces of terrain a wave has, and where.

use super::grid::Cells;
use arrayvec::ArrayVec;
use shared::sim::Random;
use shared::sim::math::{IVec2, Vec2, ivec2};

/// From the middle of a room to its walls.
pub const HALF: i32 = 16;
/// Half the width of a door and of its corridor.
pub const GATE: f32 = 1.8;
/// The corners of what every room has, each two metres square: four pillars and four towers.
pub const FIXTURES: [(i32, i32); 8] = [
    (-9, -9),
    (7, -9),
    (-9, 7),
    (7, 7),
    (-16, -16),
    (14, -16),
    (-16, 14),
    (14, 14),
];
/// Kept clear round each piece, so that the widest enemy passes.
const AISLE: i32 = 2;
const TRIES: u32 = 40;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Feature {
    EnergyPlatform,
    Bridge,
    LowPlatform,
    LowWall,
    JumpPlatform,
}

impl Feature {
    /// The largest first, since they are the hardest to place.
    pub const ALL: [Self; 5] = [
        Self::EnergyPlatform,
        Self::Bridge,
        Self::LowPlatform,
        Self::LowWall,
        Self::JumpPlatform,
    ];

    fn size(self) -> IVec2 {
        [(4, 4), (5, 2), (4, 3), (4, 1), (2, 2)][self as usize].into()
    }

    fn count(self, wave: u32) -> u32 {
        match self {
            Self::LowPlatform => 3,
            Self::JumpPlatform if wave >= 2 => 3,
            Self::LowWall if wave >= 3 => 3 + wave / 10,
            Self::Bridge if wave >= 5 => 1 + u32::from(wave >= 12),
            Self::EnergyPlatform if wave >= 7 => 1,
            _ => 0,
        }
    }

    /// Whether enemies walk over it.
    pub fn is_low(self) -> bool {
        matches!(self, Self::LowPlatform | Self::JumpPlatform)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Piece {
    pub feature: Feature,
    pub min: IVec2,
    pub size: IVec2,
}

impl Piece {
    pub fn new(feature: Feature, min: IVec2, is_turned: bool) -> Self {
        let size = feature.size();
        Self {
            feature,
            min,
            size: if is_turned {
                ivec2(size.y, size.x)
            } else {
                size
            },
        }
    }

    pub fn center(&self) -> Vec2 {
        self.min.as_vec2() + self.size.as_vec2() / 2.0
    }

    fn cells(&self, margin: i32) -> Cells {
        Cells::rectangle(self.min - margin, self.size + 2 * margin)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layout(pub ArrayVec<Piece, 16>);

fn bare_floor() -> Cells {
    FIXTURES.into_iter().fold(Cells::ALL, |floor, min| {
        floor.without(&Cells::rectangle(min.into(), IVec2::splat(2)))
    })
}

impl Layout {
    pub fn of_wave(wave: u32, seed: u64) -> Self {
        Self::first_sound(wave, |wave| {
            Self::draft(seed ^ u64::from(wave), |feature| feature.count(wave))
        })
    }

    /// A boss needs room to charge, so its room has only cover.
    pub fn of_boss(act: u32, seed: u64) -> Self {
        Self::first_sound(1, |_| {
            Self::draft(seed ^ u64::from(100 + act), |feature| {
                4 * u32::from(feature == Feature::LowWall)
            })
        })
    }

    /// A bad map falls back to the wave before's, and in the end to a bare floor.
    pub fn first_sound(wave: u32, draft: impl Fn(u32) -> Self) -> Self {
        (1..=wave)
            .rev()
            .map(draft)
            .find(Self::is_sound)
            .unwrap_or_default()
    }

    fn draft(seed: u64, count: impl Fn(Feature) -> u32) -> Self {
        let (mut random, mut layout) = (Random::new(seed), Self::default());
        // With its aisle, this keeps the view from the entrance open.
        let mut free = bare_floor().without(&Cells::rectangle(ivec2(-1, 10), ivec2(2, 6)));
        for feature in Feature::ALL {
            for _ in 0..count(feature) {
                let mut propose = || {
                    if feature == Feature::EnergyPlatform {
                        return Piece::new(feature, -feature.size() / 2, false);
                    }
                    let mut piece = Piece::new(feature, IVec2::ZERO, random.chance(0.5));
                    let room = 2 * (HALF - AISLE) + 1 - piece.size;
                    piece.min =
                        IVec2::from(room.to_array().map(|room| random.below(room as u32) as i32))
                            + AISLE
                            - HALF;
                    piece
                };
                if let Some(piece) = (0..TRIES)
                    .map(|_| propose())
                    .find(|piece| piece.cells(AISLE).without(&free).is_empty())
                {
                    free = free.without(&piece.cells(0));
                    layout.0.push(piece);
                }
            }
        }
        layout
    }

    /// Whether nothing overlaps, and an enemy can walk to all of the floor.
    pub fn is_sound(&self) -> bool {
        let claim = |free: Cells, piece: &Piece| {
            piece
                .cells(0)
                .without(&free)
                .is_empty()
                .then(|| free.without(&piece.cells(0)))
        };
        self.0.iter().try_fold(bare_floor(), claim).is_some()
            && self.open().search(Vec2::Y * HALF as f32, |_| {}).is_empty()
    }

    /// Where enemies can walk.
    pub fn open(&self) -> Cells {
        self.without(|piece| !piece.feature.is_low())
    }

    /// Where there is nothing at all.
    pub fn bare(&self) -> Cells {
        self.without(|_| true)
    }

    fn without(&self, counts: fn(&&Piece) -> bool) -> Cells {
        self.0
            .iter()
            .filter(counts)
            .fold(bare_floor(), |floor, piece| floor.without(&piece.cells(0)))
    }
}
