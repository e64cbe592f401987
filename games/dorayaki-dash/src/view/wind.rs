//! Which wind the hero feels, for his pose and its sound.

use crate::rules::{DorayakiDash, Size};
use dorayaki_level::Direction;
use shared::sim::math::vec2;

pub fn on_hero(game: &DorayakiDash) -> Option<Direction> {
    let hero = &game.hero;
    let middle = hero.body.position + vec2(0.0, hero.hitbox().y / 2.0);
    let mut fans = game.level.parts.fans.iter();
    let fan = fans.find(|fan| hero.size != Size::Big && fan.area.contains(middle))?;
    Some(fan.direction)
}
