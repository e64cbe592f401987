//! Fans, whose wind moves all but the big hero.

use crate::rules::hero::Hero;
use crate::rules::hero::movement::approach;
use crate::rules::ruleset::PartTuning;
use crate::rules::specs::Size;
use dorayaki_level::Fan;
use shared::sim::math::{Vec2, vec2};

pub fn blow(hero: &mut Hero, fans: &[Fan], tuning: &PartTuning) {
    let middle = hero.body.position + vec2(0.0, hero.hitbox().y / 2.0);
    let is_caught = |fan: &&Fan| hero.size != Size::Big && fan.area.contains(middle);
    let wind: Vec2 = fans
        .iter()
        .filter(is_caught)
        .map(|fan| fan.direction.vector())
        .sum();
    let grip = if hero.body.grounded { 0.5 } else { 1.0 };
    let speed = wind.x.clamp(-1.0, 1.0) * tuning.wind_speed * grip;
    hero.wind = approach(hero.wind, speed, tuning.wind_acceleration);

    let rise = &mut hero.body.velocity.y;
    if wind.y > 0.0 && *rise < tuning.updraught_speed {
        *rise = approach(*rise, tuning.updraught_speed, tuning.updraught_acceleration);
        hero.jump.is_launched = true;
    }
}
