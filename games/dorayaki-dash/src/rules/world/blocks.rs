//! The tiles as play has changed them: opened blocks, broken bricks and eaten dorayaki.

use crate::rules::events::Event;
use crate::rules::hero::{Gadgets, Hero};
use crate::rules::items::{DropTable, Pickups};
use crate::rules::ruleset::Ruleset;
use crate::rules::scoreboard::Scoreboard;
use crate::rules::specs::{Item, ItemSet};
use dorayaki_level::{Grid, Level, Tile, cell_bottom, cell_center, cells};
use shared::sim::Random;
use shared::sim::math::IVec2;
use std::sync::Arc;

#[derive(Clone)]
pub struct Blocks {
    ruleset: &'static Ruleset,
    /// Copied on write, since the pilot clones the game for every move that it tries.
    pub grid: Arc<Grid>,
    /// A rich brick's cell, once for each dorayaki that it has given.
    pub rich_brick_hits: Vec<IVec2>,
    pub drops: DropTable,
}

/// What a bumped block does.
pub enum Bump {
    Break,
    /// With no item, it gives a dorayaki.
    Open {
        item: Option<Item>,
        becomes: Tile,
    },
}

impl Blocks {
    pub fn new(level: &Level, ruleset: &'static Ruleset, random: &mut Random) -> Self {
        Self {
            ruleset,
            grid: Arc::new(level.grid.clone()),
            rich_brick_hits: Vec::new(),
            drops: DropTable::shuffled(ruleset.blocks.drops, random),
        }
    }

    pub fn set(&mut self, cell: IVec2, tile: Tile) {
        Arc::make_mut(&mut self.grid).set(cell, tile);
    }

    /// Puts back all but the dorayaki that he has eaten and the blocks that he has opened.
    pub fn restore(&mut self, level: &Level) {
        let tiles = &mut Arc::make_mut(&mut self.grid).tiles;
        for (tile, &first) in tiles.iter_mut().zip(&level.grid.tiles) {
            if first != Tile::Dorayaki && (*tile != Tile::Spent || first == Tile::ItemBlock) {
                *tile = first;
            }
        }
        self.drops.dropped = ItemSet::default();
    }

    /// Decides what a bump does to a block. `None` for one that does not give.
    pub fn roll_bump(
        &mut self,
        cell: IVec2,
        gadgets: &Gadgets,
        level: &Level,
        random: &mut Random,
    ) -> Option<Bump> {
        let open = |item| Bump::Open {
            item,
            becomes: Tile::Spent,
        };
        Some(match self.grid.get(cell) {
            Tile::Brick => Bump::Break,
            Tile::RichBrick => {
                self.rich_brick_hits.push(cell);
                let hits = self
                    .rich_brick_hits
                    .iter()
                    .filter(|&&hit| hit == cell)
                    .count();
                let has_more = (hits as u32) < self.ruleset.blocks.rich_brick_dorayaki;
                Bump::Open {
                    item: None,
                    becomes: if has_more {
                        Tile::RichBrick
                    } else {
                        Tile::Spent
                    },
                }
            }
            Tile::Question => open(None),
            Tile::ItemBlock => {
                let index = level
                    .item_blocks
                    .iter()
                    .take_while(|&&other| other != cell)
                    .count();
                open(self.drops.roll_item_block(index, gadgets, random))
            }
            Tile::Hidden | Tile::SkyHidden => {
                if random.chance(self.ruleset.blocks.hidden_item_chance) {
                    open(self.drops.roll_hidden_block(gadgets, random))
                } else {
                    open(None)
                }
            }
            _ => return None,
        })
    }

    pub fn apply_bump(
        &mut self,
        cell: IVec2,
        bump: Bump,
        pickups: &mut Pickups,
        scoreboard: &mut Scoreboard,
        events: &mut Vec<Event>,
    ) {
        let points = &self.ruleset.points;
        let Bump::Open { item, becomes } = bump else {
            self.set(cell, Tile::Air);
            events.push(Event::Broke(cell));
            return scoreboard.award(points.brick, cell_center(cell), events);
        };
        let tile = self.grid.get(cell);
        if tile.is_hidden() {
            events.push(Event::Revealed(cell));
        }
        self.set(cell, becomes);
        events.push(Event::Bumped(cell));
        match item {
            Some(item) => pickups.spawn(item, cell, &self.grid, events),
            None => scoreboard.gain_dorayaki(cell_center(cell + IVec2::Y), true, events),
        }
        if tile == Tile::SkyHidden {
            scoreboard.award(points.sky_block, cell_bottom(cell), events);
        }
    }

    pub fn collect_touched_dorayaki(
        &mut self,
        hero: &Hero,
        scoreboard: &mut Scoreboard,
        events: &mut Vec<Event>,
    ) {
        for cell in cells(hero.body.position, hero.hitbox()) {
            self.collect_dorayaki(cell, scoreboard, events);
        }
    }

    /// Does nothing unless the cell has one.
    pub fn collect_dorayaki(
        &mut self,
        cell: IVec2,
        scoreboard: &mut Scoreboard,
        events: &mut Vec<Event>,
    ) {
        if self.grid.get(cell) == Tile::Dorayaki {
            self.set(cell, Tile::Air);
            scoreboard.gain_dorayaki(cell_center(cell), false, events);
        }
    }
}
