//! The desktop's default device, with a short buffer.

use super::command::{Frame, Speaker};
use super::stream::{self, Feed};
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, ErrorKind, StreamConfig, SupportedBufferSize};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;
use std::time::Duration;

/// ALSA queues two of these.
const BUFFERS_A_SECOND: u32 = 60;

pub fn open(game: &'static str) -> Speaker {
    stream::open(game, open_device)
}

fn open_device(feed: Arc<Feed>, stretch: u32) -> Option<cpal::Stream> {
    let device = cpal::default_host().default_output_device()?;
    let usual = device.default_output_config().ok()?;
    let rate = usual.sample_rate();
    let channels = usize::from(usual.channels());
    let wanted = rate / BUFFERS_A_SECOND * stretch;
    let buffer_size = match *usual.buffer_size() {
        SupportedBufferSize::Range { min, max } => BufferSize::Fixed(wanted.min(max).max(min)),
        SupportedBufferSize::Unknown => BufferSize::Default,
    };
    let build = |buffer_size| {
        let mut stereo = Vec::new();
        let (source, health) = (feed.clone(), feed.clone());
        let fill = move |out: &mut [f32], _: &_| {
            if stereo.is_empty() {
                raise_priority();
            }
            stereo.resize(out.len() / channels, [0.0; 2]);
            source.fill(&mut stereo, rate);
            spread(&stereo, out, channels);
        };
        let complain = move |error: cpal::Error| match error.kind() {
            ErrorKind::Xrun => drop(health.underruns.fetch_add(1, Relaxed)),
            // The stream plays on.
            ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied => {}
            // PulseAudio gives these while it starts, and for ever once it is gone, which shows as a
            // stall. Either way cpal would try again at once, and spin.
            ErrorKind::BackendError => thread::sleep(Duration::from_millis(2)),
            _ => health.is_lost.store(true, Relaxed),
        };
        let config = StreamConfig {
            buffer_size,
            ..usual.config()
        };
        device.build_output_stream(config, fill, complain, None)
    };
    // ALSA's software mixer has one buffer size, whatever range it gives.
    let stream = build(buffer_size)
        .or_else(|_| build(BufferSize::Default))
        .ok()?;
    stream.play().ok().map(|()| stream)
}

/// cpal leaves the device's thread to compete with the game's. macOS raises it by itself, and
/// Linux does not allow it.
fn raise_priority() {
    #[cfg(windows)]
    // SAFETY: the handle is the calling thread's own.
    unsafe {
        use windows_sys::Win32::System::Threading::*;
        SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_TIME_CRITICAL);
    }
}

/// Onto a single speaker, or the front two of many.
fn spread(stereo: &[Frame], out: &mut [f32], channels: usize) {
    for (speakers, &[left, right]) in out.chunks_exact_mut(channels).zip(stereo) {
        if let [only] = speakers {
            *only = (left + right) / 2.0;
        } else {
            speakers.fill(0.0);
            speakers[..2].copy_from_slice(&[left, right]);
        }
    }
}
