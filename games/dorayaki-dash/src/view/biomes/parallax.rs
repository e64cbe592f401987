//! Backdrops that scroll both ways, since a level may climb as far as it likes.

use super::facade::{BACK, random_at};
use crate::view::backdrop::behind;
use crate::view::camera::CameraFrame;
use crate::view::models::particles;
use crate::view::models::shapes::gradient;
use shared::draw::{Color, WHITE};
use shared::scene::{DrawStyle, Material, Mesh, Scene, Transform, Vec3, vec3};
use shared::sim::Random;
use shared::sim::math::{Vec2, vec2};

pub const SKY_DEPTH: f32 = -30.0;
/// A pit darkens between these heights over the bottom of the level.
const PIT_FADE: (f32, f32) = (4.5, -1.5);

/// White, and a unit from its bottom left corner.
pub static SQUARE: Mesh = Mesh::new(|shape| gradient(shape, &[0xffffff; 2]));
/// The same, fading away to its top.
pub static VEIL: Mesh = Mesh::new(|shape| {
    let fade = |at: Vec3, _| WHITE.with_alpha((1.0 - at.y) * (1.0 - at.y * at.y));
    shape.shaded(&fade, |shape| {
        shape.surface(Material::unlit(0), Transform::IDENTITY, 1, 5, &|x, y| {
            vec3(x, y, 0.0)
        });
    });
});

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
    pub fn pit(&mut self, pit_y: f32, color: u32) {
        let (top, bottom) = (pit_y + PIT_FADE.0, pit_y + PIT_FADE.1);
        let lowest = self.camera.visible.y - 1.0;
        if top > lowest {
            let style = DrawStyle::TRANSPARENT.tint(Color::from_hex(color));
            self.scene
                .add(&VEIL, self.band(bottom, top, BACK - 0.3), style);
            self.add(&SQUARE, self.band(lowest, bottom + 0.05, BACK - 0.2), color);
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
