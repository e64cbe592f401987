//! What the player can pick up or buy.

use super::items::Item;
use super::upgrades::Upgrade;
use super::weapons::Weapon;

/// What a pickup holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Loot {
    Coins(u32),
    ItemBox,
    Crate(Weapon),
    Upgrade(Upgrade),
}

/// What the shop sells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Product {
    Upgrade(Upgrade),
    Item(Item),
}
