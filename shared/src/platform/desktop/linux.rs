//! Asks X11 what miniquad does not pass on, through miniquad's own connection.

use macroquad::miniquad::native::module::Module;
use std::ffi::{c_char, c_int, c_uint, c_ulong, c_void};
use std::ptr::null;

type Display = *mut c_void;
type Window = c_ulong;
type Out<'a, T> = &'a mut T;
type QueryPointer = unsafe extern "C" fn(
    Display,
    Window,
    Out<Window>,
    Out<Window>,
    Out<c_int>,
    Out<c_int>,
    Out<c_int>,
    Out<c_int>,
    Out<c_uint>,
) -> c_int;
type ErrorHandler = extern "C" fn(Display, *mut c_void) -> c_int;

/// The bits of an id above these name the client that owns it, on any X server.
const RESOURCE_BITS: u32 = 18;

#[link(name = "asound")]
unsafe extern "C" {
    fn snd_lib_error_set_handler(handler: extern "C" fn()) -> c_int;
}

struct X11 {
    display: Display,
    drawable: Window,
    root: Window,
    pending: unsafe extern "C" fn(Display) -> c_int,
    query_pointer: QueryPointer,
}

thread_local! {
    static X11: Option<X11> = connect();
}

pub const WHEEL_NOTCH: f32 = 1.0;

/// GNOME's setting, which KDE and others keep up to date too.
pub fn prefers_dark() -> bool {
    let setting = || super::answer_of("gsettings get org.gnome.desktop.interface color-scheme");
    std::env::var("GTK_THEME")
        .unwrap_or_else(|_| setting())
        .to_ascii_lowercase()
        .contains("dark")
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

    let load = |name| Module::load(name).map_err(|_| format!("{name} is not installed"));
    let xlib = load("libX11.so.6")?;
    for name in ["libXi.so.6", "libxkbcommon.so.0", "libGL.so.1"] {
        // Unloading a GL driver is not safe, and miniquad is about to load it anyway.
        std::mem::forget(load(name)?);
    }
    let (Ok(open), Ok(init_threads)) = (
        xlib.get_symbol::<unsafe extern "C" fn(*const c_char) -> Display>("XOpenDisplay"),
        xlib.get_symbol::<unsafe extern "C" fn() -> c_int>("XInitThreads"),
    ) else {
        return Err("libX11.so.6 is not Xlib".into());
    };
    std::mem::forget(xlib);
    // SAFETY: these are Xlib's signatures, and the library stays loaded. The connection stays
    // open too: a bare X server resets when its last client leaves.
    let opened = unsafe { init_threads() != 0 && !open(null()).is_null() };
    opened
        .then_some(())
        .ok_or_else(|| "no display: DISPLAY names no X server that answers".into())
}

fn connect() -> Option<X11> {
    // A window under the pointer may close between two questions, which by default ends us.
    extern "C" fn ignore(_: Display, _: *mut c_void) -> c_int {
        0
    }
    let (xlib, gl) = (
        Module::load("libX11.so.6").ok()?,
        Module::load("libGL.so.1").ok()?,
    );
    let display: unsafe extern "C" fn() -> Display = gl.get_symbol("glXGetCurrentDisplay").ok()?;
    let drawable: unsafe extern "C" fn() -> Window = gl.get_symbol("glXGetCurrentDrawable").ok()?;
    let root: unsafe extern "C" fn(Display) -> Window =
        xlib.get_symbol("XDefaultRootWindow").ok()?;
    let set_handler: unsafe extern "C" fn(ErrorHandler) -> *mut c_void =
        xlib.get_symbol("XSetErrorHandler").ok()?;
    // SAFETY: these are the libraries' signatures, and `prepare` keeps both loaded.
    unsafe {
        let display = Some(display()).filter(|display| !display.is_null())?;
        set_handler(ignore);
        Some(X11 {
            display,
            drawable: drawable(),
            root: root(display),
            pending: xlib.get_symbol("XPending").ok()?,
            query_pointer: xlib.get_symbol("XQueryPointer").ok()?,
        })
    }
}

impl X11 {
    fn child_under_pointer(&self, window: Window) -> Option<Window> {
        let (mut root, mut child, mut buttons) = (0, 0, 0);
        let [a, b, c, d] = &mut [0; 4];
        // SAFETY: the display is miniquad's, which is open for as long as frames are drawn.
        unsafe {
            (self.query_pointer)(
                self.display,
                window,
                &mut root,
                &mut child,
                a,
                b,
                c,
                d,
                &mut buttons,
            )
        };
        (child != 0).then_some(child)
    }
}

/// miniquad keeps its window's id to itself, but the window has the same owner as the drawable.
pub fn pointer_inside() -> Option<bool> {
    X11.with(|x11| {
        let x11 = x11.as_ref()?;
        let mut windows =
            std::iter::successors(Some(x11.root), |&window| x11.child_under_pointer(window));
        Some(windows.any(|window| window >> RESOURCE_BITS == x11.drawable >> RESOURCE_BITS))
    })
}

pub fn events_waiting() -> Option<bool> {
    X11.with(|x11| {
        let x11 = x11.as_ref()?;
        // SAFETY: as in `child_under_pointer`.
        Some(unsafe { (x11.pending)(x11.display) } > 0)
    })
}
