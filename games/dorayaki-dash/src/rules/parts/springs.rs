//! Springs.

use crate::rules::events::Event;
use crate::rules::hero::{Hero, movement};
use crate::rules::ruleset::PartTuning;
use dorayaki_level::{Grid, Tile};

/// Throws him if he stands on one.
pub fn spring(hero: &mut Hero, grid: &Grid, tuning: &PartTuning, events: &mut Vec<Event>) {
    if let Some(cell) = hero
        .cells_underfoot()
        .find(|&cell| grid.get(cell) == Tile::Spring)
    {
        movement::launch(hero, tuning.spring_height);
        hero.body.grounded = false;
        hero.jump.coyote_ticks = 0;
        hero.fear.panic = None;
        events.push(Event::Sprang(cell));
    }
}
