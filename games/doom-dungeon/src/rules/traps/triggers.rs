//! What sets a trap off.

use crate::rules::content::TrapKind;
use crate::rules::enemies::Arena;
use crate::rules::enemy::Enemy;
use crate::rules::events::Event;
use crate::rules::terrain::dimensions::TRAP_WIDTH;
use crate::rules::terrain::{Trap, TrapState};
use shared::sim::math::{Vec3, Vec3Swizzles};
use shared::sim::seconds;

/// From a trap's middle, a bullet or a shot that ends this near has hit it.
const HIT_RADIUS: f32 = 1.0;
/// A grate is this much wider.
const GRATE_MARGIN: f32 = 0.6;
const VENT_PERIOD: u32 = seconds(7.0);
/// The vents flare in turn, from the exits to the entrance.
const VENT_LAG_PER_METRE: f32 = 11.0;

pub fn react(event: Event, arena: &mut Arena) {
    let (at, reach) = match event {
        Event::Ricocheted { at } | Event::Burst { at, .. } => (at, HIT_RADIUS),
        Event::Exploded { at, radius } => (at, radius + TRAP_WIDTH / 2.0),
        Event::TrapFired { kind, at } if kind == TrapKind::Sac => (at, kind.spec().radius),
        // A charge that ends against one.
        Event::Stunned(enemy) => (enemy.body.position, enemy.spec.radius + HIT_RADIUS),
        _ => return,
    };
    for index in 0..arena.dungeon.terrain.fixtures.traps.len() {
        let trap = &arena.dungeon.terrain.fixtures.traps[index];
        let breadth = if trap.kind == TrapKind::Vent {
            GRATE_MARGIN
        } else {
            0.0
        };
        if trap.state == TrapState::Ready && trap.center().distance(at) <= reach + breadth {
            prime(index, arena);
        }
    }
}

pub fn prime(index: usize, arena: &mut Arena) {
    let trap = &mut arena.dungeon.terrain.fixtures.traps[index];
    trap.enter(TrapState::Primed);
    arena.events.push(Event::TrapPrimed {
        kind: trap.kind,
        at: trap.at,
    });
}

fn touches(trap: &Trap, position: Vec3, radius: f32) -> bool {
    (position - trap.at).xz().length() < radius + 0.75 * TRAP_WIDTH
}

/// Whether it can come up without being inside anyone.
pub fn is_vacant(trap: &Trap, arena: &Arena) -> bool {
    let is_on_it = |enemy: &Enemy| touches(trap, enemy.body.position, enemy.spec.radius);
    let player = arena.player.body.position;
    !touches(trap, player, arena.ruleset.movement.radius) && !arena.horde.list.iter().any(is_on_it)
}

/// A vent keeps its rhythm. Any other is trampled by a boss, which so never sticks behind one.
pub fn goes_off_unprompted(trap: &Trap, arena: &Arena) -> bool {
    match trap.kind {
        TrapKind::Vent => {
            let lag = (16.0 - trap.at.z + trap.at.x.abs() / 2.0) * VENT_LAG_PER_METRE;
            (arena.ticks + lag as u32).is_multiple_of(VENT_PERIOD)
        }
        TrapKind::Barrel | TrapKind::Sac => (arena.horde.boss())
            .is_some_and(|boss| touches(trap, boss.body.position, boss.spec.radius)),
    }
}
