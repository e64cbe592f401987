//! What each attack does: when it can start, as its wind-up ends, and during its lunge.

use super::arena::Arena;
use super::{grabs, spawning};
use crate::rules::content::{Attack, EnemyKind, HazardKind};
use crate::rules::enemy::{Enemy, EnemyState};
use crate::rules::events::{Event, Events};
use crate::rules::geometry::from_xz;
use crate::rules::ruleset::Ruleset;
use crate::rules::terrain::dimensions::ROOM_HALF_SIZE;
use shared::sim::math::{Vec2, Vec3, Vec3Swizzles, cos, sin, vec2};
use std::f32::consts::TAU;

/// A melee attack lands this far beyond the range at which it can start.
const OVERREACH: f32 = 0.3;
/// The cosine of the angle to either side within which it lands.
const MELEE_ARC_COSINE: f32 = 0.5;
/// With this many enemies in the room, a brood summons no more.
const MAX_BROOD: usize = 9;
/// Without this, a boss would always take the special attack that it prefers and never charge.
const CHARGE_INSTEAD_CHANCE: f32 = 0.35;

pub fn try_to_start(enemy: &mut Enemy, arena: &mut Arena) {
    if enemy.cooldown_ticks > 0 || arena.player.is_invisible() {
        return;
    }
    let mut possible = enemy
        .spec
        .attacks
        .iter()
        .copied()
        .filter(|&attack| can_start(attack, enemy, arena));
    let preferred = possible.next();
    let charge = possible
        .next()
        .filter(|&next| next == Attack::Charge && arena.random.chance(CHARGE_INSTEAD_CHANCE));
    if let Some(attack) = charge.or(preferred) {
        enemy.enter(EnemyState::WindUp(attack));
        arena.events.push(Event::WoundUp(*enemy, attack));
    }
}

fn can_start(attack: Attack, enemy: &Enemy, arena: &Arena) -> bool {
    let spec = arena.ruleset.attack(attack);
    spec.range
        .contains(&arena.player.distance_to(enemy.body.position))
        && (spec.recharge_ticks == 0 || enemy.recharge_ticks == 0)
        && match attack {
            Attack::Swipe | Attack::Blow | Attack::Punch => arena.is_in_melee_reach(enemy),
            Attack::Pounce => enemy.has_direct_path && grabs::can_be_grabbed(arena.player),
            Attack::Charge => enemy.has_direct_path,
            Attack::Tongue => enemy.sees_player && grabs::can_be_grabbed(arena.player),
            Attack::Orb | Attack::Firestorm => enemy.sees_player,
            Attack::Rock | Attack::Quake | Attack::Brood => true,
        }
}

pub fn wind_up(attack: Attack, enemy: &mut Enemy, arena: &mut Arena) {
    let spec = arena.ruleset.attack(attack);
    if enemy.state_ticks as f32 <= spec.wind_up_ticks as f32 * arena.ruleset.ai.tracking {
        enemy.turn_towards(enemy.direction_to(arena.horde.target));
        enemy.attack_point = arena.horde.target;
    }
    if enemy.state_ticks >= spec.wind_up_ticks {
        arena.events.push(Event::Struck(*enemy, attack));
        enemy.enter(EnemyState::Lunge(attack));
        if spec.recharge_ticks > 0 {
            let recharge = (spec.recharge_ticks as f32 / enemy.rage_factor(arena.ruleset)) as u32;
            enemy.recharge_ticks = enemy.recharge_ticks.max(recharge + spec.lunge_ticks);
        }
        strike(attack, enemy, arena);
    }
}

/// The moment that the wind-up ends.
fn strike(attack: Attack, enemy: &mut Enemy, arena: &mut Arena) {
    let ruleset = arena.ruleset;
    let to_player = (arena.player.body.position - enemy.body.position).xz();
    match attack {
        Attack::Swipe | Attack::Blow | Attack::Punch => {
            let spec = ruleset.attack(attack);
            let is_ahead =
                to_player.normalize_or(enemy.facing).dot(enemy.facing) >= MELEE_ARC_COSINE;
            let is_in_range = to_player.length() <= spec.range.end() + OVERREACH;
            if is_ahead && is_in_range && arena.is_in_melee_reach(enemy) {
                arena.hit_player(enemy, attack);
            }
        }
        Attack::Orb => {
            let target = lead_target(to_player.length() / ruleset.hazards.shot_speed, arena);
            arena.shoot(HazardKind::Orb, enemy, enemy.direction_to(target));
        }
        Attack::Tongue => enemy.attack_point = enemy.head(ruleset),
        Attack::Rock => {
            let target = lead_target(ruleset.hazards.lob_seconds, arena);
            // Enraged, it throws two more to cut off the sides.
            let offsets: &[f32] = if enemy.is_enraged {
                &[0.0, -4.5, 4.5]
            } else {
                &[0.0]
            };
            for &offset in offsets {
                let aside = from_xz(enemy.facing.perp() * offset);
                arena.lob(HazardKind::Rock, enemy, target + aside);
            }
        }
        Attack::Brood => {
            if arena.horde.list.len() < MAX_BROOD {
                spawning::summon(EnemyKind::Runner, 2 + u32::from(enemy.is_enraged), arena);
            }
        }
        Attack::Pounce | Attack::Charge | Attack::Quake | Attack::Firestorm => {}
    }
}

