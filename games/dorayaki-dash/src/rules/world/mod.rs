//! All that starts afresh with each loop, and what its parts do to each other.

mod blocks;
pub mod checkpoints;
mod clock;
mod machinery;

use super::enemies::{Enemies, Enemy};
use super::events::Event;
use super::hero::Hero;
use super::items::{Pickups, Wave};
use super::king::King;
use super::ruleset::Ruleset;
use super::scoreboard::Scoreboard;
use blocks::Blocks;
use clock::Clock;
use dorayaki_level::{Level, Tile, cells};
pub use machinery::Machinery;
use shared::sim::Random;
use shared::sim::math::{IVec2, Vec2, ivec2};

#[derive(Clone)]
pub struct World {
    ruleset: &'static Ruleset,
    pub blocks: Blocks,
    pub enemies: Enemies,
    pub pickups: Pickups,
    pub waves: Vec<Wave>,
    pub clock: Clock,
    pub respawn_point: Vec2,
    /// Only in Journey.
    pub machinery: Option<Machinery>,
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
            machinery: (ruleset.parts.as_ref())
                .map(|it| Machinery::new(level, level.start.x, 0, it)),
        }
    }

    pub fn start_tick(&mut self) {
        let enemies = self.enemies.alive.iter_mut().map(|enemy| &mut enemy.body);
        let pickups = self.pickups.list.iter_mut().map(|pickup| &mut pickup.body);
        let waves = self.waves.iter_mut().map(|wave| &mut wave.body);
        for body in enemies.chain(pickups).chain(waves) {
            body.start_tick();
        }
        if let Some(machinery) = &mut self.machinery {
            machinery.start_tick();
        }
    }

    pub fn king(&self) -> Option<&King> {
        self.machinery.as_ref()?.king.as_ref()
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
        // In Journey a hidden block does not appear round a mouse.
        let is_in_it =
            |it: &Enemy| cells(it.body.position, it.spec.hitbox).any(|other| other == cell);
        if self.machinery.is_some() && self.enemies.alive.iter().any(is_in_it) {
            return;
        }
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
            let (body, hitbox) = wave.edge_on(self.ruleset);
            let is_stopped =
                (self.machinery.as_mut()).is_some_and(|it| it.meet_wave(&body, hitbox, events));
            if let Some(cell) = block {
                self.blast(cell, hero, level, random, scoreboard, events);
            }
            block.is_none() && !is_stopped && wave.age < self.ruleset.cannon.wave_ticks
        });
        self.waves = waves;
    }

    /// An air wave has hit a block.
    fn blast(
        &mut self,
        cell: IVec2,
        hero: &Hero,
        level: &Level,
        random: &mut Random,
        scoreboard: &mut Scoreboard,
        events: &mut Vec<Event>,
    ) {
        let tile = self.blocks.grid.get(cell);
        if let Some(machinery) = self.machinery.as_mut().filter(|_| tile == Tile::Switch) {
            return machinery.gates.press(cell, machinery.tuning, events);
        }
        self.bump(cell, hero, level, random, scoreboard, events);
        let rows = self.ruleset.cannon.blast_rows;
        for step in [1, -1].into_iter().filter(|_| tile == Tile::Brick) {
            for other in (1..=rows).map(|row| cell + ivec2(0, step * row)) {
                if self.blocks.grid.get(other) != Tile::Brick {
                    break;
                }
                self.bump(other, hero, level, random, scoreboard, events);
            }
        }
    }

    /// Opened blocks stay open. In Adventure defeated enemies stay defeated too, but a level of
    /// Journey is set up again, since he may need any of it.
    pub fn reset_after_death(&mut self, level: &Level) {
        let king_hits = self.king().map_or(0, |king| king.hits);
        if let Some(machinery) = &mut self.machinery {
            *machinery = Machinery::new(level, self.respawn_point.x, king_hits, machinery.tuning);
            self.blocks.restore(level);
            self.enemies = Enemies::new(level, 1, self.ruleset);
            return self.pickups.list.clear();
        }
        self.clock = Clock::new(level, &self.ruleset.clock);
        self.enemies.reset_survivors(level);
        self.enemies.headway.retry(self.respawn_point.x);
    }
}
