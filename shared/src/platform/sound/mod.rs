//! The way to the speakers. Each build has one output, and all take the same [`Command`]s.
//!
//! | Build | Output |
//! |---|---|
//! | Desktop, with `low-latency` | `mixer`, streamed through cpal |
//! | Android | `mixer`, streamed through OpenSL ES |
//! | Web | `web`: quad-snd and the browser's own mixer |
//! | Desktop, plain | `clips`: quad-snd |

mod command;
mod limiter;
mod mixer;
mod playback;
mod wav;

pub use command::{Command, EFFECT_RATE, Frame, Music, Speaker, Voice};
pub use mixer::Mixer;
pub use wav::wav;

#[cfg(target_os = "android")]
mod opensl;
#[cfg(target_os = "android")]
pub use opensl::open;

#[cfg(target_arch = "wasm32")]
mod web;
#[cfg(target_arch = "wasm32")]
pub use web::open;

#[cfg(low_latency_desktop)]
mod cpal_device;
#[cfg(low_latency_desktop)]
pub use cpal_device::open;

#[cfg(any(low_latency_desktop, target_os = "android", test))]
mod stream;

#[cfg(plain_desktop)]
mod clips;
#[cfg(plain_desktop)]
mod headroom;
#[cfg(plain_desktop)]
pub use clips::{is_device_failure, open};

/// Whether a panic only means that there is no sound device.
#[cfg(not(plain_desktop))]
pub fn is_device_failure(_: &std::panic::PanicHookInfo) -> bool {
    false
}
