//! The bodies of the server's answers.
#![allow(
    clippy::question_mark,
    reason = "in what nanoserde derives for an Option"
)]

use crate::sim::Setup;
use nanoserde::{DeJson, SerJson};
use std::ops::RangeInclusive;

/// How long an alias is.
pub const ALIAS_LETTERS: RangeInclusive<usize> = 2..=12;

/// Whether the text is that many English letters, and nothing else.
pub fn is_alias(text: &str) -> bool {
    ALIAS_LETTERS.contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_alphabetic())
}

/// The board on which a run ranks: its mode's name, or `daily-2026-12-25`.
pub fn board_name(setup: &Setup) -> String {
    setup
        .daily
        .map_or_else(|| setup.mode.clone(), |day| format!("daily-{day}"))
}

/// The answer to a visit, and to a change of alias.
#[derive(DeJson, SerJson)]
#[nserde(serialize_none_as_null)]
pub struct Visit {
    /// What the visitor is known by.
    pub token: String,
    /// The alias that the server has for them.
    pub alias: Option<String>,
    /// How many tokens it has given out.
    pub visitors: u64,
    /// How many visits it has counted, of all visitors.
    pub visits: u64,
    /// It runs with `--allow-assisted`.
    pub allows_assisted: bool,
}

/// The answer to a run that is stored.
#[derive(DeJson, SerJson)]
#[nserde(serialize_none_as_null)]
pub struct Receipt {
    /// The run's.
    pub id: u64,
    /// As the server has computed it.
    pub score: u64,
    /// Of the player's best on this board. A daily attempt that was lost may have none.
    pub rank: Option<u64>,
    /// Whether this run is that best.
    pub best: bool,
}

/// A page of a board.
#[derive(DeJson, SerJson)]
#[nserde(serialize_none_as_null)]
pub struct Board {
    /// How many are on the whole board.
    pub players: u64,
    /// As in [`Visit`].
    pub visitors: u64,
    /// Best first.
    pub entries: Vec<Row>,
    /// The asker's own row, on whichever page it is.
    pub you: Option<Row>,
}

/// A player's best.
#[derive(DeJson, SerJson)]
#[nserde(serialize_none_as_null)]
pub struct Row {
    /// From 1.
    pub rank: u64,
    /// If they have left one.
    pub alias: Option<String>,
    /// Points, or milliseconds.
    pub score: u64,
    /// The stat that [`Rules::COLUMN`](crate::sim::Rules::COLUMN) names.
    pub column: i64,
    /// The run's id.
    pub run: u64,
}

/// The answer to whatever cannot be done.
#[derive(DeJson, SerJson)]
pub struct Refusal {
    /// The cause.
    pub error: String,
}
