//! `host LIBGAME.so`: plays the part of the Java activity, as its standard input tells it to.
//!
//! The commands are `show`, `pause`, `lose-surface`, `rotate`, `back`, `back-down`,
//! `down X Y [FINGER]`, `move X Y [FINGER]`, `up X Y [FINGER]`, `held X Y MILLISECONDS`,
//! `key SCAN_CODE LABEL down|up`, `device DENSITY dark|light LANGUAGE`, `screenshot FILE` and `print LINE`. `next-frame` holds the
//! game in its next swap, until another or `let-go`.

use std::ffi::{CStr, CString, c_char, c_int, c_void};
use std::mem::transmute_copy;

type Pointer = *mut c_void;

const SIZE: [usize; 2] = [360, 720];
const RTLD_NOW: c_int = 2;
/// Binds the game to the stand-ins first, and only then to glibc.
const RTLD_DEEPBIND: c_int = 8;
const KEYCODE_BACK: c_int = 4;
/// Stands for any Java object.
const OBJECT: usize = 1;

unsafe extern "C" {
    fn dlopen(name: *const c_char, flags: c_int) -> Pointer;
    fn dlsym(library: Pointer, name: *const c_char) -> Pointer;
    fn dlerror() -> *const c_char;
}

/// A JNI interface is a pointer to a table of functions.
fn interface(functions: &[(usize, *const ())]) -> usize {
    let table = vec![0; 240].leak();
    for &(slot, function) in functions {
        table[slot] = function as usize;
    }
    std::ptr::from_mut(Box::leak(Box::new(table.as_ptr()))) as usize
}

extern "C" fn any_object() -> usize {
    OBJECT
}

/// A Java string is stood for by a C one.
extern "C" fn text_of(_: Pointer, string: Pointer) -> Pointer {
    string
}

