//! Which item a block gives.

use super::Item;
use shared::sim::Random;

#[derive(Clone)]
pub struct Supply {
    /// For the supply blocks, from left to right.
    pub order: [Item; 5],
    /// By kind, in this loop.
    pub appeared: [bool; 5],
}

impl Supply {
    pub fn shuffled(random: &mut Random) -> Self {
        let mut order = Item::ALL;
        for last in (1..order.len()).rev() {
            order.swap(last, random.below(last as u32 + 1) as usize);
        }
        Self {
            order,
            appeared: [false; 5],
        }
    }

    fn is_new(&self, item: Item, has_cannon: bool) -> bool {
        !self.appeared[item as usize] && (item != Item::Cannon || !has_cannon)
    }

    /// The block's own item, or else another that has not appeared, or else none.
    pub fn ordinary(
        &mut self,
        block: usize,
        has_cannon: bool,
        random: &mut Random,
    ) -> Option<Item> {
        let own = self
            .order
            .get(block)
            .copied()
            .filter(|&item| self.is_new(item, has_cannon));
        let item = own.or_else(|| draw(random, |item| self.is_new(item, has_cannon)))?;
        self.appeared[item as usize] = true;
        Some(item)
    }

    /// Any item, but for a cannon that is not new.
    pub fn hidden(&mut self, has_cannon: bool, random: &mut Random) -> Option<Item> {
        let item = draw(random, |item| {
            item != Item::Cannon || self.is_new(item, has_cannon)
        })?;
        self.appeared[item as usize] = true;
        Some(item)
    }
}

fn draw(random: &mut Random, allowed: impl Fn(Item) -> bool) -> Option<Item> {
    let pool = || Item::ALL.into_iter().filter(|&item| allowed(item));
    pool().nth(random.below(pool().count() as u32) as usize)
}
