//! The rules. A tick advances the [`World`], and then lets the mode's [`Spawner`] add to it.

mod body;
mod challenges;
mod checksum;
mod collisions;
mod enemies;
mod events;
mod game;
mod hero;
mod input;
mod items;
pub mod modes;
mod ruleset;
mod scoring;
mod spawner;
mod stages;
#[cfg(feature = "app")]
pub mod stress;
mod tally;
#[cfg(test)]
mod tests;
mod world;

pub use body::{Body, FIELD_SIZE};
pub use events::Event;
pub use game::PlaneWar;
pub use hero::Hero;
pub use input::Input;
pub use items::{ItemKind, Touch};
pub use world::World;
#[cfg(feature = "app")]
pub use {
    enemies::{BulletKind, Enemy, EnemyKind},
    items::{Item, Reward},
    spawner::{ArcadeSpawner, StagePhase},
    stages::StageId,
    tally::Hazard,
};

use shared::sim::{Challenge, Checksum, Mode, Outcome, Rules, Setup};
use spawner::Spawner;

impl Rules for PlaneWar {
    const GAME: &'static str = "plane-war";
    const EDITION: u32 = ruleset::NEWEST_EDITION;
    const MODE_TABLE: &'static [Mode] = modes::TABLE;
    const CHALLENGES: &'static [Challenge<Self, Self::Event>] = challenges::ALL;

    type Input = Input;
    type Event = Event;

    fn start(setup: &Setup) -> Result<Self, String> {
        let ruleset = ruleset::of(setup);
        Ok(Self {
            world: World::new(ruleset, setup.seed),
            spawner: Spawner::new(&ruleset.roster),
        })
    }

    fn tick(&mut self, input: Input, events: &mut Vec<Event>) {
        let first_event = events.len();
        self.world.tick(input, events);
        self.spawner.tick(&mut self.world, events);
        for &event in &events[first_event..] {
            self.world.tally.record(event, self.world.ticks);
        }
    }

    fn score(&self) -> u64 {
        self.world.scoring.score.points()
    }

    fn outcome(&self) -> Outcome {
        self.world.outcome
    }

    fn checksum(&self, sum: &mut Checksum) {
        checksum::add(&self.world, &self.spawner, sum);
    }

    fn stats(&self) -> Vec<(&'static str, i64)> {
        let World { hero, scoring, .. } = &self.world;
        let mut stats = vec![
            ("lives", hero.lives.into()),
            ("kills", scoring.kills.into()),
            ("weapon", hero.weapon_level as i64 + 1),
            ("x", hero.body.position.x.round() as i64),
            ("y", hero.body.position.y.round() as i64),
        ];
        if let Some(arcade) = self.arcade() {
            stats.extend([
                ("stage", arcade.stage_index as i64 + 1),
                ("grazes", scoring.grazes.into()),
                ("bombs", hero.bombs.into()),
            ]);
        }
        stats
    }
}
