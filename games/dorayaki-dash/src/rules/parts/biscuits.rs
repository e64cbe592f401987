//! Biscuits, which crumble under the hero and come back.

use super::timers::CellTimers;
use crate::rules::events::Event;
use crate::rules::hero::Hero;
use crate::rules::ruleset::PartTuning;
use dorayaki_level::{Grid, Tile};
use shared::sim::math::IVec2;
use std::sync::Arc;

#[derive(Clone, Default)]
pub struct Biscuits {
    pub cracked: CellTimers,
    pub gone: CellTimers,
}

impl Biscuits {
    /// One waits to come back until `is_free` says that nobody is in its cell.
    pub fn update(
        &mut self,
        hero: &Hero,
        grid: &mut Arc<Grid>,
        is_free: &dyn Fn(IVec2) -> bool,
        tuning: &PartTuning,
        events: &mut Vec<Event>,
    ) {
        self.gone.tick(|cell| {
            if is_free(cell) {
                Arc::make_mut(grid).set(cell, Tile::Biscuit);
                events.push(Event::Restored(cell));
            }
            is_free(cell)
        });
        self.cracked.tick(|cell| {
            Arc::make_mut(grid).set(cell, Tile::Air);
            events.push(Event::Crumbled(cell));
            self.gone.start(cell, tuning.biscuit_away_ticks)
        });
        for cell in hero.cells_underfoot() {
            if grid.get(cell) == Tile::Biscuit && self.cracked.start(cell, tuning.crumble_ticks) {
                events.push(Event::Cracked(cell));
            }
        }
    }
}
