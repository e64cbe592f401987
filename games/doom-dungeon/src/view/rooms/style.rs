//! What makes one act look and sound unlike another.

use super::floor::Floor;
use super::plan::{BAY_VARIANTS, Bay};
use shared::audio::Song;
use shared::scene::{Shape, Transform, Vec3};
use shared::sim::Random;
use shared::sim::math::Vec2;
use shared::ui::Text;

pub struct ActStyle {
    pub name: Text,
    pub song: &'static Song,
    pub boss_song: &'static Song,
    pub(super) bay: fn(&mut Shape, Bay, &mut Random),
    /// For each variant of a bay.
    pub(super) bay_lamps: [Option<Lamp>; BAY_VARIANTS as usize],
    /// Builds a pillar two metres square.
    pub(super) pillar: fn(&mut Shape, Transform),
    /// It is mirrored on the pillar's far side.
    pub(super) pillar_lamp: Lamp,
    /// Builds what hangs over the room, from walls that stand at that height.
    pub(super) overhead: fn(&mut Shape, Transform, &mut Random),
    pub(super) floor: Floor,
    pub(super) terrain: TerrainColors,
    pub(super) atmosphere: Atmosphere,
}

/// A light that is baked into the room's vertex colours.
#[derive(Clone, Copy)]
pub struct Lamp {
    pub position: Vec3,
    pub color: u32,
}

pub struct TerrainColors {
    pub body: u32,
    pub top: u32,
    pub edge: u32,
    pub glow: u32,
    /// Builds the band, facing forward and of that size, that marks a low wall or a low bridge.
    pub trim: fn(&mut Shape, Transform, Vec2),
}

/// The colours of the sky and of the light.
pub struct Atmosphere {
    pub horizon: u32,
    pub mid_sky: u32,
    pub zenith: u32,
    pub sunlight: u32,
    pub sky_light: u32,
    pub ground_light: u32,
    pub rim_light: u32,
    pub fog: u32,
}
