//! Where the pilot would like to be.

use crate::rules::{Body, FIELD, ItemKind, PlaneWar};
use shared::sim::math::{Vec2, vec2};

/// It flies at this height, which leaves room to back away.
const CRUISING_HEIGHT: f32 = 660.0;
/// A target nearer than this is better dodged than shot.
const SHORTEST_RANGE: f32 = 170.0;
/// A pack is worth flying this much further for than a plane.
const PACK_APPEAL: f32 = 250.0;

pub fn choose(game: &PlaneWar) -> Vec2 {
    let hero = game.hero.body.at;
    let prize = game
        .items
        .iter()
        .find(|item| matches!(item.kind, ItemKind::Prize(_)) && item.body.at.y > FIELD.y * 0.45);
    if let Some(prize) = prize {
        return game.hero.within_field(prize.body.at + vec2(0.0, 30.0));
    }
    let packs = game
        .items
        .iter()
        .filter(|item| item.kind == ItemKind::Pack)
        .map(|pack| (pack.body, PACK_APPEAL));
    let planes = game
        .enemies
        .iter()
        .map(|enemy| (enemy.body, enemy.body.at.y * 0.25));
    let in_range = packs
        .chain(planes)
        .filter(|(body, _)| (0.0..hero.y - SHORTEST_RANGE).contains(&body.at.y));
    let aims = in_range.map(|(body, appeal)| (lead(body, hero, game.tuning.shot_speed), appeal));
    let cost = |(x, appeal): (f32, f32)| (x - hero.x).abs() - appeal;
    let x = aims
        .min_by(|&a, &b| cost(a).total_cmp(&cost(b)))
        .map_or(FIELD.x / 2.0, |aim| aim.0);
    game.hero.within_field(vec2(x, CRUISING_HEIGHT))
}

/// The x at which a shot fired now would meet the target.
fn lead(target: Body, hero: Vec2, shot_speed: f32) -> f32 {
    target.at.x
        + target.velocity.x * (hero.y - target.at.y) / (shot_speed + target.velocity.y.max(0.0))
}
