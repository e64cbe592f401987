//! Generates a wave's pieces of terrain.

use super::dimensions::{PILLARS, ROOM_HALF_SIZE};
use super::floor_plan::{FloorPlan, Ground};
use super::grid::{CellSet, Walkable};
use crate::rules::content::plans::Placement;
use crate::rules::content::{Act, PieceKind, pieces};
use crate::rules::ruleset::Ruleset;
use arrayvec::ArrayVec;
use shared::sim::Random;
use shared::sim::math::{IVec2, Vec2, ivec2};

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

pub(super) fn empty_room() -> CellSet {
    PILLARS.into_iter().fold(CellSet::ALL, |floor, min| {
        floor.difference(&CellSet::rectangle(min.into(), IVec2::splat(2)))
    })
}

fn claim(floors: &mut [CellSet], cells: CellSet) {
    for floor in floors {
        *floor = floor.difference(&cells);
    }
}

impl Layout {
    pub fn of_wave(ruleset: &Ruleset, wave: u32, seed: u64) -> Self {
        Self::first_valid(wave, |wave| {
            Self::generate(
                ruleset.rosters.pieces,
                &mut [empty_room()],
                seed ^ u64::from(wave),
                |kind| (ruleset.tables.pieces_in_wave)(kind, wave),
            )
        })
    }

    /// A boss needs space to charge, so its room has only low walls.
    pub fn of_boss(ruleset: &Ruleset, act: Act, seed: u64) -> Self {
        Self::first_valid(1, |_| {
            Self::generate(
                ruleset.rosters.pieces,
                &mut [empty_room()],
                seed ^ u64::from(100 + act.index()),
                |kind| 4 * u32::from(kind == PieceKind::LowWall),
            )
        })
    }

    /// Each piece has an aisle of level ground all round it, so none can cut the floor in two.
    pub fn of_wave_in(floor_plan: FloorPlan, ruleset: &Ruleset, wave: u32, seed: u64) -> Self {
        let mut levels = [0, 1, 2].map(|level| {
            floor_plan.cells(|ground, feature| ground == Ground::Level(level) && feature.is_none())
        });
        let count = |kind| match kind {
            // It overloads only at the height that it has on the lowest floor.
            PieceKind::EnergyPlatform if floor_plan.height(Vec2::ZERO) > 0.0 => 0,
            _ => (ruleset.tables.pieces_in_wave)(kind, wave).min(pieces::most_in_plan(kind)),
        };
        // The entrance looks down the middle of the room, over bare floor and then over low pieces.
        claim(&mut levels, CellSet::rectangle(ivec2(-1, 7), ivec2(2, 9)));
        let mut layout = Self::generate(
            ruleset.rosters.pieces,
            &mut levels,
            seed ^ u64::from(wave),
            count,
        );
        layout.pieces.retain(|piece| {
            let center = piece.center();
            piece.kind != PieceKind::Bridge || (center.x.abs() > 6.0 && center.y < 8.0)
        });
        layout
    }

    pub fn placed(placements: &[Placement]) -> Self {
        let piece = |&(kind, [x, z], is_turned): &Placement| {
            Piece::new(kind, ivec2(x.into(), z.into()), is_turned)
        };
        Self {
            pieces: placements.iter().map(piece).collect(),
        }
    }

    /// A bad layout falls back to the previous wave's, and in the end to an empty floor.
    pub fn first_valid(wave: u32, generate: impl Fn(u32) -> Self) -> Self {
        (1..=wave)
            .rev()
            .map(generate)
            .find(Self::is_valid)
            .unwrap_or_default()
    }

    /// Each piece and its aisle go within one of the `floors`.
    fn generate(
        kinds: &[PieceKind],
        floors: &mut [CellSet],
        seed: u64,
        count: impl Fn(PieceKind) -> u32,
    ) -> Self {
        let mut random = Random::new(seed);
        let mut layout = Self::default();
        // With its aisle, this keeps the view from the entrance open.
        claim(floors, CellSet::rectangle(ivec2(-1, 10), ivec2(2, 6)));
        for &kind in kinds {
            for _ in 0..count(kind) {
                let fitting = (0..PLACEMENT_TRIES)
                    .map(|_| Piece::random(kind, &mut random))
                    .find(|piece| floors.iter().any(|free| piece.cells(AISLE).is_subset(free)));
                if let Some(piece) = fitting {
                    claim(floors, piece.cells(0));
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
            && Walkable::flat(self.walkable(empty_room()))
                .flood_fill(entrance, |_| {})
                .is_empty()
    }

    /// What enemies can walk on, of a floor.
    pub fn walkable(&self, floor: CellSet) -> CellSet {
        self.floor_without(floor, |piece| !piece.kind.is_low())
    }

    /// What no piece stands on, of a floor.
    pub fn bare(&self, floor: CellSet) -> CellSet {
        self.floor_without(floor, |_| true)
    }

    fn floor_without(&self, floor: CellSet, is_obstacle: fn(&&Piece) -> bool) -> CellSet {
        self.pieces
            .iter()
            .filter(is_obstacle)
            .fold(floor, |floor, piece| floor.difference(&piece.cells(0)))
    }
}
