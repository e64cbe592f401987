//! What a door leads to, and what a card offers.

use super::items::Item;
use super::relics::{Family, Relic};
use super::upgrades::Upgrade;

/// What a room pays once it is cleared. The door to it shows this.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reward {
    /// One of three relics of that family.
    Relic(Family),
    /// One of three relics of different families. Only the first room has it, so no door does.
    AnyRelic,
    Upgrade,
    /// Coins, and one of three items.
    Coins,
    Shop,
    /// A harder fight, for a relic and an upgrade.
    Elite,
}

impl Reward {
    /// For the checksum.
    pub fn number(self) -> u32 {
        match self {
            Self::AnyRelic => 0,
            Self::Upgrade => 1,
            Self::Coins => 2,
            Self::Shop => 3,
            Self::Elite => 4,
            Self::Relic(family) => 10 + family as u32,
        }
    }
}

/// What a card offers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prize {
    Relic(Relic),
    Upgrade(Upgrade),
    Item(Item),
}
