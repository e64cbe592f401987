//! How each of the player's planes looks and sounds: one row for each.

use super::skins::Livery;
use super::{art, sounds};
use crate::rules::Plane;
use shared::app::Skin;
use shared::audio::Sound;
use shared::draw::Sprite;
use shared::sim::math::{Vec2, vec2};

/// The width of a plane's sprite on its sheet.
pub const SHEET_WIDTH: f32 = 102.0;

pub struct PlaneStyle {
    /// One for each look, in the order of `skins::ALL`.
    sprites: [&'static Sprite; 3],
    /// Where the flames begin, on the sheet.
    pub nozzles: &'static [Vec2],
    pub flame_scale: f32,
    pub shot_sound: &'static Sound,
    pub bomb_sound: &'static Sound,
}

impl PlaneStyle {
    pub fn of(plane: Plane) -> &'static Self {
        match plane {
            Plane::Falcon => &FALCON,
            Plane::Lance => &LANCE,
            Plane::Wasp => &WASP,
        }
    }

    pub fn sprite(&self, skin: Option<&Skin>) -> &'static Sprite {
        self.sprites[Livery::of(skin).index]
    }
}

static FALCON: PlaneStyle = PlaneStyle {
    sprites: [&art::HERO, &art::HERO_KINGFISHER, &art::HERO_GOLD],
    nozzles: &[vec2(-11.5, 58.0), vec2(11.5, 58.0)],
    flame_scale: 1.0,
    shot_sound: &sounds::SHOT,
    bomb_sound: &sounds::BOMB,
};

static LANCE: PlaneStyle = PlaneStyle {
    sprites: [&art::LANCE, &art::LANCE_KINGFISHER, &art::LANCE_GOLD],
    nozzles: &[vec2(0.0, 58.0)],
    flame_scale: 1.4,
    shot_sound: &sounds::BEAM,
    bomb_sound: &sounds::SUNBEAM,
};

static WASP: PlaneStyle = PlaneStyle {
    sprites: [&art::WASP, &art::WASP_KINGFISHER, &art::WASP_GOLD],
    nozzles: &[vec2(-34.0, 7.0), vec2(34.0, 7.0)],
    flame_scale: 0.85,
    shot_sound: &sounds::STING,
    bomb_sound: &sounds::SWARM,
};
