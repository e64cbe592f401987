//! Moves everything but the hero, and removes what has left the field.

use crate::rules::body::{Body, FIELD_SIZE};
use crate::rules::enemies::{Aiming, Class, Enemy};
use crate::rules::events::Event;
use crate::rules::props::{PROP_REACH, SCROLL_SPEED};
use crate::rules::world::World;

const GATHERING_SPEED: f32 = 9.0;

pub fn move_everything(world: &mut World, events: &mut Vec<Event>) {
    let ruleset = world.ruleset;
    let hero = world.hero.body.position;
    world.equipment.follow(hero, world.ticks);
    for shot in &mut world.shots {
        let in_reach = |enemy: &&Enemy| enemy.is_target(ruleset.min_target_y);
        shot.fly(
            world
                .enemies
                .iter()
                .filter(in_reach)
                .map(|it| it.body.position),
        );
    }
    for bullet in &mut world.bullets {
        bullet.fly();
    }
    for item in &mut world.items {
        if world.is_gathering {
            item.body.velocity = (hero - item.body.position).clamp_length_max(GATHERING_SPEED);
        }
        item.body.advance();
    }
    for prop in &mut world.props {
        prop.position.y += SCROLL_SPEED;
    }
    let aiming = Aiming {
        hero,
        zone: &ruleset.bullets.firing_zone,
        difficulty: world.difficulty,
    };
    for index in 0..world.enemies.len() {
        let (earlier, rest) = world.enemies.split_at_mut(index);
        let Some((enemy, later)) = rest.split_first_mut() else {
            break;
        };
        enemy.fly(hero, earlier);
        enemy.is_covered = enemy.is_covered && later.iter().any(|it| it.is_live_part_of(enemy));
        if enemy.fire(&aiming, &mut world.bullets) {
            events.push(Event::EnemyFired);
        }
    }
}

pub fn despawn_offscreen(world: &mut World) {
    let ruleset = world.ruleset;
    let is_gone = |body: Body, size| body.is_leaving_field(ruleset.margin + size);
    world
        .shots
        .retain(|shot| !shot.body.is_leaving_field(ruleset.shot_size));
    world
        .bullets
        .retain(|bullet| !bullet.body.is_leaving_field(ruleset.margin));
    world
        .items
        .retain(|item| !is_gone(item.body, ruleset.item(item.kind).hitbox));
    world
        .props
        .retain(|prop| prop.position.y < FIELD_SIZE.y + ruleset.margin.y + PROP_REACH);
    world.enemies.retain(|enemy| {
        let has_left = is_gone(enemy.body, ruleset.enemy(enemy.kind).size / 2.0);
        if has_left && enemy.kind.class() != Class::Ground {
            world.tally.kill_streak = 0;
            world.scoring.escapes += 1;
        }
        !has_left
    });
}
