//! Reading the files that a player names, within their limits.

use crate::i18n::Text;
use crate::platform;
use crate::sim::Replay;
use std::fmt::Display;
use std::path::Path;

const MAX_SMALL_BYTES: usize = 4 << 20;
const TOO_LARGE: Text = Text::new("too large: the limit is 4 MB", "文件太大，最大为 4 MB");

pub fn about(file: &Path, error: impl Display) -> String {
    format!("{}: {error}", file.display())
}

/// The same without the folder, for a toast.
pub fn about_name(file: &Path, error: impl Display) -> String {
    about(file.file_name().unwrap_or_default().as_ref(), error)
}

pub fn read_replay(file: &Path) -> Result<Vec<u8>, String> {
    platform::read_file(file, Replay::MAX_BYTES).map_err(|error| about(file, error))
}

pub fn read_small(file: &Path) -> Result<Vec<u8>, String> {
    let bytes = platform::read_file(file, MAX_SMALL_BYTES).map_err(|error| error.to_string())?;
    within_the_limit(bytes)
}

pub fn within_the_limit(bytes: Vec<u8>) -> Result<Vec<u8>, String> {
    match bytes.len() {
        ..=MAX_SMALL_BYTES => Ok(bytes),
        _ => Err(TOO_LARGE.get().into()),
    }
}
