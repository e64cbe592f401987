//! An enemy's tick: its state machine, and where it walks.

use super::arena::Arena;
use super::combat::Combat;
use super::{attacks, grabs};
use crate::rules::content::Attack;
use crate::rules::enemy::{Enemy, EnemyState};
use crate::rules::player::Player;
use crate::rules::time::DT;
use shared::sim::math::{Vec2, Vec3, Vec3Swizzles};

/// Ticks between an enemy's line-of-sight checks. Enemies take turns, to spread the cost.
const PERCEPTION_INTERVAL: u32 = 8;
/// Ticks before a strafing enemy changes sides.
const STRAFE_INTERVAL: u32 = 240;
/// Any nearer, and a short enemy would be below the player's view.
const MIN_APPROACH: f32 = 1.8;
/// Kept free round the player, so that a crowd does not push one of its own into the camera.
const PERSONAL_SPACE: f32 = 0.9;
/// Any nearer, and a flyer would be above it.
const MIN_HOVER_DISTANCE: f32 = 6.0;
/// A flyer comes down to this in a dive, and stays there while it reels.
const DIVE_ALTITUDE: f32 = 0.6;
const CLIMB_PER_TICK: f32 = 0.04;
const DROP_PER_TICK: f32 = 0.12;
/// How fast two bodies part, for each metre by which they overlap.
const SEPARATION: f32 = 9.0;
/// Nothing this far below an enemy keeps it from stepping off its ledge.
const LEDGE_ABOVE: f32 = 0.7;

pub fn tick(combat: &mut Combat) {
    let arena = &mut combat.arena;
    arena.horde.track(arena.player, &arena.dungeon.terrain);
    for index in 0..arena.horde.list.len() {
        // It works on a copy, since acting can summon or damage others in the list.
        let mut enemy = combat.arena.horde.list[index];
        enemy.begin_tick();
        let velocity = act(&mut enemy, combat);
        fly(&mut enemy);
        walk(&mut enemy, velocity, &mut combat.arena);
        combat.arena.horde.list[index] = enemy;
    }
    grabs::update_player(&mut combat.arena);
}

/// Returns the velocity that the enemy wants.
fn act(enemy: &mut Enemy, combat: &mut Combat) -> Vec2 {
    let arena = &mut combat.arena;
    let ai = &arena.ruleset.ai;
    match enemy.state {
        EnemyState::Chasing => return chase(enemy, arena),
        EnemyState::Lunge(attack) => return attacks::lunge(attack, enemy, arena),
        EnemyState::Pinning => return grabs::pin(enemy, arena),
        EnemyState::WindUp(attack) => attacks::wind_up(attack, enemy, arena),
        EnemyState::Stagger(attack) => attacks::stagger(attack, enemy, arena),
        EnemyState::Exposed => attacks::recover(enemy, arena),
        EnemyState::Dragging => grabs::drag(enemy, arena),
        EnemyState::Emerging => chase_after(ai.emerge_ticks, enemy),
        EnemyState::Stunned => chase_after(ai.stun_ticks, enemy),
        EnemyState::Roaring => chase_after(ai.roar_ticks, enemy),
        EnemyState::Fuse => {
            if let Some(blast) = enemy.pending_blast()
                && enemy.state_ticks >= blast.fuse_ticks
            {
                combat.detonate(enemy, blast);
            }
        }
        EnemyState::Gone => {}
    }
    Vec2::ZERO
}

fn chase_after(ticks: u32, enemy: &mut Enemy) {
    if enemy.state_ticks >= ticks {
        enemy.enter(EnemyState::Chasing);
    }
}

