//! Classic: enemies, packs and bombs come at random, ever faster.

use crate::rules::body::{Body, FIELD_SIZE};
use crate::rules::enemies::Enemy;
use crate::rules::items::{Item, ItemKind};
use crate::rules::ruleset::{ClassicRoster, Spawn};
use crate::rules::world::World;
use shared::sim::math::{Vec2, vec2};
use shared::sim::{Random, TICK_RATE};
use std::ops::RangeInclusive;

#[derive(Clone, Copy)]
pub struct ClassicSpawner {
    pub roster: &'static ClassicRoster,
    /// The ticks at which the next of each is due.
    pub next_enemy: u32,
    pub next_pack: u32,
    pub next_bomb: u32,
}

impl ClassicSpawner {
    pub fn new(roster: &'static ClassicRoster) -> Self {
        Self {
            roster,
            next_enemy: 1,
            next_pack: *roster.pack_interval.start(),
            next_bomb: *roster.bomb_interval.end(),
        }
    }

    pub fn tick(&mut self, world: &mut World) {
        let roster = self.roster;
        let now = world.ticks;
        let difficulty =
            (now as f32 / roster.ticks_per_difficulty as f32).min(roster.max_difficulty);
        let speed_scale = 1.0 + roster.speed_per_difficulty * difficulty;
        if now >= self.next_enemy {
            spawn_enemy(world, roster.spawn_table, speed_scale);
            let rate = roster.base_spawn_rate + roster.spawn_rate_per_difficulty * difficulty;
            let mean_interval = TICK_RATE as f32 / rate;
            self.next_enemy = now + (mean_interval * world.random.between(0.5, 1.5)).round() as u32;
        }
        if now >= self.next_pack {
            spawn_item(world, ItemKind::Pack, 1.0);
            self.next_pack = now + roll(&mut world.random, &roster.pack_interval);
        }
        if now >= self.next_bomb {
            spawn_item(world, ItemKind::Bomb, speed_scale);
            let interval = roll(&mut world.random, &roster.bomb_interval);
            self.next_bomb = now + (interval as f32 / speed_scale) as u32;
        }
    }
}

fn roll(random: &mut Random, range: &RangeInclusive<u32>) -> u32 {
    range.start() + random.below(range.end() - range.start() + 1)
}

fn spawn_enemy(world: &mut World, table: &[Spawn], speed_scale: f32) {
    let total_weight = table.iter().map(|spawn| spawn.weight).sum();
    let mut pick = world.random.below(total_weight);
    for spawn in table {
        if pick < spawn.weight {
            let spec = world.ruleset.enemy(spawn.kind);
            let speed = world.random.between(spawn.speed.start, spawn.speed.end) * speed_scale;
            let body = above_field(world, spec.size, speed);
            let enemy = Enemy::new(spawn.kind, body, spec.stats_in_classic());
            world.add_enemy(enemy);
            return;
        }
        pick -= spawn.weight;
    }
}

fn spawn_item(world: &mut World, kind: ItemKind, speed_scale: f32) {
    let spec = world.ruleset.item(kind);
    let body = above_field(world, spec.hitbox, spec.fall_speed * speed_scale);
    world.items.push(Item { kind, body });
}

/// A falling body out of sight, at a random x that the hero's shots can reach.
fn above_field(world: &mut World, size: Vec2, speed: f32) -> Body {
    let edge = (size.x / 2.0).max(world.hero.spec.size.x / 3.0);
    let x = world.random.between(edge, FIELD_SIZE.x - edge);
    Body {
        position: vec2(x, -world.ruleset.margin.y - size.y / 2.0),
        velocity: vec2(0.0, speed),
    }
}
