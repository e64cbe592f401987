//! What the room itself does: its traps, its jump pads, and an arena's second phase.

mod firing;
mod pads;
mod triggers;

use super::content::RoomPhase;
use super::enemies::Combat;
use super::events::Event;
use super::terrain::TrapState;
use super::time::DT;
use shared::sim::seconds;

#[cfg(feature = "app")]
pub use pads::PAD_RECHARGE_TICKS;

/// How long a trap takes to come up or go down.
const RISE_SECONDS: f32 = 0.4;
/// A boss's fight is one long wave, so there a trap that was used up comes back after this long.
const REGROW_TICKS: u32 = seconds(20.0);

pub fn tick(combat: &mut Combat) {
    pads::tick(&mut combat.arena);
    for index in 0..combat.arena.dungeon.terrain.fixtures.traps.len() {
        advance(index, combat);
    }
}

/// Called for every event of the tick, its own included.
pub fn react(event: Event, combat: &mut Combat) {
    if let Event::Enraged(_) = event {
        combat.arena.dungeon.transform_arena();
    }
    triggers::react(event, &mut combat.arena);
}

fn advance(index: usize, combat: &mut Combat) {
    let arena = &mut combat.arena;
    let dungeon = &mut *arena.dungeon;
    let is_over = matches!(
        dungeon.phase,
        RoomPhase::Choosing | RoomPhase::Cleared | RoomPhase::Triumph
    );
    let regrows = dungeon.room.is_boss() && !is_over;
    let trap = &mut dungeon.terrain.fixtures.traps[index];
    trap.ticks += 1;
    let is_up = !matches!(trap.state, TrapState::Stowed | TrapState::Due);
    let rise = if is_up { DT } else { -DT } / RISE_SECONDS;
    trap.risen = (trap.risen + rise).clamp(0.0, 1.0);
    let trap = *trap;
    let spec = trap.kind.spec();
    let next = match trap.state {
        TrapState::Stowed if regrows && trap.is_spent && trap.ticks >= REGROW_TICKS => {
            TrapState::Due
        }
        TrapState::Stowed => return,
        _ if is_over => TrapState::Stowed,
        TrapState::Due if triggers::is_vacant(&trap, arena) => TrapState::Ready,
        TrapState::Ready if triggers::goes_off_unprompted(&trap, arena) => {
            return triggers::prime(index, arena);
        }
        TrapState::Due | TrapState::Ready => return,
        TrapState::Primed if trap.ticks >= spec.warning_ticks => {
            arena.dungeon.terrain.set_trap(index, TrapState::Active);
            return firing::fire(&trap, combat);
        }
        TrapState::Primed => return,
        TrapState::Active if trap.ticks < spec.active_ticks => {
            return firing::linger(&trap, combat);
        }
        TrapState::Active if spec.height == 0.0 => TrapState::Ready,
        TrapState::Active => {
            let trap = &mut arena.dungeon.terrain.fixtures.traps[index];
            trap.risen = 0.0;
            trap.is_spent = true;
            TrapState::Stowed
        }
    };
    arena.dungeon.terrain.set_trap(index, next);
}
