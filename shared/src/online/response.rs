//! Reads a reply, which may be anything.

use crate::platform::HttpResponse;
use crate::protocol::{Reason, Refusal};
use crate::store::json;
use charcode::UTF_8;
use nanoserde::DeJson;

/// More than any page of a board, and little enough to read within a frame.
const MAX_BYTES: usize = 64 << 10;

#[derive(Clone, Debug, PartialEq)]
pub enum RequestError {
    Unreachable,
    /// What answered is not a leaderboard.
    BadResponse,
    /// With this status, and for this cause.
    Refused(u16, Cause),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Cause {
    /// Unknown if the server is older or newer than this game.
    pub reason: Option<Reason>,
    pub in_english: String,
}

pub fn read<T: DeJson>(response: &HttpResponse) -> Result<T, RequestError> {
    message(body_of(response)?).ok_or(RequestError::BadResponse)
}

pub fn body_of(response: &HttpResponse) -> Result<&[u8], RequestError> {
    match (response.status, message::<Refusal>(&response.body)) {
        (200, _) => Ok(&response.body),
        (status @ 400..500, Some(Refusal { error, reason })) => {
            let words = error.chars().filter(|c| !c.is_control()).take(160);
            let cause = Cause {
                reason: Reason::named(&reason),
                in_english: words.collect(),
            };
            Err(RequestError::Refused(status, cause))
        }
        // A proxy says the latter while the server behind it is down.
        (0 | 500.., _) => Err(RequestError::Unreachable),
        _ => Err(RequestError::BadResponse),
    }
}

fn message<T: DeJson>(body: &[u8]) -> Option<T> {
    let (text, ..) = UTF_8.decode(body.get(..MAX_BYTES).unwrap_or(body));
    // nanoserde hangs or panics on some malformed text.
    json::parse(&text).ok()?;
    T::deserialize_json(&text).ok()
}
