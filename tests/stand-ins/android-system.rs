//! Stands in for all of Android's system libraries: the few places where bionic differs from
//! glibc, the log, a window that Mesa draws off screen, and a slow sound device that tells what it hears.
//!
//! With `STAND_IN_DRAWS_NOTHING` set, frames are quick and empty. `STAND_IN_SOUND_FAILS` names the
//! step at which the sound device fails: `engine`, `mix`, `player` or `realize`.

use std::ffi::{CStr, c_char, c_int, c_long, c_void};
use std::ptr::{from_ref, null_mut};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Condvar, LazyLock, Mutex};

type Pointer = *mut c_void;

const SIZE: (c_int, c_int) = (360, 720);

unsafe extern "C" {
    fn dlopen(name: *const c_char, flags: c_int) -> Pointer;
    fn dlsym(library: Pointer, name: *const c_char) -> Pointer;
    safe fn __errno_location() -> *mut c_int;
    safe fn __xpg_strerror_r(error: c_int, text: *mut c_char, length: usize) -> c_int;
    safe fn eglGetPlatformDisplay(
        platform: c_int,
        display: Pointer,
        attributes: Pointer,
    ) -> Pointer;
    safe fn eglCreatePbufferSurface(
        display: Pointer,
        config: Pointer,
        attributes: &[c_int; 5],
    ) -> Pointer;

}

/// The function that one of ours hides.
fn real<F>(library: &CStr, name: &CStr) -> F {
    unsafe { std::mem::transmute_copy(&dlsym(dlopen(library.as_ptr(), 2), name.as_ptr())) }
}

/// Functions that take anything and return the same value.
macro_rules! constant_functions {
    ($value:expr; $($name:ident)*) => {
        $(#[unsafe(no_mangle)]
        extern "C" fn $name() -> usize {
            $value
        })*
    };
}

// bionic's pthread_attr_t is smaller than glibc's, so attributes are ignored.
constant_functions!(0; pthread_attr_init pthread_attr_destroy pthread_attr_setstacksize);
constant_functions!(0; ANativeWindow_release AAssetManager_open AAsset_getLength64 AAsset_read AAsset_close);
constant_functions!(0; __system_property_get);
constant_functions!(1; ANativeWindow_fromSurface AAssetManager_fromJava);

#[unsafe(no_mangle)]
extern "C" fn pthread_create(
    thread: Pointer,
    _: Pointer,
    start: Pointer,
    argument: Pointer,
) -> c_int {
    type Create = extern "C" fn(Pointer, Pointer, Pointer, Pointer) -> c_int;
    real::<Create>(c"libc.so.6", c"pthread_create")(thread, null_mut(), start, argument)
}

#[unsafe(no_mangle)]
extern "C" fn __errno() -> *mut c_int {
    __errno_location()
}

#[unsafe(no_mangle)]
extern "C" fn strerror_r(error: c_int, text: *mut c_char, length: usize) -> c_int {
    __xpg_strerror_r(error, text, length)
}

#[unsafe(no_mangle)]
extern "C" fn sysconf(name: c_int) -> c_long {
    const PAGE_SIZE_NAMES: [c_int; 2] = [0x27, 0x28];
    if PAGE_SIZE_NAMES.contains(&name) {
        4096
    } else {
        -1
    }
}

#[unsafe(no_mangle)]
extern "C" fn __android_log_write(_priority: c_int, _tag: Pointer, message: *const c_char) {
    println!("{}", unsafe { CStr::from_ptr(message) }.to_string_lossy());
}

const EGL_NONE: c_int = 0x3038;

#[unsafe(no_mangle)]
extern "C" fn eglGetDisplay() -> Pointer {
    const SURFACELESS: c_int = 0x31dd;
    eglGetPlatformDisplay(SURFACELESS, null_mut(), null_mut())
}

/// Asks for what the game asked for, but off screen.
#[unsafe(no_mangle)]
extern "C" fn eglChooseConfig(
    display: Pointer,
    asked: *const [c_int; 2],
    configs: Pointer,
    room: c_int,
    count: Pointer,
) -> c_int {
    const SURFACE_TYPE: c_int = 0x3033;
    const PBUFFER: c_int = 1;
    type Choose = extern "C" fn(Pointer, *const c_int, Pointer, c_int, Pointer) -> c_int;
    let pairs = (0..)
        .map(|index| unsafe { *asked.add(index) })
        .take_while(|pair| pair[0] != EGL_NONE);
    let others = pairs.filter(|pair| pair[0] != SURFACE_TYPE).flatten();
    let wanted: Vec<_> = others.chain([SURFACE_TYPE, PBUFFER, EGL_NONE]).collect();
    real::<Choose>(c"libEGL.so.1", c"eglChooseConfig")(
        display,
        wanted.as_ptr(),
        configs,
        room,
        count,
    )
}

