//! What the player carries, and where it comes from: pickups, item boxes and the shop.

mod bags;
mod inventory;
mod offers;
mod pickups;
mod shop;

pub use bags::LootBags;
pub use inventory::{Inventory, ItemSlot};
pub use offers::{Deck, Offers};
pub use pickups::Pickups;
pub use shop::Shop;
