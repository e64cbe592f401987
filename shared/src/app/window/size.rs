//! Remembers the size that the player has given the window.

use crate::app::cli::window_size;
use crate::platform;
use crate::sim::math::Vec2;
use crate::store::Settings;
use glam::UVec2;

pub const DEFAULT: (u32, u32) = (1280, 720);
/// Of the screen, which leaves room for the window's frame.
const LARGEST_SHARE: f32 = 0.9;
/// A drag of the window's edge is over when the size has held for this long.
const SETTLED_SECONDS: f64 = 0.4;

/// The size at which to open the window.
pub fn opening(settings: &Settings) -> (u32, u32) {
    window_size(&settings.window).unwrap_or_else(|| platform::screen().map_or(DEFAULT, default_on))
}

fn default_on((room, scale): (Vec2, f32)) -> (u32, u32) {
    let size = UVec2::from(DEFAULT).as_vec2();
    let scale = scale
        .min((room * LARGEST_SHARE / size).min_element())
        .max(0.25);
    (size * scale).round().as_uvec2().into()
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
            self.pixels = pixels;
            self.changed_at = Some(now);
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_window_grows_with_the_systems_scale_and_fits_the_screen() {
        let on = |width, height, scale| default_on((Vec2::new(width, height), scale));
        assert_eq!(on(1920.0, 1040.0, 1.0), (1280, 720));
        assert_eq!(on(3840.0, 2080.0, 2.0), (2560, 1440));
        assert_eq!(on(1920.0, 1000.0, 1.5), (1600, 900));
    }
}
