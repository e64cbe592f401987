//! Android. `shared/android/GameActivity.java` is the other half: it passes facts in through
//! native methods, the environment and files, and takes calls to methods with no arguments.

mod frames;
mod keys;
mod touches;

pub use keys::keyboard_layout;
pub use touches::take_touch_time;

use super::{
    Capabilities, FileShelf, HttpResponse, Layout, Pace, PadState, RequestParams, clock, http,
    read_file,
};
use crate::sim::math::Vec2;
use macroquad::miniquad::native::android::ndk_sys::{JNIEnv, jobject};
use macroquad::miniquad::native::android::{ACTIVITY, attach_jni_env, console_error, console_info};
use macroquad::miniquad::{EventHandler, call_void_method};
use std::cell::Cell;
use std::ffi::{CStr, CString, OsString};
use std::path::{Path, PathBuf};
use std::ptr::null_mut;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{env, fs, io};

// Without a blocking loop, miniquad spins a core while the app is in the background.
pub const CAPABILITIES: Capabilities = Capabilities {
    blocking_event_loop: true,
    input_asks_for_frames: false,
    ignores_unknown_options: false,
    has_windows: false,
    sizes_its_window: false,
    has_terminal: false,
    has_paths: false,
    wheel_notch: 1.0,
};

/// The system's settings, which can change while the game runs.
struct Device {
    density: f32,
    is_dark: bool,
    language: String,
}

static DEVICE: Mutex<Device> = Mutex::new(Device {
    density: 1.0,
    is_dark: false,
    language: String::new(),
});

thread_local! {
    static CHOOSING: Cell<bool> = const { Cell::new(false) };
    static KEEPS_AWAKE: Cell<bool> = const { Cell::new(false) };
}

fn device() -> MutexGuard<'static, Device> {
    DEVICE.lock().unwrap_or_else(PoisonError::into_inner)
}

#[unsafe(no_mangle)]
extern "C" fn Java_app_GameActivity_describeDevice(
    env: *mut JNIEnv,
    _: jobject,
    density: f32,
    is_dark: u8,
    language: jobject,
) {
    // SAFETY: Java passes its own environment and a string, whose text is copied and given back.
    let language = unsafe {
        let (Some(get), Some(release)) = ((**env).GetStringUTFChars, (**env).ReleaseStringUTFChars)
        else {
            return;
        };
        let text = get(env, language, null_mut());
        let copy = CStr::from_ptr(text).to_string_lossy().into_owned();
        release(env, language, text);
        copy
    };
    *device() = Device {
        density,
        is_dark: is_dark != 0,
        language,
    };
}

/// No game code runs once the surface is gone, and that cannot happen while the activity waits
/// here. So the game always gets the frame in which it saves and stops its sound.
#[unsafe(no_mangle)]
extern "C" fn Java_app_GameActivity_waitUntilStopped(
    _: *mut JNIEnv,
    _: jobject,
    most_milliseconds: i32,
) {
    frames::wait_until_stopped(Duration::from_millis(
        most_milliseconds.unsigned_abs().into(),
    ));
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

pub fn prepare_output() {}

pub fn print(line: &str) -> bool {
    // SAFETY: the string ends in NUL and outlives the call.
    unsafe { console_info(CString::new(line).unwrap_or_default().as_ptr()) };
    true
}

pub fn print_failure() -> Option<&'static io::Error> {
    None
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
        let (Some(push), Some(pop)) = ((**env).PushLocalFrame, (**env).PopLocalFrame) else {
            return;
        };
        // The macro leaks a reference in each call, and Android 7 aborts at 512 of them.
        push(env, 4);
        call_void_method!(env, ACTIVITY, method, "()V");
        pop(env, null_mut());
    }
}

/// Any other number of samples panics on a device that lacks it.
pub fn prepare_window(_multisampled: bool) -> Result<i32, String> {
    Ok(0)
}

pub fn screen() -> Option<(Vec2, f32)> {
    None
}

pub fn adopt_window() {}

pub fn set_title(_: &str, _language: &str) {}

pub fn relay_input(handler: &mut dyn EventHandler) {
    frames::begin();
    keys::relay(handler);
}

