//! What an enemy's death pays, and what it leaves behind.

use super::collisions::Blast;
use crate::rules::body::Body;
use crate::rules::enemies::{Bullet, BulletKind, Class, Enemy};
use crate::rules::events::Event;
use crate::rules::items::{Item, ItemKind, Reward};
use crate::rules::player::Module;
use crate::rules::world::World;
use shared::sim::math::{Vec2, vec2};

const FLAK: Blast = Blast {
    radius: 60.0,
    damage: 5,
};
const REVENGE_SPEED: f32 = 3.6;
/// For breaking every part of a boss: this share of its own points.
const DISMANTLING_BONUS: f64 = 0.5;

pub fn remove_the_dead(world: &mut World, events: &mut Vec<Event>) {
    let is_dead = |enemy: &Enemy| enemy.health == 0 && !enemy.is_wreck;
    while let Some(index) = world.enemies.iter().position(is_dead) {
        let enemy = world.enemies[index].clone();
        let at = enemy.body.position;
        if enemy.mount.is_some() {
            world.enemies[index].wreck();
        } else {
            world.enemies.remove(index);
        }
        let points = world.scoring.add_kill(enemy.points, world.ruleset);
        events.push(Event::Destroyed {
            kind: enemy.kind,
            at,
            points,
        });
        if let Some(reward) = enemy.drop {
            drop_pickup(world, reward, at);
        }
        feed_overdrive(world, &enemy, events);
        if enemy.kind.class() == Class::Ground && enemy.body.is_on_field() {
            world.medals.toss(at, at.x, events);
        }
        if world.equipment.has(Module::Flak) {
            FLAK.go_off(at, &mut world.enemies, world.ruleset, events);
        }
        match enemy.mount {
            Some(_) => pay_for_dismantling(world, &enemy, events),
            None => take_parts_along(world, &enemy, events),
        }
    }
}

pub fn drop_pickup(world: &mut World, reward: Reward, position: Vec2) {
    let kind = ItemKind::Pickup(reward);
    let body = Body {
        position: world.hero.clamp_to_field(position),
        velocity: vec2(0.0, world.ruleset.item(kind).fall_speed),
    };
    world.items.push(Item { kind, body });
}

/// In Overdrive a kill makes medals. Otherwise a close one charges the gauge.
fn feed_overdrive(world: &mut World, enemy: &Enemy, events: &mut Vec<Event>) {
    let Some(overdrive) = &mut world.overdrive else {
        return;
    };
    let rules = overdrive.rules;
    let at = enemy.body.position;
    let to_hero = world.hero.body.position - at;
    let radius = world.ruleset.enemy(enemy.kind).hitbox.max_element() / 2.0;
    // The planes that go down with their boss must not spoil its defeat.
    let takes_revenge = world.difficulty.spec().revenge_bullets
        && enemy.kind.class() == Class::Plane
        && !world.is_gathering;
    if overdrive.is_active() {
        let reach = match enemy.kind.is_boss() {
            true => f32::INFINITY,
            false => radius + world.medal_radius(),
        };
        let made = world.cash_in(at, reach, events);
        if let Some(overdrive) = &mut world.overdrive {
            overdrive.medals_made += made;
        }
    } else if to_hero.length() < radius + rules.close_range {
        events.push(Event::CloseKill { at });
        overdrive.charge(rules.close_kill_charge, events);
    } else if takes_revenge {
        let velocity = to_hero.normalize() * REVENGE_SPEED;
        (world.bullets).push(Bullet::new(BulletKind::Needle, at, velocity));
    }
}

fn pay_for_dismantling(world: &mut World, part: &Enemy, events: &mut Vec<Event>) {
    let is_stripped = |boss: &&Enemy| {
        boss.health > 0
            && part.is_part_of(boss)
            && !(world.enemies.iter()).any(|it| it.is_live_part_of(boss))
    };
    if let Some(boss) = world.boss().filter(is_stripped) {
        let (kind, at, points) = (boss.kind, boss.body.position, boss.points);
        let bonus = world.scoring.score.award(points, DISMANTLING_BONUS);
        events.push(Event::Dismantled { kind, at, bonus });
    }
}

/// A train's wagons blow up with it, and pay. A boss's parts had to be broken first.
fn take_parts_along(world: &mut World, hull: &Enemy, events: &mut Vec<Event>) {
    world.enemies.retain_mut(|part| {
        if !part.is_part_of(hull) {
            return true;
        }
        let is_ground = part.kind.class() == Class::Ground;
        if !part.is_wreck && !is_ground {
            events.push(Event::Destroyed {
                kind: part.kind,
                at: part.body.position,
                points: 0,
            });
        }
        part.health = 0;
        part.mount = None;
        is_ground && !part.is_wreck
    });
}
