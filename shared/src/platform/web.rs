//! The browser. `shared/web/plugin.js` is the other half.

use super::{
    Capabilities, FileShelf, HttpResponse, Layout, Pace, PadState, RequestParams, TypingKey, http,
};
use crate::sim::math::Vec2;
use macroquad::miniquad::EventHandler;
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

pub const CAPABILITIES: Capabilities = Capabilities {
    blocking_event_loop: true,
    input_asks_for_frames: true,
    ignores_unknown_options: true,
    has_windows: true,
    sizes_its_window: false,
    has_terminal: false,
    has_paths: false,
    wheel_notch: 120.0,
};

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// Calls the plugin's function `name`. Returns the length of its answer, or a status.
    fn arcade_call(
        name: *const u8,
        name_length: usize,
        key: *const u8,
        key_length: usize,
        data: *const u8,
        data_length: usize,
    ) -> i32;
    fn arcade_take_answer(into: *mut u8);
    safe fn arcade_clock() -> f64;
    safe fn arcade_fact(which: u32) -> f32;
    safe fn arcade_schedule(seconds: f32);
}

/// In the order of the plugin's `facts`.
#[derive(Clone, Copy)]
enum Fact {
    PixelRatio,
    PointerInside,
    Fullscreen,
    SoundAllowed,
    PrefersDark,
    PrefersReducedMotion,
    KeypadNavigates,
    HasFrontPage,
    MouseLocked,
    InsetLeft,
    InsetTop,
    InsetRight,
    InsetBottom,
}

const NOTHING: i32 = -1;
const FULL: i32 = -2;

#[unsafe(no_mangle)]
extern "C" fn arcade_crate_version() -> u32 {
    1
}

fn call(name: &str, key: &str, data: &[u8]) -> io::Result<Option<Vec<u8>>> {
    // SAFETY: the plugin reads only the three ranges that it is given.
    let status = unsafe {
        arcade_call(
            name.as_ptr(),
            name.len(),
            key.as_ptr(),
            key.len(),
            data.as_ptr(),
            data.len(),
        )
    };
    match status {
        0.. => {
            let mut answer = vec![0; status as usize];
            // SAFETY: the plugin writes exactly as many bytes as it has just announced.
            unsafe { arcade_take_answer(answer.as_mut_ptr()) };
            Ok(Some(answer))
        }
        NOTHING => Ok(None),
        FULL => Err(io::ErrorKind::StorageFull.into()),
        _ => Err(io::ErrorKind::PermissionDenied.into()),
    }
}

/// For the calls that cannot fail.
fn ask(name: &str, key: &str) -> Option<Vec<u8>> {
    call(name, key, &[]).ok().flatten()
}

fn ask_text(name: &str) -> String {
    String::from_utf8_lossy(&ask(name, "").unwrap_or_default()).into_owned()
}

fn fact(which: Fact) -> f32 {
    arcade_fact(which as u32)
}

pub fn arguments() -> Vec<OsString> {
    ask_text("arguments")
        .split_terminator('\0')
        .map(OsString::from)
        .collect()
}

pub fn prepare_output() {}

pub fn print(line: &str) -> bool {
    ask("print", line);
    true
}

pub fn print_failure() -> Option<&'static io::Error> {
    None
}

pub fn warn(line: &str) {
    ask("warn", line);
}

pub fn alert(line: &str) {
    ask("alert", line);
}

pub fn clock() -> f64 {
    arcade_clock()
}

pub fn utc_offset() -> i32 {
    ask_text("utcOffset").parse().unwrap_or(0)
}

pub fn take_touch_time() -> Option<f64> {
    let bytes = ask("takeTouchTime", "")?;
    Some(f64::from_le_bytes(bytes.try_into().ok()?))
}

/// The first call fails. The page then fetches the file, and starts the game again.
pub fn read_file(path: &Path, _limit: usize) -> io::Result<Vec<u8>> {
    ask("fetched", &path.to_string_lossy())
        .ok_or_else(|| io::Error::other("no such file on this site"))
}

pub fn write_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    export(&path.to_string_lossy(), bytes).map(drop)
}

