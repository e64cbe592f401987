//! Bumped blocks, and dorayaki.

use super::{DorayakiDash, Event, Item};
use dorayaki_level::{TILE, Tile, cell_bottom, cell_center, cells};
use shared::sim::math::{IVec2, Vec2};
use std::sync::Arc;

impl DorayakiDash {
    fn set_tile(&mut self, cell: IVec2, tile: Tile) {
        Arc::make_mut(&mut self.world.grid).set(cell, tile);
    }

    /// By his head or by an air wave.
    pub(super) fn bump(&mut self, cell: IVec2, events: &mut Vec<Event>) {
        let (tuning, has_cannon) = (self.tuning, self.hero.has_cannon);
        match self.world.grid.get(cell) {
            Tile::Brick => {
                self.set_tile(cell, Tile::Air);
                events.push(Event::Broke(cell));
                self.award(tuning.points.brick, cell_center(cell), events);
            }
            Tile::RichBrick => {
                self.world.given.push(cell);
                let given = self
                    .world
                    .given
                    .iter()
                    .filter(|&&other| other == cell)
                    .count() as u32;
                self.open(cell, None, events);
                if given < tuning.blocks.rich_brick_holds {
                    self.set_tile(cell, Tile::RichBrick);
                }
            }
            Tile::Question => self.open(cell, None, events),
            Tile::ItemBlock => {
                let block = self
                    .level
                    .item_blocks
                    .iter()
                    .take_while(|&&other| other != cell)
                    .count();
                let item = self
                    .world
                    .supply
                    .ordinary(block, has_cannon, &mut self.random);
                self.open(cell, item, events);
            }
            tile @ (Tile::Hidden | Tile::SkyHidden) => {
                events.push(Event::Revealed(cell));
                let lucky = self.random.chance(tuning.blocks.hidden_item_chance);
                let item = lucky.then(|| self.world.supply.hidden(has_cannon, &mut self.random));
                self.open(cell, item.flatten(), events);
                if tile == Tile::SkyHidden {
                    self.award(tuning.points.sky_block, cell_bottom(cell), events);
                }
            }
            _ => return events.push(Event::Bumped(cell)),
        }
        self.jolt_what_stands_on(cell, events);
    }

    /// With no item, it gives a dorayaki.
    fn open(&mut self, cell: IVec2, item: Option<Item>, events: &mut Vec<Event>) {
        self.set_tile(cell, Tile::Spent);
        events.push(Event::Bumped(cell));
        match item {
            Some(item) => self.release(item, cell, events),
            None => self.gain_dorayaki(cell_center(cell + IVec2::Y), true, events),
        }
    }

    fn jolt_what_stands_on(&mut self, block: IVec2, events: &mut Vec<Event>) {
        let top = cell_bottom(block + IVec2::Y);
        for index in 0..self.world.enemies.len() {
            let enemy = self.world.enemies[index];
            let offset = enemy.body.at - top;
            if enemy.is_out()
                && offset.y.abs() < 1.0
                && offset.x.abs() < (TILE + self.tuning.mice.size.x) / 2.0
            {
                self.knock_out(index, offset.x.signum(), events);
            }
        }
        self.gather(block + IVec2::Y, events);
    }

    pub(super) fn gather_dorayaki(&mut self, events: &mut Vec<Event>) {
        for cell in cells(self.hero.body.at, self.hero.extent(self.tuning)) {
            self.gather(cell, events);
        }
    }

    fn gather(&mut self, cell: IVec2, events: &mut Vec<Event>) {
        if self.world.grid.get(cell) == Tile::Dorayaki {
            self.set_tile(cell, Tile::Air);
            self.gain_dorayaki(cell_center(cell), false, events);
        }
    }

    fn gain_dorayaki(&mut self, at: Vec2, from_block: bool, events: &mut Vec<Event>) {
        self.dorayaki += 1;
        events.push(Event::Dorayaki { at, from_block });
        self.award(self.tuning.points.dorayaki, at, events);
        if self
            .dorayaki
            .is_multiple_of(self.tuning.hero.dorayaki_for_a_life)
        {
            self.gain_life(at, events);
        }
    }
}
