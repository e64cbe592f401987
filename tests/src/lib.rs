//! Drives the built games as a player would, and watches what they do through `--trace`.
//!
//! Nothing here waits for a length of time and then asserts: it waits for a state, with a
//! deadline so generous that only a real fault reaches it.

mod android;
mod browser;
mod checker;
mod desktop;
mod drag;
mod gamepad;
mod other_browsers;
mod picture;
mod postgres;
mod process;
mod runs;
mod server;
mod sound;
mod tab;
mod trace;
mod wine;

pub use android::Phone;
pub use browser::{Browser, Storage};
pub use checker::Checker;
pub use desktop::{Desktop, Window};
pub use gamepad::{Evdev, Gamepad, Grip, XInput};
pub use other_browsers::{Engine, Visit};
pub use picture::Picture;
pub use postgres::Postgres;
pub use process::Process;
pub use runs::{Idler, play_on, played, saved_runs};
pub use server::{Answer, Server};
pub use sound::Recorder;
pub use tab::{Device, Tab};
pub use trace::{Player, Trace};
pub use wine::Wine;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

/// A path in the repository.
pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

/// Something that `./build.sh all` has put in `dist/`.
pub fn package(name: &str) -> PathBuf {
    let path = repository("dist").join(name);
    assert!(path.exists(), "dist/{name} is missing: run ./build.sh test");
    path
}

/// The name of a game's package for this machine.
pub fn archive(game: &str) -> String {
    format!("{game}-linux-{}.tar.gz", std::env::consts::ARCH)
}

/// The executable that went into it.
pub fn executable(game: &str) -> PathBuf {
    package(&archive(game));
    target(&format!("parts/{game}/desktop/{game}/{game}"))
}

/// A folder in cargo's target folder.
pub fn target(folder: &str) -> PathBuf {
    std::env::var_os("CARGO_TARGET_DIR")
        .map_or_else(|| repository("target"), PathBuf::from)
        .join(folder)
}

/// Runs a command that must succeed, and returns what it printed.
pub fn output_of(command: &mut Command) -> String {
    let output = command
        .output()
        .unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(
        output.status.success(),
        "{command:?}: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8_lossy(&output.stdout).into_owned()
}

/// Runs a command that must fail with `status`, and with one line on stderr that holds `cause`.
pub fn assert_refused(command: &mut Command, status: i32, cause: &str) {
    let output = command.output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(
        message.contains(cause) && message.lines().count() == 1,
        "{command:?}: {message}"
    );
    assert_eq!(
        (output.status.code(), output.stdout.len()),
        (Some(status), 0),
        "{command:?}"
    );
}

/// Waits for a state that no trace tells of.
pub fn eventually(what: &str, mut test: impl FnMut() -> bool) {
    let deadline = Instant::now() + trace::DEADLINE;
    while !test() {
        assert!(Instant::now() < deadline, "waiting for {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}
