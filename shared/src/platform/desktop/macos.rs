//! Asks AppKit what miniquad does not pass on.

// The macros of miniquad's Objective-C crate test for a feature of its own.
#![allow(unexpected_cfgs)]

use crate::platform::{Layout, TypingKey};
use crate::sim::math::Vec2;
use macroquad::miniquad::native::apple::apple_util::str_to_nsstring;
use macroquad::miniquad::native::apple::frameworks::{
    BOOL, NO, ObjcId, class, msg_send, sel, sel_impl,
};
use macroquad::miniquad::{EventHandler, window};
use std::ffi::c_void;
use std::path::PathBuf;

pub const WHEEL_NOTCH: f32 = 10.0;

/// The US labels, in the order of the Mac's virtual key codes.
const VIRTUAL_KEYS: &str = "ASDFHGZXCV BQWERYT123465=97-80]OU[IP LJ'K;\\,/NM.  `";

#[link(name = "Carbon", kind = "framework")]
unsafe extern "C" {
    static kTISPropertyUnicodeKeyLayoutData: *const c_void;
    safe fn TISCopyCurrentASCIICapableKeyboardLayoutInputSource() -> *const c_void;
    fn TISGetInputSourceProperty(source: *const c_void, key: *const c_void) -> *const c_void;
    safe fn LMGetKbdType() -> u8;
    fn UCKeyTranslate(
        layout: *const u8,
        key: u16,
        action: u16,
        modifiers: u32,
        keyboard: u32,
        options: u32,
        dead_keys: &mut u32,
        room: usize,
        length: &mut usize,
        text: &mut u16,
    ) -> i32;
}

#[link(name = "CoreFoundation", kind = "framework")]
unsafe extern "C" {
    fn CFDataGetBytePtr(data: *const c_void) -> *const u8;
    fn CFRelease(object: *const c_void);
}

fn game_window() -> ObjcId {
    // SAFETY: miniquad's view is an NSView, and this is the main thread.
    unsafe { msg_send![window::apple_view(), window] }
}

pub fn prefers_dark() -> bool {
    super::command::output_of("defaults read -g AppleInterfaceStyle").contains("Dark")
}

pub fn prefers_reduced_motion() -> bool {
    // SAFETY: these are NSWorkspace's methods, with their types.
    let is_reduced: BOOL = unsafe {
        let workspace: ObjcId = msg_send![class!(NSWorkspace), sharedWorkspace];
        msg_send![workspace, accessibilityDisplayShouldReduceMotion]
    };
    is_reduced != NO
}

pub fn may_have_gpu() -> bool {
    true
}

pub fn prepare() -> Result<(), String> {
    Ok(())
}

/// A window is sized in points, and AppKit keeps it on the screen.
pub fn screen() -> Option<(Vec2, f32)> {
    None
}

pub fn adopt_window() {}

pub fn relay_input(_: &mut dyn EventHandler) {}

pub fn ask_for_mouse(_: bool) {}

/// miniquad reports each move of the window as a loss of the focus, and never takes that back.
pub fn keeps_the_focus() -> bool {
    // SAFETY: this is NSWindow's method, with its type.
    let is_key: BOOL = unsafe { msg_send![game_window(), isKeyWindow] };
    is_key != NO
}

/// The pointer's own coordinates tell that it has left.
pub fn pointer_inside() -> Option<bool> {
    None
}

pub fn events_waiting() -> Option<bool> {
    None
}

/// A Mac has no Num Lock.
pub fn keyboard_layout() -> Layout {
    const DISPLAY: u16 = 3;
    const NO_DEAD_KEYS: u32 = 1;
    let source = TISCopyCurrentASCIICapableKeyboardLayoutInputSource();
    if source.is_null() {
        return Layout::default();
    }
    // SAFETY: the source owns its data and is released last, and there is room for one character.
    unsafe {
        let data = TISGetInputSourceProperty(source, kTISPropertyUnicodeKeyLayoutData);
        let label = |key: TypingKey| {
            let code = VIRTUAL_KEYS.find(key.label).filter(|_| !data.is_null())? as u16;
            let table = CFDataGetBytePtr(data);
            let keyboard = LMGetKbdType().into();
            let mut length = 0;
            let mut text = 0;
            UCKeyTranslate(
                table,
                code,
                DISPLAY,
                0,
                keyboard,
                NO_DEAD_KEYS,
                &mut 0,
                1,
                &mut length,
                &mut text,
            );
            char::from_u32(text.into()).filter(|_| length == 1)
        };
        let layout = Layout::new(label, false);
        CFRelease(source);
        layout
    }
}

pub fn layout_of_version_1_keys() -> Layout {
    Layout::default()
}

pub fn take_dropped_files() -> Vec<PathBuf> {
    macroquad::prelude::get_dropped_files()
        .into_iter()
        .filter_map(|file| file.path)
        .collect()
}

/// Asked each time, since the window's green button changes it too.
pub fn is_fullscreen() -> bool {
    const FULL_SCREEN: usize = 1 << 14;
    // SAFETY: this is NSWindow's method, with its type.
    let style: usize = unsafe { msg_send![game_window(), styleMask] };
    style & FULL_SCREEN != 0
}

pub fn set_fullscreen(fullscreen: bool) {
    window::set_fullscreen(fullscreen);
}

pub fn set_title(title: &str) {
    // SAFETY: as above.
    let () = unsafe { msg_send![game_window(), setTitle: str_to_nsstring(title)] };
}
