//! Which item a block gives.

use crate::rules::hero::Gadgets;
use crate::rules::specs::{Item, ItemSet};
use shared::sim::Random;

/// Each loop has a new one.
#[derive(Clone)]
pub struct DropTable {
    pub roster: &'static [Item],
    /// For the item blocks, from left to right.
    pub order: Vec<Item>,
    pub dropped: ItemSet,
}

impl DropTable {
    pub fn shuffled(roster: &'static [Item], random: &mut Random) -> Self {
        let mut order = roster.to_vec();
        for last in (1..order.len()).rev() {
            order.swap(last, random.below(last as u32 + 1) as usize);
        }
        Self {
            roster,
            order,
            dropped: ItemSet::default(),
        }
    }

    /// The block's own item, or else another that is new, or else none. `index` counts the item
    /// blocks from the left.
    pub fn roll_item_block(
        &mut self,
        index: usize,
        gadgets: &Gadgets,
        random: &mut Random,
    ) -> Option<Item> {
        let is_new = |item| self.is_new(item, gadgets);
        let own = self.order.get(index).copied().filter(|&item| is_new(item));
        let item = own.or_else(|| pick(self.roster, random, is_new))?;
        self.dropped.insert(item);
        Some(item)
    }

    /// Any item, but a unique one only if it is new.
    pub fn roll_hidden_block(&mut self, gadgets: &Gadgets, random: &mut Random) -> Option<Item> {
        let item = pick(self.roster, random, |item| {
            !item.spec().is_unique || self.is_new(item, gadgets)
        })?;
        self.dropped.insert(item);
        Some(item)
    }

    fn is_new(&self, item: Item, gadgets: &Gadgets) -> bool {
        let is_carried = item.spec().is_unique && gadgets.has(item);
        !is_carried && !self.dropped.contains(item)
    }
}

fn pick(roster: &[Item], random: &mut Random, is_allowed: impl Fn(Item) -> bool) -> Option<Item> {
    let pool = || roster.iter().copied().filter(|&item| is_allowed(item));
    pool().nth(random.below(pool().count() as u32) as usize)
}
