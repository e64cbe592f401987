//! Where damage comes from, in either direction.

use super::content::{Attack, EnemyKind, Weapon};

/// What has hurt an enemy.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DamageSource {
    Weapon(Weapon),
    Item,
    DeathBlast,
}

/// What has hurt the player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    Attack(EnemyKind, Attack),
    DeathBlast(EnemyKind),
    Overload,
}
