//! The leaderboard: what a game and `arcade-server` say to each other, and the game's side of it.
//!
//! What is public here is for the server alone. `docs/server.md` describes the routes.

#[cfg(feature = "app")]
mod address;
#[cfg(feature = "app")]
mod answer;
#[cfg(feature = "app")]
mod courier;
mod messages;
#[cfg(feature = "app")]
mod reader;

pub use crate::sim::audit::{is_telling, opening, verify_from_seed};
pub use crate::sim::padding::padding;
pub use messages::{
    ALIAS_LETTERS, Board, Reason, Receipt, Refusal, Row, Visit, board_name, is_alias,
};

#[cfg(feature = "app")]
pub(crate) use {
    address::{BUILT_IN, address},
    answer::{Cause, Trouble},
    courier::{Courier, News},
    messages::daily_board,
    reader::{Query, Reader},
};
