//! The state of a run, and the order of things in a tick.

mod batches;
mod blocks;
mod cannon;
mod checksum;
mod contact;
mod enemies;
mod events;
mod fright;
mod hero;
mod input;
mod items;
mod loops;
mod moving;
mod scenes;
mod scoring;
#[cfg(feature = "app")]
mod stress;
mod supply;
#[cfg(test)]
mod tests;
mod tuning;

pub use cannon::Wave;
pub use enemies::{Conduct, Enemy};
pub use events::{Death, Event};
pub use hero::{Face, Hero, Size};
pub use input::Input;
pub use items::{Item, Pickup};
pub use loops::Lap;
#[cfg(feature = "app")]
pub use loops::feat;
pub use scenes::Scene;
pub use tuning::Tuning;

use batches::Reserve;
use dorayaki_level::{Bounds, Grid, Level, LevelData};
use shared::sim::math::{IVec2, Vec2};
use shared::sim::{Checksum, Feat, Outcome, Random, Rules, Score, Setup};
use std::sync::Arc;
use supply::Supply;

/// A run of Dorayaki Dash. Lengths are in pixels, and `y` points up.
#[derive(Clone)]
pub struct DorayakiDash {
    pub(crate) tuning: &'static Tuning,
    pub(crate) level: Arc<Level>,
    pub(crate) scene: Scene,
    pub(crate) scene_ticks: u32,
    pub(crate) hero: Hero,
    pub(crate) lives: u32,
    pub(crate) dorayaki: u32,
    /// The loops that have been cleared and left.
    pub(crate) laps: Vec<Lap>,
    pub(crate) world: World,
    is_custom: bool,
    score: Score,
    kills: u32,
    tunnels_taken: u32,
    /// A bit for each kind of item that he has picked up.
    items_taken: u32,
    random: Random,
}

/// What starts afresh with each loop.
#[derive(Clone)]
pub struct World {
    /// Shared until it changes, since the pilot clones the state for every move that it weighs.
    pub grid: Arc<Grid>,
    pub enemies: Vec<Enemy>,
    pub pickups: Vec<Pickup>,
    pub waves: Vec<Wave>,
    /// In ticks.
    pub clock: u32,
    pub respawn: Vec2,
    pub lap: Lap,
    /// A rich brick's cell, once for each dorayaki that it has given.
    given: Vec<IVec2>,
    supply: Supply,
    reserve: Reserve,
}

/// Something that moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Body {
    /// The middle of its bottom edge.
    pub at: Vec2,
    /// Where it was a tick ago.
    pub was: Vec2,
    pub velocity: Vec2,
    pub grounded: bool,
}

impl Body {
    fn standing(at: Vec2) -> Self {
        Self {
            at,
            was: at,
            velocity: Vec2::ZERO,
            grounded: true,
        }
    }

    /// Falls by `gravity`, and stops at a floor or a ceiling.
    fn fall(&mut self, grid: &Grid, size: Vec2, tuning: &Tuning) {
        self.velocity.y = (self.velocity.y - tuning.mice.gravity).max(-tuning.jump.fastest_fall);
        let stopped = grid.move_y(&mut self.at, size, self.velocity.y);
        self.grounded = stopped && self.velocity.y < 0.0;
        if stopped {
            self.velocity.y = 0.0;
        }
    }

    /// Moves sideways. Returns whether a wall, or a side of its area, stopped it.
    fn slide(&mut self, grid: &Grid, size: Vec2, by: f32, area: Bounds) -> bool {
        let (left, right) = (
            area.min.x + size.x / 2.0 - self.at.x,
            area.max.x - size.x / 2.0 - self.at.x,
        );
        let allowed = by.max(left.min(0.0)).min(right.max(0.0));
        grid.move_x(&mut self.at, size, allowed) || allowed != by
    }

    /// Whether two boxes met in the last tick, even if they are past each other now.
    fn meets(&self, size: Vec2, other: &Self, other_size: Vec2) -> bool {
        let (before, now) = (other.was.x - self.was.x, other.at.x - self.at.x);
        let level = self.at.y < other.at.y + other_size.y && other.at.y < self.at.y + size.y;
        level && (now.abs() < (size.x + other_size.x) / 2.0 || before * now < 0.0)
    }
}

