//! How far each cell is from a target, by way of the air and of all that can be broken or opened.

use dorayaki_level::{Grid, TILE, Tile, cell_at, cell_bottom};
use shared::sim::math::{IVec2, Vec2, ivec2, vec2};
use std::collections::VecDeque;

/// Height counts for half, so that a jump does not look like a detour.
pub const WEIGHTS: Vec2 = vec2(1.0, 0.5);
/// In the field's units, which are half a tile.
const STEPS: [(IVec2, u16); 4] = [
    (IVec2::X, 2),
    (IVec2::NEG_X, 2),
    (IVec2::Y, 1),
    (IVec2::NEG_Y, 1),
];
/// Rows of sky over the grid.
const SKY: i32 = 4;

pub struct Field {
    size: IVec2,
    distances: Vec<u16>,
}

impl Field {
    pub fn towards(target: IVec2, grid: &Grid) -> Self {
        let size = grid.size + ivec2(0, SKY);
        let mut field = Self {
            size,
            distances: vec![u16::MAX; (size.x * size.y) as usize],
        };
        let mut open = VecDeque::from([(target, 0)]);
        while let Some((cell, distance)) = open.pop_front() {
            let tile = grid.get(cell);
            let gives_way = matches!(tile, Tile::Brick | Tile::Gate | Tile::Biscuit);
            if let Some(index) = field.index(cell)
                && distance < field.distances[index]
                && (!tile.is_solid() || gives_way || cell == target)
            {
                field.distances[index] = distance;
                open.extend(STEPS.map(|(step, cost)| (cell + step, distance.saturating_add(cost))));
            }
        }
        field
    }

    fn index(&self, cell: IVec2) -> Option<usize> {
        let is_inside = cell.cmpge(IVec2::ZERO).all() && cell.cmplt(self.size).all();
        is_inside.then(|| (cell.y * self.size.x + cell.x) as usize)
    }

    /// In pixels.
    pub fn distance(&self, feet: Vec2) -> f32 {
        let own = cell_at(feet + Vec2::Y).clamp(IVec2::ZERO, self.size - 1);
        let by_way_of = |cell| {
            let rest = self
                .index(cell)
                .map_or(u16::MAX, |index| self.distances[index]);
            f32::from(rest) * TILE / 2.0 + (cell_bottom(cell) - feet).abs().dot(WEIGHTS)
        };
        let neighbours = STEPS.iter().map(|&(step, _)| by_way_of(own + step));
        neighbours.fold(by_way_of(own), f32::min)
    }
}
