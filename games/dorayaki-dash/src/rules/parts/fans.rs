//! Fans, whose wind moves all but the big hero.

use crate::rules::hero::Hero;
use crate::rules::hero::movement::approach;
use crate::rules::ruleset::PartTuning;
use crate::rules::specs::Size;
use dorayaki_level::{Direction, Fan};
use shared::sim::math::{Vec2, vec2};

/// An updraught's speed for each pixel that he is below its top.
const HOVER_STIFFNESS: f32 = 0.07;

pub fn blow(hero: &mut Hero, fans: &[Fan], tuning: &PartTuning) {
    let middle = hero.body.position + vec2(0.0, hero.hitbox().y / 2.0);
    let is_light = hero.size != Size::Big;
    let is_caught = |fan: &&Fan| is_light && fan.area.contains(middle);
    let wind: Vec2 = fans
        .iter()
        .filter(is_caught)
        .map(|fan| fan.direction.vector())
        .sum();
    let grip = if hero.body.grounded { 0.5 } else { 1.0 };
    let speed = wind.x.clamp(-1.0, 1.0) * tuning.wind_speed * grip;
    hero.wind = approach(hero.wind, speed, tuning.wind_acceleration);

    // He slows towards the top and hovers there, and can jump off the air as off a floor.
    let updraughts = fans
        .iter()
        .filter(is_caught)
        .filter(|fan| fan.direction == Direction::Up);
    let top = updraughts.map(|fan| fan.area.max.y).reduce(f32::max);
    hero.is_uplifted = top.is_some();
    if let Some(top) = top {
        let speed = ((top - middle.y) * HOVER_STIFFNESS).min(tuning.updraught_speed);
        let rise = &mut hero.body.velocity.y;
        if *rise < speed {
            *rise = approach(*rise, speed, tuning.updraught_acceleration);
            hero.jump.is_launched = true;
            hero.jump.coyote_ticks = hero.ruleset.jump.coyote_ticks;
        }
    }
}
