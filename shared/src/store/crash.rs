use super::json::{self, Document, Field, FromJson};
use crate::platform::Storage;
use nanoserde::SerJson;

/// A note from a game that crashed, to the next one that starts.
#[derive(Clone, Debug, Default, PartialEq, SerJson)]
pub struct Crash {
    version: u32,
    pub message: String,
    /// The tick at which a resumed run crashed, if one did.
    pub resumed_tick: Option<u32>,
}

impl Document for Crash {
    const FILE: &str = "crash.json";
    const VERSION: u32 = 1;
}

impl FromJson for Crash {
    fn read(file: &Field) -> Option<Self> {
        Some(Self {
            version: Self::VERSION,
            message: file.get("message")?,
            resumed_tick: file.or_default("resumed_tick"),
        })
    }
}

impl Crash {
    /// Called from the panic hook, which may interrupt the lock's holder, so it takes no lock.
    pub fn record(storage: &Storage, message: String, resumed_tick: Option<u32>) {
        let note = Self {
            version: Self::VERSION,
            message,
            resumed_tick,
        };
        // There is nobody left to tell if this fails.
        let _ = storage.write(Self::FILE, &json::encode(&note), false);
    }

    pub(super) fn load(storage: &Storage) -> Option<Self> {
        let bytes = storage.read(Self::FILE, 1 << 16).ok()??;
        Some(json::decode(&bytes).ok()?.value)
    }

    pub(super) fn forget(storage: &Storage) {
        storage.remove(Self::FILE);
    }
}
