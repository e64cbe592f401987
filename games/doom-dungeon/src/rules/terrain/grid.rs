//! The floor as cells of a square metre, and breadth-first searches over them.

use super::dimensions::ROOM_HALF_SIZE;
use shared::sim::math::{IVec2, Vec2, ivec2};

const SIDE: usize = 2 * ROOM_HALF_SIZE as usize;
const UNREACHED: u8 = u8::MAX;
pub const DIRECTIONS: [IVec2; 4] = [IVec2::NEG_Y, IVec2::X, IVec2::Y, IVec2::NEG_X];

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

    pub fn from_fn(test: impl Fn(IVec2) -> bool) -> Self {
        Self(std::array::from_fn(|row| {
            (0..SIDE as i32).fold(0, |bits, column| {
                bits | u32::from(test(ivec2(column, row as i32) - ROOM_HALF_SIZE)) << column
            })
        }))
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

    pub fn union(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|row| self.0[row] | other.0[row]))
    }

    /// The cells from which that step, along one axis, leads into it.
    fn before(&self, step: IVec2) -> Self {
        Self(std::array::from_fn(|row| {
            let bits = self.0.get(row.wrapping_add_signed(step.y as isize));
            let bits = bits.copied().unwrap_or(0);
            bits >> step.x.max(0) << (-step.x).max(0)
        }))
    }
}

/// Where one can walk.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Walkable {
    pub cells: CellSet,
    /// For each of the [`DIRECTIONS`], the cells where a ledge rises that way. It can be dropped
    /// from, but not climbed.
    pub ledges: [CellSet; 4],
}

impl Walkable {
    pub fn flat(cells: CellSet) -> Self {
        Self {
            cells,
            ..Self::default()
        }
    }

    pub fn contains(&self, cell: IVec2) -> bool {
        self.cells.contains(cell)
    }

    /// The cells that are a step from those.
    fn leading_to(&self, cells: &CellSet) -> CellSet {
        let steps = DIRECTIONS.into_iter().zip(&self.ledges);
        steps.fold(CellSet::default(), |found, (step, ledges)| {
            found.union(&cells.before(step).difference(ledges))
        })
    }

    fn has_ledge(&self, cell: IVec2, step: IVec2) -> bool {
        let mut steps = DIRECTIONS.into_iter().zip(&self.ledges);
        steps.any(|(direction, ledges)| direction == step && ledges.contains(cell))
    }

    /// Spreads back from the cells nearest to `goal`, and hands each new frontier to `visit`.
    /// Returns the cells from which there is no way there.
    pub fn flood_fill(&self, goal: Vec2, mut visit: impl FnMut(&CellSet)) -> CellSet {
        let mut near = CellSet::rectangle(cell_of(goal), IVec2::ONE);
        for _ in 0..2 * SIDE {
            if !near.intersection(&self.cells).is_empty() {
                break;
            }
            near = near.union(&self.leading_to(&near));
        }
        let mut frontier = near.intersection(&self.cells);
        let mut unreached = self.cells;
        while !frontier.is_empty() {
            visit(&frontier);
            unreached = unreached.difference(&frontier);
            frontier = self.leading_to(&frontier).intersection(&unreached);
        }
        unreached
    }
}

/// How many steps each cell is from a goal.
#[derive(Clone)]
pub struct FlowField {
    distances: [[u8; SIDE]; SIDE],
    goal: IVec2,
    walkable: Walkable,
}

impl Default for FlowField {
    fn default() -> Self {
        Self {
            distances: [[UNREACHED; SIDE]; SIDE],
            goal: IVec2::ZERO,
            walkable: Walkable::default(),
        }
    }
}

impl FlowField {
    /// Searches again only if the goal's cell or the terrain has changed.
    pub fn set_goal(&mut self, goal: Vec2, walkable: &Walkable) {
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
        let is_level = |first: IVec2, second: IVec2| {
            !self.walkable.has_ledge(cell, first) && !self.walkable.has_ledge(cell + first, second)
        };
        let best = NEIGHBOURS
            .into_iter()
            .filter(|&(x, y)| x * y == 0 || (is_open(x, 0) && is_open(0, y)))
            .filter(|&(x, y)| {
                is_level(ivec2(x, 0), ivec2(0, y)) && is_level(ivec2(0, y), ivec2(x, 0))
            })
            .map(IVec2::from)
            .min_by_key(|&step| self.distance(cell + step))?;
        // Without a pull to the middle of that cell, a body could push against a corner for ever.
        let middle = (cell + best).as_vec2() + 0.5;
        (best.as_vec2() + middle - from)
            .try_normalize()
            .filter(|_| self.distance(cell + best) < self.distance(cell))
    }
}
