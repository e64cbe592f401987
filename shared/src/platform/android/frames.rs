//! Keeps one request for a frame in miniquad's queue, and none while the app is paused.
//!
//! miniquad draws a whole frame for each request, and input waits behind them all. macroquad adds a
//! request of its own at each resize and resume, which would be a frame of lag for good. So after
//! those the game asks for nothing, until the frames stop coming and an alarm has to ask.

use crate::platform::{Pace, clock};
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, window};
use std::sync::{Condvar, LazyLock, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

/// Input asks for no frame, so a rest must be brief.
const REST_SECONDS: f64 = 0.05;
/// More than one, since a slow swap can pass for an empty queue.
const RESTS_TO_DRAIN: u32 = 2;

#[derive(Default)]
struct Pacer {
    /// When to ask for the next frame.
    alarm: Option<f64>,
    /// So many more rests must run their full length before the game asks for frames itself.
    rests_owed: u32,
    /// The end of the last frame, unless the alarm has rung since.
    ended_at: Option<f64>,
    swap_seconds: f64,
    size: (f32, f32),
    is_paused: bool,
    /// The activity's pauses: as it has counted them, as they have arrived, and as the game has
    /// stopped for them.
    pauses_sent: u32,
    pauses_seen: u32,
    pauses_obeyed: u32,
}

static PACER: LazyLock<Mutex<Pacer>> = LazyLock::new(|| {
    thread::spawn(ring_alarms);
    Mutex::default()
});
static CHANGED: Condvar = Condvar::new();

fn pacer() -> MutexGuard<'static, Pacer> {
    PACER.lock().unwrap_or_else(PoisonError::into_inner)
}

impl EventHandler for Pacer {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn window_minimized_event(&mut self) {
        self.is_paused = true;
        self.pauses_seen += 1;
    }

    fn window_restored_event(&mut self) {
        self.is_paused = false;
        self.rests_owed = RESTS_TO_DRAIN;
    }
}

fn ring_alarms() {
    let mut pacer = pacer();
    loop {
        let Some(left) = pacer.alarm.map(|at| at - clock()) else {
            pacer = CHANGED.wait(pacer).unwrap_or_else(PoisonError::into_inner);
            continue;
        };
        if left > 0.0 {
            let woken = CHANGED.wait_timeout(pacer, Duration::from_secs_f64(left));
            pacer = woken.unwrap_or_else(PoisonError::into_inner).0;
        } else {
            pacer.alarm = None;
            pacer.ended_at = None;
            pacer.rests_owed = pacer.rests_owed.saturating_sub(1);
            window::schedule_update();
        }
    }
}

pub fn begin() {
    static SUBSCRIBER: LazyLock<usize> = LazyLock::new(register_input_subscriber);
    let mut pacer = pacer();
    pacer.alarm = None;
    if let Some(at) = pacer.ended_at.take() {
        pacer.swap_seconds = clock() - at;
    }
    let size = window::screen_size();
    if std::mem::replace(&mut pacer.size, size) != size {
        pacer.rests_owed = RESTS_TO_DRAIN;
    }
    repeat_all_miniquad_input(&mut *pacer, *SUBSCRIBER);
}

/// The game may take a few frames to notice a pause, and is `focused` until then.
pub fn end(pace: Pace, focused: bool) {
    let mut pacer = pacer();
    if pacer.is_paused && !focused {
        pacer.pauses_obeyed = pacer.pauses_seen;
        return CHANGED.notify_all();
    }
    pacer.ended_at = Some(clock());
    if pace == Pace::Active && pacer.rests_owed == 0 {
        return window::schedule_update();
    }
    let swaps = 2.0 * pacer.swap_seconds.min(0.5);
    pacer.alarm = Some(clock() + REST_SECONDS.max(swaps));
    CHANGED.notify_all();
}

/// Called on the activity's thread, after it has told miniquad of a pause.
pub fn wait_until_stopped(longest: Duration) {
    let mut pacer = pacer();
    pacer.pauses_sent += 1;
    drop(CHANGED.wait_timeout_while(pacer, longest, |pacer| {
        pacer.pauses_obeyed < pacer.pauses_sent
    }));
}
