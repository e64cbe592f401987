//! The shop in the supply room. Each product has a pad, on which the player stands to buy it.

use super::bags::{LootBags, ShuffleBag};
use super::inventory::Inventory;
use crate::rules::content::{Act, Product};
use crate::rules::events::{Event, Events};
use crate::rules::player::{Arsenal, Player};
use crate::rules::ruleset::Ruleset;
use arrayvec::ArrayVec;
use shared::sim::Random;
use shared::sim::math::{Vec3, vec3};
use std::ops::RangeInclusive;

const PADS: usize = 5;
/// The others sell items, as do these when no upgrade is left.
const UPGRADE_PADS: RangeInclusive<usize> = 1..=3;
const PAD_RADIUS: f32 = 1.5;

#[derive(Clone, Copy)]
pub struct ShopPad {
    pub position: Vec3,
    /// `None` once it is sold.
    pub product: Option<Product>,
    pub price: u32,
    /// How long the player has stood on it.
    pub standing_ticks: u32,
}

impl ShopPad {
    pub fn can_sell_to(&self, inventory: &Inventory) -> bool {
        self.product
            .is_some_and(|product| inventory.can_buy(product, self.price))
    }
}

#[derive(Clone)]
pub struct Shop {
    ruleset: &'static Ruleset,
    /// Empty outside the supply room.
    pub pads: ArrayVec<ShopPad, PADS>,
}

impl Shop {
    pub fn new(ruleset: &'static Ruleset) -> Self {
        Self {
            ruleset,
            pads: ArrayVec::new(),
        }
    }

    pub fn stock(&mut self, act: Act, arsenal: &Arsenal, bags: &mut LootBags, random: &mut Random) {
        bags.upgrades = ShuffleBag::default();
        for index in 0..PADS {
            let product = UPGRADE_PADS
                .contains(&index)
                .then(|| bags.draw_upgrade(arsenal, random))
                .flatten()
                .map(Product::Upgrade)
                .filter(|&product| self.pads.iter().all(|pad| pad.product != Some(product)))
                .unwrap_or_else(|| Product::Item(bags.draw_item(random)));
            let price = match product {
                Product::Item(_) => &self.ruleset.loot.item_price,
                Product::Upgrade(_) => &self.ruleset.loot.upgrade_price,
            };
            let from_middle = index as f32 - 2.0;
            self.pads.push(ShopPad {
                position: vec3(
                    from_middle * 3.1,
                    0.0,
                    1.0 + from_middle * from_middle * 0.7,
                ),
                product: Some(product),
                price: price.in_act(act),
                standing_ticks: 0,
            });
        }
    }

    /// The pad underfoot, and what it still has to sell.
    pub fn offer(&self) -> Option<(&ShopPad, Product)> {
        let pad = self.pads.iter().find(|pad| pad.standing_ticks > 0)?;
        Some((pad, pad.product?))
    }

    /// Whether a press of the button would now be taken as an order.
    pub fn awaits_press(&self) -> bool {
        self.ruleset.switches.buys_by_press && self.offer().is_some()
    }

    pub fn tick(
        &mut self,
        is_pressed: bool,
        player: &Player,
        inventory: &mut Inventory,
        events: &mut Events,
    ) {
        let by_press = self.ruleset.switches.buys_by_press;
        let purchase_ticks = self.ruleset.loot.purchase_ticks;
        for pad in &mut self.pads {
            let is_on_it = player.distance_to(pad.position) < PAD_RADIUS;
            pad.standing_ticks = if is_on_it { pad.standing_ticks + 1 } else { 0 };
            let is_ordered = if by_press {
                is_on_it && is_pressed
            } else {
                pad.standing_ticks >= purchase_ticks
            };
            let Some(product) = pad.product.filter(|_| is_ordered) else {
                continue;
            };
            if inventory.can_buy(product, pad.price) {
                inventory.buy(product, pad.price, events);
                pad.product = None;
            } else if by_press || pad.standing_ticks == purchase_ticks {
                events.push(Event::Refused);
            }
        }
    }
}
