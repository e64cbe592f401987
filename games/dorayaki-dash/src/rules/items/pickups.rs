//! Items that have been dropped and not yet taken.

use crate::rules::body::Body;
use crate::rules::events::Event;
use crate::rules::ruleset::Ruleset;
use crate::rules::specs::Item;
use dorayaki_level::{Grid, Level, TILE, cell_bottom};
use shared::sim::math::{IVec2, Vec2, vec2};

#[derive(Clone)]
pub struct Pickups {
    ruleset: &'static Ruleset,
    pub list: Vec<Pickup>,
}

#[derive(Clone, Copy)]
pub struct Pickup {
    pub item: Item,
    pub body: Body,
    /// Until it is out of its block.
    pub emerge_ticks: u32,
    /// 1 if it leaves by the top, or -1 by the bottom because the top is covered.
    pub emerge_direction: f32,
}

impl Pickups {
    pub fn new(ruleset: &'static Ruleset) -> Self {
        Self {
            ruleset,
            list: Vec::new(),
        }
    }

    pub fn spawn(&mut self, item: Item, block: IVec2, grid: &Grid, events: &mut Vec<Event>) {
        let mut body = Body::standing(cell_bottom(block));
        body.velocity.x = self.ruleset.pickups.speed;
        let is_covered = grid.get(block + IVec2::Y).is_solid();
        self.list.push(Pickup {
            item,
            body,
            emerge_ticks: self.ruleset.pickups.emerge_ticks,
            emerge_direction: if is_covered { -1.0 } else { 1.0 },
        });
        events.push(Event::Dropped(item));
    }

    pub fn update(&mut self, level: &Level, grid: &Grid) {
        for pickup in &mut self.list {
            pickup.update(level, grid, self.ruleset);
        }
        self.list.retain(|pickup| pickup.body.position.y > -TILE);
    }

    /// Removes one that the box touches and that is at least half out of its block.
    pub fn take_touching(&mut self, body: &Body, hitbox: Vec2) -> Option<Pickup> {
        let tuning = &self.ruleset.pickups;
        let index = self.list.iter().position(|pickup| {
            pickup.emerge_ticks < tuning.emerge_ticks / 2
                && body.collides(hitbox, &pickup.body, tuning.hitbox)
        })?;
        Some(self.list.remove(index))
    }
}

impl Pickup {
    fn update(&mut self, level: &Level, grid: &Grid, ruleset: &Ruleset) {
        let body = &mut self.body;
        if self.emerge_ticks > 0 {
            self.emerge_ticks -= 1;
            body.position.y += self.emerge_direction * TILE / ruleset.pickups.emerge_ticks as f32;
            return;
        }
        let hitbox = ruleset.pickups.hitbox;
        let bounds = level.bounds(level.room_at(body.position));
        // It turns back from a pit, so that no item is lost while it is chased.
        let ahead = body.position + vec2(body.velocity.x.signum() * hitbox.x / 2.0, 1.0);
        if grid.is_over_pit(ahead) || body.move_x(body.velocity.x, hitbox, grid, bounds) {
            body.velocity.x = -body.velocity.x;
        }
        body.fall(hitbox, grid, ruleset);
    }
}
