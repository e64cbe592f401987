//! How dangerous a point on the floor is.

use super::limits::Limits;
use crate::rules::{Attack, Defense, DoomDungeon, Enemy, EnemyState, Motion, from_xz};
use shared::sim::math::{Vec2, Vec3, Vec3Swizzles, progress};

pub fn danger(game: &DoomDungeon, point: Vec3, limits: &Limits) -> f32 {
    let near = |center: Vec3, radius: f32| progress(center.xz().distance(point.xz()), radius, 0.0);
    let in_lane = |from: Vec3, direction: Vec2, length: f32, width: f32| {
        let along = (point - from).xz().dot(direction).clamp(0.0, length);
        near(from + from_xz(direction) * along, width)
    };
    let from_enemy = |enemy: &Enemy| {
        let position = enemy.body.position;
        let radius = enemy.spec.radius;
        let lane = match enemy.state {
            EnemyState::Fuse => return 12.0 * near(position, 4.5),
            EnemyState::WindUp(_) if enemy.state_ticks < limits.reflex_ticks => 0.0,
            EnemyState::WindUp(Attack::Leap) | EnemyState::Lunge(Attack::Leap) => {
                near(enemy.attack_point, Enemy::LEAP_RADIUS + 2.5)
            }
            EnemyState::WindUp(
                Attack::Charge | Attack::Tongue | Attack::Pounce | Attack::Dive | Attack::Stab,
            )
            | EnemyState::Lunge(Attack::Charge | Attack::Tongue | Attack::Dive) => {
                in_lane(position, enemy.facing, 20.0, radius + 1.8)
            }
            _ => 0.0,
        };
        // A shield is beaten from close by, and a mortar has no melee attack.
        let keeps_away = match enemy.spec.defense {
            Defense::Shield { .. } | Defense::Carapace { .. } => 4.5,
            _ => 6.0 + 4.0 * radius,
        };
        let nearness = near(position, keeps_away);
        14.0 * nearness * nearness + 10.0 * lane
    };
    let noticed = game
        .hazards
        .list
        .iter()
        .filter(|hazard| hazard.age > limits.reflex_ticks);
    let from_hazards = noticed.map(|hazard| match hazard.motion(game.ruleset) {
        Motion::Lob | Motion::Shell => 10.0 * near(hazard.target, 4.0),
        Motion::Shot { .. } => {
            let direction = hazard.velocity.xz().normalize_or_zero();
            4.0 * in_lane(hazard.position, direction, 10.0, 1.3)
        }
        Motion::ShockWave => 0.0,
    });
    game.horde
        .list
        .iter()
        .map(from_enemy)
        .chain(from_hazards)
        .sum()
}