impl DorayakiDash {
    fn new(level: Arc<Level>, seed: u64, tuning: &'static Tuning) -> Self {
        let mut random = Random::new(seed);
        Self {
            tuning,
            scene: Scene::Playing,
            scene_ticks: 0,
            hero: Hero::new(level.start),
            lives: tuning.hero.lives,
            dorayaki: 0,
            laps: Vec::new(),
            world: World::new(&level, 1, tuning, &mut random),
            level,
            is_custom: false,
            score: Score::default(),
            kills: 0,
            tunnels_taken: 0,
            items_taken: 0,
            random,
        }
    }

    /// The clock, in its own units.
    pub(crate) fn time_left(&self) -> u32 {
        self.world
            .clock
            .div_ceil(self.tuning.hero.ticks_per_clock_unit)
    }

    pub(crate) fn area(&self) -> Bounds {
        self.level.bounds(self.hero.room)
    }

    fn play(&mut self, input: Input, events: &mut Vec<Event>) {
        if input.down && self.enter_tunnel(events) {
            return;
        }
        self.run_item_timers(events);
        self.take_fright(events);
        self.fire(input, events);
        self.move_hero(input, events);
        // The goal wins over any damage in the same tick.
        if self.reach_goal(events) {
            return;
        }
        self.pass_checkpoints(events);
        self.gather_dorayaki(events);
        self.move_pickups(events);
        self.move_waves(events);
        self.send_batch(events);
        self.move_enemies(events);
        self.meet_enemies(events);
        self.world
            .enemies
            .retain(|enemy| enemy.conduct != Conduct::Gone);
        self.run_clock(events);
    }
}

impl Rules for DorayakiDash {
    const GAME: &'static str = "dorayaki-dash";
    const EDITION: u32 = tuning::EDITIONS.len() as u32;
    const MODES: &'static [&'static str] = &["adventure"];
    const HAS_CONTENT: bool = true;
    const COLUMN: Option<&'static str> = Some("loops_cleared");

    type Input = Input;
    type Event = Event;

    fn start(setup: &Setup) -> Result<Self, String> {
        let is_custom = !setup.content.is_empty();
        let level = if is_custom {
            Arc::new(Level::decode(&setup.content)?)
        } else {
            crate::levels::WORLD_1_1.clone()
        };
        let tuning = tuning::EDITIONS[setup.edition as usize - 1];
        Ok(Self {
            is_custom,
            ..Self::new(level, setup.seed, tuning)
        })
    }

    fn is_newer_content(content: &[u8]) -> bool {
        LevelData::is_newer(content)
    }

    fn tick(&mut self, input: Input, events: &mut Vec<Event>) {
        let World {
            enemies,
            pickups,
            waves,
            ..
        } = &mut self.world;
        let bodies = enemies.iter_mut().map(|enemy| &mut enemy.body);
        let bodies = bodies
            .chain(pickups.iter_mut().map(|pickup| &mut pickup.body))
            .chain(waves.iter_mut().map(|wave| &mut wave.body));
        bodies
            .chain([&mut self.hero.body])
            .for_each(|body| body.was = body.at);
        self.scene_ticks = self.scene_ticks.saturating_add(1);
        if !self.scene.is_past_goal() {
            self.world.lap.ticks += 1;
        }
        match self.scene {
            Scene::Playing => self.play(input, events),
            _ => self.watch(input, events),
        }
    }

    fn score(&self) -> u64 {
        self.score.points()
    }

    fn outcome(&self) -> Outcome {
        if self.scene == Scene::GameOver {
            Outcome::Lost
        } else {
            Outcome::Unfinished
        }
    }

    fn assisted(&self) -> bool {
        self.is_custom
    }

    fn checksum(&self, sum: &mut Checksum) {
        checksum::add(self, sum);
    }

    fn stats(&self) -> Vec<(&'static str, i64)> {
        let hero = &self.hero;
        vec![
            ("loops_cleared", self.cleared_laps().count() as i64),
            ("loop", self.loop_number().into()),
            ("lives", self.lives.into()),
            ("dorayaki", self.dorayaki.into()),
            ("kills", self.kills.into()),
            ("kinds_of_item", self.items_taken.count_ones().into()),
            ("tunnels", self.tunnels_taken.into()),
            ("cannon", hero.has_cannon.into()),
            ("clock", self.time_left().into()),
            ("x", hero.body.at.x.round() as i64),
            ("y", hero.body.at.y.round() as i64),
        ]
    }

    fn feats(&self) -> Vec<Feat> {
        self.loop_feats()
    }
}
