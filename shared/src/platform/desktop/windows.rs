//! Asks Win32 what miniquad does not pass on.

use std::ffi::c_void;

#[repr(C)]
#[derive(Clone, Copy, Default)]
struct Point {
    x: i32,
    y: i32,
}

#[link(name = "user32")]
unsafe extern "system" {
    safe fn GetActiveWindow() -> *mut c_void;
    safe fn GetCursorPos(point: &mut Point) -> i32;
    safe fn GetQueueStatus(flags: u32) -> u32;
    safe fn WindowFromPoint(point: Point) -> *mut c_void;
}

pub fn prepare() -> Result<(), String> {
    Ok(())
}

pub fn pointer_inside() -> Option<bool> {
    let (window, mut point) = (GetActiveWindow(), Point::default());
    (!window.is_null() && GetCursorPos(&mut point) != 0).then(|| WindowFromPoint(point) == window)
}

pub fn events_waiting() -> Option<bool> {
    const ALL_INPUT: u32 = 0x04ff;
    Some(GetQueueStatus(ALL_INPUT) >> 16 != 0)
}
