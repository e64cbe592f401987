//! All that starts afresh with each loop, and what its parts do to each other.

mod blocks;
pub mod checkpoints;
mod clock;

use super::enemies::Enemies;
use super::events::Event;
use super::hero::Hero;
use super::items::{Pickups, Wave};
use super::ruleset::Ruleset;
use super::scoreboard::Scoreboard;
use blocks::Blocks;
use clock::Clock;
use dorayaki_level::Level;
use shared::sim::Random;
use shared::sim::math::{IVec2, Vec2};

#[derive(Clone)]
pub struct World {
    ruleset: &'static Ruleset,
    pub blocks: Blocks,
    pub enemies: Enemies,
    pub pickups: Pickups,
    pub waves: Vec<Wave>,
    pub clock: Clock,
    pub respawn_point: Vec2,
}

impl World {
    pub fn new(
        level: &Level,
        loop_number: u32,
        ruleset: &'static Ruleset,
        random: &mut Random,
    ) -> Self {
        Self {
            ruleset,
            blocks: Blocks::new(level, ruleset, random),
            enemies: Enemies::new(level, loop_number, ruleset),
            pickups: Pickups::new(ruleset),
            waves: Vec::new(),
            clock: Clock::new(level, &ruleset.clock),
            respawn_point: level.start,
        }
    }

    pub fn start_tick(&mut self) {
        let enemies = self.enemies.alive.iter_mut().map(|enemy| &mut enemy.body);
        let pickups = self.pickups.list.iter_mut().map(|pickup| &mut pickup.body);
        let waves = self.waves.iter_mut().map(|wave| &mut wave.body);
        for body in enemies.chain(pickups).chain(waves) {
            body.start_tick();
        }
    }

    /// The hero's head or an air wave has hit a block, which hits what is on top of it.
    pub fn bump(
        &mut self,
        cell: IVec2,
        hero: &Hero,
        level: &Level,
        random: &mut Random,
        scoreboard: &mut Scoreboard,
        events: &mut Vec<Event>,
    ) {
        let Some(bump) = self.blocks.roll_bump(cell, &hero.gadgets, level, random) else {
            return events.push(Event::Bumped(cell));
        };
        self.blocks
            .apply_bump(cell, bump, &mut self.pickups, scoreboard, events);
        self.enemies.knock_off(cell, scoreboard, events);
        self.blocks
            .collect_dorayaki(cell + IVec2::Y, scoreboard, events);
    }

    pub fn update_waves(
        &mut self,
        hero: &Hero,
        level: &Level,
        random: &mut Random,
        scoreboard: &mut Scoreboard,
        events: &mut Vec<Event>,
    ) {
        let mut waves = std::mem::take(&mut self.waves);
        waves.retain_mut(|wave| {
            let block = wave.fly(hero, &self.blocks.grid);
            wave.hit_enemies(&mut self.enemies.alive, self.ruleset, scoreboard, events);
            if let Some(cell) = block {
                self.bump(cell, hero, level, random, scoreboard, events);
            }
            block.is_none() && wave.age < self.ruleset.cannon.wave_ticks
        });
        self.waves = waves;
    }

    /// Opened blocks stay open, and defeated enemies stay defeated.
    pub fn reset_after_death(&mut self, level: &Level) {
        self.clock = Clock::new(level, &self.ruleset.clock);
        self.enemies.reset_survivors(level);
        self.enemies.headway.retry(self.respawn_point.x);
    }
}