/// gl.js ignores the number of samples, so the plugin makes the context.
pub fn prepare_window(multisampled: bool) -> Result<i32, String> {
    // With no GPU, multisampling halves the frame rate.
    let edges = if multisampled && !renders_in_software() {
        "multisampled"
    } else {
        ""
    };
    ask("openGraphics", edges)
        .map(|_| 0)
        .ok_or("no WebGL".into())
}

pub fn screen() -> Option<(Vec2, f32)> {
    None
}

pub fn adopt_window() {}

pub fn set_title(title: &str, language: &str) {
    let _ = call("setTitle", title, language.as_bytes());
}

pub fn relay_input(_: &mut dyn EventHandler) {}

pub fn keeps_the_focus() -> bool {
    false
}

pub fn keyboard_layout() -> Layout {
    // Each key's US label, and then its own.
    let labels: Vec<char> = ask_text("keyLabels").chars().collect();
    let label = |key: TypingKey| {
        Some(
            labels
                .as_chunks::<2>()
                .0
                .iter()
                .find(|pair| pair[0] == key.label)?[1],
        )
    };
    Layout::new(label, fact(Fact::KeypadNavigates) > 0.0)
}

/// miniquad took the backquote for the apostrophe, and the apostrophe for no key.
pub fn layout_of_version_1_keys() -> Layout {
    let label = |key: TypingKey| match key.label {
        '`' => Some('\''),
        '\'' => Some('`'),
        _ => None,
    };
    Layout::new(label, false)
}

pub fn prefers_reduced_motion() -> bool {
    fact(Fact::PrefersReducedMotion) > 0.0
}

pub mod site {
    use super::{Fact, ask, ask_text, fact};

    pub fn has_front_page() -> bool {
        fact(Fact::HasFrontPage) > 0.0
    }

    pub fn address() -> Option<String> {
        Some(ask_text("siteAddress")).filter(|address| !address.is_empty())
    }

    pub fn go_to_front_page() {
        ask("goToFrontPage", "");
    }

    pub fn language() -> String {
        ask_text("siteLanguage")
    }

    pub fn set_language(code: &str) {
        ask("setSiteLanguage", code);
    }
}

pub fn renders_in_software() -> bool {
    super::graphics::is_software(&ask_text("renderer"))
}

pub fn language() -> String {
    ask_text("language")
}

pub fn prefers_dark() -> bool {
    fact(Fact::PrefersDark) > 0.0
}

pub fn vibrate() {
    ask("buzz", "");
}

/// miniquad reads the ratio once, but it changes with the zoom and the monitor.
pub fn pixel_ratio() -> f32 {
    fact(Fact::PixelRatio)
}

pub fn pixels_per_window_unit() -> f32 {
    pixel_ratio()
}

pub fn safe_insets() -> [f32; 4] {
    [
        Fact::InsetLeft,
        Fact::InsetTop,
        Fact::InsetRight,
        Fact::InsetBottom,
    ]
    .map(fact)
}

pub fn pointer_inside() -> Option<bool> {
    Some(fact(Fact::PointerInside) > 0.0)
}

pub fn ask_for_mouse(is_wanted: bool) {
    ask(if is_wanted { "lockMouse" } else { "freeMouse" }, "");
}

pub fn grants_mouse() -> bool {
    fact(Fact::MouseLocked) > 0.0
}

pub fn take_pad_states() -> Vec<PadState> {
    let bytes = ask("takePadStates", "").unwrap_or_default();
    let state = |&[low, high, left_x, left_y, right_x, right_y, count]: &[u8; 7]| PadState {
        buttons: u16::from_le_bytes([low, high]),
        sticks: [[left_x as i8, left_y as i8], [right_x as i8, right_y as i8]],
        count,
    };
    bytes.as_chunks().0.iter().map(state).collect()
}

pub fn keep_awake(_: bool) {}

pub fn is_fullscreen() -> bool {
    fact(Fact::Fullscreen) > 0.0
}

pub fn set_fullscreen(fullscreen: bool) {
    ask(
        if fullscreen {
            "enterFullscreen"
        } else {
            "exitFullscreen"
        },
        "",
    );
}

pub fn go_fullscreen_for_touch() {
    set_fullscreen(true);
}

pub fn leave() {
    ask("leave", "");
}

/// Browsers allow sound only after a click, a tap or a key.
pub fn sound_allowed() -> bool {
    fact(Fact::SoundAllowed) > 0.0
}

