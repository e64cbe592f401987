//! Every mesh but a room's, in metres. Each faces `+z`.

mod body_parts;
pub mod effects;
pub mod elites;
pub mod enemies;
pub mod finishes;
pub mod loot;
pub mod primitives;
pub mod weapons;

pub use body_parts::{Biped, EnemyModel, Limbs};
