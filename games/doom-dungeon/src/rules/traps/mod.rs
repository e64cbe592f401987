//! What the room itself does: its traps and its jump pads.

use super::enemies::Combat;
use super::events::Event;

pub fn tick(_combat: &mut Combat) {}

/// Called for every event of the tick, its own included.
pub fn react(_event: Event, _combat: &mut Combat) {}
