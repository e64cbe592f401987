//! Reads a reply, which may be anything.

use super::Refusal;
use crate::platform::Reply;
use crate::store::json;
use nanoserde::DeJson;

/// More than any page of a board, and little enough to read within a frame.
const MOST_BYTES: usize = 64 << 10;

#[derive(Clone, Debug, PartialEq)]
pub enum Trouble {
    Unreachable,
    /// What answered is not a leaderboard.
    Nonsense,
    /// With this status, and for this cause.
    Refused(u16, String),
}

pub fn read<T: DeJson>(reply: &Reply) -> Result<T, Trouble> {
    message(body_of(reply)?).ok_or(Trouble::Nonsense)
}

pub fn body_of(reply: &Reply) -> Result<&[u8], Trouble> {
    match (reply.status, message::<Refusal>(&reply.body)) {
        (200, _) => Ok(&reply.body),
        (status @ 400..500, Some(Refusal { error, .. })) => {
            let cause = error.chars().filter(|c| !c.is_control()).take(160);
            Err(Trouble::Refused(status, cause.collect()))
        }
        // A proxy says the latter while the server behind it is down.
        (0 | 500.., _) => Err(Trouble::Unreachable),
        _ => Err(Trouble::Nonsense),
    }
}

fn message<T: DeJson>(body: &[u8]) -> Option<T> {
    T::deserialize_json(json::checked(body.get(..MOST_BYTES).unwrap_or(body))?).ok()
}
