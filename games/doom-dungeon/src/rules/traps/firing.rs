//! What a trap does to both sides.

use crate::rules::content::TrapKind;
use crate::rules::damage::{Cause, DamageSource};
use crate::rules::enemies::{Arena, Combat};
use crate::rules::events::Event;
use crate::rules::geometry::raised;
use crate::rules::player::health::Harm;
use crate::rules::terrain::Trap;
use shared::sim::math::{Vec3, Vec3Swizzles};
use shared::sim::seconds;

const SCORCH_INTERVAL: u32 = seconds(0.4);
const FLAME_HEIGHT: f32 = 3.0;
/// Feet any higher above a puddle are out of it.
const PUDDLE_DEPTH: f32 = 0.3;
/// How long an enemy stays slow after it has left a puddle.
const SLOW_TICKS: u32 = seconds(1.5);
/// The player's speed is cut to this in each tick, and gains a little before the next step.
const WADING_SPEED: f32 = 2.6;

pub fn fire(trap: &Trap, combat: &mut Combat) {
    let Trap { kind, at, .. } = *trap;
    let spec = kind.spec();
    let damage = combat.scaled_damage(spec.damage);
    let source = DamageSource::Trap(kind);
    let center = trap.center();
    combat.arena.events.push(Event::TrapFired { kind, at });
    match kind {
        TrapKind::Barrel => combat.blast(center, spec.radius, damage, source),
        TrapKind::Sac => combat.damage_area(center, spec.radius, damage, source),
        TrapKind::Vent => return scorch(trap, combat),
    }
    let arena = &mut combat.arena;
    let top = raised(at, spec.height);
    if center.distance(arena.player.chest()) <= spec.radius
        && arena.dungeon.terrain.is_clear(top, arena.player.eye())
    {
        hurt_player(trap, arena);
    }
}

/// Each tick after it has gone off, for as long as it is active.
pub fn linger(trap: &Trap, combat: &mut Combat) {
    match trap.kind {
        TrapKind::Barrel => {}
        TrapKind::Vent if trap.ticks.is_multiple_of(SCORCH_INTERVAL) => scorch(trap, combat),
        TrapKind::Vent => scorch_player(trap, &mut combat.arena),
        TrapKind::Sac => mire(trap, &mut combat.arena),
    }
}

fn covers(trap: &Trap, feet: Vec3, margin: f32, height: f32) -> bool {
    let offset = feet - trap.at;
    offset.xz().length() <= trap.kind.spec().radius + margin
        && (-PUDDLE_DEPTH..=height).contains(&offset.y)
}

/// It throws no enemy back, or none would stay in the flame.
fn scorch(trap: &Trap, combat: &mut Combat) {
    let damage = combat.scaled_damage(trap.kind.spec().damage);
    for index in 0..combat.arena.horde.list.len() {
        let enemy = &combat.arena.horde.list[index];
        if covers(trap, enemy.body.position, enemy.spec.radius, FLAME_HEIGHT) {
            combat.wound(index, damage, DamageSource::Trap(trap.kind));
        }
    }
    scorch_player(trap, &mut combat.arena);
}

fn scorch_player(trap: &Trap, arena: &mut Arena) {
    if covers(trap, arena.player.body.position, 0.0, FLAME_HEIGHT) {
        hurt_player(trap, arena);
    }
}

fn mire(trap: &Trap, arena: &mut Arena) {
    for enemy in &mut arena.horde.list {
        let feet = raised(enemy.body.position, enemy.altitude);
        if covers(trap, feet, 0.0, PUDDLE_DEPTH) {
            enemy.slow_ticks = enemy.slow_ticks.max(SLOW_TICKS);
        }
    }
    let player = &mut *arena.player;
    if player.is_grounded && covers(trap, player.body.position, 0.0, PUDDLE_DEPTH) {
        player.velocity = player.velocity.clamp_length_max(WADING_SPEED);
    }
}

fn hurt_player(trap: &Trap, arena: &mut Arena) {
    let spec = trap.kind.spec();
    arena.hurt_player(Harm {
        damage: spec.player_damage,
        from: trap.center(),
        knockback: spec.knockback,
        cause: Cause::Trap(trap.kind),
    });
}
