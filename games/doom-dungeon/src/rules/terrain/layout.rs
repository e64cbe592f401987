//! Generates a wave's pieces of terrain.

use super::dimensions::{PILLARS, ROOM_HALF_SIZE};
use super::grid::CellSet;
use crate::rules::content::{Act, PieceKind};
use crate::rules::geometry::from_xz;
use crate::rules::ruleset::Ruleset;
use arrayvec::ArrayVec;
use shared::sim::Random;
use shared::sim::math::{IVec2, Vec2, Vec3, ivec2};

/// Kept clear round each piece, so that the widest enemy passes.
const AISLE: i32 = 2;
const PLACEMENT_TRIES: u32 = 40;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Piece {
    pub kind: PieceKind,
    pub min: IVec2,
    pub size: IVec2,
}

impl Piece {
    pub fn new(kind: PieceKind, min: IVec2, is_turned: bool) -> Self {
        let size = kind.size();
        Self {
            kind,
            min,
            size: if is_turned {
                ivec2(size.y, size.x)
            } else {
                size
            },
        }
    }

    /// The energy platform is always in the middle of the room.
    fn random(kind: PieceKind, random: &mut Random) -> Self {
        if kind == PieceKind::EnergyPlatform {
            return Self::new(kind, -kind.size() / 2, false);
        }
        let piece = Self::new(kind, IVec2::ZERO, random.chance(0.5));
        let choices = 2 * (ROOM_HALF_SIZE - AISLE) + 1 - piece.size;
        let x = random.below(choices.x as u32) as i32;
        let z = random.below(choices.y as u32) as i32;
        Self {
            min: ivec2(x, z) + AISLE - ROOM_HALF_SIZE,
            ..piece
        }
    }

    pub fn center(&self) -> Vec2 {
        self.min.as_vec2() + self.size.as_vec2() / 2.0
    }

    fn cells(&self, margin: i32) -> CellSet {
        CellSet::rectangle(self.min - margin, self.size + 2 * margin)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layout {
    pub pieces: ArrayVec<Piece, 16>,
}

fn empty_room() -> CellSet {
    PILLARS.into_iter().fold(CellSet::ALL, |floor, min| {
        floor.difference(&CellSet::rectangle(min.into(), IVec2::splat(2)))
    })
}

impl Layout {
    pub fn of_wave(ruleset: &Ruleset, wave: u32, seed: u64) -> Self {
        Self::first_valid(wave, |wave| {
            Self::generate(ruleset.rosters.pieces, seed ^ u64::from(wave), |kind| {
                (ruleset.tables.pieces_in_wave)(kind, wave)
            })
        })
    }

    /// A boss needs space to charge, so its room has only low walls.
    pub fn of_boss(ruleset: &Ruleset, act: Act, seed: u64) -> Self {
        Self::first_valid(1, |_| {
            Self::generate(
                ruleset.rosters.pieces,
                seed ^ u64::from(100 + act.index()),
                |kind| 4 * u32::from(kind == PieceKind::LowWall),
            )
        })
    }

    /// A bad layout falls back to the previous wave's, and in the end to an empty floor.
    pub fn first_valid(wave: u32, generate: impl Fn(u32) -> Self) -> Self {
        (1..=wave)
            .rev()
            .map(generate)
            .find(Self::is_valid)
            .unwrap_or_default()
    }

    fn generate(kinds: &[PieceKind], seed: u64, count: impl Fn(PieceKind) -> u32) -> Self {
        let mut random = Random::new(seed);
        let mut layout = Self::default();
        // With its aisle, this keeps the view from the entrance open.
        let mut free = empty_room().difference(&CellSet::rectangle(ivec2(-1, 10), ivec2(2, 6)));
        for &kind in kinds {
            for _ in 0..count(kind) {
                let fitting = (0..PLACEMENT_TRIES)
                    .map(|_| Piece::random(kind, &mut random))
                    .find(|piece| piece.cells(AISLE).is_subset(&free));
                if let Some(piece) = fitting {
                    free = free.difference(&piece.cells(0));
                    layout.pieces.push(piece);
                }
            }
        }
        layout
    }

    /// Whether nothing overlaps, and an enemy can walk to all of the floor.
    fn is_valid(&self) -> bool {
        let claim = |free: CellSet, piece: &Piece| {
            let cells = piece.cells(0);
            cells.is_subset(&free).then(|| free.difference(&cells))
        };
        let entrance = Vec2::Y * ROOM_HALF_SIZE as f32;
        self.pieces.iter().try_fold(empty_room(), claim).is_some()
            && self.walkable().flood_fill(entrance, |_| {}).is_empty()
    }

    /// Where enemies can walk.
    pub fn walkable(&self) -> CellSet {
        self.floor_without(|piece| !piece.kind.is_low())
    }

    /// Tries one random point, and returns it if it has a metre of bare floor all round it.
    pub fn try_bare_spot(&self, random: &mut Random) -> Option<Vec3> {
        let mut coordinate =
            || random.below(2 * ROOM_HALF_SIZE as u32 - 3) as i32 + 2 - ROOM_HALF_SIZE;
        let corner = ivec2(coordinate(), coordinate());
        let bare = self.floor_without(|_| true);
        [(0, 0), (1, 0), (0, 1), (1, 1)]
            .into_iter()
            .all(|offset| bare.contains(corner - IVec2::from(offset)))
            .then(|| from_xz(corner.as_vec2()))
    }

    fn floor_without(&self, is_obstacle: fn(&&Piece) -> bool) -> CellSet {
        self.pieces
            .iter()
            .filter(is_obstacle)
            .fold(empty_room(), |floor, piece| {
                floor.difference(&piece.cells(0))
            })
    }
}
