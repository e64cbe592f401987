//! What happens when two things meet. `World::tick` calls these in order.

use super::enemies::{Bullet, Enemy};
use super::events::Event;
use super::hero::Hero;
use super::items::{Item, Reward, Touch};
use super::ruleset::Ruleset;
use super::scoring::Scoring;
use super::tally::Hazard;
use shared::sim::math::Vec2;
use shared::sim::{Random, Score};

/// Whether two boxes overlap, each given by its centre and its size.
fn overlap(a: Vec2, a_size: Vec2, b: Vec2, b_size: Vec2) -> bool {
    ((a - b).abs() * 2.0).cmplt(a_size + b_size).all()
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
    enemies: &mut [Enemy],
    ruleset: &Ruleset,
    events: &mut Vec<Event>,
) -> bool {
    let is_hit = |enemy: &&mut Enemy| {
        let hitbox = ruleset.enemy(enemy.kind).hitbox;
        enemy.health > 0 && shot_hits(shot, enemy.body.position, hitbox, ruleset)
    };
    let Some(enemy) = enemies.iter_mut().find(is_hit) else {
        return false;
    };
    enemy.damage(1);
    if enemy.health > 0 {
        events.push(Event::Hit { at: shot });
    }
    true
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
            hero.collect(reward, ruleset);
            events.push(Event::Rewarded {
                reward,
                at: body.position,
            });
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
    let is_rammed =
        |enemy: &Enemy| hero_touches(hero, enemy.body.position, ruleset.enemy(enemy.kind).hitbox);
    let index = enemies.iter().position(is_rammed)?;
    let kind = enemies[index].kind;
    if !ruleset.enemy(kind).survives_ramming {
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

/// Scores grazes if it is given `scoring`, and returns a hazard if a bullet has hit the hero's core.
pub fn touch_bullets(
    hero: &Hero,
    bullets: &mut [Bullet],
    mut scoring: Option<&mut Scoring>,
    ruleset: &Ruleset,
    events: &mut Vec<Event>,
) -> Option<Hazard> {
    let rules = &ruleset.bullets;
    for bullet in bullets {
        let position = bullet.body.position;
        let distance = position.distance(hero.body.position) - (rules.radius)(bullet.kind);
        if distance < rules.core_radius {
            return Some(Hazard::Bullet);
        }
        if distance < rules.graze_radius
            && !bullet.grazed
            && let Some(scoring) = &mut scoring
        {
            bullet.grazed = true;
            scoring.add_graze(ruleset);
            events.push(Event::Grazed { at: position });
        }
    }
    None
}
