//! Linux, Windows and macOS.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "linux")]
use linux as system;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(target_os = "macos")]
use macos as system;
#[cfg(windows)]
mod windows;
#[cfg(windows)]
use windows as system;

#[cfg(feature = "gamepads")]
mod pads;
#[cfg(not(feature = "gamepads"))]
mod pads {
    pub fn have_changed() -> bool {
        false
    }
    pub fn take_states() -> Vec<crate::platform::PadState> {
        Vec::new()
    }
}

mod client;
#[cfg(not(windows))]
mod command;
pub use client::HttpRequest;

use super::{Capabilities, FileShelf, Layout, Pace, PadState, clock};
use crate::sim::math::Vec2;
use macroquad::miniquad::{EventHandler, window};
use std::cell::{Cell, RefCell};
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs, thread};

pub const CAPABILITIES: Capabilities = Capabilities {
    blocking_event_loop: false,
    input_asks_for_frames: false,
    ignores_unknown_options: false,
    has_windows: true,
    sizes_its_window: true,
    has_terminal: true,
    has_paths: true,
    wheel_notch: system::WHEEL_NOTCH,
};

/// Bounds on the frame rate, for drivers that ignore vsync. With no GPU, every frame is the processor's.
const MAX_FRAMES: f64 = 250.0;
const MAX_FRAMES_IN_SOFTWARE: f64 = 75.0;

thread_local! {
    static DROPPED: RefCell<Vec<PathBuf>> = const { RefCell::new(Vec::new()) };
    static LAST_FRAME: Cell<f64> = const { Cell::new(0.0) };
    static SHORTEST_FRAME: f64 = 1.0 / if super::renders_in_software() { MAX_FRAMES_IN_SOFTWARE } else { MAX_FRAMES };
}

/// The command line, without the program's name.
pub fn arguments() -> Vec<OsString> {
    env::args_os().skip(1).collect()
}

/// Called first of all. A Windows game has no console, and borrows the one that started it.
pub fn prepare_output() {
    #[cfg(windows)]
    system::borrow_console();
}

static PRINT_FAILURE: std::sync::OnceLock<io::Error> = std::sync::OnceLock::new();

/// Prints a result, and returns whether it was taken.
pub fn print(line: &str) -> bool {
    let printed = writeln!(io::stdout(), "{line}");
    printed.map_err(|error| PRINT_FAILURE.set(error)).is_ok()
}

/// Why a line was lost, if any was. A closed pipe is the reader's choice.
pub fn print_failure() -> Option<&'static io::Error> {
    PRINT_FAILURE
        .get()
        .filter(|error| error.kind() != io::ErrorKind::BrokenPipe)
}

