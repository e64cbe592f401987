//! The tile grid, and collision between it and boxes.
//!
//! A box is given by its `size` and its `feet`, which are the middle of its bottom edge. The rules
//! call the small functions here many times a tick from another crate, hence `#[inline]`.

use crate::tile::Tile;
use glam::{IVec2, Vec2, ivec2, vec2};
use std::ops::RangeInclusive;

/// A tile's side, in pixels.
pub const TILE: f32 = 16.0;
/// A box that reaches no further than this into a cell only touches it.
const EPSILON: f32 = 0.01;

/// A level's tiles. All that lies outside it is air.
#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    /// Its width and height, in cells.
    pub size: IVec2,
    /// Row by row, from the bottom.
    pub tiles: Vec<Tile>,
}

/// Where the hero can be: he is held by its sides and its top, and falls out of its bottom.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    /// The bottom left corner.
    pub min: Vec2,
    /// The top right corner.
    pub max: Vec2,
}

/// What stopped a [`sweep`].
#[derive(Clone, Copy)]
pub struct Hit {
    /// The column or row that is blocked.
    pub line: i32,
    /// The signed distance to it.
    pub distance: f32,
}

impl Bounds {
    /// From the bottom left cell to the top right one.
    pub fn of_cells(first: IVec2, last: IVec2) -> Self {
        Self {
            min: first.as_vec2() * TILE,
            max: (last + 1).as_vec2() * TILE,
        }
    }

    /// The top and right edges count as outside.
    #[inline]
    pub fn contains(&self, point: Vec2) -> bool {
        point.cmpge(self.min).all() && point.cmplt(self.max).all()
    }

    /// Whether a box is between the left and right edges.
    #[inline]
    pub fn spans(&self, feet: Vec2, size: Vec2) -> bool {
        feet.x - size.x / 2.0 >= self.min.x && feet.x + size.x / 2.0 <= self.max.x
    }
}

/// The cell that a point is in.
#[inline]
pub fn cell_at(point: Vec2) -> IVec2 {
    (point / TILE).floor().as_ivec2()
}

/// The middle of a cell's bottom edge.
#[inline]
pub fn cell_bottom(cell: IVec2) -> Vec2 {
    cell.as_vec2() * TILE + vec2(TILE / 2.0, 0.0)
}

/// The middle of a cell.
#[inline]
pub fn cell_center(cell: IVec2) -> Vec2 {
    (cell.as_vec2() + 0.5) * TILE
}

#[inline]
fn first_line(low: f32) -> i32 {
    ((low + EPSILON) / TILE).floor() as i32
}

#[inline]
fn last_line(high: f32) -> i32 {
    ((high - EPSILON) / TILE).floor() as i32
}

/// The columns that a box covers.
#[inline]
pub fn columns(feet: Vec2, size: Vec2) -> RangeInclusive<i32> {
    first_line(feet.x - size.x / 2.0)..=last_line(feet.x + size.x / 2.0)
}

#[inline]
fn rows(feet: Vec2, size: Vec2) -> RangeInclusive<i32> {
    first_line(feet.y)..=last_line(feet.y + size.y)
}

/// The cells that a box covers.
#[inline]
pub fn cells(feet: Vec2, size: Vec2) -> impl Iterator<Item = IVec2> {
    columns(feet, size).flat_map(move |x| rows(feet, size).map(move |y| ivec2(x, y)))
}

/// Moves the span `low..high` along its axis. It tests every line of cells on the way, so nothing
/// is fast enough to pass through a wall.
pub fn sweep(low: f32, high: f32, delta: f32, is_blocked: impl Fn(i32) -> bool) -> Option<Hit> {
    if delta > 0.0 {
        let line =
            (last_line(high) + 1..=last_line(high + delta)).find(|&line| is_blocked(line))?;
        let distance = line as f32 * TILE - high;
        Some(Hit { line, distance })
    } else {
        let line = (first_line(low + delta)..first_line(low)).rfind(|&line| is_blocked(line))?;
        let distance = (line + 1) as f32 * TILE - low;
        Some(Hit { line, distance })
    }
}

impl Grid {
    #[inline]
    fn index(&self, cell: IVec2) -> Option<usize> {
        let inside = (0..self.size.x).contains(&cell.x) && (0..self.size.y).contains(&cell.y);
        inside.then(|| (cell.y * self.size.x + cell.x) as usize)
    }

    /// The tile in a cell.
    #[inline]
    pub fn get(&self, cell: IVec2) -> Tile {
        self.index(cell)
            .map_or(Tile::Air, |index| self.tiles[index])
    }

    /// Does nothing outside the grid.
    pub fn set(&mut self, cell: IVec2, tile: Tile) {
        if let Some(index) = self.index(cell) {
            self.tiles[index] = tile;
        }
    }

    /// Every cell that is not air, column by column.
    pub fn filled(&self) -> impl Iterator<Item = (IVec2, Tile)> {
        let all = (0..self.size.x).flat_map(|x| (0..self.size.y).map(move |y| ivec2(x, y)));
        all.map(|cell| (cell, self.get(cell)))
            .filter(|&(_, tile)| tile != Tile::Air)
    }

    /// Whether a box overlaps nothing solid.
    pub fn fits(&self, feet: Vec2, size: Vec2) -> bool {
        cells(feet, size).all(|cell| !self.get(cell).is_solid())
    }

    /// The cell in which something that is dropped from `cell` comes to rest. `None` over a pit.
    pub fn landing(&self, cell: IVec2) -> Option<IVec2> {
        let floor =
            (0..cell.y.min(self.size.y)).rfind(|&y| self.get(ivec2(cell.x, y)).is_solid())?;
        Some(ivec2(cell.x, floor + 1))
    }

    /// Whether there is nothing solid under a point, however far down.
    pub fn is_over_pit(&self, point: Vec2) -> bool {
        self.landing(cell_at(point)).is_none()
    }

    /// Pipe tiles pair up from the left. Gives the pair's first column and its width, 1 or 2.
    pub fn pipe_span(&self, cell: IVec2) -> (i32, i32) {
        let is_pipe = |x| self.get(ivec2(x, cell.y)) == Tile::Pipe;
        let before = (0..cell.x).rev().take_while(|&x| is_pipe(x)).count() as i32;
        let left = cell.x - before % 2;
        (left, 1 + i32::from(is_pipe(left + 1)))
    }

    /// Moves a box sideways. Returns whether a wall stopped it.
    pub fn move_x(&self, feet: &mut Vec2, size: Vec2, dx: f32) -> bool {
        let is_blocked = |x| rows(*feet, size).any(|y| self.get(ivec2(x, y)).is_solid());
        let hit = sweep(feet.x - size.x / 2.0, feet.x + size.x / 2.0, dx, is_blocked);
        feet.x += hit.map_or(dx, |hit| hit.distance);
        hit.is_some()
    }

    /// Moves a box up or down. Returns whether a ceiling or a floor stopped it.
    pub fn move_y(&self, feet: &mut Vec2, size: Vec2, dy: f32) -> bool {
        let is_blocked = |y| columns(*feet, size).any(|x| self.get(ivec2(x, y)).is_solid());
        let hit = sweep(feet.y, feet.y + size.y, dy, is_blocked);
        feet.y += hit.map_or(dy, |hit| hit.distance);
        hit.is_some()
    }
}
