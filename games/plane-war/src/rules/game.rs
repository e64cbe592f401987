//! The whole state of a run.

use super::spawner::{ArcadeSpawner, CaravanSpawner, Spawner};
use super::world::World;

/// A run of Plane War.
#[derive(Clone)]
pub struct PlaneWar {
    pub(crate) world: World,
    pub(super) spawner: Spawner,
}

impl PlaneWar {
    pub(crate) fn arcade(&self) -> Option<&ArcadeSpawner> {
        match &self.spawner {
            Spawner::Arcade(arcade) => Some(arcade),
            _ => None,
        }
    }

    pub(crate) fn caravan(&self) -> Option<&CaravanSpawner> {
        match &self.spawner {
            Spawner::Caravan(caravan) => Some(caravan),
            _ => None,
        }
    }

    pub(crate) fn is_classic(&self) -> bool {
        matches!(self.spawner, Spawner::Classic(_))
    }

    /// While a boss or a mid-boss is on the field.
    #[cfg(any(feature = "app", test))]
    pub(crate) fn fight(&self) -> Option<&super::spawner::BossFight> {
        let latest = match &self.spawner {
            Spawner::Classic(_) => &None,
            Spawner::Arcade(arcade) => &arcade.fight,
            Spawner::Caravan(caravan) => &caravan.fight,
        };
        self.world.boss().and(latest.as_ref())
    }
}
