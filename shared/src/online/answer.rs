//! Reads a reply, which may be anything.

use super::{Reason, Refusal};
use crate::platform::Reply;
use crate::store::json;
use charcode::UTF_8;
use nanoserde::DeJson;

/// More than any page of a board, and little enough to read within a frame.
const MOST_BYTES: usize = 64 << 10;

#[derive(Clone, Debug, PartialEq)]
pub enum Trouble {
    Unreachable,
    /// What answered is not a leaderboard.
    Nonsense,
    /// With this status, and for this cause.
    Refused(u16, Cause),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Cause {
    /// Unknown if the server is older or newer than this game.
    pub reason: Option<Reason>,
    pub in_english: String,
}

pub fn read<T: DeJson>(reply: &Reply) -> Result<T, Trouble> {
    message(body_of(reply)?).ok_or(Trouble::Nonsense)
}

pub fn body_of(reply: &Reply) -> Result<&[u8], Trouble> {
    match (reply.status, message::<Refusal>(&reply.body)) {
        (200, _) => Ok(&reply.body),
        (status @ 400..500, Some(Refusal { error, reason })) => {
            let words = error.chars().filter(|c| !c.is_control()).take(160);
            let cause = Cause {
                reason: Reason::named(&reason),
                in_english: words.collect(),
            };
            Err(Trouble::Refused(status, cause))
        }
        // A proxy says the latter while the server behind it is down.
        (0 | 500.., _) => Err(Trouble::Unreachable),
        _ => Err(Trouble::Nonsense),
    }
}

fn message<T: DeJson>(body: &[u8]) -> Option<T> {
    let (text, ..) = UTF_8.decode(body.get(..MOST_BYTES).unwrap_or(body));
    // nanoserde hangs or panics on some malformed text.
    json::parse(&text).ok()?;
    T::deserialize_json(&text).ok()
}
