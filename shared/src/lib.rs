//! What every Pocket Arcade game stands on.
//!
//! A game is a pure function of its seed and its inputs. It implements [`sim::Rules`] and
//! [`sim::Pilot`], which need no window, and `app::Game`, which draws them; `launch!` then gives
//! it menus, saves, replays, a command line and three platforms. `docs/manual.md` is the
//! way in. A game with a loop of its own can still have the HUD and the touch buttons, by `Overlay`.

pub mod i18n;
#[doc(hidden)]
pub mod online;
#[doc(hidden)]
pub mod protocol;
pub mod sim;

#[cfg(feature = "app")]
pub mod app;
#[cfg(feature = "app")]
pub mod audio;
#[cfg(feature = "app")]
pub mod draw;
#[cfg(feature = "app")]
pub mod input;
#[cfg(feature = "app")]
mod overlay;
#[cfg(feature = "app")]
#[allow(unsafe_code)]
mod platform;
#[cfg(feature = "app")]
pub mod scene;
#[cfg(feature = "app")]
mod store;
#[cfg(feature = "app")]
pub mod ui;

#[cfg(feature = "app")]
pub use overlay::Overlay;

#[cfg(feature = "app")]
mod art {
    include!(concat!(env!("OUT_DIR"), "/art.rs"));
}
