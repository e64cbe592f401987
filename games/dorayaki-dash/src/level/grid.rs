//! The tiles, and boxes that move among them. `y` points up.

use shared::sim::math::{IVec2, Vec2, ivec2, vec2};
use std::ops::RangeInclusive;

/// A tile's side, in pixels.
pub const TILE: f32 = 16.0;
/// A box that reaches no further than this into a cell only touches it.
const TOUCH: f32 = 0.01;

/// The discriminants are stored in replays.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tile {
    Air = 0,
    Ground = 1,
    Hard = 2,
    Pipe = 3,
    Brick = 4,
    /// Looks like a brick, and holds many dorayaki.
    RichBrick = 5,
    Question = 6,
    /// Looks like a question block, and holds an item.
    Supply = 7,
    Hidden = 8,
    /// A hidden block with a bonus.
    SkyHidden = 9,
    Dorayaki = 10,
    /// A block that has been opened.
    Spent = 11,
}

impl Tile {
    /// In the order of their discriminants.
    pub const ALL: [Self; 12] = [
        Self::Air,
        Self::Ground,
        Self::Hard,
        Self::Pipe,
        Self::Brick,
        Self::RichBrick,
        Self::Question,
        Self::Supply,
        Self::Hidden,
        Self::SkyHidden,
        Self::Dorayaki,
        Self::Spent,
    ];

    pub fn is_solid(self) -> bool {
        !matches!(
            self,
            Self::Air | Self::Hidden | Self::SkyHidden | Self::Dorayaki
        )
    }

    pub fn is_hidden(self) -> bool {
        matches!(self, Self::Hidden | Self::SkyHidden)
    }
}

/// All that lies outside it is air.
#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    pub size: IVec2,
    /// Row by row, from the bottom.
    pub tiles: Vec<Tile>,
}

pub fn cell_of(point: Vec2) -> IVec2 {
    (point / TILE).floor().as_ivec2()
}

/// The middle of a cell's bottom edge.
pub fn foot_of(cell: IVec2) -> Vec2 {
    cell.as_vec2() * TILE + vec2(TILE / 2.0, 0.0)
}

pub fn middle_of(cell: IVec2) -> Vec2 {
    (cell.as_vec2() + 0.5) * TILE
}

fn first_index(low: f32) -> i32 {
    ((low + TOUCH) / TILE).floor() as i32
}

fn last_index(high: f32) -> i32 {
    ((high - TOUCH) / TILE).floor() as i32
}

/// The columns that a box covers. Here and below, `feet` is the middle of its bottom edge.
pub fn columns(feet: Vec2, size: Vec2) -> RangeInclusive<i32> {
    first_index(feet.x - size.x / 2.0)..=last_index(feet.x + size.x / 2.0)
}

fn rows(feet: Vec2, size: Vec2) -> RangeInclusive<i32> {
    first_index(feet.y)..=last_index(feet.y + size.y)
}

pub fn cells(feet: Vec2, size: Vec2) -> impl Iterator<Item = IVec2> {
    columns(feet, size).flat_map(move |x| rows(feet, size).map(move |y| ivec2(x, y)))
}

/// Moves the span `low..high` along its axis, through every line of cells on the way. Returns the
/// first line that is `blocked` and the distance to it.
pub fn sweep(low: f32, high: f32, by: f32, blocked: impl Fn(i32) -> bool) -> Option<(i32, f32)> {
    if by > 0.0 {
        let line = (last_index(high) + 1..=last_index(high + by)).find(|&line| blocked(line))?;
        Some((line, line as f32 * TILE - high))
    } else {
        let line = (first_index(low + by)..first_index(low)).rfind(|&line| blocked(line))?;
        Some((line, (line + 1) as f32 * TILE - low))
    }
}

impl Grid {
    fn index(&self, cell: IVec2) -> Option<usize> {
        let inside = (0..self.size.x).contains(&cell.x) && (0..self.size.y).contains(&cell.y);
        inside.then(|| (cell.y * self.size.x + cell.x) as usize)
    }

    pub fn get(&self, cell: IVec2) -> Tile {
        self.index(cell)
            .map_or(Tile::Air, |index| self.tiles[index])
    }

    pub fn set(&mut self, cell: IVec2, tile: Tile) {
        if let Some(index) = self.index(cell) {
            self.tiles[index] = tile;
        }
    }

    /// Every cell that is not air, column by column.
    pub fn filled(&self) -> impl Iterator<Item = (IVec2, Tile)> {
        let all = (0..self.size.x).flat_map(|x| (0..self.size.y).map(move |y| ivec2(x, y)));
        all.map(|cell| (cell, self.get(cell)))
            .filter(|pair| pair.1 != Tile::Air)
    }

    pub fn has_room(&self, feet: Vec2, size: Vec2) -> bool {
        cells(feet, size).all(|cell| !self.get(cell).is_solid())
    }

    /// The cell in which something that is dropped from `cell` comes to rest.
    pub fn landing(&self, cell: IVec2) -> Option<IVec2> {
        let floor =
            (0..cell.y.min(self.size.y)).rfind(|&y| self.get(ivec2(cell.x, y)).is_solid())?;
        Some(ivec2(cell.x, floor + 1))
    }

    /// Pipe tiles pair up from the left. Gives the pair's first column and its width, 1 or 2.
    pub fn pipe_span(&self, cell: IVec2) -> (i32, i32) {
        let is_pipe = |x| self.get(ivec2(x, cell.y)) == Tile::Pipe;
        let before = (0..cell.x).rev().take_while(|&x| is_pipe(x)).count() as i32;
        let left = cell.x - before % 2;
        (left, 1 + i32::from(is_pipe(left + 1)))
    }

    /// Moves a box sideways. Returns whether a wall stopped it.
    pub fn slide(&self, feet: &mut Vec2, size: Vec2, by: f32) -> bool {
        let blocked = |x| rows(*feet, size).any(|y| self.get(ivec2(x, y)).is_solid());
        let wall = sweep(feet.x - size.x / 2.0, feet.x + size.x / 2.0, by, blocked);
        feet.x += wall.map_or(by, |wall| wall.1);
        wall.is_some()
    }

    /// Moves a box up or down. Returns whether a ceiling or a floor stopped it.
    pub fn lift(&self, feet: &mut Vec2, size: Vec2, by: f32) -> bool {
        let blocked = |y| columns(*feet, size).any(|x| self.get(ivec2(x, y)).is_solid());
        let stop = sweep(feet.y, feet.y + size.y, by, blocked);
        feet.y += stop.map_or(by, |stop| stop.1);
        stop.is_some()
    }
}
