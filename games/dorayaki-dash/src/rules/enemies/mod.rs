//! Enemies: how they arrive, how they move, and what a touch does.

pub mod contact;
mod enemy;
mod headway;
mod population;
mod spawner;

#[cfg(test)]
pub use enemy::Bounty;
pub use enemy::{Enemy, EnemyState};
pub use population::Enemies;
