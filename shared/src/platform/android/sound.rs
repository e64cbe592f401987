//! Tries the sound device before quad-snd opens it. quad-snd checks none of OpenSL's results, and
//! follows a null pointer where one has failed.

use audir_sles::*;
use std::ptr::{from_mut, null, null_mut};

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

pub fn can_open() -> bool {
    open_and_close().is_some()
}

/// With the format that quad-snd asks for.
fn open_and_close() -> Option<()> {
    let mut queue = SLDataLocator_AndroidSimpleBufferQueue {
        locatorType: SL_DATALOCATOR_ANDROIDSIMPLEBUFFERQUEUE as _,
        numBuffers: 3,
    };
    let mut format = SLAndroidDataFormat_PCM_EX {
        formatType: SL_ANDROID_DATAFORMAT_PCM_EX as _,
        numChannels: 2,
        sampleRate: 44_100_000,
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
    // SAFETY: each object is used only after its call has succeeded, and all that is pointed to
    // outlives the objects, which are destroyed in the reverse of the order that they were made in.
    unsafe {
        let root = Object::new(|out| Some(slCreateEngine(out, 0, null(), 0, null(), null())))?;
        let mut engine: SLEngineItf = null();
        succeeded((**root.0).GetInterface?(
            root.0,
            SL_IID_ENGINE,
            from_mut(&mut engine).cast(),
        ))?;
        let mix =
            Object::new(|out| Some((**engine).CreateOutputMix?(engine, out, 0, null(), null())))?;
        let mut output = SLDataLocator_OutputMix {
            locatorType: SL_DATALOCATOR_OUTPUTMIX as _,
            outputMix: mix.0,
        };
        let sink = SLDataSink {
            pLocator: from_mut(&mut output).cast(),
            pFormat: null_mut(),
        };
        let create = (**engine).CreateAudioPlayer?;
        let wanted = SL_IID_BUFFERQUEUE;
        Object::new(|out| Some(create(engine, out, &source, &sink, 1, &wanted, &1))).map(drop)
    }
}
