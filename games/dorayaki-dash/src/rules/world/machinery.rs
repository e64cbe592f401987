//! All that only a level of Journey has, and the order in which it acts.

use super::blocks::Blocks;
use crate::rules::body::Body;
use crate::rules::enemies::Enemy;
use crate::rules::events::Event;
use crate::rules::hero::Hero;
use crate::rules::items::Pickups;
use crate::rules::king::King;
use crate::rules::parts::{self, Biscuits, CellTimers, Gates, Rift};
use crate::rules::platform::Platform;
use crate::rules::ruleset::PartTuning;
use crate::rules::specs::{Item, Size};
use dorayaki_level::{Grid, Level, Tile, cells};
use shared::sim::math::{IVec2, Vec2, vec2};

#[derive(Clone)]
pub struct Machinery {
    pub tuning: &'static PartTuning,
    /// One for each of the level's tracks.
    pub platforms: Vec<Platform>,
    pub biscuits: Biscuits,
    pub gates: Gates,
    /// The glass blocks that are empty.
    pub recharging: CellTimers,
    pub rift: Option<Rift>,
    pub king: Option<King>,
}

impl Machinery {
    pub fn new(level: &Level, hero_x: f32, king_hits: u32, tuning: &'static PartTuning) -> Self {
        let tracks = level.parts.tracks.iter();
        Self {
            tuning,
            platforms: tracks.map(|track| Platform::new(track, tuning)).collect(),
            biscuits: Biscuits::default(),
            gates: Gates::default(),
            recharging: CellTimers::default(),
            rift: Rift::behind(hero_x, level, tuning),
            king: level.parts.arena.map(|arena| King::new(arena, king_hits)),
        }
    }

    pub fn start_tick(&mut self) {
        for platform in &mut self.platforms {
            platform.previous = platform.position;
        }
        if let Some(rift) = &mut self.rift {
            rift.previous_x = rift.x;
        }
        if let Some(king) = &mut self.king {
            king.body.start_tick();
            king.cheese.iter_mut().for_each(|it| it.body.start_tick());
        }
    }

    /// Before the hero moves.
    pub fn drive(
        &mut self,
        hero: &mut Hero,
        level: &Level,
        blocks: &mut Blocks,
        events: &mut Vec<Event>,
    ) {
        let feet = hero.body.position;
        if let Some(ferry) = hero.platform.map(|index| &mut self.platforms[index])
            && ferry.is_ferry
            && !std::mem::replace(&mut ferry.is_under_way, true)
        {
            events.push(Event::Boarded);
        }
        for (platform, track) in self.platforms.iter_mut().zip(&level.parts.tracks) {
            platform.update(track, feet, self.tuning);
        }
        // A secret room lies anywhere on the map.
        if let Some(rift) = self.rift.as_mut().filter(|_| hero.room.is_none()) {
            rift.update(feet.x, level, self.tuning);
        }
        parts::blow(hero, &level.parts.fans, self.tuning);
        if hero.size == Size::Big {
            smash_bricks(hero, blocks, events);
        }
    }

    /// After he has moved.
    pub fn react(
        &mut self,
        hero: &mut Hero,
        enemies: &[Enemy],
        pickups: &Pickups,
        level: &Level,
        blocks: &mut Blocks,
        events: &mut Vec<Event>,
    ) {
        let is_free = |cell| {
            let covers = |body: &Body, hitbox| cells(body.position, hitbox).any(|it| it == cell);
            let pickup_hitbox = hero.ruleset.pickups.hitbox;
            !covers(&hero.body, hero.hitbox())
                && !enemies.iter().any(|it| covers(&it.body, it.spec.hitbox))
                && !pickups
                    .list
                    .iter()
                    .any(|it| covers(&it.body, pickup_hitbox))
        };
        let grid = &mut blocks.grid;
        self.biscuits
            .update(hero, grid, &is_free, self.tuning, events);
        self.gates.update(level, grid, &is_free, events);
        self.recharging.tick(|_| true);
        parts::spring(hero, grid, self.tuning, events);
        if let Some(king) = &mut self.king {
            king.update(hero.body.position, grid, events);
        }
    }

    /// Empties a glass block that he touches, and returns its cell and its gadget.
    pub fn take_gadget(&mut self, hero: &Hero, grid: &Grid) -> Option<(IVec2, Item)> {
        cells(hero.body.position, hero.hitbox()).find_map(|cell| {
            let item = Item::in_block(grid.get(cell))?;
            let is_needless = item.spec().is_unique && hero.gadgets.has(item);
            let is_taken = !is_needless && self.recharging.start(cell, self.tuning.recharge_ticks);
            is_taken.then_some((cell, item))
        })
    }

    /// Returns whether the King has stopped the wave. A hit turns his shield on again.
    pub fn meet_wave(&mut self, wave: &Body, hitbox: Vec2, events: &mut Vec<Event>) -> bool {
        let Some(king) = &mut self.king else {
            return false;
        };
        let hits = king.hits;
        let is_stopped = king.meet_wave(wave, hitbox, self.gates.is_switched(), events);
        if king.hits > hits {
            self.gates.ticks_left = 1;
        }
        is_stopped
    }

    pub fn has_rift_caught(&self, hero: &Hero) -> bool {
        hero.room.is_none() && self.rift.is_some_and(|rift| hero.body.position.x < rift.x)
    }
}

/// Breaks the bricks that the big hero stands on or is about to run into.
fn smash_bricks(hero: &Hero, blocks: &mut Blocks, events: &mut Vec<Event>) {
    // More than a tick can add to his speed, so that no brick ever stops him.
    const REACH: f32 = 1.0;
    let step = hero.body.velocity + hero.recoil;
    let below = (-step.y).max(0.0) + REACH;
    let feet = hero.body.position + vec2(step.x / 2.0, -below);
    let size = hero.hitbox() + vec2(step.x.abs() + REACH, below + step.y.max(0.0));
    for cell in cells(feet, size) {
        if blocks.grid.get(cell) == Tile::Brick {
            blocks.set(cell, Tile::Air);
            events.push(Event::Broke(cell));
        }
    }
}
