//! How the hero stands on a moving platform. Every move goes through the grid, so a wall or a
//! ceiling stops him and the platform goes on without him.

use super::state::Hero;
use crate::rules::platform::Platform;
use dorayaki_level::Grid;
use shared::sim::math::{Vec2, vec2};

/// His feet may be this far under a platform's top and still come from above.
const TOLERANCE: f32 = 1.0;

/// How far his platform takes him in this tick. A ferry is long and steady, so a jump from it
/// keeps its speed and lands on it again.
pub fn carry(hero: &mut Hero, platforms: &[Platform]) -> Vec2 {
    let Some(platform) = hero.platform.map(|index| &platforms[index]) else {
        if hero.body.grounded || hero.is_flying() {
            hero.momentum = 0.0;
        }
        return vec2(hero.momentum, 0.0);
    };
    let velocity = platform.velocity();
    hero.momentum = if platform.is_ferry { velocity.x } else { 0.0 };
    let is_jumping = hero.body.velocity.y > 0.0;
    vec2(
        velocity.x,
        if is_jumping { 0.0 } else { velocity.y.min(0.0) },
    )
}

/// Puts him on the platform whose top his feet have crossed, and returns whether there is one.
pub fn land(hero: &mut Hero, platforms: &[Platform], grid: &Grid) -> bool {
    let hitbox = hero.hitbox();
    let body = &mut hero.body;
    let index = platforms.iter().position(|platform| {
        (body.position.x - platform.position.x).abs() < (platform.width + hitbox.x) / 2.0
            && body.previous.y >= platform.previous.y - TOLERANCE
            && body.position.y < platform.position.y
    });
    hero.platform = index.filter(|&index| {
        let rise = platforms[index].position.y - body.position.y;
        !grid.move_y(&mut body.position, hitbox, rise)
    });
    hero.platform.is_some()
}
