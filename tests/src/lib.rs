//! Drives the built games as a player would, and watches what they do through `--trace`.
//!
//! Nothing here waits for a length of time and then asserts: it waits for a state, with a
//! deadline so generous that only a real fault reaches it.

mod android;
mod browser;
mod commands;
mod desktop;
mod drag;
mod gamepad;
mod other_browsers;
mod paths;
mod picture;
mod postgres;
mod process;
mod pulse;
mod runs;
mod server;
mod sound;
mod tab;
mod trace;
mod window_manager;
mod wine;

pub use android::Phone;
pub use browser::{Browser, Storage};
pub use commands::{assert_refused, output_of};
pub use desktop::{Desktop, Window};
pub use gamepad::{Evdev, Gamepad, Grip, XInput};
pub use mines_checker::Checker;
pub use other_browsers::{Engine, Visit};
pub use paths::{archive, debug_build, executable, package, repository, target};
pub use picture::Picture;
pub use postgres::Postgres;
pub use process::Process;
pub use pulse::{Pulse, Tape};
pub use runs::{Idler, play_on, played, saved_runs};
pub use server::{Answer, Server};
pub use sound::{Recorder, gaps, set_volumes};
pub use tab::{Device, Tab};
pub use trace::{Player, Trace, eventually};
pub use wine::Wine;
