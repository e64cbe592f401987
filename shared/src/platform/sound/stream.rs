//! Keeps a device open for the mixer, on a thread of its own, since opening one can take long.

use super::command::{Command, Frame, Speaker};
use super::mixer::Mixer;
use crate::platform::warn;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

/// How often a device is looked at, or looked for.
const CHECK: Duration = Duration::from_millis(if cfg!(test) { 1 } else { 500 });
/// A device that has asked for nothing in so many checks is dead. Wireless ones wake slowly.
const STALLED_CHECKS: u32 = 6;
/// So many underruns, with no `CALM_CHECKS` between two, mean that the buffer is too short here.
const TOO_MANY_UNDERRUNS: u32 = 5;
const CALM_CHECKS: u32 = 20;
const MAX_STRETCH: u32 = 4;

/// What a device's callbacks are given.
pub struct Feed {
    mixer: Mutex<Mixer>,
    has_filled: AtomicBool,
    is_suspended: AtomicBool,
    /// For a device to set when it is unplugged or replaced.
    pub is_lost: AtomicBool,
    /// For a device to count.
    pub underruns: AtomicU32,
}

impl Feed {
    // A plain build has this file only for its test, which opens no real device.
    #[cfg_attr(plain_desktop, allow(dead_code))]
    pub fn fill(&self, out: &mut [Frame], rate: u32) {
        self.has_filled.store(true, Relaxed);
        self.mixer().fill(out, rate);
    }

    /// Never waited for: the keeper takes it only while there is no device.
    fn mixer(&self) -> MutexGuard<'_, Mixer> {
        self.mixer.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// `open_device` starts one that plays until it is dropped, with its buffer stretched so many times.
pub fn open<D>(
    game: &'static str,
    open_device: impl Fn(Arc<Feed>, u32) -> Option<D> + Send + 'static,
) -> Speaker {
    let (mixer, commands) = Mixer::new();
    let feed = Arc::new(Feed {
        mixer: Mutex::new(mixer),
        has_filled: false.into(),
        is_suspended: false.into(),
        is_lost: false.into(),
        underruns: 0.into(),
    });
    let kept = feed.clone();
    let keeper = thread::spawn(move || keep_open(game, &kept, open_device));
    Box::new(move |command| match command {
        // A desktop's window is only out of focus, and its sound fades.
        Command::Suspend(is_suspended) if cfg!(any(target_os = "android", test)) => {
            feed.is_suspended.store(is_suspended, Relaxed);
            keeper.thread().unpark();
        }
        command => drop(commands.try_send(command)),
    })
}

fn keep_open<D>(game: &str, feed: &Arc<Feed>, open_device: impl Fn(Arc<Feed>, u32) -> Option<D>) {
    let mut stretch = 1;
    let mut has_warned = false;
    loop {
        while feed.is_suspended.load(Relaxed) {
            thread::park();
        }
        feed.mixer().skip();
        feed.is_lost.store(false, Relaxed);
        feed.underruns.store(0, Relaxed);
        if let Some(_device) = open_device(feed.clone(), stretch) {
            stretch = watch(feed, stretch);
        } else {
            if !std::mem::replace(&mut has_warned, true) {
                warn(&format!("{game}: no sound device, so playing silently"));
            }
            thread::park_timeout(CHECK * 4);
        }
    }
}

/// Returns when the device should be closed, with the stretch for the next.
fn watch(feed: &Feed, stretch: u32) -> u32 {
    let mut stalled = 0;
    let mut calm = 0;
    let mut underruns = 0;
    while stalled < STALLED_CHECKS
        && !feed.is_lost.load(Relaxed)
        && !feed.is_suspended.load(Relaxed)
    {
        thread::park_timeout(CHECK);
        stalled = if feed.has_filled.swap(false, Relaxed) {
            0
        } else {
            stalled + 1
        };
        let fresh = feed.underruns.swap(0, Relaxed);
        calm = if fresh == 0 { calm + 1 } else { 0 };
        underruns = if calm < CALM_CHECKS {
            underruns + fresh
        } else {
            0
        };
        if underruns >= TOO_MANY_UNDERRUNS && stretch < MAX_STRETCH {
            return stretch * 2;
        }
    }
    stretch
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::mpsc::{self, Sender};

    /// Says when it is closed.
    struct Device(Sender<String>);

    impl Drop for Device {
        fn drop(&mut self) {
            let _ = self.0.send("closed".into());
        }
    }

    #[test]
    fn a_device_is_opened_again_whatever_has_become_of_it() {
        let (tell, told) = mpsc::channel();
        let (plan, planned) = mpsc::channel();
        let mut speaker = open("test", move |feed, stretch| {
            let _ = tell.send(format!("asked for {stretch}"));
            match planned.recv().unwrap_or_else(|_| {
                loop {
                    thread::park()
                }
            }) {
                "missing" => return None,
                "unplugged" => feed.is_lost.store(true, Relaxed),
                "crackling" => feed.underruns.store(TOO_MANY_UNDERRUNS, Relaxed),
                _ => {}
            }
            Some(Device(tell.clone()))
        });
        assert_eq!(told.recv().unwrap(), "asked for 1");
        for (fate, next) in [
            ("missing", &["asked for 1"][..]),
            ("unplugged", &["closed", "asked for 1"]),
            ("stalled", &["closed", "asked for 1"]),
            ("crackling", &["closed", "asked for 2"]),
            ("crackling", &["closed", "asked for 4"]),
            ("crackling", &["closed", "asked for 4"]),
        ] {
            plan.send(fate).unwrap();
            assert_eq!(
                told.iter().take(next.len()).collect::<Vec<_>>(),
                next,
                "{fate}"
            );
        }
        speaker(Command::Suspend(true));
        plan.send("fine").unwrap();
        assert_eq!(told.recv().unwrap(), "closed");
        speaker(Command::Suspend(false));
        assert_eq!(told.recv().unwrap(), "asked for 4");
    }
}
