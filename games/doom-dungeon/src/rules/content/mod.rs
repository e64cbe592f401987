//! The kinds of things in the game, with one row of numbers for each.
//!
//! Replays and checksums store a kind as the number beside it, which never changes.
//! Lengths are in metres, speeds in metres a second and angles in radians.

pub mod attacks;
pub mod enemies;
pub mod hazards;
pub mod items;
mod loot;
mod numbered;
pub mod pieces;
mod rooms;
pub mod upgrades;
pub mod weapons;

pub use attacks::{Attack, AttackSpec, Grab};
pub use enemies::{DeathBlast, EnemyKind, EnemySpec, Role};
pub use hazards::{HazardKind, HazardSpec, Motion, Origin};
pub use items::{Flight, Item, ItemEffect, MissileSpec, PowerUp};
pub use loot::{Loot, Product};
pub use numbered::Numbered;
pub use pieces::PieceKind;
#[cfg(feature = "app")]
pub use rooms::ROOMS_PER_ACT;
pub use rooms::{Act, Room, RoomPhase};
pub use upgrades::{Upgrade, UpgradeSpec};
pub use weapons::{Weapon, WeaponSpec};
