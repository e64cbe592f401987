//! The rift that chases the hero through a level that scrolls.

use crate::rules::ruleset::PartTuning;
use dorayaki_level::{Level, TILE};
use shared::sim::TICK_RATE;

/// It stops this far short of the King's arena, or else of the flagpole.
const CLEARANCE: f32 = 7.0 * TILE;

#[derive(Clone, Copy)]
pub struct Rift {
    /// Of its front. All to the left of it is lost.
    pub x: f32,
    pub previous_x: f32,
    /// It sets off once the hero has.
    pub has_started: bool,
}

impl Rift {
    /// `None` in a level that does not scroll.
    pub fn behind(hero_x: f32, level: &Level, tuning: &PartTuning) -> Option<Self> {
        let x = (hero_x - tuning.rift_start).min(end(level));
        (level.course.scroll > 0).then_some(Self {
            x,
            previous_x: x,
            has_started: false,
        })
    }

    pub fn update(&mut self, hero_x: f32, level: &Level, tuning: &PartTuning) {
        self.has_started |= hero_x > self.x + tuning.rift_start + TILE;
        if self.has_started {
            let speed = f32::from(level.course.scroll) / 10.0 * TILE / TICK_RATE as f32;
            self.x = (self.x + speed)
                .max(hero_x - tuning.rift_lag)
                .min(end(level));
        }
    }
}

fn end(level: &Level) -> f32 {
    let arena = level.parts.arena.map(|arena| arena.bounds.min.x);
    arena.unwrap_or(level.flagpole.x) - CLEARANCE
}
