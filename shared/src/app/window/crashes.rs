//! What a panic does.

use crate::app::session::RESUMED_TICK;

use crate::platform::{self, Storage};
use crate::store::Crash;
use std::panic;

/// A game that crashes this often without ever running for a second is not going to recover.
const MAX_IN_A_ROW: u32 = 3;

#[derive(Default)]
pub struct CrashCount {
    in_a_row: u32,
    last_at: Option<f64>,
}

impl CrashCount {
    /// Returns whether it is time to give up.
    pub fn add(&mut self, now: f64) -> bool {
        let is_soon = self.last_at.replace(now).is_some_and(|at| now - at < 1.0);
        self.in_a_row = if is_soon { self.in_a_row + 1 } else { 1 };
        self.in_a_row == MAX_IN_A_ROW
    }
}

pub fn describe(info: &panic::PanicHookInfo) -> String {
    let message = info.payload_as_str().unwrap_or("no reason given");
    info.location().map_or(message.into(), |at| {
        format!("{message}, at {}:{}", at.file(), at.line())
    })
}

/// On the web and on Android a panic ends the program, so the hook leaves a note for the next start.
pub fn watch_for_crashes(game: &'static str, storage: Storage) {
    panic::set_hook(Box::new(move |info| {
        if !platform::sound::is_device_failure(info) {
            Crash::record(&storage, describe(info), RESUMED_TICK.get());
            // A game that outlives it has its own screen for that.
            let tell = if cfg!(panic = "unwind") {
                platform::warn
            } else {
                platform::alert
            };
            tell(&format!(
                "{game}: crashed, and kept your run: {}",
                describe(info)
            ));
        }
    }));
}
