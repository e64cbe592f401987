//! Where damage comes from, in either direction.

use super::content::{Attack, EnemyKind, TrapKind, Weapon};

/// What has hurt an enemy.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DamageSource {
    Weapon(Weapon),
    Item,
    /// An item that explodes.
    Missile,
    DeathBlast,
    Trap(TrapKind),
    Fire,
    Arc,
    /// An explosion that a relic made.
    Blast,
    /// The player's own body: a ram, a cleaver, a landing or spite.
    Melee,
}

impl DamageSource {
    pub fn is_blast(self) -> bool {
        matches!(
            self,
            Self::Missile | Self::DeathBlast | Self::Blast | Self::Trap(TrapKind::Barrel)
        )
    }
}

/// What has hurt the player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    Attack(EnemyKind, Attack),
    DeathBlast(EnemyKind),
    Overload,
    Trap(TrapKind),
}

impl Cause {
    pub fn is_blast(self) -> bool {
        matches!(self, Self::DeathBlast(_) | Self::Trap(TrapKind::Barrel))
    }
}
