//! What the released `online` had, which is now in `protocol`.

#![expect(deprecated)]

use nanoserde::{DeJson, SerJson};

pub use crate::protocol::{
    ALIAS_LETTERS, Board, Receipt, Row, Visit, board_name, is_alias, opening, verify_from_seed,
};

/// A refusal with no reason.
#[deprecated = "use `protocol::Refusal`"]
#[derive(DeJson, SerJson)]
pub struct Refusal {
    /// The cause, in English.
    pub error: String,
}
