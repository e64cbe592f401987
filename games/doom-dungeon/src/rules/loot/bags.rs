//! Random items and upgrades, drawn so that none repeats until all have come.

use crate::rules::content::{Item, Upgrade};
use crate::rules::player::Arsenal;
use shared::sim::Random;

#[derive(Clone, Copy, Default)]
pub struct ShuffleBag {
    /// A bit for each choice that has been drawn.
    pub drawn: u32,
}

impl ShuffleBag {
    fn draw<T: Copy, const N: usize>(&mut self, choices: [T; N], random: &mut Random) -> T {
        const {
            assert!(
                N <= u32::BITS as usize,
                "`drawn` needs a bit for each choice"
            )
        };
        if self.drawn.count_ones() as usize == N {
            self.drawn = 0;
        }
        let pick = random.below(N as u32 - self.drawn.count_ones()) as usize;
        let index = (0..N)
            .filter(|index| self.drawn >> index & 1 == 0)
            .nth(pick)
            .unwrap_or(0);
        self.drawn |= 1 << index;
        choices[index]
    }
}

#[derive(Clone, Default)]
pub struct LootBags {
    pub items: ShuffleBag,
    pub upgrades: ShuffleBag,
}

impl LootBags {
    pub fn draw_item(&mut self, random: &mut Random) -> Item {
        self.items.draw(Item::ALL, random)
    }

    /// One that is not at its maximum level yet, if any is left.
    pub fn draw_upgrade(&mut self, arsenal: &Arsenal, random: &mut Random) -> Option<Upgrade> {
        (0..2 * Upgrade::COUNT)
            .map(|_| self.upgrades.draw(Upgrade::ALL, random))
            .find(|&upgrade| arsenal.can_upgrade(upgrade))
    }
}
