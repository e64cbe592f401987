//! Enemies: how they arrive, how they move, and what a touch does.

pub mod contact;
mod enemy;
mod population;
mod spawner;

pub use enemy::{Enemy, EnemyState};
pub use population::Enemies;
