//! Reading the files that a player names, within their limits.

use crate::platform;
use crate::sim::Replay;
use std::fmt::Display;
use std::path::Path;

pub fn about(file: &Path, error: impl Display) -> String {
    format!("{}: {error}", file.display())
}

pub fn read_replay(file: &Path) -> Result<Vec<u8>, String> {
    platform::read_file(file, Replay::MAX_BYTES).map_err(|error| about(file, error))
}

/// Any error names the file.
pub fn read_with<T>(
    file: &Path,
    read: impl FnOnce(&[u8]) -> Result<T, String>,
) -> Result<T, String> {
    read_small(file)
        .and_then(|bytes| read(&bytes))
        .map_err(|error| about(file, error))
}

pub fn read_small(file: &Path) -> Result<Vec<u8>, String> {
    const MAX_BYTES: usize = 4 << 20;
    match platform::read_file(file, MAX_BYTES) {
        Ok(bytes) if bytes.len() > MAX_BYTES => Err("too large: the limit is 4 MB".into()),
        read => read.map_err(|error| error.to_string()),
    }
}
