//! What a run of Journey has reached and found. It outlasts the hero's deaths.

use super::body::Body;
use super::events::Event;
use super::hero::{Hero, Pocketed};
use dorayaki_level::{Level, TILE, cell_at};
use shared::sim::math::{Vec2, vec2};

/// Of a golden dorayaki.
const GOLDEN_HITBOX: Vec2 = vec2(TILE, TILE);

#[derive(Clone, Default)]
pub struct Journey {
    /// From 1. The daily run's level and a player's own have none.
    pub level_number: Option<usize>,
    /// Mice cannot hurt him, and play is slower.
    pub has_assist: bool,
    pub deaths: u32,
    /// Which of the level's he has taken.
    pub goldens: [bool; 3],
    /// The indices of the checkpoints that he has raised.
    pub checkpoints: Vec<usize>,
    /// What he had at the last of them, and comes back with.
    pub had_cannon: bool,
    pub had_in_pocket: Option<Pocketed>,
}

impl Journey {
    pub fn golden_count(&self) -> u32 {
        self.goldens.into_iter().map(u32::from).sum()
    }

    pub fn collect_goldens(&mut self, hero: &Hero, level: &Level, events: &mut Vec<Event>) {
        for (index, &at) in level.parts.goldens.iter().enumerate() {
            let golden = Body::standing(at - vec2(0.0, GOLDEN_HITBOX.y / 2.0));
            if !self.goldens[index] && hero.body.collides(hero.hitbox(), &golden, GOLDEN_HITBOX) {
                self.goldens[index] = true;
                events.push(Event::Golden { index, at });
            }
        }
    }

    /// Raises a new checkpoint that he is at or straight above, and returns where it is.
    pub fn raise_checkpoint(
        &mut self,
        hero: &Hero,
        level: &Level,
        events: &mut Vec<Event>,
    ) -> Option<Vec2> {
        let feet = hero.body.position;
        let is_reached = |&(index, flag): &(usize, &Vec2)| {
            (feet.x - flag.x).abs() < TILE
                && !self.checkpoints.contains(&index)
                && level.grid.landing(cell_at(vec2(flag.x, feet.y + 1.0))) == Some(cell_at(*flag))
        };
        let (index, &flag) = level.checkpoints.iter().enumerate().find(is_reached)?;
        self.checkpoints.push(index);
        self.had_cannon = hero.gadgets.has_cannon;
        self.had_in_pocket = hero.pocket;
        events.push(Event::Checkpoint);
        Some(flag)
    }

    pub fn equip_after_death(&self, hero: &mut Hero) {
        hero.gadgets.has_cannon = self.had_cannon;
        hero.pocket = self.had_in_pocket;
    }
}
