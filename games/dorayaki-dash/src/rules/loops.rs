//! Ever harder loops of the same level, and what is kept of each.

use super::batches::Reserve;
use super::supply::Supply;
use super::{DorayakiDash, Enemy, Hero, Tuning, World};
use dorayaki_level::{EnemyKind, Level, TILE};
use shared::sim::{Feat, Random, TICK_RATE};
use std::sync::Arc;

/// The names under which the records keep a player's bests.
pub mod feat {
    pub const SCORE: &str = "score";
    pub const FURTHEST_LOOP: &str = "loop";
    pub const TOP_SPEED: &str = "speed";

    pub fn loop_time(number: u32) -> String {
        format!("loop-{number}-time")
    }

    pub fn loop_speed(number: u32) -> String {
        format!("loop-{number}-speed")
    }
}

/// One loop's figures.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Lap {
    /// Up to the flagpole, lost lives included.
    pub ticks: u32,
    /// Sideways, in pixels a tick.
    pub top_speed: f32,
    /// How often abilities were combined.
    pub combos: u32,
}

impl Lap {
    /// The top speed in hundredths of a tile a second, as the records keep it.
    pub fn speed_feat(self) -> u64 {
        (self.top_speed * TICK_RATE as f32 / TILE * 100.0).round() as u64
    }
}

fn growth(loop_number: u32, tuning: &Tuning) -> u32 {
    loop_number.min(tuning.loops.last_growth) - 1
}

impl World {
    pub(super) fn new(
        level: &Level,
        loop_number: u32,
        tuning: &Tuning,
        random: &mut Random,
    ) -> Self {
        let mice = level.enemies.iter().zip(0..);
        Self {
            grid: Arc::new(level.grid.clone()),
            enemies: mice
                .map(|(spawn, number)| {
                    Enemy::new(spawn.position, spawn.kind == EnemyKind::ShellMouse, number)
                })
                .collect(),
            pickups: Vec::new(),
            waves: Vec::new(),
            clock: u32::from(level.clock) * tuning.hero.ticks_per_clock_unit,
            respawn: level.start,
            lap: Lap::default(),
            given: Vec::new(),
            supply: Supply::shuffled(random),
            reserve: Reserve::new(
                level.enemies.len() as u32,
                growth(loop_number, tuning),
                tuning,
            ),
        }
    }
}

impl DorayakiDash {
    pub(crate) fn loop_number(&self) -> u32 {
        self.laps.len() as u32 + 1
    }

    /// Of every award, and of the enemies' speed.
    pub(crate) fn multiplier(&self) -> f64 {
        self.multiplier_of(self.loop_number())
    }

    pub(crate) fn multiplier_of(&self, loop_number: u32) -> f64 {
        (0..growth(loop_number, self.tuning))
            .map(|_| self.tuning.loops.factor)
            .product()
    }

    pub(super) fn begin_next_loop(&mut self) {
        self.laps.push(self.world.lap);
        self.world = World::new(
            &self.level,
            self.loop_number(),
            self.tuning,
            &mut self.random,
        );
        self.hero = Hero {
            has_cannon: self.hero.has_cannon,
            ..Hero::new(self.level.start)
        };
    }

    /// The one in hand counts from the flagpole on.
    pub(crate) fn cleared_laps(&self) -> impl Iterator<Item = &Lap> {
        self.laps
            .iter()
            .chain(self.scene.is_past_goal().then_some(&self.world.lap))
    }

    pub(super) fn loop_feats(&self) -> Vec<Feat> {
        let speeds = || {
            self.laps
                .iter()
                .chain([&self.world.lap])
                .map(|lap| lap.speed_feat())
        };
        let mut feats = vec![
            Feat::highest(feat::SCORE, self.score.points()),
            Feat::highest(feat::FURTHEST_LOOP, self.loop_number().into()),
            Feat::highest(feat::TOP_SPEED, speeds().max().unwrap_or(0)),
        ];
        feats.extend(
            speeds()
                .zip(1..)
                .map(|(speed, number)| Feat::highest(feat::loop_speed(number), speed)),
        );
        feats.extend(
            self.cleared_laps()
                .zip(1..)
                .map(|(lap, number)| Feat::lowest(feat::loop_time(number), lap.ticks.into())),
        );
        feats.retain(|feat| feat.value > 0);
        feats
    }
}
