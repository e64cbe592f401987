//! The kinds of things in the game, with one row of numbers for each.
//!
//! Replays and checksums store a kind as the number beside it, which never changes.
//! Lengths are in metres, speeds in metres a second and angles in radians.

pub mod attacks;
mod elites;
pub mod enemies;
pub mod hazards;
pub mod items;
mod kits;
mod loot;
mod numbered;
pub mod pieces;
pub mod plans;
mod relics;
mod rewards;
mod rooms;
pub mod traps;
mod twists;
pub mod upgrades;
pub mod weapons;

pub use attacks::{Attack, AttackSpec, Grab};
pub use elites::EliteTrait;
pub use enemies::{DeathBlast, Defense, EnemyKind, EnemySpec, Role};
pub use hazards::{HazardKind, HazardSpec, Motion, Origin};
pub use items::{Flight, Item, ItemEffect, MissileSpec, PowerUp};
pub use kits::Kit;
pub use loot::{Loot, Product};
pub use numbered::Numbered;
pub use pieces::PieceKind;
pub use plans::Plan;
pub use relics::{Build, Family, Perk, Relic};
pub use rewards::{Prize, Reward};
#[cfg(feature = "app")]
pub use rooms::ROOMS_PER_ACT;
pub use rooms::{Act, Room, RoomPhase};
pub use traps::TrapKind;
pub use twists::Twist;
pub use upgrades::{Upgrade, UpgradeSpec};
pub use weapons::{Job, Weapon, WeaponSpec};
