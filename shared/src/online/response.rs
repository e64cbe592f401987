//! Reads a reply, which may be anything.

use crate::platform::HttpResponse;
use crate::protocol::{Board, Reason, Receipt, Refusal, Row, Visit};
use crate::store::json;
use charcode::UTF_8;
use jzon::JsonValue;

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

pub fn read<T: Message>(response: &HttpResponse) -> Result<T, RequestError> {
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

fn message<T: Message>(body: &[u8]) -> Option<T> {
    let (text, ..) = UTF_8.decode(body.get(..MAX_BYTES).unwrap_or(body));
    T::read(&json::parse(&text).ok()?)
}

/// What the server writes with nanoserde. That would hang or panic on some malformed text, and its
/// reader would add 10 KB to a web zip.
pub trait Message: Sized {
    /// `None` if a field is missing or of another kind. A later server's fields are ignored.
    fn read(json: &JsonValue) -> Option<Self>;
}

/// A field that may be null or missing.
fn optional<T>(json: &JsonValue, read: fn(&JsonValue) -> Option<T>) -> Option<Option<T>> {
    if json.is_null() {
        Some(None)
    } else {
        read(json).map(Some)
    }
}

fn text(json: &JsonValue) -> Option<String> {
    json.as_str().map(String::from)
}

/// jzon's `as_i64` overflows on the largest numbers.
fn signed(json: &JsonValue) -> Option<i64> {
    match json.as_number()?.as_parts() {
        (true, size, 0) => size.try_into().ok(),
        (false, size, 0) => 0_i64.checked_sub_unsigned(size),
        _ => None,
    }
}

impl Message for Visit {
    fn read(json: &JsonValue) -> Option<Self> {
        Some(Self {
            token: text(&json["token"])?,
            alias: optional(&json["alias"], text)?,
            visitors: json["visitors"].as_u64()?,
            visits: json["visits"].as_u64()?,
            allows_assisted: json["allows_assisted"].as_bool()?,
        })
    }
}

impl Message for Receipt {
    fn read(json: &JsonValue) -> Option<Self> {
        Some(Self {
            id: json["id"].as_u64()?,
            score: json["score"].as_u64()?,
            rank: optional(&json["rank"], JsonValue::as_u64)?,
            best: json["best"].as_bool()?,
        })
    }
}

impl Message for Board {
    fn read(json: &JsonValue) -> Option<Self> {
        let JsonValue::Array(entries) = &json["entries"] else {
            return None;
        };
        Some(Self {
            players: json["players"].as_u64()?,
            visitors: json["visitors"].as_u64()?,
            entries: entries.iter().map(Row::read).collect::<Option<_>>()?,
            you: optional(&json["you"], Row::read)?,
        })
    }
}

impl Message for Row {
    fn read(json: &JsonValue) -> Option<Self> {
        Some(Self {
            rank: json["rank"].as_u64()?,
            alias: optional(&json["alias"], text)?,
            score: json["score"].as_u64()?,
            column: signed(&json["column"])?,
            run: json["run"].as_u64()?,
        })
    }
}

impl Message for Refusal {
    fn read(json: &JsonValue) -> Option<Self> {
        Some(Self {
            error: text(&json["error"])?,
            reason: optional(&json["reason"], text)?.unwrap_or_default(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use nanoserde::SerJson;

    fn comes_back<T: Message + SerJson>(json: &str) {
        let read = message::<T>(json.as_bytes()).map(|it| it.serialize_json());
        assert_eq!(read.as_deref(), Some(json));
    }

    #[test]
    fn each_message_is_read_as_the_server_writes_it() {
        let row = r#"{"rank":1,"alias":"Ann","score":18446744073709551615,"column":-3,"run":4}"#;
        comes_back::<Board>(&format!(
            r#"{{"players":5,"visitors":6,"entries":[{row}],"you":{row}}}"#
        ));
        comes_back::<Board>(r#"{"players":0,"visitors":6,"entries":[],"you":null}"#);
        comes_back::<Visit>(
            r#"{"token":"t","alias":null,"visitors":1,"visits":2,"allows_assisted":true}"#,
        );
        comes_back::<Receipt>(r#"{"id":1,"score":2,"rank":3,"best":false}"#);
        comes_back::<Refusal>(r#"{"error":"no","reason":"too-late"}"#);
    }

    #[test]
    fn a_field_of_another_kind_spoils_a_message_and_an_unknown_one_does_not() {
        for (json, is_read) in [
            (r#"{"id":1,"score":2,"best":true,"more":[{}]}"#, true),
            (r#"{"id":1,"score":-2,"best":true}"#, false),
            (r#"{"id":1,"score":2,"rank":"3","best":true}"#, false),
            (r#"{"id":1,"best":true}"#, false),
            ("[]", false),
        ] {
            assert_eq!(
                message::<Receipt>(json.as_bytes()).is_some(),
                is_read,
                "{json}"
            );
        }
    }
}
