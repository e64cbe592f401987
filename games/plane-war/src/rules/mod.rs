//! The rules. A tick advances the [`World`], and then lets the mode's [`Spawner`] add to it.

mod body;
mod challenges;
mod checksum;
mod difficulty;
mod enemies;
mod events;
mod game;
mod input;
mod items;
pub mod modes;
mod modules;
mod player;
mod props;
mod ruleset;
mod scoring;
mod spawner;
mod stages;
#[cfg(feature = "app")]
pub mod stress;
mod tally;
#[cfg(test)]
mod tests;
mod tick;
mod world;

pub use body::{Body, FIELD_SIZE};
pub use enemies::{Class, Enemy};
pub use events::Event;
pub use game::PlaneWar;
pub use input::Input;
pub use items::{ItemKind, Touch};
pub use player::{Hero, Module, Plane};
pub use world::World;
#[cfg(feature = "app")]
pub use {
    enemies::{BulletKind, EnemyKind},
    items::{Item, Reward},
    player::{BombKind, ShotKind},
    props::{Prop, PropKind, SCROLL_SPEED},
    scoring::Overdrive,
    spawner::{ArcadeSpawner, CaravanSpawner, StagePhase},
    stages::{Cue, StageId},
    tally::Hazard,
};

use shared::sim::{Challenge, Checksum, Day, Mode, Outcome, Rules, Setup};
use spawner::Spawner;

impl Rules for PlaneWar {
    const GAME: &'static str = "plane-war";
    const EDITION: u32 = ruleset::NEWEST_EDITION;
    const MODE_TABLE: &'static [Mode] = modes::TABLE;
    const CHALLENGES: &'static [Challenge<Self, Self::Event>] = challenges::ALL;

    type Input = Input;
    type Event = Event;

    fn start(setup: &Setup) -> Result<Self, String> {
        let ruleset = ruleset::of(setup)?;
        let picked = Plane::ALL[setup.option(&modes::PLANE)];
        let plane = ruleset.hero.as_ref().unwrap_or(picked.spec());
        let mut world = World::new(ruleset, plane, modes::difficulty(setup), setup.seed);
        let spawner = Spawner::new(setup.seed, setup.option(&modes::PRACTICE), &mut world);
        Ok(Self { world, spawner })
    }

    fn set_up_daily(setup: &mut Setup, day: Day) {
        modes::set_up_daily(setup, day);
    }

    fn tick(&mut self, input: Input, events: &mut Vec<Event>) {
        let first_event = events.len();
        tick::run(&mut self.world, input, events);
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

    fn assisted(&self) -> bool {
        self.arcade().is_some_and(|arcade| arcade.is_practice)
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
            stats.push(("stage", arcade.stage_index as i64 + 1));
        }
        if let Some(caravan) = self.caravan() {
            stats.push(("formations", caravan.formations_cleared.into()));
        }
        if !self.is_classic() {
            stats.extend([
                ("grazes", scoring.grazes.into()),
                ("bombs", hero.bombs.into()),
            ]);
        }
        if let Some(overdrive) = &self.world.overdrive {
            stats.extend([
                ("module_set", self.world.equipment.set.into()),
                ("medals", self.world.medals.taken.into()),
                ("overdrives", overdrive.uses.into()),
            ]);
        }
        stats
    }
}
