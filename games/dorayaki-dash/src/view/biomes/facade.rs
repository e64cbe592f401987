//! What a world needs to draw one cell of its ground.

use shared::draw::{Color, mix};
use shared::scene::{Material, Mesh, Shape, Transform, Vec3, vec3};
use shared::sim::Random;
use shared::sim::math::{IVec2, Vec2, ivec2, vec2};

/// The ground stands out hardly further than a block, so that a ceiling hides nothing under it.
pub const FRONT: f32 = 0.55;
pub const BACK: f32 = -1.5;
/// How wide the trim of a wall or a ceiling is.
const TRIM: f32 = 0.2;

pub struct Ground {
    /// Builds the front of any cell.
    pub face: fn(&mut Shape, &Cell),
    /// Builds what he walks on, for a cell that has none over it.
    pub top: fn(&mut Shape, &Cell),
    /// Of the edges of walls and ceilings.
    pub trim: Material,
    pub side: u32,
    /// What pits and the inside of a mass fade to, and how far the inside does.
    pub dark: u32,
    pub inner_shade: f32,
    /// What stands at the back of its floors. None is over three tiles high or wide.
    pub props: &'static [Mesh],
}

pub struct Cell<'a> {
    pub at: IVec2,
    /// How many cells of ground are straight over it.
    pub depth: i32,
    pub is_ground: &'a dyn Fn(IVec2) -> bool,
}

impl Cell<'_> {
    /// Whether the cell so far to its right and over it is ground.
    pub fn has(&self, dx: i32, dy: i32) -> bool {
        (self.is_ground)(self.at + ivec2(dx, dy))
    }

    /// Its bottom left corner, on the ground's front.
    pub fn origin(&self) -> Transform {
        Transform::at(self.at.x as f32, self.at.y as f32, FRONT)
    }

    /// A flat rectangle from left and bottom to right and top, `lift` in front of the cell.
    pub fn pane(&self, shape: &mut Shape, material: Material, edges: [f32; 4], lift: f32) {
        self.panel(shape, material, edges, lift, Vec2::ZERO);
    }

    /// The same with its sides and its ends rounded, each by so much of `bevel`.
    pub fn panel(
        &self,
        shape: &mut Shape,
        material: Material,
        [left, bottom, right, top]: [f32; 4],
        lift: f32,
        bevel: Vec2,
    ) {
        let steps = |bevel: f32| if bevel > 0.0 { 3 } else { 1 };
        let along = |index: usize, from: f32, to: f32, bevel: f32| match (index, steps(bevel)) {
            (0, 3) => (from, -1.3),
            (1, 3) => (from + bevel, -0.1),
            (2, 3) => (to - bevel, 0.1),
            (_, 3) => (to, 1.3),
            _ => ([from, to][index], 0.0),
        };
        let (columns, rows) = (steps(bevel.x), steps(bevel.y));
        shape.sheet(material, self.origin(), columns, rows, &|column, row| {
            let (x, turn) = along(column, left, right, bevel.x);
            let (y, tilt) = along(row, bottom, top, bevel.y);
            (vec3(x, y, lift), vec3(turn, tilt, 1.0))
        });
    }

    /// A strip of its top, between two depths.
    pub fn floor(&self, shape: &mut Shape, material: Material, back: f32, front: f32) {
        shape.sheet(material, self.origin(), 1, 1, &|x, row| {
            (vec3(x as f32, 1.0, [front, back][row] - FRONT), Vec3::Y)
        });
    }

    /// Its trim wherever it meets the air, and its right side, which is the one in view.
    pub fn edges(&self, shape: &mut Shape, ground: &Ground) {
        let upright = vec2(0.06, 0.0);
        if !self.has(-1, 0) {
            self.panel(shape, ground.trim, [0.0, 0.0, TRIM, 1.0], 0.08, upright);
        }
        if !self.has(1, 0) {
            self.panel(
                shape,
                ground.trim,
                [1.0 - TRIM, 0.0, 1.0, 1.0],
                0.08,
                upright,
            );
            let side = Material::matte(ground.side);
            shape.sheet(side, self.origin(), 1, 1, &|column, y| {
                (vec3(1.0, y as f32, [0.08, BACK - FRONT][column]), Vec3::X)
            });
        }
        if !self.has(0, -1) {
            self.panel(
                shape,
                ground.trim,
                [0.0, 0.0, 1.0, TRIM],
                0.1,
                vec2(0.0, 0.06),
            );
        }
    }
}

/// The same numbers for the same place, in every mesh that asks.
pub fn random_at(x: i32, y: i32) -> Random {
    Random::new((i64::from(x) << 20 ^ i64::from(y)) as u64)
}

pub fn pick(random: &mut Random, colors: &[u32]) -> u32 {
    colors[random.below(colors.len() as u32) as usize]
}

/// Darkens towards `dark`.
pub fn shade(color: Color, dark: u32, amount: f32) -> Color {
    mix(color, Color::from_hex(dark), amount)
}
