//! Random items, upgrades and plans, drawn so that none repeats until all have come.

use crate::rules::content::{Item, Plan, Upgrade};
use crate::rules::player::Arsenal;
use crate::rules::ruleset::Rosters;
use shared::sim::Random;

#[derive(Clone, Copy, Default)]
pub struct ShuffleBag {
    /// A bit for each choice that has been drawn.
    pub drawn: u32,
}

impl ShuffleBag {
    /// `drawn` has room for 32 choices.
    fn draw<T: Copy>(&mut self, choices: &[T], random: &mut Random) -> T {
        let count = choices.len();
        if self.drawn.count_ones() as usize == count {
            self.drawn = 0;
        }
        let pick = random.below(count as u32 - self.drawn.count_ones()) as usize;
        let index = (0..count)
            .filter(|index| self.drawn >> index & 1 == 0)
            .nth(pick)
            .unwrap_or(0);
        self.drawn |= 1 << index;
        choices[index]
    }
}

#[derive(Clone)]
pub struct LootBags {
    rosters: &'static Rosters,
    pub items: ShuffleBag,
    pub upgrades: ShuffleBag,
    pub plans: ShuffleBag,
}

impl LootBags {
    pub fn new(rosters: &'static Rosters) -> Self {
        Self {
            rosters,
            items: ShuffleBag::default(),
            upgrades: ShuffleBag::default(),
            plans: ShuffleBag::default(),
        }
    }

    pub fn draw_item(&mut self, random: &mut Random) -> Item {
        self.items.draw(self.rosters.items, random)
    }

    pub fn draw_plan(&mut self, random: &mut Random) -> Plan {
        self.plans.draw(self.rosters.plans, random)
    }

    /// One that is not at its maximum level yet, if any is left.
    pub fn draw_upgrade(&mut self, arsenal: &Arsenal, random: &mut Random) -> Option<Upgrade> {
        (0..2 * self.rosters.upgrades.len())
            .map(|_| self.upgrades.draw(self.rosters.upgrades, random))
            .find(|&upgrade| arsenal.can_upgrade(upgrade))
    }
}