pub fn wait(_: Pace, _has_news: impl FnMut() -> bool) {}

pub fn schedule(pace: Pace, _focused: bool) {
    arcade_schedule(match pace {
        Pace::Active => 0.0,
        Pace::Sleeping(seconds) => seconds,
    });
}

pub fn export(name: &str, bytes: &[u8]) -> io::Result<Option<PathBuf>> {
    call("download", name, bytes).map(|_| None)
}

pub fn choose_file(_extension: &str) -> Option<FileShelf> {
    ask("chooseFile", "");
    None
}

pub fn choose_files() -> Option<Vec<PathBuf>> {
    ask("chooseFile", "several");
    None
}

pub fn given_files() -> Vec<PathBuf> {
    let names = ask_text("givenFiles");
    names.split_terminator('\0').map(PathBuf::from).collect()
}

pub fn read_given_file(name: &Path) -> Option<Vec<u8>> {
    ask("readGivenFile", &name.to_string_lossy())
}

pub fn copy_text(text: &str) -> bool {
    ask("copyText", text).is_some()
}

pub fn take_chosen_file() -> Option<Vec<u8>> {
    ask("takeChosenFile", "")
}

pub fn take_dropped_path() -> Option<PathBuf> {
    None
}

pub fn home_server() -> String {
    ask_text("homeServer")
}

pub struct HttpRequest(String);

impl HttpRequest {
    pub fn start(request: RequestParams) -> Self {
        let id = http::next_id().to_string();
        let head = format!("{id}\n{}", request.head());
        let _ = call("startRequest", &head, &request.body.unwrap_or_default());
        Self(id)
    }

    pub fn poll(&self) -> Option<HttpResponse> {
        ask("responseOfRequest", &self.0).map(|bytes| HttpResponse::unpack(&bytes))
    }
}

impl Drop for HttpRequest {
    fn drop(&mut self) {
        ask("forgetRequest", &self.0);
    }
}

/// One game's keys. itch.io serves all its games from one origin, hence the prefix.
#[derive(Clone)]
pub struct Storage {
    prefix: String,
}

impl Storage {
    pub fn new(game: &str, folder: Option<&Path>) -> Self {
        let folder = folder
            .map(|folder| folder.to_string_lossy() + "/")
            .unwrap_or_default();
        Self {
            prefix: format!("pocket-arcade/{game}/{folder}"),
        }
    }

    fn key(&self, name: &str) -> String {
        format!("{}{name}", self.prefix)
    }

    pub fn read(&self, name: &str, _limit: usize) -> io::Result<Option<Vec<u8>>> {
        call("read", &self.key(name), &[])
    }

    pub fn write(&self, name: &str, bytes: &[u8], _durable: bool) -> io::Result<()> {
        call("write", &self.key(name), bytes).map(drop)
    }

    pub fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.write(to, &self.read(from, 0)?.unwrap_or_default(), true)?;
        self.remove(from);
        Ok(())
    }

    pub fn remove(&self, name: &str) {
        ask("remove", &self.key(name));
    }

    pub fn list(&self) -> Vec<String> {
        let names = ask("listReplays", &self.prefix).unwrap_or_default();
        let names = String::from_utf8_lossy(&names);
        names.lines().map(Into::into).collect()
    }

    pub fn claim(&self, name: &str) -> Option<Claim> {
        ask("claim", &self.key(name));
        Some(Claim(self.key(name)))
    }

    pub fn is_claimed(&self, name: &str) -> bool {
        ask("isClaimed", &self.key(name)).is_some()
    }

    /// A read and the write after it happen within one task, and no page can hold a lock there.
    pub fn lock(&self) -> Option<()> {
        None
    }

    pub fn late_failure(&self) -> Option<io::Error> {
        call("lateFailure", "", &[]).err()
    }

    pub fn needs_a_warning(&self) -> bool {
        ask("storageNeedsAWarning", "").is_some()
    }
}

pub struct Claim(String);

impl Claim {
    /// A tab is easily forgotten, above all on a phone, so a new one may go on with its run.
    pub const CAN_BE_TAKEN: bool = true;

    pub fn is_held(&self) -> bool {
        ask("holdsClaim", &self.0).is_some()
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        ask("releaseClaim", &self.0);
    }
}
