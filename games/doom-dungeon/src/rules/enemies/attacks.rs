//! What each attack does: when it can start, as its wind-up ends, and during its lunge.

use super::arena::Arena;
use super::{grabs, mending, spawning, volleys};
use crate::rules::content::{Attack, Defense, EnemyKind, HazardKind};
use crate::rules::enemy::{Enemy, EnemyState};
use crate::rules::events::{Event, Events};
use crate::rules::geometry::from_xz;
use crate::rules::terrain::Body;
use crate::rules::time::DT;
use arrayvec::ArrayVec;
use shared::sim::math::{Vec2, Vec3, Vec3Swizzles};
use shared::sim::seconds;

/// A melee attack lands this far beyond the range at which it can start.
const OVERREACH: f32 = 0.3;
/// The cosine of the angle to either side within which it lands.
const MELEE_ARC_COSINE: f32 = 0.5;
/// With this many enemies in the room, a brood summons no more.
const MAX_BROOD: usize = 9;
/// Without this, a boss would always take the special attack that it prefers and never charge.
const CHARGE_INSTEAD_CHANCE: f32 = 0.35;
/// The same for a stab, which goes down a lane.
const STAB_ARC_COSINE: f32 = 0.9;
/// A long lead falls this far short, since a player seldom runs quite straight.
const LEAD: f32 = 0.75;
const DIVE_REACH: f32 = 0.4;
/// A boss reels round to face the player for this long, or a wall could hide its weak point.
const REELING_TICKS: u32 = seconds(0.6);
/// What a boss with a weak point calls each time that it closes.
const ESCORT: u32 = 2;

pub fn try_to_start(enemy: &mut Enemy, arena: &mut Arena) {
    if enemy.cooldown_ticks > 0 || arena.player.is_invisible() {
        return;
    }
    let attack = if matches!(enemy.spec.defense, Defense::WeakPoint { .. }) {
        varied(enemy, arena)
    } else {
        preferred(enemy, arena)
    };
    if let Some(attack) = attack {
        enemy.enter(EnemyState::WindUp(attack));
        enemy.last_attack = Some(attack);
        arena.events.push(Event::WoundUp(*enemy, attack));
    }
}

/// Any that it can start, but not the same twice if it has another.
fn varied(enemy: &Enemy, arena: &mut Arena) -> Option<Attack> {
    let attacks = enemy.spec.attacks.iter().copied();
    let mut possible: ArrayVec<_, 8> = attacks
        .filter(|&attack| can_start(attack, enemy, arena))
        .collect();
    if possible.len() > 1 {
        possible.retain(|attack| Some(*attack) != enemy.last_attack);
    }
    let pick = arena.random.below(possible.len().max(1) as u32);
    possible.get(pick as usize).copied()
}

fn preferred(enemy: &Enemy, arena: &mut Arena) -> Option<Attack> {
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
    charge.or(preferred)
}

fn can_start(attack: Attack, enemy: &Enemy, arena: &Arena) -> bool {
    let spec = arena.ruleset.attack(attack);
    let distance = arena.player.distance_to(enemy.body.position);
    // A player who keeps far away still gets to see the weak point.
    let opens_weak_point = enemy.spec.defense == (Defense::WeakPoint { after: attack });
    (spec.range.contains(&distance) || opens_weak_point)
        && (spec.recharge_ticks == 0 || enemy.recharge_ticks == 0)
        && match attack {
            Attack::Swipe | Attack::Blow | Attack::Punch | Attack::Stab => {
                arena.is_in_melee_reach(enemy)
            }
            // It turns too slowly to bring its shield round in a wind-up.
            Attack::Bash => arena.is_in_melee_reach(enemy) && is_in_arc(attack, enemy, arena),
            Attack::Dive => is_in_dive_reach(enemy, arena),
            Attack::Mend => mending::patient(enemy, arena).is_some(),
            Attack::Pounce => enemy.has_direct_path && grabs::can_be_grabbed(arena.player),
            Attack::Charge | Attack::Leap => enemy.has_direct_path,
            Attack::Tongue => enemy.sees_player && grabs::can_be_grabbed(arena.player),
            Attack::Orb | Attack::Firestorm | Attack::Spit => enemy.sees_player,
            Attack::Rock
            | Attack::Quake
            | Attack::Brood
            | Attack::Shell
            | Attack::Nova
            | Attack::Barrage => true,
        }
}

