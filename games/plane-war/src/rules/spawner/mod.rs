//! What sends the enemies, which is the main difference between the two modes.

mod arcade;
mod classic;

pub use arcade::{ArcadeSpawner, StagePhase};
pub use classic::ClassicSpawner;

use super::events::Event;
use super::world::World;

#[derive(Clone)]
pub enum Spawner {
    Classic(ClassicSpawner),
    Arcade(ArcadeSpawner),
}

impl Spawner {
    pub fn tick(&mut self, world: &mut World, events: &mut Vec<Event>) {
        match self {
            Self::Classic(classic) => classic.tick(world),
            Self::Arcade(arcade) => arcade.tick(world, events),
        }
    }
}
