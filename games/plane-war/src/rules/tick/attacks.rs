//! What the hero fires, and the damage that it does.

use super::collisions::{self, Blast};
use crate::rules::events::Event;
use crate::rules::modules::ORBITER_RADIUS;
use crate::rules::player::ShotKind;
use crate::rules::world::World;
use shared::sim::math::{Vec2, vec2};

const ROCKET_BLAST: Blast = Blast {
    radius: 70.0,
    damage: 6,
};
const ORBITER_INTERVAL: u32 = 4;
const ORBITER_DAMAGE: u32 = 3;

pub fn fire(world: &mut World, events: &mut Vec<Event>) {
    let ruleset = world.ruleset;
    let percent = match &world.overdrive {
        Some(overdrive) if overdrive.is_active() => overdrive.rules.fire_interval_percent,
        _ => 100,
    };
    let hero = &mut world.hero;
    let interval = hero.spec.fire_interval * percent / 100;
    if hero.fire(interval, ruleset.shot_speed, &mut world.shots) {
        events.push(Event::Fired);
        if let Some(beam) = hero.beam() {
            let nose = hero.nose();
            let (center, size) = (nose.with_y(nose.y / 2.0), vec2(beam.width, nose.y));
            collisions::cut(
                center,
                size,
                beam.damage,
                &mut world.enemies,
                ruleset,
                events,
            );
        }
    }
    let shots = &mut world.shots;
    (world.equipment).fire(hero, world.ticks, ruleset.shot_speed, shots, events);
}

pub fn land(world: &mut World, events: &mut Vec<Event>) {
    land_shots(world, events);
    if let Some(beam) = world.hero.sunbeam() {
        let hero = world.hero.body.position;
        let is_inside = |at: Vec2| (at.x - hero.x).abs() < beam.width / 2.0 && at.y < hero.y;
        world.clear_bullets_where(is_inside, events);
    }
    if let Some(orbiter) = world.equipment.orbiter {
        let center = orbiter.position;
        world.clear_bullets_where(|at| at.distance(center) < ORBITER_RADIUS, events);
        if world.ticks.is_multiple_of(ORBITER_INTERVAL) {
            let size = Vec2::splat(2.0 * ORBITER_RADIUS);
            let enemies = &mut world.enemies;
            collisions::cut(center, size, ORBITER_DAMAGE, enemies, world.ruleset, events);
        }
    }
}

/// A shot is used up by the first thing that it hits.
fn land_shots(world: &mut World, events: &mut Vec<Event>) {
    let World {
        ruleset,
        hero,
        shots,
        enemies,
        items,
        random,
        ..
    } = world;
    shots.retain(|shot| {
        let position = shot.body.position;
        if collisions::shoot_enemy(position, shot.kind.damage(), enemies, ruleset, events) {
            if shot.kind == ShotKind::Rocket {
                ROCKET_BLAST.go_off(position, enemies, ruleset, events);
            }
            return false;
        }
        let hit = collisions::shoot_item(position, items, random, ruleset, events);
        if let Some((reward, at)) = hit {
            collisions::reward_hero(hero, reward, at, ruleset, events);
        }
        hit.is_none()
    });
}
