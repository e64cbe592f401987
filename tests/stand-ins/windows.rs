//! Two of Windows' libraries, for a game under Wine: the source of randomness that Wine 8 lacks,
//! and a gamepad that plays the states in the file `pad`.

use std::sync::atomic::{AtomicUsize, Ordering};

const NOT_CONNECTED: u32 = 1167;

/// Only the seeds of hash tables come from it.
#[unsafe(no_mangle)]
extern "system" fn ProcessPrng(_: *mut u8, _: usize) -> i32 {
    1
}

/// Each call moves on by one state, so that none is missed, and the last one holds.
#[unsafe(no_mangle)]
extern "system" fn XInputGetState(pad: u32, out: &mut [u8; 16]) -> u32 {
    static PLAYED: AtomicUsize = AtomicUsize::new(0);
    let file = std::fs::read("pad").unwrap_or_default();
    let (states, _) = file.as_chunks::<12>();
    if pad != 0 || states.is_empty() {
        return NOT_CONNECTED;
    }
    let index = PLAYED.load(Ordering::Relaxed).min(states.len() - 1);
    PLAYED.store(index + 1, Ordering::Relaxed);
    out[..4].copy_from_slice(&(index as u32 + 1).to_le_bytes());
    out[4..].copy_from_slice(&states[index]);
    0
}

macro_rules! unused {
    ($($name:ident)*) => {
        $(#[unsafe(no_mangle)]
        extern "system" fn $name() -> u32 {
            NOT_CONNECTED
        })*
    };
}

unused!(XInputEnable XInputSetState XInputGetCapabilities XInputGetKeystroke XInputGetBatteryInformation);
