//! The player's body and health, and the weapons that they carry.

mod arsenal;
pub mod health;
pub mod movement;
mod state;

#[cfg(test)]
pub use arsenal::Ammo;
pub use arsenal::Arsenal;
pub use state::Player;
