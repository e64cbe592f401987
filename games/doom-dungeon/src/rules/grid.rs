//! The floor as cells of a square metre, and searches over them.

use super::HALF;
use shared::sim::math::{IVec2, Vec2, ivec2};

const SIDE: usize = 2 * HALF as usize;
const UNREACHED: u8 = u8::MAX;

/// A set of cells, with a row in each word, so that a search spreads over a row at a time.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Cells([u32; SIDE]);

/// Its corner, which is in metres too.
fn cell_of(point: Vec2) -> IVec2 {
    point
        .floor()
        .as_ivec2()
        .clamp(IVec2::splat(-HALF), IVec2::splat(HALF - 1))
}

fn index(cell: IVec2) -> Option<(usize, usize)> {
    let (column, row) = ((cell.x + HALF) as usize, (cell.y + HALF) as usize);
    (column < SIDE && row < SIDE).then_some((column, row))
}

impl Cells {
    pub const ALL: Self = Self([u32::MAX; SIDE]);

    /// As much of a rectangle as is in the room.
    pub fn rectangle(min: IVec2, size: IVec2) -> Self {
        let within = |corner: IVec2| (corner + HALF).clamp(IVec2::ZERO, IVec2::splat(2 * HALF));
        let (from, to) = (within(min), within(min + size));
        let mut cells = Self::default();
        cells.0[from.y as usize..to.y as usize].fill(((1_u64 << to.x) - (1 << from.x)) as u32);
        cells
    }

    pub fn has(&self, cell: IVec2) -> bool {
        index(cell).is_some_and(|(column, row)| self.0[row] >> column & 1 == 1)
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn within(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|row| self.0[row] & other.0[row]))
    }

    pub fn without(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|row| self.0[row] & !other.0[row]))
    }

    /// With the four neighbours of each.
    fn grown(&self) -> Self {
        let at = |row: usize| self.0.get(row).copied().unwrap_or(0);
        Self(std::array::from_fn(|row| {
            at(row) | at(row) << 1 | at(row) >> 1 | at(row + 1) | at(row.wrapping_sub(1))
        }))
    }

    /// Goes out from the cells nearest to `start`, and hands each ring of new ones to `visit`.
    /// Returns those that it never reached.
    pub fn search(&self, start: Vec2, mut visit: impl FnMut(&Self)) -> Self {
        let mut near = Self::rectangle(cell_of(start), IVec2::ONE);
        while near.within(self).is_empty() && near != Self::ALL {
            near = near.grown();
        }
        let (mut ring, mut left) = (near.within(self), *self);
        while !ring.is_empty() {
            visit(&ring);
            left = left.without(&ring);
            ring = ring.grown().within(&left);
        }
        left
    }
}

/// How many steps each cell is from a goal.
#[derive(Clone)]
pub struct Flow {
    steps: [[u8; SIDE]; SIDE],
    made_for: (IVec2, Cells),
}

impl Default for Flow {
    fn default() -> Self {
        Self {
            steps: [[UNREACHED; SIDE]; SIDE],
            made_for: Default::default(),
        }
    }
}

impl Flow {
    pub fn lead_to(&mut self, goal: Vec2, open: &Cells) {
        if self.made_for == (cell_of(goal), *open) {
            return;
        }
        *self = Self {
            made_for: (cell_of(goal), *open),
            ..Self::default()
        };
        let mut count = 0_u8;
        open.search(goal, |ring| {
            for (row, mut bits) in self.steps.iter_mut().zip(ring.0) {
                while bits != 0 {
                    row[bits.trailing_zeros() as usize] = count;
                    bits &= bits - 1;
                }
            }
            count = count.saturating_add(1);
        });
    }

    fn steps(&self, cell: IVec2) -> u8 {
        index(cell).map_or(UNREACHED, |(column, row)| self.steps[row][column])
    }

    /// The way to go from a point, which cuts no corner. There is none at the goal.
    pub fn way(&self, from: Vec2) -> Option<Vec2> {
        const AROUND: [(i32, i32); 8] = [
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
        let is_open = |x, y| self.steps(cell + ivec2(x, y)) != UNREACHED;
        let moves = AROUND
            .into_iter()
            .filter(|&(x, y)| x * y == 0 || (is_open(x, 0) && is_open(0, y)));
        let best = moves
            .map(IVec2::from)
            .min_by_key(|&step| self.steps(cell + step))?;
        // It leans towards the middle of that cell, or it could stand square against a corner for ever.
        let middle = (cell + best).as_vec2() + 0.5;
        (best.as_vec2() + middle - from)
            .try_normalize()
            .filter(|_| self.steps(cell + best) < self.steps(cell))
    }
}
