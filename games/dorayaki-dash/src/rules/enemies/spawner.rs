//! The enemies that later loops add. They burrow up through the ground, so that none appears from
//! nowhere, however much of the level a window shows.

use super::enemy::{Bounty, Enemy, EnemyState};
use crate::rules::events::Event;
use crate::rules::hero::Hero;
use crate::rules::ruleset::Ruleset;
use dorayaki_level::{EnemyKind, Grid, Level, TILE, Tile, cell_at, cell_bottom};
use shared::sim::math::{IVec2, Vec2, ivec2, vec2};

/// A batch looks for open ground at this many spots, outward from the safe distance.
const MAX_SPOTS: u32 = 48;
/// Each of a batch leaps out this many ticks after the one before.
const STAGGER_TICKS: u32 = 3;

#[derive(Clone)]
pub struct Spawner {
    ruleset: &'static Ruleset,
    /// How many enemies are still to come.
    pub waiting: u32,
    batch_size: u32,
    pub ticks_to_batch: u32,
    /// Where the next batch comes up: -1 is behind the hero, and 1 ahead.
    pub side: f32,
    pub next_id: u32,
}

impl Spawner {
    /// `placed` is how many enemies the level has of its own.
    pub fn new(placed: u32, loop_number: u32, ruleset: &'static Ruleset) -> Self {
        let waiting = (placed << ruleset.loops.steps(loop_number)) - placed;
        Self {
            ruleset,
            waiting,
            batch_size: waiting
                .div_ceil(ruleset.spawner.batches)
                .min(ruleset.spawner.max_batch_size),
            ticks_to_batch: ruleset.spawner.batch_interval,
            side: -1.0,
            next_id: placed,
        }
    }

    /// Adds a batch to `alive`, if one is due.
    pub fn update(
        &mut self,
        alive: &mut Vec<Enemy>,
        bounty: Bounty,
        hero: &Hero,
        level: &Level,
        grid: &Grid,
        events: &mut Vec<Event>,
    ) {
        if self.waiting == 0 || hero.room.is_some() {
            return;
        }
        self.ticks_to_batch -= 1;
        if self.ticks_to_batch > 0 {
            return;
        }
        let tuning = &self.ruleset.spawner;
        let vacancies = tuning.max_alive.saturating_sub(alive.len()) as u32;
        let count = vacancies.min(self.batch_size).min(self.waiting);
        let mut spots =
            (0..MAX_SPOTS).map(|spot| tuning.safe_distance + spot as f32 * tuning.spacing);
        for index in 0..count {
            let kind = self.next_kind();
            let hitbox = (self.ruleset.enemies.spec)(kind).hitbox;
            let Some(position) = spots.find_map(|distance| {
                open_ground(
                    hero.body.position.x + self.side * distance,
                    hitbox,
                    level,
                    grid,
                )
            }) else {
                break;
            };
            alive.push(Enemy {
                heading: -self.side,
                bounty,
                state: EnemyState::Burrowing {
                    ticks_left: tuning.burrow_ticks + index * STAGGER_TICKS,
                },
                ..Enemy::new(kind, position, self.next_id, self.ruleset)
            });
            events.push(Event::Burrowed { at: position });
            self.waiting -= 1;
            self.next_id += 1;
        }
        self.side = -self.side;
        self.restart_timer();
    }

    pub fn restart_timer(&mut self) {
        self.ticks_to_batch = self.ruleset.spawner.batch_interval;
    }

    fn next_kind(&self) -> EnemyKind {
        let tuning = &self.ruleset.spawner;
        if (self.next_id + 1).is_multiple_of(tuning.rare_every) {
            tuning.rare_kind
        } else {
            tuning.common_kind
        }
    }
}

/// The top of the lowest ground at `x`, if it is outdoors and the hitbox fits there.
fn open_ground(x: f32, hitbox: Vec2, level: &Level, grid: &Grid) -> Option<Vec2> {
    let bounds = level.outdoors;
    let bottom = cell_at(vec2(x, bounds.min.y));
    let above_ground = (bottom.y..=grid.size.y)
        .map(|y| ivec2(bottom.x, y))
        .find(|&cell| {
            grid.get(cell - IVec2::Y) == Tile::Ground && grid.get(cell) != Tile::Ground
        })?;
    let position = vec2(x, cell_bottom(above_ground).y);
    let is_outdoors =
        x > bounds.min.x + TILE && x < bounds.max.x - TILE && level.room_at(position).is_none();
    (is_outdoors && grid.fits(position, hitbox)).then_some(position)
}
