//! What a game and `arcade-server` say to each other. `docs/server.md` describes the routes.
//!
//! It is public for the server alone.
#![allow(
    clippy::question_mark,
    reason = "in what nanoserde derives for an Option"
)]

pub use crate::sim::audit::{is_distinctive, opening, verify_from_seed};
pub use crate::sim::padding::padding;

use crate::sim::{Modes, Rules, Setup};
use nanoserde::{DeJson, SerJson};
use std::ops::RangeInclusive;

/// How long an alias is.
pub const ALIAS_LETTERS: RangeInclusive<usize> = 2..=12;

/// Whether the text is that many English letters, and nothing else.
pub fn is_alias(text: &str) -> bool {
    ALIAS_LETTERS.contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_alphabetic())
}

/// The board on which a run ranks, such as `classic` or `daily-2026-12-25`.
pub fn board_of<R: Rules>(setup: &Setup) -> String {
    Modes::new::<R>(R::MODE_TABLE).board_of(setup).to_string()
}

/// Whether the game has a board of that name, in any edition.
pub fn has_board<R: Rules>(name: &str) -> bool {
    Modes::new::<R>(R::MODE_TABLE).board_named(name).is_some()
}

/// The same as [`board_of`], for a run of edition 1 with no options.
#[deprecated = "use `board_of`"]
pub fn board_name(setup: &Setup) -> String {
    (setup.daily).map_or_else(|| setup.mode.clone(), |day| format!("daily-{day}"))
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
    /// The stat that the mode's [`column`](crate::sim::Mode#structfield.column) names.
    pub column: i64,
    /// The run's id.
    pub run: u64,
}

/// The answer to whatever cannot be done.
#[derive(DeJson, SerJson)]
pub struct Refusal {
    /// The cause, in English.
    pub error: String,
    /// The [name](Reason::name) of its kind. An older server sends none.
    #[nserde(default)]
    pub reason: String,
}

/// The kind of a [`Refusal`], which a game can put into its player's language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// A bad alias, page or method.
    BadRequest,
    /// Not a replay as a game writes one.
    Damaged,
    /// The token is missing, or no visitor's.
    UnknownToken,
    /// No such board, run or route.
    NotFound,
    /// The upload or the check took too long.
    TooSlow,
    /// Someone else has sent this run.
    Copy,
    /// The player has used up this day's attempt.
    SecondAttempt,
    /// The replay is too large or too long.
    TooLarge,
    /// The server lacks this game, mode or version, and a later one may have it.
    Newer,
    /// The rules do not give what the replay claims.
    Forged,
    /// The run was assisted, or was not won where only a win counts.
    Unranked,
    /// The daily run's day has not come yet.
    TooEarly,
    /// The daily run's board has closed.
    TooLate,
    /// A limit on the rate of requests.
    TooMany,
    /// The server cannot do its work for now.
    Unavailable,
}

impl Reason {
    const ALL: [Self; 15] = [
        Self::BadRequest,
        Self::Damaged,
        Self::UnknownToken,
        Self::NotFound,
        Self::TooSlow,
        Self::Copy,
        Self::SecondAttempt,
        Self::TooLarge,
        Self::Newer,
        Self::Forged,
        Self::Unranked,
        Self::TooEarly,
        Self::TooLate,
        Self::TooMany,
        Self::Unavailable,
    ];

    /// The word that JSON uses. It never changes.
    pub fn name(self) -> &'static str {
        match self {
            Self::BadRequest => "bad-request",
            Self::Damaged => "damaged",
            Self::UnknownToken => "unknown-token",
            Self::NotFound => "not-found",
            Self::TooSlow => "too-slow",
            Self::Copy => "copy",
            Self::SecondAttempt => "second-attempt",
            Self::TooLarge => "too-large",
            Self::Newer => "newer",
            Self::Forged => "forged",
            Self::Unranked => "unranked",
            Self::TooEarly => "too-early",
            Self::TooLate => "too-late",
            Self::TooMany => "too-many",
            Self::Unavailable => "unavailable",
        }
    }

    /// `None` for no name, and for one that only a later server knows.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|reason| reason.name() == name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refusal_is_read_from_a_server_of_any_age() {
        for (json, reason) in [
            (r#"{"error":"no"}"#, None),
            (
                r#"{"error":"no","reason":"too-late"}"#,
                Some(Reason::TooLate),
            ),
            (r#"{"error":"no","reason":"new","more":1}"#, None),
        ] {
            let refusal = Refusal::deserialize_json(json).unwrap();
            assert_eq!(refusal.error, "no");
            assert_eq!(Reason::named(&refusal.reason), reason);
        }
    }
}
