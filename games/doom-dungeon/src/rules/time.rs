//! Ticks and timers.

use shared::sim::TICK_RATE;

/// A tick, in seconds.
pub const DT: f32 = 1.0 / TICK_RATE as f32;

/// Takes a tick off a timer. Returns whether it has just run out.
pub fn count_down(ticks: &mut u32) -> bool {
    let runs_out = *ticks == 1;
    *ticks = ticks.saturating_sub(1);
    runs_out
}
