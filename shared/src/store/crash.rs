#![allow(
    clippy::question_mark,
    reason = "in what nanoserde derives for an Option"
)]

use super::json;
use crate::platform::Storage;
use nanoserde::{DeJson, SerJson};

const VERSION: u32 = 1;
const FILE: &str = "crash.json";

/// A note from a game that crashed, to the next one that starts.
#[derive(Clone, Debug, PartialEq, DeJson, SerJson)]
pub struct Crash {
    version: u32,
    pub message: String,
    /// The tick at which a resumed run crashed, if one did.
    pub resumed_tick: Option<u32>,
}

impl Crash {
    /// Called from the panic hook, which may interrupt the lock's holder, so it takes no lock.
    pub fn record(storage: &Storage, message: String, resumed_tick: Option<u32>) {
        let note = Self {
            version: VERSION,
            message,
            resumed_tick,
        };
        // There is nobody left to tell if this fails.
        let _ = storage.write(FILE, &json::encode(&note), false);
    }

    pub(super) fn load(storage: &Storage) -> Option<Self> {
        json::decode(&storage.read(FILE, 1 << 16).ok()??, VERSION).ok()
    }

    pub(super) fn forget(storage: &Storage) {
        storage.remove(FILE);
    }
}
