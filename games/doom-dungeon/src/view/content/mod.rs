//! One row for each kind of thing in `rules::content`: its words, its looks and its sounds.

mod attacks;
mod elites;
mod enemies;
mod families;
mod hazards;
mod items;
mod loot;
mod plans;
mod traps;
mod upgrades;
mod weapons;

pub use attacks::{AttackView, Telegraph};
pub use elites::EliteView;
pub use enemies::EnemyView;
pub use families::FamilyView;
pub use hazards::{HazardShape, HazardView};
pub use items::ItemView;
pub use loot::{Label, LootModel, LootView, ProductView};
pub use plans::plan_name;
pub use traps::TrapView;
pub use upgrades::UpgradeView;
pub use weapons::{Mechanism, Tracer, WeaponView};
