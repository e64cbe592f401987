//! The supply room. One buys by standing at a stall, which needs no button.

use super::{DoomDungeon, Event, Events, Item, Loot, Slot, Upgrade};
use shared::sim::math::{Vec3, vec3};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ware {
    Upgrade(Upgrade),
    Item(Item),
}

#[derive(Clone, Copy)]
pub struct Stall {
    pub at: Vec3,
    /// None once it is sold.
    pub ware: Option<Ware>,
    pub price: u32,
    /// For how long the player has stood there.
    pub browsed: u32,
}

impl Stall {
    pub const REACH: f32 = 1.5;
}

impl DoomDungeon {
    pub(super) fn stock_shop(&mut self) {
        let rewards = &self.tuning.rewards;
        self.upgrade_bag = Default::default();
        for place in 0..self.stalls.capacity() {
            let is_new =
                |game: &Self, ware| game.stalls.iter().all(|stall| stall.ware != Some(ware));
            let upgrade = (1..=3)
                .contains(&place)
                .then(|| self.draw_upgrade())
                .flatten()
                .map(Ware::Upgrade);
            let ware = upgrade
                .filter(|&ware| is_new(self, ware))
                .unwrap_or_else(|| Ware::Item(self.draw_item()));
            let (first, step) = if matches!(ware, Ware::Item(_)) {
                rewards.item_price
            } else {
                rewards.upgrade_price
            };
            let side = place as f32 - 2.0;
            let at = vec3(side * 3.1, 0.0, 1.0 + side * side * 0.7);
            self.stalls.push(Stall {
                at,
                ware: Some(ware),
                price: first + step * self.room.act(),
                browsed: 0,
            });
        }
        self.drop(Loot::ItemBox, vec3(0.0, 0.0, -8.0));
    }

    pub(super) fn resupply(&mut self, events: &mut Events) {
        self.heal(self.tuning.health.full);
        self.arsenal
            .owned()
            .for_each(|weapon| self.arsenal.refill(weapon));
        events.push(Event::Resupplied);
    }

    pub(crate) fn can_buy(&self, stall: &Stall) -> bool {
        self.coins >= stall.price
            && match stall.ware {
                Some(Ware::Item(_)) => self.slot == Slot::Empty,
                Some(Ware::Upgrade(upgrade)) => self.arsenal.can_take(upgrade),
                None => false,
            }
    }

    pub(super) fn browse(&mut self, events: &mut Events) {
        for index in 0..self.stalls.len() {
            let mut stall = self.stalls[index];
            stall.browsed = if self.distance_to(stall.at) < Stall::REACH {
                stall.browsed + 1
            } else {
                0
            };
            if let Some(ware) = stall
                .ware
                .filter(|_| stall.browsed >= self.tuning.rewards.browsing)
            {
                if self.can_buy(&stall) {
                    (self.coins, stall.ware) = (self.coins - stall.price, None);
                    match ware {
                        Ware::Upgrade(upgrade) => self.arsenal.upgrade(upgrade),
                        Ware::Item(item) => self.slot = Slot::Ready(item),
                    }
                    events.push(Event::Bought(ware));
                } else if stall.browsed == self.tuning.rewards.browsing {
                    events.push(Event::Refused);
                }
            }
            self.stalls[index] = stall;
        }
    }
}
