//! Android's sound device. AAudio, and so cpal, would need API 26.
//!
//! Only a player at the device's own rate and buffer size gets the system's fast mixer, and
//! quad-snd's has 1,024 frames at 44,100 Hz.

use super::command::{Frame, Speaker};
use super::stream::{self, Feed};
use audir_sles::*;
use std::ffi::c_void;
use std::ptr::{from_mut, null, null_mut};
use std::sync::Arc;

/// One is played while the other is filled.
const BUFFERS: usize = 2;

pub fn open(game: &'static str) -> Speaker {
    let told = |name| {
        std::env::var(name)
            .ok()?
            .parse::<u32>()
            .ok()
            .filter(|&it| it > 0)
    };
    let rate = told("ARCADE_SOUND_RATE").unwrap_or(48_000);
    let frames = told("ARCADE_SOUND_FRAMES").unwrap_or(480);
    stream::open(game, move |feed, stretch| {
        Device::open(Source {
            feed,
            rate,
            buffers: [(); BUFFERS].map(|()| vec![[0.0; 2]; (frames * stretch) as usize]),
        })
    })
}

/// Dropped in this order: destroying a player waits for its callback, which uses the source.
struct Device {
    _player: Object,
    _mix: Object,
    _root: Object,
    _source: Owned,
}

struct Source {
    feed: Arc<Feed>,
    rate: u32,
    buffers: [Vec<Frame>; BUFFERS],
}

/// A box whose contents another thread is using.
struct Owned(*mut Source);

impl Drop for Owned {
    fn drop(&mut self) {
        // SAFETY: it came from a box, and the player that used it is gone.
        drop(unsafe { Box::from_raw(self.0) });
    }
}

/// Destroys it when dropped.
struct Object(SLObjectItf);

impl Object {
    /// `create` must give an object wherever it reports success.
    unsafe fn new(create: impl FnOnce(&mut SLObjectItf) -> Option<SLresult>) -> Option<Self> {
        let mut made = null();
        succeeded(create(&mut made)?)?;
        let object = Self(made);
        // SAFETY: the caller vouches for it.
        succeeded(unsafe { (**made).Realize?(made, 0) })?;
        Some(object)
    }

    /// `T` must be the interface that `id` names.
    unsafe fn interface<T>(&self, id: SLInterfaceID) -> Option<*const T> {
        let mut found: *const T = null();
        // SAFETY: the object is realised, and one pointer is written.
        succeeded(unsafe { (**self.0).GetInterface?(self.0, id, from_mut(&mut found).cast()) })?;
        Some(found)
    }
}

impl Drop for Object {
    fn drop(&mut self) {
        // SAFETY: it was created, and nothing uses it after this.
        unsafe {
            if let Some(destroy) = (**self.0).Destroy {
                destroy(self.0);
            }
        }
    }
}

fn succeeded(result: SLresult) -> Option<()> {
    (result == SL_RESULT_SUCCESS as SLresult).then_some(())
}

impl Device {
    fn open(source: Source) -> Option<Self> {
        let rate = source.rate;
        let source = Owned(Box::into_raw(Box::new(source)));
        // SAFETY: each object is used only after its call has succeeded, and they are destroyed
        // in the reverse of the order that they were made in. No callback comes before play starts.
        unsafe {
            let root = Object::new(|out| Some(slCreateEngine(out, 0, null(), 0, null(), null())))?;
            let engine: SLEngineItf = root.interface(SL_IID_ENGINE)?;
            let mix = Object::new(|out| {
                Some((**engine).CreateOutputMix?(engine, out, 0, null(), null()))
            })?;
            let player = create_player(engine, &mix, rate)?;
            let queue: SLAndroidSimpleBufferQueueItf = player.interface(SL_IID_BUFFERQUEUE)?;
            succeeded((**queue).RegisterCallback?(
                queue,
                Some(refill),
                source.0.cast(),
            ))?;
            (0..BUFFERS).for_each(|_| refill(queue, source.0.cast()));
            let play: SLPlayItf = player.interface(SL_IID_PLAY)?;
            succeeded((**play).SetPlayState?(play, SL_PLAYSTATE_PLAYING as _))?;
            Some(Self {
                _player: player,
                _mix: mix,
                _root: root,
                _source: source,
            })
        }
    }
}

/// `engine` must be that of `mix`.
unsafe fn create_player(engine: SLEngineItf, mix: &Object, rate: u32) -> Option<Object> {
    let mut queue = SLDataLocator_AndroidSimpleBufferQueue {
        locatorType: SL_DATALOCATOR_ANDROIDSIMPLEBUFFERQUEUE as _,
        numBuffers: BUFFERS as _,
    };
    let mut format = SLAndroidDataFormat_PCM_EX {
        formatType: SL_ANDROID_DATAFORMAT_PCM_EX as _,
        numChannels: 2,
        sampleRate: rate.saturating_mul(1000),
        bitsPerSample: 32,
        containerSize: 32,
        channelMask: SL_SPEAKER_FRONT_LEFT | SL_SPEAKER_FRONT_RIGHT,
        endianness: SL_BYTEORDER_LITTLEENDIAN as _,
        representation: SL_ANDROID_PCM_REPRESENTATION_FLOAT as _,
    };
    let source = SLDataSource {
        pLocator: from_mut(&mut queue).cast(),
        pFormat: from_mut(&mut format).cast(),
    };
    let mut output = SLDataLocator_OutputMix {
        locatorType: SL_DATALOCATOR_OUTPUTMIX as _,
        outputMix: mix.0,
    };
    let sink = SLDataSink {
        pLocator: from_mut(&mut output).cast(),
        pFormat: null_mut(),
    };
    // SAFETY: the call copies all that is pointed to.
    unsafe {
        let create = (**engine).CreateAudioPlayer?;
        let wanted = SL_IID_BUFFERQUEUE;
        Object::new(|out| Some(create(engine, out, &source, &sink, 1, &wanted, &1)))
    }
}

/// Called when the oldest buffer has been played. If one is refused, the device stalls and is replaced.
extern "C" fn refill(queue: SLAndroidSimpleBufferQueueItf, source: *mut c_void) {
    // SAFETY: calls come one at a time, with the source that was registered, which outlives them.
    // The buffer's memory stays where it is until it has been played.
    unsafe {
        let source = &mut *source.cast::<Source>();
        source.buffers.rotate_left(1);
        let buffer = &mut source.buffers[0][..];
        source.feed.fill(buffer, source.rate);
        if let Some(enqueue) = (**queue).Enqueue {
            enqueue(queue, buffer.as_ptr().cast(), size_of_val(buffer) as _);
        }
    }
}
