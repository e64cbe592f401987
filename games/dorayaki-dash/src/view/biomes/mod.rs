//! How each of Journey's worlds looks. The meadow is Adventure's, and is drawn as that is.

mod attic;
mod blocks;
mod facade;
mod masonry;
mod parallax;
mod pieces;
mod rooftops;
mod style;
mod tunnel;

pub use masonry::Masonry;
pub use parallax::{SQUARE, VEIL};

use super::camera::CameraFrame;
use super::models::blocks::{BRICK, HARD};
use crate::rules::DorayakiDash;
use dorayaki_level::{Biome, Level, TILE};
use parallax::Backdrop;
use shared::draw::Color;
use shared::scene::{Light, Mesh, Scene, vec3};
use style::{Hour, Scenery};

const MEADOW_RIFT: u32 = 0xb050ff;

/// `None` for the meadow.
pub fn scenery(biome: Biome) -> Option<&'static Scenery> {
    match biome {
        Biome::Meadow => None,
        Biome::Rooftops => Some(&rooftops::SCENERY),
        Biome::Attic => Some(&attic::SCENERY),
        Biome::TimeTunnel => Some(&tunnel::SCENERY),
    }
}

pub fn hard_block(biome: Biome) -> &'static Mesh {
    scenery(biome).map_or(&HARD, |it| it.hard_block)
}

pub fn brick(biome: Biome) -> &'static Mesh {
    scenery(biome).map_or(&BRICK, |it| it.brick)
}

pub fn rift_color(biome: Biome) -> Color {
    Color::from_hex(scenery(biome).map_or(MEADOW_RIFT, |it| it.rift))
}

/// A world at the hour of one of its levels.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    scenery: &'static Scenery,
    hour: &'static Hour,
    level: &'a Level,
}

impl<'a> Setting<'a> {
    /// `None` in the meadow and in a secret room.
    pub fn of(game: &'a DorayakiDash) -> Option<Self> {
        let scenery = scenery(game.level.course.biome).filter(|_| game.hero.room.is_none())?;
        let number = game.journey.as_ref().and_then(|it| it.level_number);
        Some(Self {
            scenery,
            hour: &scenery.hours[number.map_or(0, |it| it - 1) % scenery.hours.len()],
            level: &game.level,
        })
    }

    pub fn light(&self, camera: &CameraFrame) -> Light {
        let visible = camera.visible;
        let mut light = self.hour.light.light((
            vec3(visible.x - 1.0, visible.y, facade::BACK),
            vec3(visible.right() + 1.0, visible.bottom(), facade::FRONT),
        ));
        light.fog = Color::from_hex(self.hour.fog).with_alpha(0.86);
        light.fog_range = (1.0, 15.0);
        light
    }

    pub fn draw_backdrop(&self, scene: &mut Scene, camera: &CameraFrame, time: f32) {
        let mut backdrop = Backdrop {
            scene,
            camera,
            time,
        };
        let pit_y = self.level.outdoors.min.y / TILE;
        backdrop.pits(&self.level.grid, pit_y, self.scenery.ground.dark);
        (self.scenery.backdrop)(&mut backdrop, self.hour);
    }
}
