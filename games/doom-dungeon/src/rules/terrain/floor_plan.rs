//! Reads a plan's map: its walls, the height of its ground, and what stands on it.

use super::collider::{Collider, ColliderKind, UNDERGROUND};
use super::dimensions::{ROOM_HALF_SIZE, STEP_HEIGHT, TERRACE_HEIGHT, TILE};
use super::grid::{CellSet, DIRECTIONS, Walkable};
use crate::rules::content::plans::{MAP_SIDE, Map, Plan};
use crate::rules::geometry::from_xz;
use shared::sim::math::{IVec2, Vec2, Vec3, ivec2, lerp};

const SIDE: i32 = MAP_SIDE as i32;
/// A straight walk is checked at this interval, and as far to each side.
const PROBE: f32 = 0.5;
/// More than any stairs rise from one probe to the next.
const LEDGE_RISE: f32 = 0.3;
/// A walker that is this near to its goal, and not level with it, would stop out of reach.
const BRINK_DISTANCE: f32 = 3.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Ground {
    Wall,
    Level(u8),
    Stairs { uphill: IVec2 },
}

#[derive(Clone, Copy, PartialEq)]
pub enum Feature {
    Pillar,
    /// One that is late waits for the boss's rage.
    Trap {
        is_late: bool,
    },
    Pad {
        is_late: bool,
    },
}

