//! What the desktop and Android have in common: files, a clock and a GL driver.

use macroquad::miniquad::gl;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::LazyLock;
use std::time::Instant;

/// Seconds on a clock that never jumps.
pub fn clock() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64()
}

/// Reads up to `limit` bytes and one more, by which the caller knows an oversized file.
pub fn read_file(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take(limit as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Whether there is no GPU.
pub fn renders_in_software() -> bool {
    super::graphics::is_software(&renderer())
}

fn renderer() -> String {
    const GL_RENDERER: u32 = 0x1F01;
    // SAFETY: called in a frame, when a context is current; the driver owns the string.
    unsafe {
        let name = gl::glGetString(GL_RENDERER);
        if name.is_null() {
            return String::new();
        }
        std::ffi::CStr::from_ptr(name.cast())
            .to_string_lossy()
            .into_owned()
    }
}

/// The leaderboard that has served the game. Only a page can have one.
pub fn home_server() -> String {
    String::new()
}

/// The site that the game is a page of, as a front page and a language that they share.
pub mod site {
    pub fn has_front_page() -> bool {
        false
    }

    /// Of the game's page, where others can open it too.
    pub fn address() -> Option<String> {
        None
    }

    pub fn go_to_front_page() {}

    /// Empty until the player has chosen one.
    pub fn language() -> String {
        String::new()
    }

    pub fn set_language(_code: &str) {}
}

/// Puts it on the clipboard. Returns whether that was allowed.
pub fn copy_text(text: &str) -> bool {
    macroquad::miniquad::window::clipboard_set(text);
    true
}

/// How many seconds the player's clock is ahead of UTC.
pub fn utc_offset() -> i32 {
    time::UtcOffset::current_local_offset().map_or(0, time::UtcOffset::whole_seconds)
}
