//! A piece of a boss, a ship or a train that can be shot on its own.

use super::gun::Gun;
use super::kinds::{EnemyKind, Stats};
use shared::sim::math::Vec2;

#[derive(Debug)]
pub struct Part {
    pub kind: EnemyKind,
    /// From its hull's centre. An off-centre part has a twin on the other side.
    pub offset: Vec2,
    pub stats: Stats,
    pub guns: &'static [Gun],
    /// What its wreck fires in their place.
    pub wreck_guns: &'static [Gun],
}

/// What ties a part to its hull.
#[derive(Clone, Copy)]
pub struct Mount {
    /// The id of its hull.
    pub hull: u32,
    pub wreck_guns: &'static [Gun],
}
