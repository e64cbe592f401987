//! Classic: enemies, packs and bombs come at random, ever faster.

use crate::rules::body::{Body, FIELD_SIZE};
use crate::rules::enemies::Enemy;
use crate::rules::items::{Item, ItemKind};
use crate::rules::tuning::ClassicTuning;
use crate::rules::world::World;
use shared::sim::math::{Vec2, vec2};
use shared::sim::{Random, TICK_RATE};
use std::ops::RangeInclusive;

/// The ticks at which the next of each is due.
#[derive(Clone, Copy)]
pub struct ClassicSpawner {
    pub next_enemy: u32,
    pub next_pack: u32,
    pub next_bomb: u32,
}

impl ClassicSpawner {
    pub fn new(classic: &ClassicTuning) -> Self {
        Self {
            next_enemy: 1,
            next_pack: *classic.pack_interval.start(),
            next_bomb: *classic.bomb_interval.end(),
        }
    }

    pub fn tick(&mut self, world: &mut World) {
        let classic = &world.tuning.classic;
        let now = world.ticks;
        let difficulty =
            (now as f32 / classic.ticks_per_difficulty as f32).min(classic.max_difficulty);
        let speed_scale = 1.0 + classic.speed_per_difficulty * difficulty;
        if now >= self.next_enemy {
            spawn_enemy(world, speed_scale);
            let rate = classic.base_spawn_rate + classic.spawn_rate_per_difficulty * difficulty;
            let mean_interval = TICK_RATE as f32 / rate;
            self.next_enemy = now + (mean_interval * world.random.between(0.5, 1.5)).round() as u32;
        }
        if now >= self.next_pack {
            spawn_item(world, ItemKind::Pack, 1.0);
            self.next_pack = now + roll(&mut world.random, &classic.pack_interval);
        }
        if now >= self.next_bomb {
            spawn_item(world, ItemKind::Bomb, speed_scale);
            let interval = roll(&mut world.random, &classic.bomb_interval);
            self.next_bomb = now + (interval as f32 / speed_scale) as u32;
        }
    }
}

fn roll(random: &mut Random, range: &RangeInclusive<u32>) -> u32 {
    range.start() + random.below(range.end() - range.start() + 1)
}

fn spawn_enemy(world: &mut World, speed_scale: f32) {
    let table = world.tuning.classic.spawn_table;
    let total_weight = table.iter().map(|spawn| spawn.weight).sum();
    let mut pick = world.random.below(total_weight);
    for spawn in table {
        if pick < spawn.weight {
            let spec = world.tuning.enemy(spawn.kind);
            let speed = world.random.between(spawn.speed.start, spawn.speed.end) * speed_scale;
            let body = above_field(world, spec.size, speed);
            let enemy = Enemy::new(spawn.kind, body, spec.stats_in_classic());
            world.enemies.push(enemy);
            return;
        }
        pick -= spawn.weight;
    }
}

fn spawn_item(world: &mut World, kind: ItemKind, speed_scale: f32) {
    let spec = world.tuning.item(kind);
    let body = above_field(world, spec.hitbox, spec.fall_speed * speed_scale);
    world.items.push(Item { kind, body });
}

/// A falling body out of sight, at a random x that the hero's shots can reach.
fn above_field(world: &mut World, size: Vec2, speed: f32) -> Body {
    let edge = (size.x / 2.0).max(world.hero.spec.size.x / 3.0);
    let x = world.random.between(edge, FIELD_SIZE.x - edge);
    Body {
        position: vec2(x, -world.tuning.margin.y - size.y / 2.0),
        velocity: vec2(0.0, speed),
    }
}
