//! Everything that differs between the desktop, the web and Android.
//!
//! This is the only place with `cfg(target)` or `unsafe`. `desktop`, `web` and `android` offer the
//! same functions, and `desktop` documents them.

#[cfg(target_os = "android")]
mod android;
#[cfg(not(any(target_os = "android", target_arch = "wasm32")))]
mod desktop;
mod graphics;
mod http;
mod keyboard;
#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(not(target_arch = "wasm32"))]
mod output;
pub mod sound;
#[cfg(not(target_arch = "wasm32"))]
mod storage;
mod types;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(target_os = "android")]
pub use android::*;
#[cfg(not(any(target_os = "android", target_arch = "wasm32")))]
pub use desktop::*;
#[cfg(target_arch = "wasm32")]
pub use web::*;
#[cfg(not(target_arch = "wasm32"))]
pub use {
    native::*,
    output::write_file,
    storage::{Claim, Storage},
};

pub use graphics::{DepthBuffer, flush_graphics, flush_macroquad, with_graphics, write_depth};
pub use http::{HttpResponse, RequestParams};
pub use keyboard::*;
pub use types::{Capabilities, FileShelf, Pace, PadState};

/// Seconds since 1970, which can jump: use `clock` to measure time.
pub fn unix_time() -> f64 {
    macroquad::miniquad::date::now()
}
