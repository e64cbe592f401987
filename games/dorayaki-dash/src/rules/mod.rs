//! The state of a run, and what a tick does to it. Lengths are in pixels, and `y` points up.
//!
//! `contract` implements `Rules`, and `game` has the order of a tick. Below it each subject has a
//! folder and its own state, and imports only those after it here: `flow`, `world`, `parts`,
//! `king`, `items`, `enemies`, `hero`. `specs` has a row for each kind of enemy and item, and `ruleset` has each
//! edition's numbers, rosters and switches.

mod body;
mod challenges;
mod checksum;
mod contract;
mod daily;
mod enemies;
mod events;
mod flow;
mod game;
mod hero;
mod input;
mod items;
mod journey;
mod king;
mod loops;
mod medals;
pub mod modes;
mod parts;
mod platform;
mod play_state;
pub mod records;
mod ruleset;
mod scoreboard;
mod specs;
#[cfg(feature = "app")]
pub mod stress;
mod tally;
#[cfg(test)]
mod tests;
mod world;

pub use enemies::Enemy;
pub use events::Event;
pub use game::DorayakiDash;
#[cfg(all(test, feature = "app"))]
pub use hero::Light;
pub use input::Input;
pub use king::King;
pub use play_state::PlayState;
pub use specs::{Item, Size};
#[cfg(feature = "app")]
pub use {
    body::Body,
    enemies::EnemyState,
    events::DefeatedEnemy,
    hero::{Face, Hero, Pocketed},
    king::Cheese,
    platform::Platform,
    play_state::Death,
    specs::{Effect, Movement},
    world::Machinery,
};
#[cfg(any(feature = "app", test))]
pub use {events::KingEvent, king::KingState, medals::Medal};
