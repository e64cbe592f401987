//! What `--database` names.

use crate::error::BoxError;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use std::fmt;
use std::path::PathBuf;

pub enum Location {
    File(PathBuf),
    Postgres(String),
}

/// Why a database could not be opened. It never shows a URL, which may hold a password.
#[derive(Debug)]
pub struct OpenError {
    name: String,
    pub cause: BoxError,
}

impl Location {
    pub fn parse(text: &str) -> Result<Self, String> {
        if text.starts_with("postgres://") || text.starts_with("postgresql://") {
            return Ok(Self::Postgres(text.into()));
        }
        let path = match text.strip_prefix("sqlite:") {
            Some(url) => {
                let path = url.split('?').next().unwrap_or(url);
                path.strip_prefix("//").unwrap_or(path)
            }
            None => text,
        };
        if path.is_empty() || path.contains("://") || path == ":memory:" {
            return Err("--database needs a file, sqlite:FILE or a postgres:// URL".into());
        }
        Ok(Self::File(path.into()))
    }

    pub(super) fn url(&self, can_create: bool) -> Result<String, BoxError> {
        let path = match self {
            Self::Postgres(url) => return Ok(url.clone()),
            Self::File(path) => std::path::absolute(path)?,
        };
        match path.metadata() {
            Ok(found) if !found.is_file() => return Err("it is not a file".into()),
            Err(error) if !can_create => return Err(error.into()),
            Err(_) => std::fs::create_dir_all(path.with_file_name(""))?,
            Ok(_) => {}
        }
        let text = path.to_str().ok_or("its path is not valid text")?;
        let escaped = utf8_percent_encode(text, NON_ALPHANUMERIC);
        Ok(format!("sqlite:{escaped}?mode=rwc"))
    }

    pub(super) fn open_error(&self, cause: BoxError) -> OpenError {
        let name = match self {
            Self::File(path) => path.display().to_string(),
            Self::Postgres(_) => "the PostgreSQL database".into(),
        };
        OpenError { name, cause }
    }
}

impl fmt::Display for OpenError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "cannot open {}: {}", self.name, self.cause)
    }
}

impl std::error::Error for OpenError {}
