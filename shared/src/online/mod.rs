//! The game's side of the leaderboard: sending results, and reading boards.

#[cfg(feature = "app")]
mod address;
#[cfg(feature = "app")]
mod board_reader;
#[cfg(feature = "app")]
mod client;
#[cfg(feature = "app")]
mod response;

#[path = "../compat/online.rs"]
mod compat;
pub use compat::*;

#[cfg(feature = "app")]
pub(crate) use {
    address::{BUILT_IN, address},
    board_reader::{BoardReader, Query},
    client::{LeaderboardClient, Notification},
    response::{Cause, RequestError},
};
