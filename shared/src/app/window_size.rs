//! Remembers the size that the player has given the window.

use super::cli::window_size;
use crate::platform::{self, Storage};
use crate::sim::math::Vec2;
use crate::store::Settings;

pub const DEFAULT: (u32, u32) = (1280, 720);
/// A drag of the window's edge is over when the size has held for this long.
const SETTLED_SECONDS: f64 = 0.4;

/// The size at which to open the window.
pub fn remembered(storage: &Storage) -> (u32, u32) {
    let settings = platform::TRAITS
        .sizes_its_window
        .then(|| Settings::peek(storage));
    settings
        .flatten()
        .and_then(|settings| window_size(&settings.window))
        .unwrap_or(DEFAULT)
}

/// Follows the window's size, frame by frame.
pub struct Resizes {
    pixels: Vec2,
    changed_at: Option<f64>,
}

impl Resizes {
    pub fn from(pixels: Vec2) -> Self {
        Self {
            pixels,
            changed_at: None,
        }
    }

    pub fn is_settling(&self) -> bool {
        self.changed_at.is_some()
    }

    pub fn follow(&mut self, pixels: Vec2, now: f64, settings: &mut Settings) {
        if pixels != self.pixels {
            (self.pixels, self.changed_at) = (pixels, Some(now));
        }
        let settled = self.changed_at.take_if(|at| now - *at > SETTLED_SECONDS);
        if settled.is_some() && !platform::is_fullscreen() {
            let size = (pixels / platform::pixels_per_window_unit())
                .round()
                .as_uvec2();
            let text = format!("{}x{}", size.x, size.y);
            // A minimised window has no size worth keeping.
            if window_size(&text).is_some() {
                settings.window = text;
            }
        }
    }
}
