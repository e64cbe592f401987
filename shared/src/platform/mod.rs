//! Everything that differs between the desktop, the web and Android.
//!
//! This is the only place with `cfg(target)` or `unsafe`. Each of the three modules offers the
//! same functions; `desktop` documents them.

#[cfg(target_os = "android")]
mod android;
#[cfg(not(any(target_os = "android", target_arch = "wasm32")))]
mod desktop;
mod http;
mod keyboard;
#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(target_os = "android")]
pub use android::*;
#[cfg(not(any(target_os = "android", target_arch = "wasm32")))]
pub use desktop::*;
#[cfg(not(target_arch = "wasm32"))]
pub use native::*;
#[cfg(target_arch = "wasm32")]
pub use web::*;

pub use http::{HttpResponse, RequestParams};
pub use keyboard::*;

use macroquad::miniquad::{RenderingBackend, gl};
use std::path::PathBuf;

/// What sets one platform apart, beyond its functions.
pub struct Traits {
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
    /// What one notch of a mouse wheel reports.
    pub wheel_notch: f32,
}

/// How soon the next frame is wanted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pace {
    /// As soon as the display takes it.
    Active,
    /// At the next event, or after this many seconds.
    Resting(f32),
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
pub struct Shelf {
    pub folder: PathBuf,
    /// Newest first.
    pub files: Vec<PathBuf>,
}

/// Lends out macroquad's graphics context.
pub fn with_graphics<T>(task: impl FnOnce(&mut dyn RenderingBackend) -> T) -> T {
    // SAFETY: the context is borrowed for one call, in which nothing else reaches macroquad.
    task(unsafe { macroquad::window::get_internal_gl() }.quad_context)
}

/// miniquad tests depth only in a pipeline that writes it, and what is translucent must not.
pub fn write_depth(write: bool) {
    // SAFETY: called in a frame, when a context is current.
    unsafe { gl::glDepthMask(write.into()) }
}

/// A depth buffer that cannot be sampled. miniquad offers only a texture, which WebGL 1 may lack.
pub struct DepthBuffer(u32);

impl DepthBuffer {
    /// Gives one to the target of the pass that has begun.
    pub fn attach((width, height): (u32, u32)) -> Self {
        let (kind, mut name) = (gl::GL_RENDERBUFFER, 0);
        // SAFETY: as above, and there is room for the one name.
        unsafe {
            gl::glGenRenderbuffers(1, &mut name);
            gl::glBindRenderbuffer(kind, name);
            gl::glRenderbufferStorage(kind, gl::GL_DEPTH_COMPONENT16, width as i32, height as i32);
            gl::glFramebufferRenderbuffer(gl::GL_FRAMEBUFFER, gl::GL_DEPTH_ATTACHMENT, kind, name);
        }
        Self(name)
    }

    pub fn delete(self) {
        // SAFETY: as above.
        unsafe { gl::glDeleteRenderbuffers(1, &self.0) }
    }
}

/// Sets the driver to work on what has been drawn so far.
pub fn flush_graphics() {
    // SAFETY: as above.
    unsafe { gl::glFlush() }
}

/// Whether there is no GPU.
pub fn renders_in_software() -> bool {
    let renderer = renderer();
    ["llvmpipe", "softpipe", "SwiftShader", "Basic Render"]
        .iter()
        .any(|name| renderer.contains(name))
}

/// Seconds since 1970, which can jump: use `clock` to measure time.
pub fn unix_time() -> f64 {
    macroquad::miniquad::date::now()
}
