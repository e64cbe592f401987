//! Backdrops that scroll both ways, since a level may climb as far as it likes.

use super::facade::{BACK, random_at};
use crate::view::backdrop::behind;
use crate::view::camera::CameraFrame;
use crate::view::models::particles;
use crate::view::models::shapes::gradient;
use dorayaki_level::Grid;
use shared::draw::{Color, WHITE};
use shared::scene::{DrawStyle, Material, Mesh, Scene, Shape, Transform, Vec3, vec3};
use shared::sim::Random;
use shared::sim::math::{Vec2, ivec2, lerp, vec2};

pub const SKY_DEPTH: f32 = -30.0;
/// A pit darkens between these heights over the bottom of the level.
const PIT_FADE: (f32, f32) = (4.5, -1.5);
/// From higher up, it darkens so much of the foot of the screen.
const FAR_PIT_SHARE: f32 = 0.3;

/// White, and a unit from its bottom left corner.
pub static SQUARE: Mesh = Mesh::new(|shape| gradient(shape, &[0xffffff; 2]));
/// The same, fading away to its top. The other two also fade to their left and to their right.
pub static VEIL: Mesh = Mesh::new(|shape| veil(shape, [1.0, 1.0]));
static VEIL_START: Mesh = Mesh::new(|shape| veil(shape, [0.0, 1.0]));
static VEIL_END: Mesh = Mesh::new(|shape| veil(shape, [1.0, 0.0]));

fn veil(shape: &mut Shape, [left, right]: [f32; 2]) {
    let fade = |at: Vec3, _| {
        WHITE.with_alpha(lerp(left, right, at.x) * (1.0 - at.y) * (1.0 - at.y * at.y))
    };
    shape.shaded(&fade, |shape| {
        shape.surface(Material::unlit(0), Transform::IDENTITY, 2, 5, &|x, y| {
            vec3(x, y, 0.0)
        });
    });
}

/// An endless lattice of things at one depth.
pub struct Layer {
    pub depth: f32,
    /// How fast it scrolls, as a share of the ground's speed.
    pub scroll: Vec2,
    /// With a `y` of 0 it is one row, which sinks as he climbs but never out of sight.
    pub spacing: Vec2,
    /// Of the first row, over the lowest ground.
    pub height: f32,
    /// How far a thing reaches from its place.
    pub radius: f32,
}

/// A place in a layer.
pub struct Spot {
    pub transform: Transform,
    pub random: Random,
    /// It goes up by one to the right, and by two to the next row.
    pub index: i32,
}

pub struct Backdrop<'a> {
    pub scene: &'a mut Scene,
    pub camera: &'a CameraFrame,
    /// In seconds. It stands still for a player who wants less motion.
    pub time: f32,
}

impl Backdrop<'_> {
    pub fn add(&mut self, mesh: &Mesh, transform: Transform, tint: u32) {
        let style = DrawStyle::BACKDROP.tint(Color::from_hex(tint));
        self.scene.add(mesh, transform, style);
    }

    pub fn glow(&mut self, transform: Transform, color: u32, strength: f32) {
        let style = DrawStyle::GLOW.tint(Color::from_hex(color)).fade(strength);
        self.scene.add(&particles::HALO, transform, style);
    }

    /// Stretches a unit square across the screen, between two heights.
    pub fn band(&self, bottom: f32, top: f32, depth: f32) -> Transform {
        let visible = self.camera.visible;
        behind(visible.x - 1.0, bottom, depth).stretch(
            visible.w + 2.0,
            (top - bottom).max(0.0),
            1.0,
        )
    }

    /// The height at which a layer's first row is seen.
    pub fn height_of(&self, layer: &Layer) -> f32 {
        /// A single row has sunk half of its way by this height.
        const HALF_CLIMB: f32 = 25.0;
        let mut climb = self.camera.focus_y - self.camera.ground_y;
        if layer.spacing.y == 0.0 {
            climb *= HALF_CLIMB / (HALF_CLIMB + climb.abs());
        }
        self.camera.focus_y + layer.height - climb * layer.scroll.y
    }

    pub fn fill(&mut self, layer: &Layer, draw: &mut dyn FnMut(&mut Self, Spot)) {
        let visible = self.camera.visible;
        let origin = vec2(
            visible.center().x * (1.0 - layer.scroll.x),
            self.height_of(layer),
        );
        let lines = |from: f32, length: f32, spacing: f32| match spacing {
            0.0 => 0..=0,
            _ => {
                let line = |at: f32| (at / spacing).floor() as i32;
                line(from - layer.radius) + 1..=line(from + length + layer.radius)
            }
        };
        for row in lines(visible.y - origin.y, visible.h, layer.spacing.y) {
            for column in lines(visible.x - origin.x, visible.w, layer.spacing.x) {
                let at = origin + vec2(column as f32, row as f32) * layer.spacing;
                let spot = Spot {
                    transform: behind(at.x, at.y, layer.depth),
                    random: random_at(column, row + layer.depth as i32 * 100),
                    index: column + 2 * row,
                };
                draw(self, spot);
            }
        }
    }

    /// The dark into which every pit leads, behind the ground and in front of all that is further.
    /// It follows him up, so that a pit can be told from a drop whose floor is out of view.
    pub fn pits(&mut self, grid: &Grid, pit_y: f32, color: u32) {
        const DEPTH: f32 = BACK - 0.3;
        const SOFT_EDGE: f32 = 2.0;
        let visible = self.camera.visible;
        let lowest = visible.y - 0.3;
        let bottom = lowest.max(pit_y + PIT_FADE.1);
        let top = (lowest + visible.h * FAR_PIT_SHARE).max(pit_y + PIT_FADE.0);
        self.add(&SQUARE, self.band(lowest, bottom, DEPTH), color);
        let style = DrawStyle::TRANSPARENT.tint(Color::from_hex(color));
        let is_pit = |x| !grid.get(ivec2(x, pit_y as i32)).is_solid();
        let mut add = |mesh, left, width| {
            let veil = behind(left, bottom, DEPTH).stretch(width, top - bottom, 1.0);
            self.scene.add(mesh, veil, style);
        };
        for x in visible.x as i32 - 3..visible.right() as i32 + 3 {
            match (is_pit(x - 1), is_pit(x)) {
                (false, true) => add(&VEIL_START, x as f32 - SOFT_EDGE, SOFT_EDGE),
                (true, false) => add(&VEIL_END, x as f32, SOFT_EDGE),
                _ => {}
            }
            if is_pit(x) {
                add(&VEIL, x as f32, 1.0);
            }
        }
    }
}

impl Spot {
    /// Moved by up to so much each way, and made up to a fifth larger or smaller than `size`.
    pub fn scattered(&mut self, reach: Vec2, size: f32) -> Transform {
        let shift = self.random.within_cube().truncate() * reach;
        let size = size * self.random.between(0.8, 1.2);
        self.transform.translate(shift.x, shift.y, 0.0).scale(size)
    }

    /// The one of `all` whose turn it is.
    pub fn in_turn<'a, T>(&self, all: &'a [T]) -> &'a T {
        &all[self.index.rem_euclid(all.len() as i32) as usize]
    }
}