/// Where to aim a shot. Some are aimed at where the player will be when it arrives.
fn lead_target(flight_seconds: f32, arena: &mut Arena) -> Vec3 {
    if arena.player.is_invisible() || !arena.random.chance(arena.ruleset.ai.lead_chance) {
        return arena.horde.target;
    }
    let walls = Vec3::splat(ROOM_HALF_SIZE as f32 - 1.0);
    (arena.horde.target + from_xz(arena.player.velocity) * flight_seconds).clamp(-walls, walls)
}

/// Returns the enemy's velocity.
pub fn lunge(attack: Attack, enemy: &mut Enemy, arena: &mut Arena) -> Vec2 {
    let spec = arena.ruleset.attack(attack);
    let ticks = enemy.state_ticks;
    let gap = arena.player.distance_to(enemy.body.position)
        - enemy.spec.radius
        - arena.ruleset.movement.radius;
    match attack {
        Attack::Pounce => {
            if gap < 0.35 {
                grabs::try_to_pin(enemy, arena);
            }
        }
        Attack::Charge => {
            if gap < 0.3 && arena.is_in_melee_reach(enemy) {
                arena.hit_player(enemy, attack);
                enemy.enter(EnemyState::Stagger(attack));
            }
        }
        Attack::Quake => {
            if ticks == 1 || (enemy.is_enraged && ticks == spec.lunge_ticks) {
                arena.shoot(HazardKind::Quake, enemy, Vec2::ZERO);
            }
        }
        Attack::Tongue => grabs::extend_tongue(enemy, arena),
        Attack::Firestorm => spew_fire(enemy, arena),
        Attack::Brood => rain_bile(enemy, arena),
        Attack::Swipe | Attack::Blow | Attack::Punch | Attack::Orb | Attack::Rock => {}
    }
    if enemy.state == EnemyState::Lunge(attack) && ticks >= spec.lunge_ticks {
        enemy.enter(EnemyState::Stagger(attack));
    }
    // A melee lunge stops short, or it would end inside the camera.
    let stops_short =
        gap < enemy.spec.radius.max(0.8) && !matches!(attack, Attack::Pounce | Attack::Charge);
    if stops_short {
        Vec2::ZERO
    } else {
        enemy.facing * spec.lunge_speed
    }
}

fn spew_fire(enemy: &mut Enemy, arena: &mut Arena) {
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

fn rain_bile(enemy: &Enemy, arena: &mut Arena) {
    let interval = if enemy.is_enraged { 8 } else { 14 };
    if enemy.state_ticks.is_multiple_of(interval) {
        let direction = rotated(Vec2::X, arena.random.between(0.0, TAU));
        let scatter = direction * arena.random.between(0.0, 5.0);
        arena.lob(
            HazardKind::Bile,
            enemy,
            arena.horde.target + from_xz(scatter),
        );
    }
}

fn rotated(direction: Vec2, radians: f32) -> Vec2 {
    vec2(cos(radians), sin(radians)).rotate(direction)
}

pub fn hit_wall(enemy: &mut Enemy, events: &mut Events) {
    if enemy.state == EnemyState::Lunge(Attack::Charge) && enemy.state_ticks > 0 {
        enemy.enter(EnemyState::Stunned);
        events.push(Event::Stunned(*enemy));
    }
}

pub fn stagger(attack: Attack, enemy: &mut Enemy, ruleset: &Ruleset) {
    let spec = ruleset.attack(attack);
    if enemy.state_ticks >= spec.stagger_ticks {
        enemy.enter(EnemyState::Chasing);
        enemy.cooldown_ticks = (spec.cooldown_ticks as f32 / enemy.rage_factor(ruleset)) as u32;
    }
}
