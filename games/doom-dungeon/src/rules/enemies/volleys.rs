//! The attacks that send out many shots in the course of their lunge.

use super::arena::Arena;
use crate::rules::content::HazardKind;
use crate::rules::enemy::Enemy;
use crate::rules::geometry::from_xz;
use shared::sim::math::{Vec2, cos, sin, vec2};
use std::f32::consts::TAU;

pub fn spew_fire(enemy: &mut Enemy, arena: &mut Arena) {
    enemy.turn_towards(enemy.direction_to(arena.horde.target));
    if enemy.state_ticks.is_multiple_of(6) {
        // The period is chosen so that one shot of each sweep goes straight at the player.
        let sweep = 0.6 * cos(enemy.state_ticks as f32 * TAU / 96.0);
        arena.shoot(HazardKind::Fire, enemy, rotated(enemy.facing, sweep));
        if enemy.is_enraged {
            arena.shoot(HazardKind::Fire, enemy, rotated(enemy.facing, -sweep));
        }
    }
}

pub fn rain_bile(enemy: &Enemy, arena: &mut Arena) {
    let interval = if enemy.is_enraged { 8 } else { 14 };
    if enemy.state_ticks.is_multiple_of(interval) {
        let direction = rotated(Vec2::X, arena.random.between(0.0, TAU));
        let scatter = direction * arena.random.between(0.0, 5.0);
        // In a descent every other one falls in the player's way.
        let leads = arena.ruleset.descent.is_some() && enemy.state_ticks / interval % 2 == 1;
        let target = if leads {
            arena.target_in(arena.ruleset.hazards.lob_seconds) + from_xz(scatter * 0.3)
        } else {
            arena.horde.target + from_xz(scatter)
        };
        arena.lob(HazardKind::Bile, enemy, target);
    }
}

/// One ring, or enraged a second that fills the first's gaps.
pub fn burst_into_flames(enemy: &Enemy, arena: &mut Arena) {
    let offset = match enemy.state_ticks {
        1 => 0.0,
        48 if enemy.is_enraged => 0.5,
        _ => return,
    };
    for shot in 0..Enemy::NOVA_SHOTS {
        let angle = (shot as f32 + offset) * TAU / Enemy::NOVA_SHOTS as f32;
        let mut turned = *enemy;
        turned.facing = rotated(enemy.facing, angle);
        arena.shoot(HazardKind::Cinder, &turned, turned.facing);
    }
}

pub fn rain_shells(enemy: &Enemy, arena: &mut Arena) {
    let interval = if enemy.is_enraged { 12 } else { 18 };
    if enemy.state_ticks.is_multiple_of(interval) {
        // Every other one falls ahead of the player, who has to turn as well as run.
        let lead = (enemy.state_ticks / interval % 2) as f32;
        arena.lob(HazardKind::Shell, enemy, arena.target_in(lead));
    }
}

pub fn spit_fans(enemy: &mut Enemy, arena: &mut Arena) {
    enemy.turn_towards(enemy.direction_to(arena.horde.target));
    let interval = if enemy.is_enraged { 18 } else { 27 };
    if enemy.state_ticks % interval == 1 {
        for shot in 0..Enemy::SPIT_SHOTS {
            let aside = shot as f32 - (Enemy::SPIT_SHOTS / 2) as f32;
            let direction = rotated(enemy.facing, aside * Enemy::SPIT_ANGLE);
            arena.shoot(HazardKind::Venom, enemy, direction);
        }
    }
}

fn rotated(direction: Vec2, radians: f32) -> Vec2 {
    vec2(cos(radians), sin(radians)).rotate(direction)
}
