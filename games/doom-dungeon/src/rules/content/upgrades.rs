//! Upgrades, which improve every weapon for the rest of the run.

use super::numbered::numbered_enum;

numbered_enum! {
    pub enum Upgrade {
        Damage = 0,
        Rate = 1,
        Magazine = 2,
        Spread = 3,
    }
}

pub enum UpgradeSpec {
    /// Each level adds this fraction of the base value.
    Adds(f32),
    /// Each level multiplies the value by this.
    Multiplies(f32),
}

impl UpgradeSpec {
    pub fn apply(&self, base: f32, level: u32) -> f32 {
        match *self {
            Self::Adds(fraction) => base * (1.0 + fraction * level as f32),
            Self::Multiplies(factor) => (0..level).fold(base, |value, _| value * factor),
        }
    }
}

pub fn spec(upgrade: Upgrade) -> UpgradeSpec {
    match upgrade {
        Upgrade::Damage => UpgradeSpec::Adds(0.2),
        Upgrade::Rate => UpgradeSpec::Adds(0.15),
        Upgrade::Magazine => UpgradeSpec::Adds(0.5),
        Upgrade::Spread => UpgradeSpec::Multiplies(0.7),
    }
}
