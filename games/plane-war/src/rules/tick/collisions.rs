//! What happens when two things meet.

use crate::rules::enemies::{Class, Enemy};
use crate::rules::events::Event;
use crate::rules::items::{Item, Reward, Touch};
use crate::rules::player::Hero;
use crate::rules::ruleset::Ruleset;
use crate::rules::tally::Hazard;
use shared::sim::math::Vec2;
use shared::sim::{Random, Score};

/// Whether two boxes overlap, each given by its centre and its size.
fn overlap(a: Vec2, a_size: Vec2, b: Vec2, b_size: Vec2) -> bool {
    ((a - b).abs() * 2.0).cmplt(a_size + b_size).all()
}

fn nearest_in_box(point: Vec2, center: Vec2, size: Vec2) -> Vec2 {
    point.clamp(center - size / 2.0, center + size / 2.0)
}

fn shot_hits(shot: Vec2, target: Vec2, hitbox: Vec2, ruleset: &Ruleset) -> bool {
    target.y > ruleset.min_target_y && overlap(shot, ruleset.shot_size, target, hitbox)
}

fn hero_touches(hero: &Hero, position: Vec2, hitbox: Vec2) -> bool {
    overlap(hero.body.position, hero.spec.hitbox, position, hitbox)
}

/// Damages the first living enemy that the shot hits. Returns whether there was one.
pub fn shoot_enemy(
    shot: Vec2,
    damage: u32,
    enemies: &mut [Enemy],
    ruleset: &Ruleset,
    events: &mut Vec<Event>,
) -> bool {
    let is_hit = |enemy: &&mut Enemy| {
        let hitbox = ruleset.enemy(enemy.kind).hitbox;
        enemy.is_vulnerable() && shot_hits(shot, enemy.body.position, hitbox, ruleset)
    };
    let Some(enemy) = enemies.iter_mut().find(is_hit) else {
        return false;
    };
    enemy.damage(damage);
    if enemy.health > 0 {
        events.push(Event::Hit { at: shot });
    }
    true
}

/// Damages every enemy in a box, as a beam does.
pub fn cut(
    center: Vec2,
    size: Vec2,
    damage: u32,
    enemies: &mut [Enemy],
    ruleset: &Ruleset,
    events: &mut Vec<Event>,
) {
    for enemy in enemies {
        let (position, hitbox) = (enemy.body.position, ruleset.enemy(enemy.kind).hitbox);
        if enemy.is_target(ruleset.min_target_y) && overlap(center, size, position, hitbox) {
            enemy.damage(damage);
            if enemy.health > 0 {
                let at = nearest_in_box(center.with_y(center.y + size.y / 2.0), position, hitbox);
                events.push(Event::Hit { at });
            }
        }
    }
}

pub struct Blast {
    pub radius: f32,
    pub damage: u32,
}

impl Blast {
    pub fn go_off(
        &self,
        at: Vec2,
        enemies: &mut [Enemy],
        ruleset: &Ruleset,
        events: &mut Vec<Event>,
    ) {
        let Self { radius, damage } = *self;
        events.push(Event::Blasted { at, radius });
        for enemy in enemies {
            let hitbox = ruleset.enemy(enemy.kind).hitbox;
            let distance = nearest_in_box(at, enemy.body.position, hitbox).distance(at);
            if enemy.is_target(ruleset.min_target_y) && distance < radius {
                enemy.damage(damage);
            }
        }
    }
}

/// Blows up the first shootable item that the shot hits. Returns its reward, and where it was.
pub fn shoot_item(
    shot: Vec2,
    items: &mut Vec<Item>,
    random: &mut Random,
    ruleset: &Ruleset,
    events: &mut Vec<Event>,
) -> Option<(Reward, Vec2)> {
    let (index, [heads, tails]) = items.iter().enumerate().find_map(|(index, item)| {
        let spec = ruleset.item(item.kind);
        let rewards = spec.on_shot?;
        shot_hits(shot, item.body.position, spec.hitbox, ruleset).then_some((index, rewards))
    })?;
    let position = items.remove(index).body.position;
    events.push(Event::Exploded { at: position });
    Some((if random.chance(0.5) { heads } else { tails }, position))
}

pub fn reward_hero(
    hero: &mut Hero,
    reward: Reward,
    at: Vec2,
    ruleset: &Ruleset,
    events: &mut Vec<Event>,
) {
    match reward {
        Reward::Life => hero.lives += 1,
        Reward::DoubleFire | Reward::Power => hero.raise_power(),
        Reward::Bomb => hero.bombs = (hero.bombs + 1).min(ruleset.bombs.max_stock),
    }
    events.push(Event::Rewarded { reward, at });
}

pub fn collect_pickups(
    hero: &mut Hero,
    items: &mut Vec<Item>,
    score: &mut Score,
    ruleset: &Ruleset,
    events: &mut Vec<Event>,
) {
    for index in (0..items.len()).rev() {
        let Item { kind, body } = items[index];
        if let Touch::Collect {
            reward,
            radius,
            points,
        } = ruleset.item(kind).on_touch
            && body.position.distance(hero.body.position) < radius
        {
            items.remove(index);
            score.award(points, 1.0);
            reward_hero(hero, reward, body.position, ruleset, events);
        }
    }
}

/// Returns the enemy that the hero has flown into. Ramming one scores nothing.
pub fn ram_enemy(
    hero: &Hero,
    enemies: &mut Vec<Enemy>,
    ruleset: &Ruleset,
    events: &mut Vec<Event>,
) -> Option<Hazard> {
    let is_rammed = |enemy: &Enemy| {
        let hitbox = ruleset.enemy(enemy.kind).hitbox;
        enemy.is_solid() && hero_touches(hero, enemy.body.position, hitbox)
    };
    let index = enemies.iter().position(is_rammed)?;
    let kind = enemies[index].kind;
    if kind.class() == Class::Plane {
        let enemy = enemies.remove(index);
        events.push(Event::Destroyed {
            kind,
            at: enemy.body.position,
            points: 0,
        });
    }
    Some(Hazard::Enemy(kind))
}

/// Returns the item that the hero has set off.
pub fn touch_explosive(
    hero: &Hero,
    items: &mut Vec<Item>,
    ruleset: &Ruleset,
    events: &mut Vec<Event>,
) -> Option<Hazard> {
    let goes_off = |item: &Item| {
        let spec = ruleset.item(item.kind);
        spec.on_touch == Touch::Explode && hero_touches(hero, item.body.position, spec.hitbox)
    };
    let index = items.iter().position(goes_off)?;
    let Item { kind, body } = items.remove(index);
    events.push(Event::Exploded { at: body.position });
    Some(Hazard::Item(kind))
}
