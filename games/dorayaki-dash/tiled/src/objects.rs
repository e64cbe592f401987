//! Where an object is, and which cells its shape covers. Lengths are in cells, with `y` down.

use crate::budget::Budget;
use crate::document::{MAX_COORDINATE, number, text, vector};
use dorayaki_level::MAX_SIZE;
use jzon::JsonValue;
use macroquad::math::{IVec2, Vec2, ivec2, vec2};

/// An object may sink this far into the tile that it stands on.
const SINK_TOLERANCE: f32 = 0.25;
/// A shape that is smaller than this both ways stands for one cell.
const MIN_FILLED_SIZE: f32 = 1.5;

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    /// A point is one with no size.
    Rectangle,
    Ellipse,
    Polygon,
    Polyline,
    Tile,
}

pub struct Object<'a> {
    pub json: &'a JsonValue,
    pub shape: Shape,
    /// What it turns about: a tile's bottom left corner, and a shape's top left.
    anchor: Vec2,
    /// The top left, before it is turned.
    corner: Vec2,
    size: Vec2,
    /// A polygon's or a polyline's, from the anchor.
    points: Vec<Vec2>,
}

impl<'a> Object<'a> {
    /// `tile_size` is in the map's pixels, and `offset` is its layer's.
    pub fn new(json: &'a JsonValue, is_tile: bool, tile_size: Vec2, offset: Vec2) -> Self {
        let (shape, line) = match (&json["polygon"], &json["polyline"]) {
            (JsonValue::Null, line @ JsonValue::Null) if is_tile => (Shape::Tile, line),
            (JsonValue::Null, line @ JsonValue::Null) => match json["ellipse"] {
                JsonValue::Null | JsonValue::Boolean(false) => (Shape::Rectangle, line),
                _ => (Shape::Ellipse, line),
            },
            (JsonValue::Null, line) => (Shape::Polyline, line),
            (line, _) => (Shape::Polygon, line),
        };
        let size = vector(json, "width", "height") / tile_size;
        let anchor = vector(json, "x", "y") / tile_size + offset;
        Self {
            json,
            shape,
            anchor,
            corner: anchor - vec2(0.0, if is_tile { size.y } else { 0.0 }),
            size,
            points: points_of(line).map(|point| point / tile_size).collect(),
        }
    }

    /// The one under the middle of its bottom edge.
    pub fn cell(&self) -> IVec2 {
        let feet = self.corner + vec2(self.size.x / 2.0, self.size.y - SINK_TOLERANCE);
        feet.floor().as_ivec2()
    }

    pub fn is_line(&self) -> bool {
        !self.points.is_empty()
    }

    pub fn is_one_cell(&self) -> bool {
        !self.is_line() && self.size.max_element() < MIN_FILLED_SIZE
    }

    /// The cells of a line's points.
    pub fn waypoints(&self) -> Vec<IVec2> {
        let outline = self.outline(Vec2::ZERO);
        outline.iter().map(|it| it.floor().as_ivec2()).collect()
    }

    /// The top left cell that it covers, and the bottom right.
    pub fn bounds(&self) -> (IVec2, IVec2) {
        cell_bounds(&self.outline(Vec2::ZERO))
    }

    /// The same, whatever its rotation.
    pub fn upright_bounds(&self) -> (IVec2, IVec2) {
        let [min, max] = [self.corner, self.corner + self.size].map(|it| it.round().as_ivec2());
        (min, max - 1)
    }

    /// The cells whose middles are inside it. A thin rectangle is taken to be one cell thick.
    pub fn filled_cells(&self, budget: &mut Budget) -> Result<Vec<IVec2>, &'static str> {
        let outline = self.outline(Vec2::ONE);
        let (min, max) = cell_bounds(&outline);
        let size = max - min + 1;
        if size.cmpgt(MAX_SIZE).any() {
            return Err("it is larger than a level can be; make it at most 2000 by 100 tiles");
        }
        let width = size.x as usize;
        budget
            .cells
            .spend((width + outline.len()) * size.y as usize)?;
        let mut cells = Vec::new();
        for y in min.y..=max.y {
            let middle = y as f32 + 0.5;
            // Each edge that crosses the row turns all that is right of it inside out.
            let mut flips = vec![false; width + 1];
            for (index, &from) in outline.iter().enumerate() {
                let to = outline[(index + 1) % outline.len()];
                if (from.y < middle) != (to.y < middle) {
                    let x = from.x + (to.x - from.x) * (middle - from.y) / (to.y - from.y);
                    flips[(((x + 0.5).floor() as i32 - min.x).max(0) as usize).min(width)] ^= true;
                }
            }
            let mut is_inside = false;
            for (x, flips) in (min.x..=max.x).zip(flips) {
                is_inside ^= flips;
                cells.extend(is_inside.then_some(ivec2(x, y)));
            }
        }
        Ok(cells)
    }

    /// A line's points, or the corners of a rectangle of at least this size, as Tiled shows them.
    fn outline(&self, min_size: Vec2) -> Vec<Vec2> {
        let middle = self.corner - self.anchor + self.size / 2.0;
        let half = self.size.max(min_size) / 2.0;
        let across = vec2(half.x, -half.y);
        let corners = [-half, across, half, -across].map(|corner| middle + corner);
        let points: &[Vec2] = if self.is_line() {
            &self.points
        } else {
            &corners
        };
        let degrees = number(&self.json["rotation"]).unwrap_or(0.0) as f32;
        let turn = Vec2::from_angle(degrees.clamp(-MAX_COORDINATE, MAX_COORDINATE).to_radians());
        let place = |&point| self.anchor + turn.rotate(point);
        points.iter().map(place).collect()
    }
}

/// JSON has a list of points, and XML has `points="0,0 96,0"`.
fn points_of(line: &JsonValue) -> impl Iterator<Item = Vec2> {
    let written = text(&line["points"]).split_ascii_whitespace().map(|pair| {
        let (x, y) = pair.split_once(',').unwrap_or_default();
        vector(&jzon::object! { x: x, y: y }, "x", "y")
    });
    let listed = line.members().map(|point| vector(point, "x", "y"));
    listed.chain(written)
}

/// To the nearest edges of cells.
fn cell_bounds(points: &[Vec2]) -> (IVec2, IVec2) {
    let min = points.iter().copied().fold(Vec2::MAX, Vec2::min);
    let max = points.iter().copied().fold(Vec2::MIN, Vec2::max);
    (nearest_corner(min), nearest_corner(max) - 1)
}

fn nearest_corner(point: Vec2) -> IVec2 {
    (point + 0.5).floor().as_ivec2()
}
