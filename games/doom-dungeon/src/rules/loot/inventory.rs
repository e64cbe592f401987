//! What the player carries: weapons, one item and coins.

use super::bags::LootBags;
use crate::rules::content::{Item, Loot, Product};
use crate::rules::events::{Event, Events};
use crate::rules::player::Arsenal;
use crate::rules::ruleset::{LootTuning, Ruleset};
use shared::sim::Random;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ItemSlot {
    Empty,
    /// With the ticks that the roulette has left.
    Spinning(u32),
    Ready(Item),
}

#[derive(Clone)]
pub struct Inventory {
    tuning: &'static LootTuning,
    pub arsenal: Arsenal,
    pub slot: ItemSlot,
    pub coins: u32,
}

impl Inventory {
    pub fn new(ruleset: &'static Ruleset) -> Self {
        Self {
            tuning: &ruleset.loot,
            arsenal: Arsenal::new(ruleset),
            slot: ItemSlot::Empty,
            coins: 0,
        }
    }

    /// Returns whether there was space for it.
    pub fn pick_up(&mut self, loot: Loot, events: &mut Events) -> bool {
        match loot {
            Loot::Coins(value) => self.coins += value,
            Loot::ItemBox if self.slot != ItemSlot::Empty => return false,
            Loot::ItemBox => self.slot = ItemSlot::Spinning(self.tuning.roulette_ticks),
            Loot::Upgrade(upgrade) => self.arsenal.upgrade(upgrade),
            Loot::Crate(weapon) => {
                self.arsenal.refill(weapon);
                self.arsenal.equip(weapon, events);
            }
        }
        events.push(Event::Took(loot));
        true
    }

    pub fn can_buy(&self, product: Product, price: u32) -> bool {
        let has_space = match product {
            Product::Item(_) => self.slot == ItemSlot::Empty,
            Product::Upgrade(upgrade) => self.arsenal.can_upgrade(upgrade),
        };
        has_space && self.coins >= price
    }

    pub(super) fn buy(&mut self, product: Product, price: u32, events: &mut Events) {
        self.coins -= price;
        match product {
            Product::Item(item) => self.slot = ItemSlot::Ready(item),
            Product::Upgrade(upgrade) => self.arsenal.upgrade(upgrade),
        }
        events.push(Event::Bought(product));
    }

    /// Spins the roulette. Returns the item that the player uses in this tick, if any.
    pub fn tick_slot(
        &mut self,
        wants_to_use: bool,
        bags: &mut LootBags,
        random: &mut Random,
        events: &mut Events,
    ) -> Option<Item> {
        match self.slot {
            ItemSlot::Spinning(0 | 1) => {
                let item = bags.draw_item(random);
                self.slot = ItemSlot::Ready(item);
                events.push(Event::Drawn(item));
            }
            ItemSlot::Spinning(ticks) => self.slot = ItemSlot::Spinning(ticks - 1),
            ItemSlot::Ready(item) if wants_to_use => {
                self.slot = ItemSlot::Empty;
                events.push(Event::Used(item));
                return Some(item);
            }
            ItemSlot::Ready(_) | ItemSlot::Empty => {}
        }
        None
    }
}
