//! How each kind of enemy and item looks and sounds: one row for each.

mod enemy;
mod item;

pub use enemy::EnemyView;
pub use item::{ItemView, Worn};
