//! The ways to start a descent.

use super::relics::Relic;
use super::weapons::Weapon;

/// The player starts with these, beside the sidearm.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Kit {
    pub weapon: Weapon,
    pub relic: Relic,
}

impl Kit {
    /// In the order of the option's values.
    pub const ALL: [Self; 3] = [
        Self {
            weapon: Weapon::Rifle,
            relic: Relic::ShortFuse,
        },
        Self {
            weapon: Weapon::Shotgun,
            relic: Relic::Thirst,
        },
        Self {
            weapon: Weapon::Sniper,
            relic: Relic::Fork,
        },
    ];
}
