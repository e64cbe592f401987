//! What the hero touches, for better and for worse.

use super::{bombs, collisions, kills};
use crate::rules::events::Event;
use crate::rules::items::Reward;
use crate::rules::tally::Hazard;
use crate::rules::world::World;
use shared::sim::math::vec2;
use shared::sim::{Outcome, seconds};

const SHIELD_INVULNERABILITY: u32 = seconds(1.0);
/// A lost level of power falls from this far above the hero.
const POWER_TOSS: f32 = 280.0;

pub fn collect(world: &mut World, events: &mut Vec<Event>) {
    let reach = match world.is_gathering {
        true => f32::INFINITY,
        false => world.medal_reach(),
    };
    let hero = &mut world.hero;
    let score = &mut world.scoring.score;
    collisions::collect_pickups(hero, &mut world.items, score, world.ruleset, events);
    world.medals.tick(hero.body.position, reach, score, events);
}

pub fn suffer(world: &mut World, events: &mut Vec<Event>) {
    if world.hero.invulnerable_ticks > 0 {
        return;
    }
    let Some(hazard) = ram(world, events).or_else(|| touch_bullets(world, events)) else {
        return;
    };
    if world.equipment.absorb_hit() {
        world.hero.make_invulnerable(SHIELD_INVULNERABILITY);
        let at = world.hero.body.position;
        events.push(Event::ShieldBroken { at });
    } else if world.difficulty.spec().auto_bomb && world.hero.bombs > 0 {
        bombs::drop_one(world, events);
    } else {
        world.tally.last_hazard = Some(hazard);
        lose_life(world, events);
    }
}

fn ram(world: &mut World, events: &mut Vec<Event>) -> Option<Hazard> {
    let (hero, ruleset) = (&world.hero, world.ruleset);
    let rammed = collisions::ram_enemy(hero, &mut world.enemies, ruleset, events);
    world.scoring.escapes += u32::from(rammed.is_some());
    rammed.or_else(|| collisions::touch_explosive(hero, &mut world.items, ruleset, events))
}

/// Scores grazes, up to the first bullet that hits the hero's core.
fn touch_bullets(world: &mut World, events: &mut Vec<Event>) -> Option<Hazard> {
    let rules = &world.ruleset.bullets;
    // Grazes stop counting while the hero leaves a boss alone.
    let fight = rules.boss_graze_window.zip(world.boss());
    let grazes_count = fight.is_none_or(|(window, boss)| {
        let mut pieces = world.enemies.iter().filter(|it| it.is_part_of(boss));
        boss.ticks_since_hit() <= window || pieces.any(|it| it.ticks_since_hit() <= window)
    });
    for bullet in &mut world.bullets {
        let at = bullet.body.position;
        let distance = at.distance(world.hero.body.position) - (rules.radius)(bullet.kind);
        if distance < rules.core_radius {
            return Some(Hazard::Bullet);
        }
        if distance < rules.graze_radius && !bullet.grazed && grazes_count {
            bullet.grazed = true;
            world.scoring.add_graze(world.ruleset);
            events.push(Event::Grazed { at });
            world.equipment.on_graze(at, &mut world.shots, events);
            if let Some(overdrive) = &mut world.overdrive {
                overdrive.charge(overdrive.rules.graze_charge, events);
            }
        }
    }
    None
}

fn lose_life(world: &mut World, events: &mut Vec<Event>) {
    let rules = &world.ruleset.life_lost;
    let hero = &mut world.hero;
    let at = hero.body.position;
    let had_power = hero.weapon_level > 0;
    hero.lives -= 1;
    hero.invulnerable_ticks = rules.invulnerability;
    hero.weapon_level = hero.weapon_level.saturating_sub(1);
    events.push(Event::LifeLost { at });
    if hero.lives == 0 {
        world.outcome = Outcome::Lost;
    } else {
        if !world.difficulty.spec().is_lean {
            hero.bombs = hero.bombs.max(rules.least_bombs);
        }
        if rules.drops_power && had_power {
            kills::drop_pickup(world, Reward::Power, at - vec2(0.0, POWER_TOSS));
        }
    }
    world.scoring.chain.reset();
    world.clear_bullets(events);
}
