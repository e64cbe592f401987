//! What every platform speaks in.

use std::path::PathBuf;

/// What sets one platform apart, beyond its functions.
pub struct Capabilities {
    /// Frames are drawn only when asked for.
    pub blocking_event_loop: bool,
    /// Each input asks for a frame. Only where many requests make one frame does that add no lag.
    pub input_asks_for_frames: bool,
    /// Options come from an address, where other parties add parameters of their own.
    pub ignores_unknown_options: bool,
    /// The player can leave fullscreen.
    pub has_windows: bool,
    /// The game chooses its window's size.
    pub sizes_its_window: bool,
    /// There is a terminal for a game's own tools. Elsewhere they are left out of the build.
    pub has_terminal: bool,
    /// The player's files come with their paths, so the game can read others near them, and watch them.
    pub has_paths: bool,
    /// What one notch of a mouse wheel reports.
    pub wheel_notch: f32,
}

/// How soon the next frame is wanted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pace {
    /// As soon as the display takes it.
    Active,
    /// At the next event, or after this many seconds.
    Sleeping(f32),
}

/// All the gamepads together, at one moment.
#[derive(Clone, Copy, Default)]
pub struct PadState {
    /// A bit for each, in the order of the W3C's standard gamepad.
    pub buttons: u16,
    /// The left and the right, as x and y up to 127, with y down.
    pub sticks: [[i8; 2]; 2],
    /// How many are plugged in.
    pub count: u8,
}

/// The files that the game offers itself, where the system has no chooser that it can call.
pub struct FileShelf {
    pub folder: PathBuf,
    /// Newest first.
    pub files: Vec<PathBuf>,
}
