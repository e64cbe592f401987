//! The error type of everything but the API, which has `ApiError`.

/// Whatever stops a command. It is printed as one line.
pub type BoxError = Box<dyn std::error::Error + Send + Sync>;
