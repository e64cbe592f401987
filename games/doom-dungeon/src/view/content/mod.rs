//! One row for each kind of thing in `rules::content`: its words, its looks and its sounds.

mod attacks;
mod elites;
mod enemies;
mod families;
mod hazards;
mod items;
mod jobs;
mod loot;
mod plans;
mod prizes;
mod relics;
mod traps;
mod upgrades;
mod weapons;

pub use attacks::*;
pub use elites::*;
pub use enemies::*;
pub use families::FamilyView;
pub use hazards::*;
pub use items::ItemView;
pub use jobs::job_sentence;
pub use loot::{Label, LootModel, LootView, ProductView};
pub use plans::*;
pub use prizes::PrizeView;
pub use relics::{Flourish, PerkView, family_of, perks_of};
pub use traps::*;
pub use upgrades::UpgradeView;
pub use weapons::{Mechanism, Tracer, WeaponView};