fn chase(enemy: &mut Enemy, arena: &mut Arena) -> Vec2 {
    let position = enemy.body.position;
    let target = arena.horde.target;
    if (arena.ticks + enemy.id).is_multiple_of(PERCEPTION_INTERVAL) || enemy.state_ticks == 1 {
        enemy.has_direct_path = arena.dungeon.terrain.is_walkable(position, target, 0.35);
        enemy.sees_player = !arena.player.is_invisible() && arena.has_line_of_sight(enemy);
        attacks::try_to_start(enemy, arena);
    }
    let distance = (target - position).xz().length();
    let direct = enemy.direction_to(target);
    let flies = enemy.spec.hover_height > 0.0;
    if enemy.sees_player
        && enemy
            .spec
            .strafe_range
            .is_some_and(|range| distance < range)
        && (!flies || attacks::is_in_dive_reach(enemy, arena))
    {
        enemy.turn_towards(direct);
        let goes_right = (enemy.id + arena.ticks / STRAFE_INTERVAL).is_multiple_of(2);
        let mut direction = direct.perp() * if goes_right { 0.5 } else { -0.5 };
        if flies && distance < MIN_HOVER_DISTANCE {
            direction -= direct * 0.8;
        }
        return direction * enemy.speed * enemy.rage_factor(arena.ruleset);
    }
    let direction = if enemy.has_direct_path {
        direct
    } else {
        arena
            .horde
            .flow_field
            .direction(position.xz())
            .unwrap_or(direct)
    };
    enemy.turn_towards(direction);
    let stopping_distance = (2.0 * enemy.spec.radius + 0.6).max(MIN_APPROACH);
    if enemy.has_direct_path && distance < stopping_distance {
        Vec2::ZERO
    } else {
        direction * enemy.speed * enemy.rage_factor(arena.ruleset)
    }
}

fn fly(enemy: &mut Enemy) {
    let height = enemy.spec.hover_height;
    let wanted = match enemy.state {
        EnemyState::Emerging => 0.0,
        EnemyState::Chasing | EnemyState::WindUp(_) => height,
        _ => height.min(DIVE_ALTITUDE),
    };
    enemy.altitude += (wanted - enemy.altitude).clamp(-DROP_PER_TICK, CLIMB_PER_TICK);
}

fn walk(enemy: &mut Enemy, mut velocity: Vec2, arena: &mut Arena) {
    if enemy.slow_ticks > 0 {
        velocity *= arena.ruleset.ai.slowed_speed_factor;
    }
    push_player(enemy, arena.player, arena.ruleset.movement.radius);
    velocity += separation(enemy, &arena.horde.list, arena.player);
    let radius = enemy.collision_radius(arena.ruleset);
    let terrain = &arena.dungeon.terrain;
    let is_blocked = if enemy.spec.hover_height > 0.0 {
        enemy.body.move_and_fly(terrain, velocity, radius)
    } else {
        enemy.body.move_and_climb(terrain, velocity, radius)
    };
    if is_blocked {
        attacks::hit_wall(enemy, arena.events);
    }
}

/// How far an enemy must move to leave a circle that it overlaps.
fn penetration(enemy: &Enemy, center: Vec3, radius: f32) -> Option<Vec2> {
    let offset = enemy.body.position.xz() - center.xz();
    let min_distance = enemy.spec.radius + radius;
    let is_above = enemy.body.position.y - center.y > LEDGE_ABOVE;
    (offset.length_squared() < min_distance * min_distance && !is_above)
        .then(|| offset.normalize_or(enemy.facing) * (min_distance - offset.length()))
}

fn push_player(enemy: &Enemy, player: &mut Player, player_radius: f32) {
    let is_solid = enemy.is_alive()
        && enemy.state != EnemyState::Pinning
        && enemy.state != EnemyState::Lunge(Attack::Leap)
        && enemy.altitude <= DIVE_ALTITUDE;
    if is_solid && let Some(overlap) = penetration(enemy, player.body.position, player_radius) {
        player.body.knockback -= overlap * SEPARATION * SEPARATION * 2.0 * DT;
    }
}

/// The velocity that keeps an enemy apart from the others and from the player.
fn separation(enemy: &Enemy, others: &[Enemy], player: &Player) -> Vec2 {
    if matches!(enemy.state, EnemyState::Lunge(_)) || enemy.is_boss() {
        return Vec2::ZERO;
    }
    let overlaps = others
        .iter()
        .filter(|other| other.id != enemy.id)
        .filter_map(|other| penetration(enemy, other.body.position, other.spec.radius))
        .chain(penetration(enemy, player.body.position, PERSONAL_SPACE));
    overlaps.sum::<Vec2>() * SEPARATION
}
