//! What sends the enemies, which is the main difference between the modes.

mod arcade;
mod boss_fight;
mod caravan;
mod classic;
mod queue;

pub use arcade::{ArcadeSpawner, StagePhase};
#[cfg(any(feature = "app", test))]
pub use boss_fight::BossFight;
pub use caravan::CaravanSpawner;
pub use classic::ClassicSpawner;
pub use queue::Queue;

use super::events::Event;
use super::ruleset::Roster;
use super::world::World;

#[derive(Clone)]
pub enum Spawner {
    Classic(ClassicSpawner),
    Arcade(ArcadeSpawner),
    Caravan(CaravanSpawner),
}

impl Spawner {
    /// `checkpoint` is where arcade starts.
    pub fn new(seed: u64, checkpoint: usize, world: &mut World) -> Self {
        match world.ruleset.roster {
            Roster::Classic(roster) => Self::Classic(ClassicSpawner::new(roster)),
            Roster::Arcade(roster) => {
                Self::Arcade(ArcadeSpawner::new(roster, seed, checkpoint, world))
            }
            Roster::Caravan(roster) => Self::Caravan(CaravanSpawner::new(roster, seed, world)),
        }
    }

    pub fn tick(&mut self, world: &mut World, events: &mut Vec<Event>) {
        match self {
            _ if world.workshop.offer.is_some() => {}
            Self::Classic(classic) => classic.tick(world),
            Self::Arcade(arcade) => arcade.tick(world, events),
            Self::Caravan(caravan) => caravan.tick(world, events),
        }
    }
}
