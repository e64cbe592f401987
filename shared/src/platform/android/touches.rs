//! When each finger went down or up. miniquad's events carry no time, so the activity tells it here
//! just before it passes one on.

use crate::platform::clock;
use macroquad::miniquad::native::android::ndk_sys::{JNIEnv, jobject};
use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};

fn times() -> MutexGuard<'static, VecDeque<f64>> {
    static TIMES: Mutex<VecDeque<f64>> = Mutex::new(VecDeque::new());
    TIMES.lock().unwrap_or_else(PoisonError::into_inner)
}

#[unsafe(no_mangle)]
extern "C" fn Java_app_GameActivity_noteTouch(_: *mut JNIEnv, _: jobject, milliseconds_ago: i32) {
    times().push_back(clock() - f64::from(milliseconds_ago) / 1000.0);
}

pub fn take_touch_time() -> Option<f64> {
    times().pop_front()
}
