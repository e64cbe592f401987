//! One row for each kind of thing in `rules::content`: its words, its looks and its sounds.

mod attacks;
mod enemies;
mod hazards;
mod items;
mod loot;
mod upgrades;
mod weapons;

pub use attacks::{AttackView, Telegraph};
pub use enemies::EnemyView;
pub use hazards::{HazardShape, HazardView};
pub use items::ItemView;
pub use loot::{Label, LootModel, LootView, ProductView};
pub use upgrades::UpgradeView;
pub use weapons::{Mechanism, Tracer, WeaponView};
