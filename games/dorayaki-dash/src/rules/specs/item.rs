//! What each item does.

use super::size::Size;
use dorayaki_level::Tile;

/// The discriminants are in the checksum.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Item {
    BigLight = 0,
    SmallLight = 1,
    Cannon = 2,
    Copter = 3,
    Bell = 4,
}

pub struct ItemSpec {
    pub effect: Effect,
    /// It drops once a loop at most, and not while the hero has it.
    pub is_unique: bool,
    /// It counts as an ability combo if he is both flying and resized once he has taken it.
    pub can_combo: bool,
}

#[derive(Clone, Copy)]
pub enum Effect {
    /// For a time.
    Resize(Size),
    /// Until a life is lost.
    Cannon,
    /// For a time that depends on his size.
    Flight,
    ExtraLife,
}

impl Item {
    /// Every kind, for the view. The rules know only those in their ruleset.
    #[cfg(any(feature = "app", test))]
    pub const ALL: [Self; 5] = [
        Self::BigLight,
        Self::SmallLight,
        Self::Cannon,
        Self::Copter,
        Self::Bell,
    ];

    /// The one that a glass block holds.
    pub fn in_block(tile: Tile) -> Option<Self> {
        match tile {
            Tile::BigLight => Some(Self::BigLight),
            Tile::SmallLight => Some(Self::SmallLight),
            Tile::Cannon => Some(Self::Cannon),
            Tile::Copter => Some(Self::Copter),
            _ => None,
        }
    }

    pub fn spec(self) -> ItemSpec {
        match self {
            Self::BigLight => ItemSpec {
                effect: Effect::Resize(Size::Big),
                is_unique: false,
                can_combo: true,
            },
            Self::SmallLight => ItemSpec {
                effect: Effect::Resize(Size::Small),
                is_unique: false,
                can_combo: true,
            },
            Self::Cannon => ItemSpec {
                effect: Effect::Cannon,
                is_unique: true,
                can_combo: false,
            },
            Self::Copter => ItemSpec {
                effect: Effect::Flight,
                is_unique: false,
                can_combo: true,
            },
            Self::Bell => ItemSpec {
                effect: Effect::ExtraLife,
                is_unique: false,
                can_combo: false,
            },
        }
    }
}

/// A set of kinds of item.
#[derive(Clone, Copy, Default)]
pub struct ItemSet(u64);

impl ItemSet {
    pub fn insert(&mut self, item: Item) {
        self.0 |= 1 << item as u32;
    }

    pub fn contains(self, item: Item) -> bool {
        self.0 & 1 << item as u32 != 0
    }

    pub fn bits(self) -> u64 {
        self.0
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }
}
