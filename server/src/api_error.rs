//! The API's errors, and their HTTP responses.

use crate::{console, limits};
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use nanoserde::SerJson;
use shared::protocol::{self, Reason};
use shared::sim::ReplayError;

#[derive(Clone, Debug)]
pub struct ApiError {
    pub status: StatusCode,
    pub cause: String,
    pub reason: Reason,
    retry_after: Option<u64>,
}

/// A game drops its result after 400, 409, 413 or 422, and keeps it after any other.
fn status_of(reason: Reason) -> StatusCode {
    match reason {
        Reason::BadRequest | Reason::Damaged => StatusCode::BAD_REQUEST,
        Reason::UnknownToken => StatusCode::UNAUTHORIZED,
        Reason::NotFound => StatusCode::NOT_FOUND,
        Reason::TooSlow => StatusCode::REQUEST_TIMEOUT,
        Reason::Copy | Reason::SecondAttempt => StatusCode::CONFLICT,
        Reason::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
        Reason::Newer => StatusCode::UNSUPPORTED_MEDIA_TYPE,
        Reason::Forged | Reason::Unranked | Reason::TooEarly | Reason::TooLate => {
            StatusCode::UNPROCESSABLE_ENTITY
        }
        Reason::TooMany => StatusCode::TOO_MANY_REQUESTS,
        Reason::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
    }
}

impl ApiError {
    pub fn new(reason: Reason, cause: impl Into<String>) -> Self {
        Self {
            status: status_of(reason),
            cause: cause.into(),
            reason,
            retry_after: None,
        }
    }

    /// Overrides the reason's usual status with a more exact one.
    pub fn with_status(self, status: StatusCode) -> Self {
        Self { status, ..self }
    }

    pub fn too_many(what: &str, seconds: u64) -> Self {
        let cause = format!("too many {what}; try again in {seconds} s");
        Self {
            retry_after: Some(seconds),
            ..Self::new(Reason::TooMany, cause)
        }
    }

    pub fn no_database() -> Self {
        Self::new(Reason::Unavailable, "the database is not available")
    }

    pub fn too_slow() -> Self {
        let seconds = limits::CHECK_TIMEOUT.as_secs();
        Self::new(
            Reason::TooSlow,
            format!("the replay took over {seconds} s to check"),
        )
    }
}

impl From<ReplayError> for ApiError {
    fn from(error: ReplayError) -> Self {
        let reason = match error {
            ReplayError::NotAReplay | ReplayError::Damaged => Reason::Damaged,
            ReplayError::TooLarge | ReplayError::TooLong => Reason::TooLarge,
            ReplayError::Newer => Reason::Newer,
            _ => Reason::Forged,
        };
        match error {
            ReplayError::Diverged(_) => Self::new(reason, format!("forged: the replay {error}")),
            _ => Self::new(reason, error.to_string()),
        }
    }
}

/// The details go to the log, and not to the client.
impl From<sqlx::Error> for ApiError {
    fn from(error: sqlx::Error) -> Self {
        console::warn(&error);
        Self::no_database()
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let body = json(&protocol::Refusal {
            error: self.cause,
            reason: self.reason.name().into(),
        });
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
