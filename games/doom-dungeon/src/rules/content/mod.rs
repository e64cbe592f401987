//! The kinds of things in the game, with one row of numbers for each.
//!
//! Replays and checksums store a kind as its position in its enum, so a new variant goes last.
//! Lengths are in metres, speeds in metres a second and angles in radians.

pub mod attacks;
pub mod enemies;
pub mod hazards;
pub mod items;
mod listed;
mod loot;
mod pieces;
mod rooms;
pub mod upgrades;
pub mod weapons;

pub use attacks::{Attack, AttackSpec, Grab};
pub use enemies::{DeathBlast, EnemyKind, EnemySpec, Role};
pub use hazards::{HazardKind, HazardSpec, Motion, Origin};
pub use items::{Flight, Item, ItemEffect, MissileSpec, PowerUp};
pub use loot::{Loot, Product};
pub use pieces::PieceKind;
#[cfg(feature = "app")]
pub use rooms::ROOMS_PER_ACT;
pub use rooms::{Act, LAST_WAVE, Room, RoomPhase};
pub use upgrades::{Upgrade, UpgradeSpec};
pub use weapons::{Weapon, WeaponSpec};
