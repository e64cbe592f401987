//! How a request is turned down.

use crate::limits;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use nanoserde::SerJson;
use shared::online;
use shared::sim::ReplayError;

#[derive(Debug)]
pub struct Refusal {
    pub status: StatusCode,
    pub cause: String,
    retry_after: Option<u64>,
}

impl Refusal {
    /// For a replay that a later server may take, and that a game therefore keeps.
    pub const NOT_YET: StatusCode = StatusCode::UNSUPPORTED_MEDIA_TYPE;

    pub fn new(status: StatusCode, cause: impl Into<String>) -> Self {
        Self {
            status,
            cause: cause.into(),
            retry_after: None,
        }
    }

    pub fn too_many(what: &str, seconds: u64) -> Self {
        let cause = format!("too many {what}; try again in {seconds} s");
        Self {
            retry_after: Some(seconds),
            ..Self::new(StatusCode::TOO_MANY_REQUESTS, cause)
        }
    }

    pub fn no_database() -> Self {
        Self::new(
            StatusCode::SERVICE_UNAVAILABLE,
            "the database is not available",
        )
    }

    pub fn too_slow() -> Self {
        let seconds = limits::CHECK_TIME.as_secs();
        Self::new(
            StatusCode::REQUEST_TIMEOUT,
            format!("the replay took over {seconds} s to check"),
        )
    }
}

impl From<ReplayError> for Refusal {
    fn from(error: ReplayError) -> Self {
        let status = match error {
            ReplayError::NotAReplay | ReplayError::Damaged => StatusCode::BAD_REQUEST,
            ReplayError::TooLarge | ReplayError::TooLong => StatusCode::PAYLOAD_TOO_LARGE,
            ReplayError::Newer => Self::NOT_YET,
            _ => StatusCode::UNPROCESSABLE_ENTITY,
        };
        match error {
            ReplayError::Diverged(_) => Self::new(status, format!("forged: the replay {error}")),
            _ => Self::new(status, error.to_string()),
        }
    }
}

/// The details are for the administrator alone.
impl From<sqlx::Error> for Refusal {
    fn from(error: sqlx::Error) -> Self {
        crate::warn(&error);
        Self::no_database()
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let body = json(&online::Refusal { error: self.cause });
        let mut response = (self.status, body).into_response();
        let headers = response.headers_mut();
        if let Some(seconds) = self.retry_after {
            headers.insert(header::RETRY_AFTER, seconds.into());
        }
        if self.status == StatusCode::UNAUTHORIZED {
            headers.insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response
    }
}

pub fn json(message: &impl SerJson) -> Response {
    let kind = [(header::CONTENT_TYPE, "application/json")];
    (kind, message.serialize_json() + "\n").into_response()
}