#[unsafe(no_mangle)]
extern "C" fn eglCreateWindowSurface(display: Pointer, config: Pointer) -> Pointer {
    let width = 0x3057;
    let height = 0x3056;
    eglCreatePbufferSurface(display, config, &[width, SIZE.0, height, SIZE.1, EGL_NONE])
}

static DRAWS: LazyLock<bool> =
    LazyLock::new(|| std::env::var_os("STAND_IN_DRAWS_NOTHING").is_none());

#[unsafe(no_mangle)]
extern "C" fn eglGetProcAddress(name: *const c_char) -> Pointer {
    let text = unsafe { CStr::from_ptr(name) }.to_string_lossy();
    if !*DRAWS
        && ["glDraw", "glClear", "glFlush"]
            .iter()
            .any(|start| text.starts_with(start))
    {
        return succeed as Pointer;
    }
    real::<extern "C" fn(*const c_char) -> Pointer>(c"libEGL.so.1", c"eglGetProcAddress")(name)
}

#[derive(Clone, Copy, PartialEq)]
enum Swap {
    Free,
    Wanted,
    Held,
}

static SWAP: (Mutex<Swap>, Condvar) = (Mutex::new(Swap::Free), Condvar::new());

/// Lets the game out of any swap that it is held in, and can wait until it is held in the next.
#[unsafe(no_mangle)]
extern "C" fn harness_hold(the_next: bool) {
    let mut swap = SWAP.0.lock().unwrap();
    *swap = if the_next { Swap::Wanted } else { Swap::Free };
    SWAP.1.notify_all();
    drop(SWAP.1.wait_while(swap, |swap| *swap == Swap::Wanted));
}

static SCREENSHOT: Mutex<Option<String>> = Mutex::new(None);

/// Has the next frame saved as raw RGBA, bottom row first.
#[unsafe(no_mangle)]
extern "C" fn harness_screenshot(file: *const c_char) {
    *SCREENSHOT.lock().unwrap() = Some(unsafe { CStr::from_ptr(file) }.to_string_lossy().into());
}

#[unsafe(no_mangle)]
extern "C" fn eglSwapBuffers() -> c_int {
    if *DRAWS {
        read_the_frame();
    }
    let mut swap = SWAP.0.lock().unwrap();
    if *swap == Swap::Wanted {
        *swap = Swap::Held;
        SWAP.1.notify_all();
    }
    drop(SWAP.1.wait_while(swap, |swap| *swap == Swap::Held));
    1
}

