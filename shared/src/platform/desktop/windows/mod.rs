//! Asks Win32 what miniquad does not pass on.

mod window;

pub use window::{adopt_window, is_fullscreen, set_fullscreen, set_title, take_dropped_files};

use crate::platform::{Layout, TypingKey};
use crate::sim::math::{Vec2, vec2};
use macroquad::miniquad::EventHandler;
use std::os::windows::io::AsRawHandle;
use std::ptr::{from_mut, null, null_mut};
use window::wide;
use windows_sys::Win32::Foundation::{POINT, RECT};
use windows_sys::Win32::Graphics::Gdi::{GetDC, GetDeviceCaps, LOGPIXELSX, ReleaseDC};
use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
use windows_sys::Win32::System::Registry::{HKEY_CURRENT_USER, RRF_RT_REG_DWORD, RegGetValueA};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::*;
use windows_sys::Win32::UI::WindowsAndMessaging::*;

pub const WHEEL_NOTCH: f32 = 120.0;

/// Output that goes to a file or a pipe stays there.
pub fn borrow_console() {
    if std::io::stdout().as_raw_handle().is_null() || std::io::stderr().as_raw_handle().is_null() {
        // SAFETY: it takes any number.
        unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
    }
}

/// A game that was started by a double click has nowhere to print.
pub fn alert_if_unheard(line: &str) {
    if std::io::stderr().as_raw_handle().is_null() {
        // SAFETY: the text ends in NUL, and the owner and the caption may be null.
        unsafe { MessageBoxW(null_mut(), wide(line).as_ptr(), null(), MB_ICONERROR) };
    }
}

pub fn prefers_dark() -> bool {
    let path = cr"Software\Microsoft\Windows\CurrentVersion\Themes\Personalize";
    let mut light = 1_u32;
    // SAFETY: both strings end in NUL, and `light` has the four bytes that are announced.
    unsafe {
        RegGetValueA(
            HKEY_CURRENT_USER,
            path.as_ptr().cast(),
            c"AppsUseLightTheme".as_ptr().cast(),
            RRF_RT_REG_DWORD,
            null_mut(),
            from_mut(&mut light).cast(),
            &mut 4,
        )
    };
    light == 0
}

pub fn prefers_reduced_motion() -> bool {
    let mut animates = 1_i32;
    // SAFETY: this parameter is a BOOL.
    unsafe {
        SystemParametersInfoW(
            SPI_GETCLIENTAREAANIMATION,
            0,
            from_mut(&mut animates).cast(),
            0,
        )
    };
    animates == 0
}

pub fn may_have_gpu() -> bool {
    true
}

pub fn prepare() -> Result<(), String> {
    Ok(())
}

pub fn screen() -> Option<(Vec2, f32)> {
    let mut area = RECT::default();
    // SAFETY: this parameter is a RECT, and the context is given back.
    unsafe {
        // Until it has said this, a program is told of a screen at 100%.
        SetProcessDPIAware();
        let found = SystemParametersInfoW(SPI_GETWORKAREA, 0, from_mut(&mut area).cast(), 0);
        let context = GetDC(null_mut());
        let dpi = GetDeviceCaps(context, LOGPIXELSX as i32);
        ReleaseDC(null_mut(), context);
        let size = vec2(
            (area.right - area.left) as f32,
            (area.bottom - area.top) as f32,
        );
        (found != 0).then_some((size, dpi as f32 / 96.0))
    }
}

pub fn relay_input(_: &mut dyn EventHandler) {}

pub fn ask_for_mouse(_: bool) {}

pub fn keeps_the_focus() -> bool {
    false
}

pub fn pointer_inside() -> Option<bool> {
    let mut point = POINT::default();
    // SAFETY: these only read, but for the point.
    unsafe {
        let window = GetActiveWindow();
        (!window.is_null() && GetCursorPos(&mut point) != 0)
            .then(|| WindowFromPoint(point) == window)
    }
}

pub fn events_waiting() -> Option<bool> {
    // SAFETY: it takes any flags.
    Some(unsafe { GetQueueStatus(QS_ALLINPUT) } >> 16 != 0)
}

pub fn keyboard_layout() -> Layout {
    let label = |key: TypingKey| {
        // SAFETY: it takes any number.
        let code = unsafe {
            MapVirtualKeyW(
                MapVirtualKeyW(key.scan_code, MAPVK_VSC_TO_VK),
                MAPVK_VK_TO_CHAR,
            )
        };
        // The top bit marks a dead key.
        char::from_u32(code & 0xffff).filter(|_| code != 0)
    };
    // SAFETY: as above.
    Layout::new(label, unsafe { GetKeyState(VK_NUMLOCK.into()) } & 1 == 0)
}

pub fn layout_of_version_1_keys() -> Layout {
    Layout::default()
}
