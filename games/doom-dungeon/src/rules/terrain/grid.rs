//! The floor as cells of a square metre, and breadth-first searches over them.

use super::dimensions::ROOM_HALF_SIZE;
use shared::sim::math::{IVec2, Vec2, ivec2};

const SIDE: usize = 2 * ROOM_HALF_SIZE as usize;
const UNREACHED: u8 = u8::MAX;

/// A bit set with a row in each word, so that a search spreads over a row at a time.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct CellSet([u32; SIDE]);

/// A cell is named by its minimum corner, in metres.
fn cell_of(point: Vec2) -> IVec2 {
    point.floor().as_ivec2().clamp(
        IVec2::splat(-ROOM_HALF_SIZE),
        IVec2::splat(ROOM_HALF_SIZE - 1),
    )
}

fn column_and_row(cell: IVec2) -> Option<(usize, usize)> {
    let column = (cell.x + ROOM_HALF_SIZE) as usize;
    let row = (cell.y + ROOM_HALF_SIZE) as usize;
    (column < SIDE && row < SIDE).then_some((column, row))
}

impl CellSet {
    pub const ALL: Self = Self([u32::MAX; SIDE]);

    /// As much of a rectangle as is in the room.
    pub fn rectangle(min: IVec2, size: IVec2) -> Self {
        let clamp = |corner: IVec2| {
            (corner + ROOM_HALF_SIZE).clamp(IVec2::ZERO, IVec2::splat(2 * ROOM_HALF_SIZE))
        };
        let from = clamp(min);
        let to = clamp(min + size);
        let mut cells = Self::default();
        cells.0[from.y as usize..to.y as usize].fill(((1_u64 << to.x) - (1 << from.x)) as u32);
        cells
    }

    pub fn contains(&self, cell: IVec2) -> bool {
        column_and_row(cell).is_some_and(|(column, row)| self.0[row] >> column & 1 == 1)
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn is_subset(&self, other: &Self) -> bool {
        self.difference(other).is_empty()
    }

    fn intersection(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|row| self.0[row] & other.0[row]))
    }

    pub fn difference(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|row| self.0[row] & !other.0[row]))
    }

    /// With the four neighbours of each cell.
    fn dilated(&self) -> Self {
        let bits = |row: usize| self.0.get(row).copied().unwrap_or(0);
        Self(std::array::from_fn(|row| {
            bits(row) | bits(row) << 1 | bits(row) >> 1 | bits(row + 1) | bits(row.wrapping_sub(1))
        }))
    }

    /// Spreads from the cells nearest to `start`, and hands each new frontier to `visit`.
    /// Returns the cells that it never reached.
    pub fn flood_fill(&self, start: Vec2, mut visit: impl FnMut(&Self)) -> Self {
        let mut near = Self::rectangle(cell_of(start), IVec2::ONE);
        while near.intersection(self).is_empty() && near != Self::ALL {
            near = near.dilated();
        }
        let mut frontier = near.intersection(self);
        let mut unreached = *self;
        while !frontier.is_empty() {
            visit(&frontier);
            unreached = unreached.difference(&frontier);
            frontier = frontier.dilated().intersection(&unreached);
        }
        unreached
    }
}

/// How many steps each cell is from a goal.
#[derive(Clone)]
pub struct FlowField {
    distances: [[u8; SIDE]; SIDE],
    goal: IVec2,
    walkable: CellSet,
}

impl Default for FlowField {
    fn default() -> Self {
        Self {
            distances: [[UNREACHED; SIDE]; SIDE],
            goal: IVec2::ZERO,
            walkable: CellSet::default(),
        }
    }
}

impl FlowField {
    /// Searches again only if the goal's cell or the terrain has changed.
    pub fn set_goal(&mut self, goal: Vec2, walkable: &CellSet) {
        if self.goal == cell_of(goal) && self.walkable == *walkable {
            return;
        }
        *self = Self {
            goal: cell_of(goal),
            walkable: *walkable,
            ..Self::default()
        };
        let mut distance = 0_u8;
        walkable.flood_fill(goal, |frontier| {
            for (row, mut bits) in self.distances.iter_mut().zip(frontier.0) {
                while bits != 0 {
                    row[bits.trailing_zeros() as usize] = distance;
                    bits &= bits - 1;
                }
            }
            distance = distance.saturating_add(1);
        });
    }

    fn distance(&self, cell: IVec2) -> u8 {
        column_and_row(cell).map_or(UNREACHED, |(column, row)| self.distances[row][column])
    }

    /// The direction to go from a point, which cuts no corner. There is none at the goal.
    pub fn direction(&self, from: Vec2) -> Option<Vec2> {
        const NEIGHBOURS: [(i32, i32); 8] = [
            (0, -1),
            (1, 0),
            (0, 1),
            (-1, 0),
            (1, -1),
            (1, 1),
            (-1, 1),
            (-1, -1),
        ];
        let cell = cell_of(from);
        let is_open = |x, y| self.distance(cell + ivec2(x, y)) != UNREACHED;
        let best = NEIGHBOURS
            .into_iter()
            .filter(|&(x, y)| x * y == 0 || (is_open(x, 0) && is_open(0, y)))
            .map(IVec2::from)
            .min_by_key(|&step| self.distance(cell + step))?;
        // Without a pull to the middle of that cell, a body could push against a corner for ever.
        let middle = (cell + best).as_vec2() + 0.5;
        (best.as_vec2() + middle - from)
            .try_normalize()
            .filter(|_| self.distance(cell + best) < self.distance(cell))
    }
}