fn is_in_arc(attack: Attack, enemy: &Enemy, arena: &Arena) -> bool {
    let cosine = if attack == Attack::Stab {
        STAB_ARC_COSINE
    } else {
        MELEE_ARC_COSINE
    };
    enemy
        .direction_to(arena.player.body.position)
        .dot(enemy.facing)
        >= cosine
}

/// A dive reaches any height.
pub fn is_in_dive_reach(enemy: &Enemy, arena: &Arena) -> bool {
    let terrain = &arena.dungeon.terrain;
    terrain.is_within_reach(enemy.body.position, arena.player.body.position)
}

pub fn wind_up(attack: Attack, enemy: &mut Enemy, arena: &mut Arena) {
    let spec = arena.ruleset.attack(attack);
    if enemy.state_ticks as f32 <= spec.wind_up_ticks as f32 * arena.ruleset.ai.tracking {
        enemy.attack_point = aim(attack, enemy, arena);
        enemy.turn_towards(enemy.direction_to(enemy.attack_point));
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

/// Where an attack is pointed during its wind-up. Those that lead the player show it on the floor.
fn aim(attack: Attack, enemy: &Enemy, arena: &Arena) -> Vec3 {
    let spec = arena.ruleset.attack(attack);
    let committed = spec.wind_up_ticks as f32 * DT * (1.0 - arena.ruleset.ai.tracking);
    match attack {
        Attack::Stab => arena.target_in(committed),
        // Half of a flock cuts the player off.
        Attack::Dive if enemy.id.is_multiple_of(2) => {
            let flight = arena.player.distance_to(enemy.body.position) / spec.lunge_speed;
            arena.target_in(LEAD * (committed + flight))
        }
        Attack::Leap => {
            let target = arena.target_in(LEAD * (committed + spec.lunge_ticks as f32 * DT));
            landing_spot(target, enemy, arena)
        }
        _ => arena.horde.target,
    }
}

/// The moment that the wind-up ends.
fn strike(attack: Attack, enemy: &mut Enemy, arena: &mut Arena) {
    let ruleset = arena.ruleset;
    let to_player = (arena.player.body.position - enemy.body.position).xz();
    match attack {
        Attack::Swipe | Attack::Blow | Attack::Punch | Attack::Bash | Attack::Stab => {
            let spec = ruleset.attack(attack);
            let is_ahead = is_in_arc(attack, enemy, arena);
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
        Attack::Shell => {
            let target = lead_target(LEAD * ruleset.hazards.shell_seconds, arena);
            arena.lob(HazardKind::Shell, enemy, target);
        }
        Attack::Mend => mending::mend(enemy, arena),
        Attack::Pounce
        | Attack::Charge
        | Attack::Quake
        | Attack::Firestorm
        | Attack::Dive
        | Attack::Nova
        | Attack::Barrage
        | Attack::Leap
        | Attack::Spit => {}
    }
}

/// Where to aim a shot. Some are aimed at where the player will be when it arrives.
fn lead_target(flight_seconds: f32, arena: &mut Arena) -> Vec3 {
    if arena.player.is_invisible() || !arena.random.chance(arena.ruleset.ai.lead_chance) {
        return arena.horde.target;
    }
    arena.target_in(flight_seconds)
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
        Attack::Dive => {
            if gap < DIVE_REACH && is_in_dive_reach(enemy, arena) {
                arena.hit_player(enemy, attack);
                enemy.enter(EnemyState::Stagger(attack));
            }
        }
        Attack::Leap => return leap(enemy, arena),
        Attack::Mend => mending::mend(enemy, arena),
        Attack::Firestorm => volleys::spew_fire(enemy, arena),
        Attack::Brood => volleys::rain_bile(enemy, arena),
        Attack::Nova => volleys::burst_into_flames(enemy, arena),
        Attack::Barrage => volleys::rain_shells(enemy, arena),
        Attack::Spit => volleys::spit_fans(enemy, arena),
        Attack::Swipe
        | Attack::Blow
        | Attack::Punch
        | Attack::Orb
        | Attack::Rock
        | Attack::Bash
        | Attack::Stab
        | Attack::Shell => {}
    }
    if enemy.state == EnemyState::Lunge(attack) && ticks >= spec.lunge_ticks {
        enemy.enter(EnemyState::Stagger(attack));
    }
    // A melee lunge stops short, or it would end inside the camera.
    let stops_short = gap < enemy.spec.radius.max(0.8)
        && !matches!(attack, Attack::Pounce | Attack::Charge | Attack::Dive);
    if stops_short {
        Vec2::ZERO
    } else {
        enemy.facing * spec.lunge_speed
    }
}

/// As near to the target as its bulk lets it get.
fn landing_spot(target: Vec3, enemy: &Enemy, arena: &Arena) -> Vec3 {
    let mut probe = Body::new(enemy.body.position);
    let velocity = (target - probe.position).xz() / DT;
    probe.move_and_climb(
        &arena.dungeon.terrain,
        velocity,
        enemy.collision_radius(arena.ruleset),
    );
    arena.floor_under(probe.position.with_y(target.y))
}

/// Returns the velocity that brings it down on its mark.
fn leap(enemy: &mut Enemy, arena: &mut Arena) -> Vec2 {
    let ticks_left =
        (arena.ruleset.attack(Attack::Leap).lunge_ticks).saturating_sub(enemy.state_ticks);
    if ticks_left > 0 {
        return (enemy.attack_point - enemy.body.position).xz() / (ticks_left as f32 * DT);
    }
    enemy.enter(EnemyState::Stagger(Attack::Leap));
    arena.events.push(Event::Burst {
        danger: HazardKind::Rock,
        at: enemy.body.position,
    });
    if arena.player.distance_to(enemy.attack_point) < Enemy::LEAP_RADIUS
        && arena.is_in_melee_reach(enemy)
    {
        arena.hit_player(enemy, Attack::Leap);
    }
    Vec2::ZERO
}

pub fn hit_wall(enemy: &mut Enemy, events: &mut Events) {
    if enemy.state == EnemyState::Lunge(Attack::Charge) && enemy.state_ticks > 0 {
        enemy.enter(EnemyState::Stunned);
        events.push(Event::Stunned(*enemy));
        if matches!(enemy.spec.defense, Defense::WeakPoint { .. }) {
            expose(enemy, events);
        }
    }
}

fn expose(enemy: &mut Enemy, events: &mut Events) {
    enemy.enter(EnemyState::Exposed);
    events.push(Event::Exposed(*enemy));
}

/// The weak point closes again, and the boss calls for help.
pub fn recover(enemy: &mut Enemy, arena: &mut Arena) {
    if enemy.state_ticks < REELING_TICKS {
        enemy.turn_towards(enemy.direction_to(arena.horde.target));
    }
    let descent = arena.ruleset.descent.as_ref();
    if descent.is_none_or(|descent| enemy.state_ticks >= descent.exposed_ticks) {
        enemy.enter(EnemyState::Chasing);
        if arena.horde.list.len() < MAX_BROOD / 2 {
            spawning::summon(EnemyKind::Grunt, ESCORT, arena);
        }
    }
}

pub fn stagger(attack: Attack, enemy: &mut Enemy, arena: &mut Arena) {
    let ruleset = arena.ruleset;
    let spec = ruleset.attack(attack);
    if enemy.state_ticks >= spec.stagger_ticks {
        enemy.enter(EnemyState::Chasing);
        let cooldown = spec.cooldown_ticks as f32 * ruleset.ai.cooldown_factor;
        enemy.cooldown_ticks = (cooldown / enemy.rage_factor(ruleset)) as u32;
        if enemy.spec.defense == (Defense::WeakPoint { after: attack }) {
            expose(enemy, arena.events);
        }
    }
}