/// Prints a problem that the game outlives.
pub fn warn(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// Tells the player of a problem that may stop the game.
pub fn alert(line: &str) {
    warn(line);
    #[cfg(windows)]
    system::alert_if_unheard(line);
}

/// Checks that a window can be opened, since miniquad panics when it cannot. Returns the samples to
/// ask for: none in software rendering, which takes three times as long with them.
pub fn prepare_window(multisampled: bool) -> Result<i32, String> {
    system::prepare()?;
    Ok(if multisampled && system::may_have_gpu() {
        4
    } else {
        0
    })
}

/// The room for a window, and the scale of the system's own interface, if they are ours to mind.
pub fn screen() -> Option<(Vec2, f32)> {
    system::screen()
}

/// Called in the first frame.
pub fn adopt_window() {
    system::adopt_window();
}

/// Names the window or the tab, in the language of that code.
pub fn set_title(title: &str, _language: &str) {
    system::set_title(title);
}

/// Called at the start of each frame, to hand over the input that has not gone through miniquad.
pub fn relay_input(handler: &mut dyn EventHandler) {
    system::relay_input(handler);
}

/// When the next finger in the queue of events went down or up, by `clock`. miniquad reports no
/// touches here.
pub fn take_touch_time() -> Option<f64> {
    None
}

/// Whether miniquad is wrong in saying that the focus has gone.
pub fn keeps_the_focus() -> bool {
    system::keeps_the_focus()
}

/// As far as it is known.
pub fn keyboard_layout() -> Layout {
    system::keyboard_layout()
}

/// The labels by which keys were stored before they were stored by position.
pub fn layout_of_version_1_keys() -> Layout {
    system::layout_of_version_1_keys()
}

/// Whether the system is set to show less movement.
pub fn prefers_reduced_motion() -> bool {
    system::prefers_reduced_motion()
}

/// The system's language, as a tag such as `zh-CN`.
pub fn language() -> String {
    sys_locale::get_locale().unwrap_or_default()
}

/// Whether the system was set to a dark theme when the game started.
pub fn prefers_dark() -> bool {
    static DARK: std::sync::LazyLock<bool> = std::sync::LazyLock::new(system::prefers_dark);
    *DARK
}

/// A short vibration, where the device has one.
pub fn vibrate() {}

pub(super) fn data_folder(game: &str) -> PathBuf {
    dirs::data_dir()
        .unwrap_or_default()
        .join("pocket-arcade")
        .join(game)
}

/// Pixels to a dp.
pub fn pixel_ratio() -> f32 {
    window::dpi_scale()
}

/// Pixels to the unit in which a window's size is asked for.
pub fn pixels_per_window_unit() -> f32 {
    if cfg!(target_os = "macos") {
        pixel_ratio()
    } else {
        1.0
    }
}

/// The left, top, right and bottom margins that notches and bars cover, in dp.
pub fn safe_insets() -> [f32; 4] {
    [0.0; 4]
}

/// Whether the mouse is over the window, if that is known. miniquad has no event for it.
pub fn pointer_inside() -> Option<bool> {
    system::pointer_inside()
}

/// Asks leave to lock the mouse, or gives it up. Only a browser can refuse.
pub fn ask_for_mouse(is_wanted: bool) {
    system::ask_for_mouse(is_wanted);
}

/// Whether the mouse may be locked now.
pub fn grants_mouse() -> bool {
    true
}

/// Each state that the gamepads have been in since the last call.
pub fn take_pad_states() -> Vec<PadState> {
    pads::take_states()
}

/// Keeps the screen from going to sleep, or lets it.
pub fn keep_awake(_: bool) {}

pub fn is_fullscreen() -> bool {
    system::is_fullscreen()
}

pub fn set_fullscreen(fullscreen: bool) {
    system::set_fullscreen(fullscreen);
}

/// Called when a finger starts play: a phone's browser goes fullscreen.
pub fn go_fullscreen_for_touch() {}

/// Called for Back on the title: an app leaves.
pub fn leave() {}

/// Whether a sound device may be opened yet.
pub fn sound_allowed() -> bool {
    true
}

/// Called before a frame that has no input waiting, with the pace that the last one asked for.
/// A sleep ends early once the game `has_news` of its own.
pub fn wait(pace: Pace, mut has_news: impl FnMut() -> bool) {
    let since_last = || clock() - LAST_FRAME.get();
    if let Pace::Sleeping(seconds) = pace {
        // Where waiting events cannot be seen, a short rest keeps the game responsive.
        let longest = if system::events_waiting().is_some() {
            seconds
        } else {
            0.05
        };
        while since_last() < longest.into()
            && system::events_waiting() != Some(true)
            && !pads::have_changed()
            && !client::has_one_ended()
            && !has_news()
        {
            thread::sleep(Duration::from_millis(8));
        }
    }
    thread::sleep(Duration::from_secs_f64(
        SHORTEST_FRAME
            .with(|shortest| shortest - since_last())
            .max(0.0),
    ));
    LAST_FRAME.set(clock());
}

/// Called after a frame, to ask for the next.
pub fn schedule(_: Pace, _focused: bool) {}

fn downloads() -> PathBuf {
    let usual = || env::home_dir().map(|home| home.join("Downloads"));
    dirs::download_dir()
        .or_else(usual)
        .unwrap_or_else(|| ".".into())
}

/// Hands a file to the player. Returns where it went, unless the system tells them itself.
pub fn export(name: &str, bytes: &[u8]) -> io::Result<Option<PathBuf>> {
    fs::create_dir_all(downloads())?;
    let mut path = downloads().join(name);
    for copy in 2.. {
        if !path.exists() {
            break;
        }
        path = downloads().join(name.replacen('.', &format!("-{copy}."), 1));
    }
    fs::write(&path, bytes)?;
    Ok(Some(path))
}

/// Lets the player choose a file: either from the shelf returned, or in the system's own
/// chooser, whose answer comes through `take_chosen_file`.
pub fn choose_file(extension: &str) -> Option<FileShelf> {
    let entries = fs::read_dir(downloads()).into_iter().flatten().flatten();
    let mut files: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
    files.retain(|path| path.extension().is_some_and(|found| found == extension) && path.is_file());
    files.sort_by_cached_key(|path| {
        std::cmp::Reverse(path.metadata().and_then(|m| m.modified()).ok())
    });
    Some(FileShelf {
        folder: downloads(),
        files,
    })
}

/// The contents of a file that the player has just chosen, where the system hands over no path.
pub fn take_chosen_file() -> Option<Vec<u8>> {
    None
}

/// The first of what the player has just dropped on the window, where it does.
pub fn take_dropped_path() -> Option<PathBuf> {
    let files = system::take_dropped_files();
    let first = files.first()?.clone();
    DROPPED.set(files);
    Some(first)
}

/// Lets the player choose several files in the system's own chooser, as `choose_file` does one.
/// Where there is none, it returns the folders in which they are likely to be, and last the home.
pub fn choose_files() -> Option<Vec<PathBuf>> {
    let folders = [env::current_dir().ok(), Some(downloads()), env::home_dir()];
    Some(folders.into_iter().flatten().collect())
}

/// All the files that were last chosen or dropped. Without `has_paths`, they are only names.
pub fn given_files() -> Vec<PathBuf> {
    DROPPED.with_borrow(Vec::clone)
}

/// One of those, where it has no path to be read by.
pub fn read_given_file(_name: &Path) -> Option<Vec<u8>> {
    None
}