/// A tile is named by its column and row.
#[derive(Clone, Copy)]
pub struct FloorPlan(&'static Map);

impl FloorPlan {
    pub fn of(plan: Plan) -> Option<Self> {
        plan.map().map(Self)
    }

    pub fn tiles() -> impl Iterator<Item = IVec2> {
        (0..SIDE * SIDE).map(|index| ivec2(index % SIDE, index / SIDE))
    }

    /// The nearest, for a point outside the room.
    pub fn tile_at(point: Vec2) -> IVec2 {
        let tile = ((point + ROOM_HALF_SIZE as f32) / TILE as f32).as_ivec2();
        tile.clamp(IVec2::ZERO, IVec2::splat(SIDE - 1))
    }

    pub fn center(tile: IVec2) -> Vec2 {
        (Self::corner(tile) + TILE / 2).as_vec2()
    }

    fn corner(tile: IVec2) -> IVec2 {
        tile * TILE - ROOM_HALF_SIZE
    }

    fn letter(self, tile: IVec2, which: usize) -> u8 {
        let is_inside = tile.min_element() >= 0 && tile.max_element() < SIDE;
        match is_inside {
            true => self.0[tile.y as usize][2 * tile.x as usize + which],
            false => b'#',
        }
    }

    pub fn ground(self, tile: IVec2) -> Ground {
        let stairs = |uphill| Ground::Stairs { uphill };
        match self.letter(tile, 0) {
            b'.' => Ground::Level(0),
            digit @ b'1'..=b'9' => Ground::Level(digit - b'0'),
            b'^' => stairs(IVec2::NEG_Y),
            b'v' => stairs(IVec2::Y),
            b'<' => stairs(IVec2::NEG_X),
            b'>' => stairs(IVec2::X),
            _ => Ground::Wall,
        }
    }

    pub fn feature(self, tile: IVec2) -> Option<Feature> {
        Some(match self.letter(tile, 1) {
            b'O' => Feature::Pillar,
            b'*' => Feature::Trap { is_late: false },
            b'!' => Feature::Trap { is_late: true },
            b'J' => Feature::Pad { is_late: false },
            b'j' => Feature::Pad { is_late: true },
            _ => return None,
        })
    }

    /// Each with the middle of its tile's ground.
    pub fn features(self) -> impl Iterator<Item = (Feature, Vec3)> {
        Self::tiles().filter_map(move |tile| {
            let center = Self::center(tile);
            let feature = self.feature(tile)?;
            Some((feature, from_xz(center).with_y(self.height(center))))
        })
    }

    /// A corridor is level with its door.
    pub fn height(self, point: Vec2) -> f32 {
        self.height_on(Self::tile_at(point), point)
    }

    /// Of a tile's ground, carried on to a point that need not be on it. Stairs are a smooth slope.
    pub fn height_on(self, tile: IVec2, point: Vec2) -> f32 {
        let level_of = |tile| match self.ground(tile) {
            Ground::Level(level) => f32::from(level) * TERRACE_HEIGHT,
            Ground::Wall | Ground::Stairs { .. } => 0.0,
        };
        let stairs @ Ground::Stairs { uphill } = self.ground(tile) else {
            return level_of(tile);
        };
        let [foot, head] = [-uphill, uphill].map(|step| {
            let mut end = tile;
            while self.ground(end) == stairs {
                end += step;
            }
            end
        });
        let length = ((head - foot).dot(uphill) - 1) * TILE;
        let along = (point - Self::center(foot)).dot(uphill.as_vec2()) - TILE as f32 / 2.0;
        lerp(level_of(foot), level_of(head), along / length as f32)
    }

    /// Whether a straight walk neither meets a ledge nor skirts one, from which it could slip.
    pub(super) fn is_smooth(self, from: Vec2, to: Vec2) -> bool {
        let distance = from.distance(to);
        let mut last = self.height(from);
        if distance < BRINK_DISTANCE && (last - self.height(to)).abs() > 2.0 * LEDGE_RISE {
            return false;
        }
        let aside = (to - from).normalize_or_zero().perp() * PROBE;
        let probes = (distance / PROBE) as u32 + 1;
        (1..=probes).all(|probe| {
            let point = from.lerp(to, probe as f32 / probes as f32);
            let height = self.height(point);
            let is_level = |side: Vec2| {
                self.ground(Self::tile_at(side)) == Ground::Wall
                    || (self.height(side) - height).abs() <= LEDGE_RISE
            };
            let has_arrived = probe + 3 > probes;
            height - std::mem::replace(&mut last, height) <= LEDGE_RISE
                && (has_arrived || (is_level(point + aside) && is_level(point - aside)))
        })
    }

    /// The cells of the tiles that pass a test.
    pub fn cells(self, test: impl Fn(Ground, Option<Feature>) -> bool) -> CellSet {
        Self::tiles()
            .filter(|&tile| test(self.ground(tile), self.feature(tile)))
            .fold(CellSet::default(), |cells, tile| {
                cells.union(&CellSet::rectangle(Self::corner(tile), IVec2::splat(TILE)))
            })
    }

    pub(super) fn walkable(self) -> Walkable {
        let cells = self
            .cells(|ground, feature| ground != Ground::Wall && feature != Some(Feature::Pillar));
        let ledges = DIRECTIONS.map(|step| {
            CellSet::from_fn(|cell| {
                let middle = cell.as_vec2() + 0.5;
                let edge = middle + step.as_vec2() / 2.0;
                let [here, there] = [middle, middle + step.as_vec2()]
                    .map(|point| self.height_on(Self::tile_at(point), edge));
                there - here > STEP_HEIGHT
            })
        });
        Walkable { cells, ledges }
    }

    /// Its walls, terraces and stairs as a few large boxes, and its pillars.
    pub(super) fn colliders(self, mut add: impl FnMut(Collider)) {
        let mut covered = CellSet::default();
        for first in Self::tiles() {
            if self.feature(first) == Some(Feature::Pillar) {
                add(Collider::wall(
                    Self::center(first),
                    Vec2::splat(TILE as f32),
                ));
            }
            let ground = self.ground(first);
            let joins = |tile: IVec2| {
                tile.max_element() < SIDE
                    && self.ground(tile) == ground
                    && !covered.contains(Self::corner(tile))
            };
            if ground == Ground::Level(0) || !joins(first) {
                continue;
            }
            let mut tiles = IVec2::ONE;
            while joins(first + ivec2(tiles.x, 0)) {
                tiles.x += 1;
            }
            while (0..tiles.x).all(|x| joins(first + ivec2(x, tiles.y))) {
                tiles.y += 1;
            }
            covered = covered.union(&CellSet::rectangle(Self::corner(first), tiles * TILE));
            let size = (tiles * TILE).as_vec2();
            let center = Self::corner(first).as_vec2() + size / 2.0;
            add(match ground {
                Ground::Wall => Collider::wall(center, size),
                Ground::Level(_) | Ground::Stairs { .. } => {
                    let middle = self.height_on(first, center);
                    let rise = |axis| self.height_on(first, center + axis) - middle;
                    let slope = Vec2::new(rise(Vec2::X), rise(Vec2::Y));
                    let top = middle + slope.abs().dot(size) / 2.0;
                    Collider {
                        slope,
                        ..Collider::new(ColliderKind::Ground, center, size, UNDERGROUND..top)
                    }
                }
            });
        }
    }
}