extern "C" fn get_method_id(_: Pointer, _: Pointer, name: *const c_char) -> usize {
    println!(r#"{{"java":{:?}}}"#, unsafe { CStr::from_ptr(name) });
    OBJECT
}

extern "C" fn attach_current_thread(_: Pointer, env: &mut usize) -> c_int {
    let new_global_ref = 21;
    let get_object_class = 31;
    let method_id = 33;
    let call_void_method = 61;
    let push_frame = 19;
    let pop_frame = 20;
    let get_text = 169;
    let release_text = 170;
    *env = interface(&[
        (push_frame, any_object as _),
        (pop_frame, any_object as _),
        (get_text, text_of as _),
        (release_text, any_object as _),
        (new_global_ref, any_object as _),
        (get_object_class, any_object as _),
        (method_id, get_method_id as _),
        (call_void_method, any_object as _),
    ]);
    0
}

struct Game(Pointer);

impl Game {
    fn open(path: &str) -> Self {
        // Mesa is loaded first, so that it binds to glibc and not to the stand-ins.
        let [_, game] = [("libEGL.so.1", 0), (path, RTLD_DEEPBIND)].map(|(name, flags)| {
            let library = unsafe { dlopen(CString::new(name).unwrap().as_ptr(), RTLD_NOW | flags) };
            assert!(!library.is_null(), "{:?}", unsafe {
                CStr::from_ptr(dlerror())
            });
            library
        });
        Self(game)
    }

    fn function<F>(&self, name: &str) -> F {
        let address = unsafe { dlsym(self.0, CString::new(name).unwrap().as_ptr()) };
        assert!(!address.is_null(), "the library does not export {name}");
        unsafe { transmute_copy(&address) }
    }

    /// Calls one of QuadNative's methods. On arm64 integers and floats have registers of their
    /// own, and spare arguments do no harm, so one signature serves them all.
    fn native(&self, method: &str, [a, b, c]: [usize; 3], [x, y]: [f32; 2]) {
        type Method = extern "C" fn(usize, usize, usize, usize, usize, f32, f32);
        let name = format!("Java_quad_1native_QuadNative_{method}");
        self.function::<Method>(&name)(0, OBJECT, a, b, c, x, y);
    }

    fn tell(&self, method: &str) {
        self.native(method, [OBJECT, 0, 0], [0.0; 2]);
    }

    fn resize(&self, [width, height]: [usize; 2]) {
        self.native("surfaceOnSurfaceChanged", [OBJECT, width, height], [0.0; 2]);
    }

    fn back(&self, method: &str) {
        self.native(method, [KEYCODE_BACK as usize, 0, 0], [0.0; 2]);
    }

    fn key(&self, scan_code: &str, label: &str, is_down: bool) {
        type Method = extern "C" fn(usize, usize, u32, u8, u32, u32, u32) -> u8;
        let scan_code = scan_code.parse().unwrap();
        let label = label.chars().next().unwrap().into();
        let take = self.function::<Method>("Java_app_GameActivity_takeTypingKey");
        assert_eq!(
            take(0, OBJECT, scan_code, is_down.into(), 0, label, label),
            1
        );
    }

    fn describe_device(&self, density: &str, theme: &str, language: &str) {
        type Method = extern "C" fn(usize, usize, f32, u8, *const c_char);
        let mut env = 0;
        let language = CString::new(language).unwrap();
        attach_current_thread(std::ptr::null_mut(), &mut env);
        let describe = self.function::<Method>("Java_app_GameActivity_describeDevice");
        describe(
            env,
            OBJECT,
            density.parse().unwrap(),
            u8::from(theme == "dark"),
            language.as_ptr(),
        );
    }

    /// An emulated frame is far slower than a phone's, so the wait for it has no limit to speak of.
    fn pause(&self) {
        self.tell("activityOnPause");
        self.function::<extern "C" fn(usize, usize, c_int)>(
            "Java_app_GameActivity_waitUntilStopped",
        )(0, OBJECT, c_int::MAX);
    }

    fn note_touch(&self, milliseconds_ago: c_int) {
        let name = "Java_app_GameActivity_noteTouch";
        self.function::<extern "C" fn(usize, usize, c_int)>(name)(0, OBJECT, milliseconds_ago);
    }

    fn touch(&self, phase: usize, x: &str, y: &str, finger: &[&str]) {
        self.native(
            "surfaceOnTouch",
            [finger.first().map_or(0, |id| id.parse().unwrap()), phase, 0],
            [x, y].map(|at| at.parse().unwrap()),
        );
    }
}

fn main() {
    let game = Game::open(&std::env::args().nth(1).expect("usage: host LIBGAME.so"));
    let machine = interface(&[(4, attach_current_thread as _)]);
    game.function::<extern "C" fn(usize, usize) -> c_int>("JNI_OnLoad")(machine, 0);
    game.describe_device("1", "light", "en");
    game.tell("activityOnCreate");
    let mut size = SIZE;
    for line in std::io::stdin().lines().map_while(Result::ok) {
        match line.split(' ').collect::<Vec<_>>()[..] {
            ["show"] => {
                game.tell("surfaceOnSurfaceCreated");
                game.resize(size);
                game.tell("activityOnResume");
            }
            ["rotate"] => {
                size.reverse();
                game.resize(size);
            }
            ["pause"] => game.pause(),
            ["device", density, theme, language] => game.describe_device(density, theme, language),
            ["lose-surface"] => game.tell("surfaceOnSurfaceDestroyed"),
            ["back"] => ["surfaceOnKeyDown", "surfaceOnKeyUp"]
                .into_iter()
                .for_each(|method| game.back(method)),
            ["back-down"] => game.back("surfaceOnKeyDown"),
            ["key", scan_code, label, way] => game.key(scan_code, label, way == "down"),
            ["move", x, y, ref finger @ ..] => game.touch(0, x, y, finger),
            [way @ ("up" | "down"), x, y, ref finger @ ..] => {
                game.note_touch(0);
                game.touch(if way == "up" { 1 } else { 2 }, x, y, finger);
            }
            // A whole touch, which is reported only once it is over.
            ["held", x, y, milliseconds] => {
                for (phase, ago) in [(2, milliseconds.parse().unwrap()), (1, 0)] {
                    game.note_touch(ago);
                    game.touch(phase, x, y, &[]);
                }
            }
            ["next-frame"] => game.function::<extern "C" fn(bool)>("harness_hold")(true),
            ["let-go"] => game.function::<extern "C" fn(bool)>("harness_hold")(false),
            ["print", line] => println!("{line}"),
            ["screenshot", file] => game
                .function::<extern "C" fn(*const c_char)>("harness_screenshot")(
                CString::new(file).unwrap().as_ptr(),
            ),
            _ => panic!("unknown command: {line}"),
        }
    }
}
