//! Where the hero respawns.

use crate::rules::events::Event;
use crate::rules::hero::Hero;
use dorayaki_level::Level;
use shared::sim::math::Vec2;

/// Moves `respawn_point` up to the last checkpoint that he has passed.
pub fn update(respawn_point: &mut Vec2, hero: &Hero, level: &Level, events: &mut Vec<Event>) {
    let passed = level
        .checkpoints
        .iter()
        .rfind(|checkpoint| checkpoint.x <= hero.body.position.x);
    if let Some(&checkpoint) = passed
        && checkpoint.x > respawn_point.x
        && hero.room.is_none()
    {
        *respawn_point = checkpoint;
        events.push(Event::Checkpoint);
    }
}
