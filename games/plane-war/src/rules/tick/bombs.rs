//! The hero's bombs.

use crate::rules::events::Event;
use crate::rules::player::{BombKind, Module};
use crate::rules::world::World;

pub fn drop_one(world: &mut World, events: &mut Vec<Event>) {
    let rules = &world.ruleset.bombs;
    let hero = &mut world.hero;
    let at = hero.body.position;
    hero.bombs -= 1;
    events.push(Event::BombDropped { at });
    match hero.spec.bomb {
        BombKind::Shockwave => {
            for enemy in &mut world.enemies {
                if enemy.is_vulnerable() && enemy.body.position.y > 0.0 {
                    enemy.damage(rules.damage);
                }
            }
        }
        BombKind::Sunbeam { ticks, .. } | BombKind::Swarm { ticks, .. } => hero.bomb_ticks = ticks,
    }
    hero.make_invulnerable(rules.invulnerability.max(hero.bomb_ticks));
    if world.equipment.has(Module::Midas) {
        world.cash_in(at, f32::INFINITY, events);
    }
    world.clear_bullets(events);
}
