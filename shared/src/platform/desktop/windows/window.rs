//! Stands in front of miniquad's window procedure, for the messages that it gets wrong.

use std::cell::{Cell, RefCell};
use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::path::PathBuf;
use std::ptr::null_mut;
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::*;
use windows_sys::Win32::Graphics::OpenGL::wglGetCurrentDC;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{ReleaseCapture, SetCapture};
use windows_sys::Win32::UI::Shell::{DragFinish, DragQueryFileW, HDROP};
use windows_sys::Win32::UI::WindowsAndMessaging::*;

/// Posted, so that the window changes between two frames and not inside one.
const SET_FULLSCREEN: u32 = WM_APP;
/// The bits of a mouse message that say which buttons are down.
const ANY_BUTTON: WPARAM = 0x73;
/// The scan codes that miniquad reads as `MOUSE_BACK` and `MOUSE_FORWARD`.
const SIDE_BUTTONS: [LPARAM; 2] = [0x6e, 0x76];

thread_local! {
    static WINDOW: Cell<HWND> = const { Cell::new(null_mut()) };
    static MINIQUADS_PROCEDURE: Cell<WNDPROC> = const { Cell::new(None) };
    /// In fullscreen, where the window was before.
    static WINDOWED: Cell<Option<WINDOWPLACEMENT>> = const { Cell::new(None) };
    static DROPPED: RefCell<Vec<PathBuf>> = const { RefCell::new(Vec::new()) };
}

pub fn adopt_window() {
    // The games draw their own keyboard, and an input method would swallow W, A, S and D.
    macroquad::miniquad::window::set_ime_enabled(false);
    // SAFETY: a context is current, and what is replaced is a window procedure or null.
    unsafe {
        WINDOW.set(WindowFromDC(wglGetCurrentDC()));
        let replaced = SetWindowLongPtrW(WINDOW.get(), GWLP_WNDPROC, procedure as *const () as _);
        MINIQUADS_PROCEDURE.set(std::mem::transmute::<isize, WNDPROC>(replaced as _));
    }
}

pub fn is_fullscreen() -> bool {
    WINDOWED.get().is_some()
}

pub fn set_fullscreen(fullscreen: bool) {
    // SAFETY: the message carries no pointer.
    unsafe { PostMessageW(WINDOW.get(), SET_FULLSCREEN, fullscreen.into(), 0) };
}

pub fn set_title(title: &str) {
    // SAFETY: the text ends in NUL. This is what the message would come to.
    unsafe { DefWindowProcW(WINDOW.get(), WM_SETTEXT, 0, wide(title).as_ptr() as LPARAM) };
}

pub fn take_dropped_files() -> Vec<PathBuf> {
    DROPPED.take()
}

unsafe extern "system" fn procedure(
    window: HWND,
    message: u32,
    wparam: WPARAM,
    lparam: LPARAM,
) -> LRESULT {
    // SAFETY: Windows passes its own window, and the parameters that go with each message.
    unsafe {
        let pass_on = |message, wparam, lparam| {
            CallWindowProcW(MINIQUADS_PROCEDURE.get(), window, message, wparam, lparam)
        };
        match message {
            // Without the capture, a release outside the window sends no message.
            WM_LBUTTONDOWN | WM_RBUTTONDOWN | WM_MBUTTONDOWN | WM_XBUTTONDOWN => {
                _ = SetCapture(window)
            }
            WM_LBUTTONUP | WM_RBUTTONUP | WM_MBUTTONUP | WM_XBUTTONUP
                if wparam & ANY_BUTTON == 0 =>
            {
                ReleaseCapture();
            }
            _ => {}
        }
        match message {
            WM_XBUTTONDOWN | WM_XBUTTONUP => {
                let scan_code = SIDE_BUTTONS[usize::from((wparam >> 16) as u16 == XBUTTON2)];
                let as_key = if message == WM_XBUTTONDOWN {
                    WM_KEYDOWN
                } else {
                    WM_KEYUP
                };
                pass_on(as_key, 0, scan_code << 16);
            }
            // miniquad would read the whole file, panic if it cannot, and tell nobody if it can.
            WM_DROPFILES => DROPPED.set(paths(wparam as HDROP)),
            SET_FULLSCREEN if wparam != 0 => fill_the_monitor(window),
            SET_FULLSCREEN => go_back_to_a_window(window),
            _ => return pass_on(message, wparam, lparam),
        }
    }
    0
}

/// `files` must come from `WM_DROPFILES`, and is freed.
unsafe fn paths(files: HDROP) -> Vec<PathBuf> {
    /// As an index, it asks how many there are.
    const COUNT: u32 = u32::MAX;
    // SAFETY: each buffer has the length that is announced.
    unsafe {
        let path = |index| {
            let length = DragQueryFileW(files, index, null_mut(), 0);
            let mut path = vec![0; length as usize + 1];
            let copied = DragQueryFileW(files, index, path.as_mut_ptr(), length + 1) as usize;
            (copied > 0).then(|| OsString::from_wide(&path[..copied]).into())
        };
        let count = DragQueryFileW(files, COUNT, null_mut(), 0);
        let paths = (0..count).filter_map(path).collect();
        DragFinish(files);
        paths
    }
}

/// miniquad's own fullscreen is always on the first monitor, and forgets the window's size.
fn fill_the_monitor(window: HWND) {
    let mut placement = WINDOWPLACEMENT {
        length: size_of::<WINDOWPLACEMENT>() as u32,
        ..Default::default()
    };
    let mut monitor = MONITORINFO {
        cbSize: size_of::<MONITORINFO>() as u32,
        ..Default::default()
    };
    // SAFETY: both structures announce their sizes.
    unsafe {
        if is_fullscreen()
            || GetWindowPlacement(window, &mut placement) == 0
            || GetMonitorInfoW(
                MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST),
                &mut monitor,
            ) == 0
        {
            return;
        }
        WINDOWED.set(Some(placement));
        SetWindowLongW(
            window,
            GWL_STYLE,
            GetWindowLongW(window, GWL_STYLE) & !WS_OVERLAPPEDWINDOW as i32,
        );
        let area = monitor.rcMonitor;
        let width = area.right - area.left;
        let height = area.bottom - area.top;
        SetWindowPos(
            window,
            HWND_TOP,
            area.left,
            area.top,
            width,
            height,
            SWP_FRAMECHANGED,
        );
    }
}

fn go_back_to_a_window(window: HWND) {
    let Some(placement) = WINDOWED.take() else {
        return;
    };
    // SAFETY: the placement is one that Windows has filled in.
    unsafe {
        SetWindowLongW(
            window,
            GWL_STYLE,
            GetWindowLongW(window, GWL_STYLE) | WS_OVERLAPPEDWINDOW as i32,
        );
        SetWindowPlacement(window, &placement);
        let only_the_frame = SWP_NOMOVE | SWP_NOSIZE | SWP_NOZORDER | SWP_FRAMECHANGED;
        SetWindowPos(window, null_mut(), 0, 0, 0, 0, only_the_frame);
    }
}

pub fn wide(text: &str) -> Vec<u16> {
    text.encode_utf16().chain([0]).collect()
}
