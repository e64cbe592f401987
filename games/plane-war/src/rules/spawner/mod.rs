//! What sends the enemies, which is the main difference between the two modes.

mod arcade;
mod classic;

pub use arcade::{ArcadeSpawner, StagePhase};
pub use classic::ClassicSpawner;

use super::events::Event;
use super::ruleset::Roster;
use super::world::World;

#[derive(Clone)]
pub enum Spawner {
    Classic(ClassicSpawner),
    Arcade(ArcadeSpawner),
}

impl Spawner {
    pub fn new(roster: &Roster) -> Self {
        match roster {
            Roster::Classic(roster) => Self::Classic(ClassicSpawner::new(roster)),
            Roster::Arcade(roster) => Self::Arcade(ArcadeSpawner::new(roster)),
        }
    }

    pub fn tick(&mut self, world: &mut World, events: &mut Vec<Event>) {
        match self {
            Self::Classic(classic) => classic.tick(world),
            Self::Arcade(arcade) => arcade.tick(world, events),
        }
    }
}
