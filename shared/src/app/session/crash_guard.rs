//! Tells a crash that a saved run causes from any other, so that the run can be rewound.

use crate::sim::seconds;
use std::cell::Cell;

/// A crash this soon after resuming is taken to be the run's own fault.
pub const FRAGILE_TICKS: u32 = seconds(5.0);
/// How far such a run is wound back.
pub const REWIND_TICKS: u32 = seconds(10.0);

thread_local! {
    /// While a run is being resumed, or just has been, its tick: for the panic hook.
    pub static RESUMED_TICK: Cell<Option<u32>> = const { Cell::new(None) };
}
