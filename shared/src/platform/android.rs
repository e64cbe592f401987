//! Android. `shared/android/GameActivity.java` is the other half: it passes facts in through the
//! environment and files, and takes calls to methods with no arguments.

use super::{Pace, Shelf, Traits, read_file};
use macroquad::miniquad::native::android::{ACTIVITY, attach_jni_env, console_error, console_info};
use macroquad::miniquad::{call_void_method, window};
use std::cell::Cell;
use std::ffi::{CString, OsString};
use std::path::PathBuf;
use std::{env, fs, io};

// Without a blocking loop, miniquad spins a core while the app is in the background.
pub const TRAITS: Traits = Traits {
    blocking_event_loop: true,
    ignores_unknown_options: false,
    has_windows: false,
    has_terminal: false,

    wheel_notch: 1.0,
    mouse_count: 1.0,
};

thread_local! {
    static CHOOSING: Cell<bool> = const { Cell::new(false) };
}

/// The activity passes none; the qemu harness does.
pub fn arguments() -> Vec<OsString> {
    variable("ARCADE_ARGUMENTS")
        .split_whitespace()
        .map(OsString::from)
        .collect()
}

fn variable(name: &str) -> String {
    env::var(name).unwrap_or_default()
}

pub fn print(line: &str) -> bool {
    // SAFETY: the string ends in NUL and outlives the call.
    unsafe { console_info(CString::new(line).unwrap_or_default().as_ptr()) };
    true
}

pub fn warn(line: &str) {
    // SAFETY: as in `print`.
    unsafe { console_error(CString::new(line).unwrap_or_default().as_ptr()) }
}

pub fn alert(line: &str) {
    warn(line);
}

fn call_activity(method: &str) {
    // SAFETY: miniquad set ACTIVITY before the game began, and each method exists as `void ()`.
    unsafe {
        let env = attach_jni_env();
        call_void_method!(env, ACTIVITY, method, "()V");
    }
}

/// Any other number panics on a device that lacks it.
pub fn samples() -> i32 {
    0
}

pub fn prepare_window() -> Result<(), String> {
    Ok(())
}

pub fn language() -> String {
    variable("ARCADE_LANGUAGE")
}

pub fn prefers_dark() -> bool {
    variable("ARCADE_DARK") == "true"
}

pub fn buzz() {
    call_activity("buzz");
}

pub(super) fn data_folder(_game: &str) -> PathBuf {
    variable("ARCADE_FILES").into()
}

/// miniquad's own scale is always 1 here.
pub fn pixel_ratio() -> f32 {
    variable("ARCADE_DENSITY").parse().unwrap_or(1.0)
}

/// The activity keeps the whole surface clear of cut-outs.
pub fn safe_insets() -> [f32; 4] {
    [0.0; 4]
}

pub fn pointer_inside() -> Option<bool> {
    None
}

pub fn ask_for_mouse(_: bool) {}

pub fn grants_mouse() -> bool {
    false
}

pub fn is_fullscreen() -> bool {
    true
}

pub fn set_fullscreen(_: bool) {}

pub fn immerse() {}

/// miniquad ignores `quit` here.
pub fn leave() {
    call_activity("leave");
}

pub fn suspend_sound(device: &mut quad_snd::AudioContext, suspended: bool) {
    if suspended {
        device.pause()
    } else {
        device.resume()
    }
}

/// Input cannot cut a rest short here, so rests are brief.
pub fn wait(pace: Pace) {
    if pace != Pace::Active {
        std::thread::sleep(std::time::Duration::from_millis(50));
    }
}

pub fn schedule(_: Pace, focused: bool) {
    if focused {
        window::schedule_update();
    }
}

pub fn export(name: &str, bytes: &[u8]) -> io::Result<Option<PathBuf>> {
    let outbox = data_folder("").join("outbox");
    let _ = fs::remove_dir_all(&outbox);
    fs::create_dir_all(&outbox)?;
    fs::write(outbox.join(name), bytes)?;
    call_activity("exportFile");
    Ok(None)
}

pub fn choose_replay() -> Option<Shelf> {
    CHOOSING.set(true);
    call_activity("chooseFile");
    None
}

pub fn take_chosen_file() -> Option<Vec<u8>> {
    let inbox = CHOOSING.get().then(|| data_folder("").join("inbox"))?;
    let bytes = read_file(&inbox, crate::sim::Replay::MAX_BYTES).ok()?;
    let _ = fs::remove_file(inbox);
    CHOOSING.set(false);
    Some(bytes)
}
