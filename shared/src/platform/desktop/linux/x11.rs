//! The calls to Xlib, made safe.

use crate::sim::math::{Vec2, vec2};
use macroquad::miniquad::native::module::Module;
use std::ffi::{CStr, c_int, c_long, c_uint, c_ulong};
use std::ptr::{null, null_mut};
use std::sync::LazyLock;
use x11_dl::xlib::{self, Atom, Display, Window, XErrorEvent, XEvent, Xlib};

/// The bits of an id above these name the client that owns it, on any X server.
const RESOURCE_BITS: u32 = 18;
/// The most of a property that is read, in units of four bytes.
const LONGEST_PROPERTY: c_long = 1 << 14;

static XLIB: LazyLock<Option<Xlib>> = LazyLock::new(|| Xlib::open().ok());

/// A connection that stays open for as long as frames are drawn. That is what makes each call
/// through it safe.
#[derive(Clone, Copy)]
pub struct Connection {
    pub xlib: &'static Xlib,
    pub display: *mut Display,
}

impl Connection {
    /// One of our own, for before there is a window. It is never closed, since a bare X server
    /// resets when its last client leaves.
    pub fn first() -> Option<Self> {
        thread_local! {
            static FIRST: Option<Connection> = XLIB.as_ref().and_then(|xlib| {
                // SAFETY: no other call to Xlib has been made.
                let display = unsafe {
                    (xlib.XInitThreads)();
                    (xlib.XOpenDisplay)(null())
                };
                (!display.is_null()).then_some(Connection { xlib, display })
            });
        }
        FIRST.with(|first| *first)
    }

    pub fn screen_size(self) -> Vec2 {
        // SAFETY: see the type.
        unsafe {
            let screen = (self.xlib.XDefaultScreenOfDisplay)(self.display);
            vec2((*screen).width as f32, (*screen).height as f32)
        }
    }

    /// From the setting that miniquad's own scale comes from.
    pub fn scale(self) -> f32 {
        // SAFETY: see the type. Xlib owns the text.
        let text = unsafe {
            let text = (self.xlib.XGetDefault)(self.display, c"Xft".as_ptr(), c"dpi".as_ptr());
            (!text.is_null()).then(|| CStr::from_ptr(text))
        };
        let dpi = text.and_then(|text| text.to_str().ok()?.trim().parse::<f32>().ok());
        dpi.map_or(1.0, |dpi| dpi / 96.0)
    }

    pub fn has_events(self) -> bool {
        // SAFETY: see the type.
        unsafe { (self.xlib.XPending)(self.display) > 0 }
    }

    pub fn atom(self, name: &CStr) -> Atom {
        // SAFETY: see the type.
        unsafe { (self.xlib.XInternAtom)(self.display, name.as_ptr(), xlib::False) }
    }

    fn root(self) -> Window {
        // SAFETY: see the type.
        unsafe { (self.xlib.XDefaultRootWindow)(self.display) }
    }

    pub fn bytes_of(self, window: Window, property: Atom) -> Vec<u8> {
        // SAFETY: the items of format 8 are bytes.
        unsafe { self.property(window, property, 8) }
    }

    pub fn atoms_of(self, window: Window, property: Atom) -> Vec<Atom> {
        // SAFETY: those of format 32 are longs.
        unsafe { self.property(window, property, 32) }
    }

    /// Empty if it is missing or has another format, whose items must be `T`s.
    unsafe fn property<T: Copy>(self, window: Window, property: Atom, format: c_int) -> Vec<T> {
        let mut found_format = 0;
        let mut count = 0;
        let mut items = null_mut();
        // SAFETY: see the type. Xlib says how many items it has given.
        unsafe {
            (self.xlib.XGetWindowProperty)(
                self.display,
                window,
                property,
                0,
                LONGEST_PROPERTY,
                xlib::False,
                xlib::AnyPropertyType as Atom,
                &mut 0,
                &mut found_format,
                &mut count,
                &mut 0,
                &mut items,
            );
            let count = if found_format == format { count } else { 0 };
            self.take_list(items.cast(), count as usize)
        }
    }

    fn children_of(self, window: Window) -> Vec<Window> {
        let mut children = null_mut();
        let mut count = 0;
        // SAFETY: as in `property`.
        unsafe {
            (self.xlib.XQueryTree)(
                self.display,
                window,
                &mut 0,
                &mut 0,
                &mut children,
                &mut count,
            );
            self.take_list(children, count as usize)
        }
    }

    /// Copies and frees a list of Xlib's, which is null or has that many items.
    unsafe fn take_list<T: Copy>(self, items: *mut T, count: usize) -> Vec<T> {
        if items.is_null() {
            return Vec::new();
        }
        // SAFETY: the caller vouches for it.
        unsafe {
            let copy = std::slice::from_raw_parts(items, count).to_vec();
            (self.xlib.XFree)(items.cast());
            copy
        }
    }

