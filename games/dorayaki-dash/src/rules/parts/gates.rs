//! Gates, which a switch swaps with the open ones for a time.

use crate::rules::events::Event;
use crate::rules::ruleset::PartTuning;
use dorayaki_level::{Grid, Level, Tile};
use shared::sim::math::IVec2;
use std::sync::Arc;

#[derive(Clone, Default)]
pub struct Gates {
    /// Until they swap back.
    pub ticks_left: u32,
    /// Some have yet to follow the switch.
    pub is_unsettled: bool,
}

impl Gates {
    pub fn is_switched(&self) -> bool {
        self.ticks_left > 0
    }

    /// Another press starts the time again.
    pub fn press(&mut self, switch: IVec2, tuning: &PartTuning, events: &mut Vec<Event>) {
        self.ticks_left = tuning.switch_ticks;
        self.is_unsettled = true;
        events.push(Event::Switched(switch));
    }

    /// A gate waits to shut until `is_free` says that nobody is in its cell.
    pub fn update(
        &mut self,
        level: &Level,
        grid: &mut Arc<Grid>,
        is_free: &dyn Fn(IVec2) -> bool,
        events: &mut Vec<Event>,
    ) {
        if self.ticks_left == 1 {
            self.is_unsettled = true;
            events.push(Event::Unswitched);
        }
        self.ticks_left = self.ticks_left.saturating_sub(1);
        if !std::mem::take(&mut self.is_unsettled) {
            return;
        }
        for &cell in &level.parts.gates {
            let is_shut = (level.grid.get(cell) == Tile::Gate) != self.is_switched();
            let tile = if is_shut { Tile::Gate } else { Tile::OpenGate };
            if grid.get(cell) == tile {
                continue;
            }
            if is_shut && !is_free(cell) {
                self.is_unsettled = true;
            } else {
                Arc::make_mut(grid).set(cell, tile);
            }
        }
    }
}
