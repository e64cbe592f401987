//! Linux on X11, through miniquad's own connection.

mod drops;
mod input;
mod keys;
mod wire;
mod x11;

use crate::platform::Layout;
use crate::sim::math::Vec2;
use input::Input;
use macroquad::miniquad::EventHandler;
use macroquad::miniquad::native::module::Module;
use std::cell::RefCell;
use std::ffi::c_int;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use x11::{Connection, GameWindow};

#[link(name = "asound")]
unsafe extern "C" {
    fn snd_lib_error_set_handler(handler: extern "C" fn()) -> c_int;
}

thread_local! {
    /// Once the window is open.
    static INPUT: RefCell<Option<Input>> = const { RefCell::new(None) };
}

static REDUCED_MOTION: AtomicBool = AtomicBool::new(false);

pub const WHEEL_NOTCH: f32 = 1.0;

fn with_input<T>(task: impl FnOnce(&mut Input) -> T) -> Option<T> {
    INPUT.with_borrow_mut(|input| input.as_mut().map(task))
}

/// GNOME's settings, which KDE and others keep up to date too.
fn interface_setting(name: &str) -> String {
    super::command::output_of(&format!("gsettings get org.gnome.desktop.interface {name}"))
}

pub fn prefers_dark() -> bool {
    std::env::var("GTK_THEME")
        .unwrap_or_else(|_| interface_setting("color-scheme"))
        .to_ascii_lowercase()
        .contains("dark")
}

pub fn prefers_reduced_motion() -> bool {
    REDUCED_MOTION.load(Ordering::Relaxed)
}

/// A guess, since it is needed before there is a context to ask.
pub fn may_have_gpu() -> bool {
    let devices = ["/dev/dri/renderD128", "/dev/nvidiactl", "/dev/dxg"];
    std::env::var_os("LIBGL_ALWAYS_SOFTWARE").is_none()
        && devices
            .iter()
            .any(|device| std::path::Path::new(device).exists())
}

/// llvmpipe takes and frees megabytes in each frame. Giving them back to the kernel every time
/// was a quarter of what a frame cost to submit.
#[cfg(target_env = "gnu")]
fn keep_freed_memory() {
    const M_TRIM_THRESHOLD: c_int = -1;
    const M_MMAP_THRESHOLD: c_int = -3;
    unsafe extern "C" {
        safe fn mallopt(parameter: c_int, value: c_int) -> c_int;
    }
    mallopt(M_TRIM_THRESHOLD, 32 << 20);
    mallopt(M_MMAP_THRESHOLD, 8 << 20);
}

pub fn prepare() -> Result<(), String> {
    #[cfg(target_env = "gnu")]
    keep_freed_memory();

    extern "C" fn stay_quiet() {}
    // SAFETY: the handler reads none of its arguments. Without it, ALSA prints a screenful on a
    // machine with no sound card.
    unsafe { snd_lib_error_set_handler(stay_quiet) };

    for name in [
        "libX11.so.6",
        "libXi.so.6",
        "libxkbcommon.so.0",
        "libGL.so.1",
    ] {
        // Unloading a GL driver is not safe, and miniquad is about to load it anyway.
        std::mem::forget(Module::load(name).map_err(|_| format!("{name} is not installed"))?);
    }
    Connection::first().ok_or("no display: DISPLAY names no X server that answers")?;
    Ok(())
}

pub fn screen() -> Option<(Vec2, f32)> {
    Connection::first().map(|x11| (x11.screen_size(), x11.scale()))
}

pub fn adopt_window() {
    INPUT.set(GameWindow::find().and_then(Input::take_over));
    // The first frame does not wait for it.
    std::thread::spawn(|| {
        let is_reduced = interface_setting("enable-animations").contains("false");
        REDUCED_MOTION.store(is_reduced, Ordering::Relaxed);
    });
}

pub fn relay_input(handler: &mut dyn EventHandler) {
    with_input(|input| input.relay(handler));
}

pub fn ask_for_mouse(is_wanted: bool) {
    with_input(|input| input.is_mouse_locked = is_wanted);
}

pub fn keeps_the_focus() -> bool {
    false
}

pub fn pointer_inside() -> Option<bool> {
    with_input(|input| input.window.has_the_pointer())
}

pub fn events_waiting() -> Option<bool> {
    with_input(|input| input.window.x11.has_events() || wire::has_events())
}

pub fn keyboard_layout() -> Layout {
    with_input(|input| input.keys.layout()).unwrap_or_default()
}

pub fn layout_of_version_1_keys() -> Layout {
    with_input(|input| input.keys.first_layout()).unwrap_or_default()
}

pub fn take_dropped_files() -> Vec<PathBuf> {
    with_input(|input| std::mem::take(&mut input.drops.dropped)).unwrap_or_default()
}

pub fn is_fullscreen() -> bool {
    with_input(|input| input.is_fullscreen).unwrap_or_default()
}

pub fn set_fullscreen(fullscreen: bool) {
    with_input(|input| input.window.set_fullscreen(fullscreen));
}

pub fn set_title(title: &str) {
    with_input(|input| input.window.set_title(title));
}