fn read_the_frame() {
    type ReadPixels = extern "C" fn(c_int, c_int, c_int, c_int, c_int, c_int, *mut u8);
    let rgba = 0x1908;
    let bytes = 0x1401;
    let mut pixels = vec![0; (SIZE.0 * SIZE.1 * 4) as usize];
    // Every frame is read, which also waits for it to be drawn, as a real swap would.
    let read: ReadPixels =
        unsafe { std::mem::transmute(eglGetProcAddress(c"glReadPixels".as_ptr())) };
    read(0, 0, SIZE.0, SIZE.1, rgba, bytes, pixels.as_mut_ptr());
    if let Some(file) = SCREENSHOT.lock().unwrap().take() {
        std::fs::write(&file, pixels).unwrap();
        println!(r#"{{"screenshot":{file:?}}}"#);
    }
}

// In OpenSL ES, an object or an interface is a pointer to a pointer to a table of functions.

type Method = extern "C" fn(Pointer, usize, usize) -> c_int;
type Interface = &'static [Method; 8];

static OBJECT: Interface = &[
    realize,
    succeed,
    succeed,
    get_interface,
    succeed,
    succeed,
    succeed,
    succeed,
];
static PLAYER: Interface = &[
    realize,
    succeed,
    succeed,
    get_interface,
    succeed,
    succeed,
    destroy_player,
    succeed,
];
static QUEUE: Interface = &[
    enqueue,
    succeed,
    succeed,
    register_callback,
    succeed,
    succeed,
    succeed,
    succeed,
];
static ENGINE: Interface = &[
    succeed,
    succeed,
    create_player,
    succeed,
    succeed,
    succeed,
    succeed,
    create_mix,
];
static PLAY: Interface = &[set_play_state; 8];

#[unsafe(no_mangle)]
static SL_IID_ENGINE: usize = 1;
#[unsafe(no_mangle)]
static SL_IID_PLAY: usize = 2;
#[unsafe(no_mangle)]
static SL_IID_BUFFERQUEUE: usize = 3;

fn answer(out: usize, interface: &'static Interface) -> c_int {
    unsafe { *(out as *mut *const Interface) = from_ref(interface) };
    0
}

extern "C" fn succeed(_: Pointer, _: usize, _: usize) -> c_int {
    0
}

type Callback = extern "C" fn(&'static Interface, usize);

struct Player {
    callback: Callback,
    context: usize,
    is_playing: bool,
}

/// Held during each callback, so that destroying the player waits for it, as on a phone.
static THE_PLAYER: Mutex<Option<Player>> = Mutex::new(None);
static QUEUED_FRAMES: AtomicUsize = AtomicUsize::new(0);
static HAS_HEARD: AtomicBool = AtomicBool::new(false);

extern "C" fn register_callback(_: Pointer, callback: usize, context: usize) -> c_int {
    QUEUED_FRAMES.store(0, Relaxed);
    HAS_HEARD.store(false, Relaxed);
    *THE_PLAYER.lock().unwrap() = Some(Player {
        callback: unsafe { std::mem::transmute::<usize, Callback>(callback) },
        context,
        is_playing: false,
    });
    0
}

extern "C" fn enqueue(_: Pointer, samples: usize, bytes: usize) -> c_int {
    let samples =
        unsafe { std::slice::from_raw_parts(samples as *const f32, bytes as u32 as usize / 4) };
    QUEUED_FRAMES.fetch_add(samples.len() / 2, Relaxed);
    if samples.iter().any(|it| (0.001..1.0).contains(it)) && !HAS_HEARD.swap(true, Relaxed) {
        println!(r#"{{"heard":true}}"#);
    }
    0
}

/// An emulated processor could not keep up with a real device, so this takes ten buffers a second.
extern "C" fn set_play_state(_: Pointer, _: usize, _: usize) -> c_int {
    println!(
        r#"{{"sound":"playing","queued_frames":{}}}"#,
        QUEUED_FRAMES.load(Relaxed)
    );
    THE_PLAYER.lock().unwrap().as_mut().unwrap().is_playing = true;
    std::thread::spawn(|| {
        loop {
            std::thread::sleep(std::time::Duration::from_millis(100));
            match &*THE_PLAYER.lock().unwrap() {
                Some(player) if player.is_playing => (player.callback)(&QUEUE, player.context),
                _ => break,
            }
        }
    });
    0
}

extern "C" fn destroy_player(_: Pointer, _: usize, _: usize) -> c_int {
    if THE_PLAYER.lock().unwrap().take().is_some() {
        println!(r#"{{"sound":"closed","heard":false}}"#);
    }
    0
}

/// What a step returns if it is the one to fail.
fn failure(step: &str) -> Option<c_int> {
    const RESOURCE_ERROR: c_int = 4;
    std::env::var("STAND_IN_SOUND_FAILS")
        .is_ok_and(|named| named == step)
        .then_some(RESOURCE_ERROR)
}

extern "C" fn realize(_: Pointer, _: usize, _: usize) -> c_int {
    failure("realize").unwrap_or(0)
}

extern "C" fn create_mix(_: Pointer, out: usize, _: usize) -> c_int {
    failure("mix").unwrap_or_else(|| answer(out, &OBJECT))
}

extern "C" fn create_player(_: Pointer, out: usize, _: usize) -> c_int {
    failure("player").unwrap_or_else(|| answer(out, &PLAYER))
}

extern "C" fn get_interface(_: Pointer, id: usize, out: usize) -> c_int {
    if let Some(error) = failure("realize") {
        return error;
    }
    answer(
        out,
        if id == SL_IID_ENGINE {
            &ENGINE
        } else if id == SL_IID_PLAY {
            &PLAY
        } else {
            &QUEUE
        },
    )
}

#[unsafe(no_mangle)]
extern "C" fn slCreateEngine(out: usize) -> c_int {
    failure("engine").unwrap_or_else(|| answer(out, &OBJECT))
}
