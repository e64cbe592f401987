//! Asks Win32 what miniquad does not pass on.

use std::ffi::{c_char, c_void};
use std::os::windows::io::AsRawHandle;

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
    fn MessageBoxW(owner: *mut c_void, text: *const u16, caption: *const u16, kind: u32) -> i32;
}

#[link(name = "kernel32")]
unsafe extern "system" {
    safe fn AttachConsole(process: u32) -> i32;
}

#[link(name = "advapi32")]
unsafe extern "system" {
    fn RegGetValueA(
        key: isize,
        path: *const c_char,
        name: *const c_char,
        flags: u32,
        kind: Option<&mut u32>,
        value: &mut u32,
        size: &mut u32,
    ) -> i32;
}

pub const WHEEL_NOTCH: f32 = 120.0;

/// Output that goes to a file or a pipe stays there.
pub fn borrow_console() {
    const PARENT: u32 = u32::MAX;
    if std::io::stdout().as_raw_handle().is_null() || std::io::stderr().as_raw_handle().is_null() {
        AttachConsole(PARENT);
    }
}

/// A game that was started by a double click has nowhere to print.
pub fn alert_if_unheard(line: &str) {
    const ERROR_ICON: u32 = 0x10;
    if std::io::stderr().as_raw_handle().is_null() {
        let text: Vec<u16> = line.encode_utf16().chain([0]).collect();
        // SAFETY: the text ends in NUL, and the owner and the caption may be null.
        unsafe {
            MessageBoxW(
                std::ptr::null_mut(),
                text.as_ptr(),
                std::ptr::null(),
                ERROR_ICON,
            )
        };
    }
}

pub fn prefers_dark() -> bool {
    const CURRENT_USER: isize = 0x8000_0001_u32 as i32 as isize;
    const ONLY_A_DWORD: u32 = 0x10;
    let path = cr"Software\Microsoft\Windows\CurrentVersion\Themes\Personalize".as_ptr();
    let (name, mut light) = (c"AppsUseLightTheme".as_ptr(), 1);
    // SAFETY: both strings end in NUL, and `light` has the four bytes that are announced.
    unsafe {
        RegGetValueA(
            CURRENT_USER,
            path,
            name,
            ONLY_A_DWORD,
            None,
            &mut light,
            &mut 4,
        )
    };
    light == 0
}

pub fn may_have_gpu() -> bool {
    true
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
