//! One row for each kind of enemy, item and size of hero.

mod enemy;
mod item;
mod size;

pub use enemy::{EnemySpec, Movement, Stomp, enemy_spec, journey_enemy_spec};
pub use item::{Effect, Item, ItemSet};
pub use size::{Size, SizeSpec};