    /// The child of `window` that the pointer is over, and the mask of what is held down.
    fn query_pointer(self, window: Window) -> (Option<Window>, c_uint) {
        let mut child = 0;
        let mut held = 0;
        let [a, b, c, d] = &mut [0; 4];
        // SAFETY: see the type.
        unsafe {
            (self.xlib.XQueryPointer)(
                self.display,
                window,
                &mut 0,
                &mut child,
                a,
                b,
                c,
                d,
                &mut held,
            )
        };
        ((child != 0).then_some(child), held)
    }

    pub fn held_buttons(self) -> c_uint {
        self.query_pointer(self.root()).1
    }

    /// Sends a message to the owner of `window`.
    pub fn tell(self, window: Window, kind: Atom, data: [c_ulong; 5]) {
        self.send(window, xlib::NoEventMask, window, kind, data);
    }

    fn send(self, to: Window, mask: c_long, window: Window, kind: Atom, data: [c_ulong; 5]) {
        let mut event = XEvent::from(xlib::XClientMessageEvent {
            type_: xlib::ClientMessage,
            serial: 0,
            send_event: xlib::True,
            display: self.display,
            window,
            message_type: kind,
            format: 32,
            data: data.into(),
        });
        // SAFETY: see the type.
        unsafe { (self.xlib.XSendEvent)(self.display, to, xlib::False, mask, &mut event) };
    }
}

/// miniquad's window, on its connection.
#[derive(Clone, Copy)]
pub struct GameWindow {
    pub x11: Connection,
    pub id: Window,
}

impl GameWindow {
    /// miniquad keeps its window's id to itself, but the window has the same owner as the drawable.
    pub fn find() -> Option<Self> {
        // Another program's window may close between two questions, which by default ends us.
        extern "C" fn ignore(_: *mut Display, _: *mut XErrorEvent) -> c_int {
            0
        }
        let xlib = XLIB.as_ref()?;
        let gl = Module::load("libGL.so.1").ok()?;
        let display: unsafe extern "C" fn() -> *mut Display =
            gl.get_symbol("glXGetCurrentDisplay").ok()?;
        let drawable: unsafe extern "C" fn() -> Window =
            gl.get_symbol("glXGetCurrentDrawable").ok()?;
        // SAFETY: these are GLX's signatures, and the library stays loaded.
        let (display, drawable) = unsafe {
            (xlib.XSetErrorHandler)(Some(ignore));
            (display(), drawable())
        };
        let x11 = (!display.is_null()).then_some(Connection { xlib, display })?;
        let mut windows = vec![x11.root()];
        while !windows.is_empty() {
            // From the top of the stack, where a new window is.
            let mut deeper = Vec::new();
            for window in windows.into_iter().rev() {
                if window >> RESOURCE_BITS == drawable >> RESOURCE_BITS {
                    return Some(Self { x11, id: window });
                }
                deeper.extend(x11.children_of(window));
            }
            windows = deeper;
        }
        None
    }

    pub fn has_the_pointer(self) -> bool {
        std::iter::successors(Some(self.x11.root()), |&window| {
            self.x11.query_pointer(window).0
        })
        .any(|window| window == self.id)
    }

    pub fn is_fullscreen(self) -> bool {
        let states = self.x11.atoms_of(self.id, self.x11.atom(c"_NET_WM_STATE"));
        states.contains(&self.x11.atom(c"_NET_WM_STATE_FULLSCREEN"))
    }

    /// Asks the window manager. miniquad would hide and show the window, which pauses the game.
    pub fn set_fullscreen(self, fullscreen: bool) {
        let x11 = self.x11;
        let from_an_application = 1;
        let state = x11.atom(c"_NET_WM_STATE_FULLSCREEN");
        x11.send(
            x11.root(),
            xlib::SubstructureRedirectMask | xlib::SubstructureNotifyMask,
            self.id,
            x11.atom(c"_NET_WM_STATE"),
            [fullscreen.into(), state, 0, from_an_application, 0],
        );
    }

    pub fn set_title(self, title: &str) {
        let x11 = self.x11;
        for property in [c"_NET_WM_NAME", c"_NET_WM_ICON_NAME"] {
            // SAFETY: see `Connection`. Xlib copies the bytes.
            unsafe {
                (x11.xlib.XChangeProperty)(
                    x11.display,
                    self.id,
                    x11.atom(property),
                    x11.atom(c"UTF8_STRING"),
                    8,
                    xlib::PropModeReplace,
                    title.as_ptr(),
                    title.len() as c_int,
                )
            };
        }
    }
}
