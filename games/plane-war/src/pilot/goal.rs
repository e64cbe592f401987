//! Where the pilot would like to be, when all that counts is to shoot and survive.

use crate::rules::{Body, FIELD_SIZE, ItemKind, World};
use shared::sim::math::{Vec2, vec2};

/// It cruises at this y, which leaves room to back away.
pub const CRUISE_Y: f32 = 660.0;
/// A target nearer than this is better dodged than shot.
const MIN_RANGE: f32 = 170.0;
/// It flies this much further for a pack than for an enemy.
const PACK_PRIORITY: f32 = 250.0;

pub fn choose(world: &World) -> Vec2 {
    let hero = world.hero.body.position;
    if let Some(position) = pickup(world) {
        return world.hero.clamp_to_field(position);
    }
    let packs = world
        .items
        .iter()
        .filter(|item| item.kind == ItemKind::Pack)
        .map(|pack| (pack.body, PACK_PRIORITY));
    let enemies = world
        .enemies
        .iter()
        .map(|enemy| (enemy.body, enemy.body.position.y * 0.25));
    let in_range = packs
        .chain(enemies)
        .filter(|(body, _)| (0.0..hero.y - MIN_RANGE).contains(&body.position.y));
    let aims =
        in_range.map(|(body, priority)| (lead(body, hero, world.ruleset.shot_speed), priority));
    let cost = |(x, priority): (f32, f32)| (x - hero.x).abs() - priority;
    let x = aims
        .min_by(|&a, &b| cost(a).total_cmp(&cost(b)))
        .map_or(FIELD_SIZE.x / 2.0, |aim| aim.0);
    world.hero.clamp_to_field(vec2(x, CRUISE_Y))
}

/// Where to meet a pickup that has come low enough.
pub fn pickup(world: &World) -> Option<Vec2> {
    let pickup = world.items.iter().find(|item| {
        matches!(item.kind, ItemKind::Pickup(_)) && item.body.position.y > FIELD_SIZE.y * 0.45
    })?;
    Some(pickup.body.position + vec2(0.0, 30.0))
}

/// The x at which a shot fired now would meet the target.
pub fn lead(target: Body, hero: Vec2, shot_speed: f32) -> f32 {
    target.position.x
        + target.velocity.x * (hero.y - target.position.y)
            / (shot_speed + target.velocity.y.max(0.0))
}
