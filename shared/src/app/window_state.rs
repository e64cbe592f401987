//! What the app knows of its window and its clock.

use crate::draw::Viewport;

pub struct WindowState {
    pub viewport: Viewport,
    /// Seconds since the app started, fine enough to time a tap after days.
    pub time: f64,
    /// Seconds since the frame before.
    pub dt: f32,
    /// In UTC.
    pub seconds_to_midnight: u32,
    pub is_focused: bool,
    /// The mouse is inside it.
    pub is_hovered: bool,
    pub is_fullscreen: bool,
    /// No shake and no flashes, by the settings or else by the system.
    pub reduced_motion: bool,
    /// There is no real window, and nothing outside the data folder may be touched.
    pub is_offscreen: bool,
    /// `--debug` was given.
    pub is_debug: bool,
}
