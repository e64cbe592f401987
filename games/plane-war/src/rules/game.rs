//! The whole state of a run.

use super::spawner::{ArcadeSpawner, Spawner};
use super::world::World;

/// A run of Plane War.
#[derive(Clone)]
pub struct PlaneWar {
    pub(crate) world: World,
    pub(super) spawner: Spawner,
}

impl PlaneWar {
    /// `None` in classic.
    pub(crate) fn arcade(&self) -> Option<&ArcadeSpawner> {
        match &self.spawner {
            Spawner::Arcade(arcade) => Some(arcade),
            Spawner::Classic(_) => None,
        }
    }
}