pub fn keeps_the_focus() -> bool {
    false
}

pub fn layout_of_version_1_keys() -> Layout {
    Layout::default()
}

pub fn prefers_reduced_motion() -> bool {
    static IS_REDUCED: LazyLock<bool> =
        LazyLock::new(|| variable("ARCADE_REDUCED_MOTION") == "true");
    *IS_REDUCED
}

pub fn language() -> String {
    device().language.clone()
}

pub fn prefers_dark() -> bool {
    device().is_dark
}

pub fn vibrate() {
    call_activity("buzz");
}

pub(super) fn data_folder(_game: &str) -> PathBuf {
    variable("ARCADE_FILES").into()
}

/// miniquad's own scale is always 1 here.
pub fn pixel_ratio() -> f32 {
    device().density
}

pub fn pixels_per_window_unit() -> f32 {
    1.0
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

pub fn take_pad_states() -> Vec<PadState> {
    Vec::new()
}

pub fn keep_awake(is_wanted: bool) {
    if KEEPS_AWAKE.replace(is_wanted) != is_wanted {
        call_activity(if is_wanted { "keepAwake" } else { "letSleep" });
    }
}

pub fn is_fullscreen() -> bool {
    true
}

pub fn set_fullscreen(_: bool) {}

pub fn go_fullscreen_for_touch() {}

/// miniquad ignores `quit` here.
pub fn leave() {
    call_activity("leave");
}

pub fn sound_allowed() -> bool {
    true
}

pub fn wait(_: Pace, _has_news: impl FnMut() -> bool) {}

pub fn schedule(pace: Pace, focused: bool) {
    frames::end(pace, focused);
}

pub fn export(name: &str, bytes: &[u8]) -> io::Result<Option<PathBuf>> {
    let outbox = data_folder("").join("outbox");
    let _ = fs::remove_dir_all(&outbox);
    fs::create_dir_all(&outbox)?;
    fs::write(outbox.join(name), bytes)?;
    call_activity("exportFile");
    Ok(None)
}

pub fn choose_file(_extension: &str) -> Option<FileShelf> {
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

pub fn choose_files() -> Option<Vec<PathBuf>> {
    CHOOSING.set(true);
    call_activity("chooseFiles");
    None
}

pub fn given_files() -> Vec<PathBuf> {
    let entries = fs::read_dir(data_folder("").join("given"))
        .into_iter()
        .flatten();
    entries.flatten().map(|it| it.file_name().into()).collect()
}

pub fn read_given_file(name: &Path) -> Option<Vec<u8>> {
    let name = name.file_name().filter(|&only| only == name)?;
    let file = data_folder("").join("given").join(name);
    read_file(&file, crate::sim::Replay::MAX_BYTES).ok()
}

pub fn take_dropped_path() -> Option<PathBuf> {
    None
}

/// With no NDK there is no TLS for Rust, so `HttpRequest.java` carries it out.
pub struct HttpRequest {
    file: PathBuf,
    deadline: f64,
}

impl HttpRequest {
    pub fn start(request: RequestParams) -> Self {
        let folder = data_folder("").join("requests");
        let id = http::next_id();
        if id == 0 {
            let _ = fs::remove_dir_all(&folder);
        }
        let file = folder.join(id.to_string());
        let bytes = [request.head().into(), request.body.unwrap_or_default()].concat();
        let written = fs::create_dir_all(&folder)
            .and_then(|()| fs::write(&file, bytes))
            .and_then(|()| fs::rename(&file, file.with_extension("request")));
        call_activity("startRequests");
        Self {
            file,
            deadline: written.map_or(0.0, |()| clock() + 60.0),
        }
    }

    pub fn poll(&self) -> Option<HttpResponse> {
        let has_failed = || self.file.with_extension("failed").exists() || clock() > self.deadline;
        match fs::read(self.file.with_extension("reply")) {
            Ok(bytes) => Some(HttpResponse::unpack(&bytes)),
            Err(_) => has_failed().then(HttpResponse::default),
        }
    }
}

impl Drop for HttpRequest {
    fn drop(&mut self) {
        for ending in ["reply", "failed"] {
            let _ = fs::remove_file(self.file.with_extension(ending));
        }
    }
}
