//! The flagpole, and the way from it to the door. In a cutscene, `t` runs from 0 to 1.

use crate::rules::events::Event;
use crate::rules::hero::Hero;
use crate::rules::ruleset::Ruleset;
use crate::rules::scoreboard::Scoreboard;
use crate::rules::specs::Size;
use dorayaki_level::{Level, TILE};
use shared::sim::math::{Vec2, lerp, progress, vec2};

/// Whether he is at the flagpole or beyond it, and no higher than its top.
pub fn is_reached(hero: &Hero, level: &Level) -> bool {
    let feet = hero.body.position;
    hero.room.is_none()
        && feet.x + hero.hitbox().x / 2.0 >= level.flagpole.x
        && feet.y - level.flagpole.y <= hero.ruleset.points.flagpole_height
}

/// In a level that climbs or winds, he may be past the pole on another floor.
pub fn is_on_its_floor(hero: &Hero, level: &Level) -> bool {
    let offset = hero.body.position - level.flagpole;
    offset.y > -1.0 && offset.x < 8.0 * TILE
}

/// Awards points for his height, and ends the effects that have a timer.
pub fn catch_flagpole(
    hero: &mut Hero,
    level: &Level,
    scoreboard: &mut Scoreboard,
    events: &mut Vec<Event>,
) {
    let feet = hero.body.position;
    let height = feet.y - level.flagpole.y;
    let bands = hero.ruleset.points.flagpole;
    let band = bands
        .iter()
        .rfind(|band| height >= band.min_height)
        .unwrap_or(&bands[0]);
    scoreboard.award(band.points, vec2(level.flagpole.x, feet.y), events);
    hero.gadgets.flight_ticks = 0;
    hero.gadgets.light = None;
    hero.size = Size::Standard;
    hero.facing = 1.0;
    hero.invulnerable_ticks = 0;
}

pub fn slide_down(hero: &mut Hero, from: Vec2, level: &Level, t: f32) {
    let to = beside_flagpole(hero, level);
    hero.body.position = vec2(
        lerp(from.x, to.x, progress(t, 0.0, 0.25)),
        lerp(from.y, to.y, progress(t, 0.15, 0.9)),
    );
}

/// He starts with a hop off the flagpole's base.
pub fn walk_to_door(hero: &mut Hero, level: &Level, t: f32) {
    let from = beside_flagpole(hero, level);
    let hop = progress(t, 0.0, 0.4);
    hero.body.position = vec2(
        lerp(from.x, level.door.x, t),
        lerp(from.y, level.door.y, hop) + 4.0 * TILE * hop * (1.0 - hop),
    );
    hero.body.grounded = hop == 1.0;
}

pub fn award_time_bonus(
    units_left: u32,
    level: &Level,
    ruleset: &Ruleset,
    scoreboard: &mut Scoreboard,
    events: &mut Vec<Event>,
) {
    let above_door = level.door + vec2(0.0, 3.0 * TILE);
    scoreboard.award(units_left * ruleset.points.clock_unit, above_door, events);
}

fn beside_flagpole(hero: &Hero, level: &Level) -> Vec2 {
    level.flagpole - vec2(hero.hitbox().x / 2.0, 0.0)
}
