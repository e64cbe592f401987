//! How each kind of enemy, item and ride looks and sounds: one row for each.

mod enemy;
mod item;
mod ride;

pub use enemy::{BALLOON, EnemyView};
pub use item::{ItemView, Worn};
pub use ride::{EJECT_TICKS, RideView, Riding};
