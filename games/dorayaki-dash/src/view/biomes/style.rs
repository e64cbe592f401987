//! The row that describes a world.

use super::facade::Ground;
use super::parallax::Backdrop;
use crate::view::time_of_day::LightColors;
use shared::scene::Mesh;

pub struct Scenery {
    pub ground: Ground,
    pub hard_block: &'static Mesh,
    pub brick: &'static Mesh,
    pub backdrop: fn(&mut Backdrop, &Hour),
    /// One for each of its levels.
    pub hours: [Hour; 4],
    pub rift: u32,
}

pub struct Hour {
    /// What lies behind all else.
    pub sky: Mesh,
    pub light: &'static LightColors,
    pub fog: u32,
    /// Of the sun, the lamps or the clocks.
    pub accent: u32,
}
