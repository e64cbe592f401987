//! Jump pads.

use crate::rules::content::{Grab, RoomPhase};
use crate::rules::enemies::Arena;
use crate::rules::events::Event;
use crate::rules::time::count_down;
use shared::sim::seconds;

/// Well over a flight, or bouncing on one would keep the player from every blow.
pub const PAD_RECHARGE_TICKS: u32 = seconds(3.0);
const RADIUS: f32 = 1.05;
/// It clears the highest terrace by more than a metre.
const LAUNCH_SPEED: f32 = 12.5;

pub fn tick(arena: &mut Arena) {
    let player = &mut *arena.player;
    let can_fly = player.grab == Grab::Free && arena.dungeon.phase != RoomPhase::Dying;
    for pad in &mut arena.dungeon.terrain.fixtures.pads {
        count_down(&mut pad.recharge_ticks);
        let is_on_it = player.is_grounded && pad.at.distance(player.body.position) < RADIUS;
        if can_fly && is_on_it && pad.is_out && pad.recharge_ticks == 0 {
            pad.recharge_ticks = PAD_RECHARGE_TICKS;
            player.launch(LAUNCH_SPEED);
            arena.events.push(Event::Launched);
        }
    }
}
