//! An APK's own library under qemu, through `tests/stand-ins`.

use crate::{Player, Process, Trace, output_of, package, target};
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

/// The emulated app. Dropping it is a SIGKILL.
pub struct Phone {
    /// qemu's process.
    pub process: Process,
    trace: Trace,
}

impl Phone {
    /// The surface's width and height, as in the harness.
    pub const SIZE: (usize, usize) = (360, 720);

    /// Creates the activity, with `files` as the app's folder.
    pub fn launch(game: &str, files: &Path, arguments: &str) -> Self {
        Self::with(game, files, arguments, &[])
    }

    /// The same with some of the variables that `android-system.rs` lists.
    pub fn with(game: &str, files: &Path, arguments: &str, variables: &[(&str, &str)]) -> Self {
        let apk = package(&format!("{game}.apk"));
        output_of(
            Command::new("unzip")
                .arg("-qoj")
                .arg(apk)
                .args(["lib/arm64-v8a/libgame.so", "-d"])
                .arg(files),
        );
        let harness = target("stand-ins");
        let root = harness.join("root");
        let libraries = root.join("usr/lib/aarch64-linux-gnu");
        let search = [
            harness.join("lib"),
            libraries.clone(),
            root.join("lib/aarch64-linux-gnu"),
        ];
        let mut command = Command::new("qemu-aarch64");
        command.arg("-L").arg(&root).arg("-E").arg(format!(
            "LD_LIBRARY_PATH={}",
            std::env::join_paths(search).unwrap().display()
        ));
        command
            .arg(harness.join("host"))
            .arg(files.join("libgame.so"));
        command
            .env("LIBGL_DRIVERS_PATH", libraries.join("dri"))
            .env(
                "__EGL_VENDOR_LIBRARY_DIRS",
                root.join("usr/share/glvnd/egl_vendor.d"),
            );
        command
            .env("LIBGL_ALWAYS_SOFTWARE", "1")
            // Compiling shaders is most of what an emulated start takes.
            .env("MESA_SHADER_CACHE_DIR", harness.join("shaders"));
        command
            .env("ARCADE_FILES", files)
            .env("ARCADE_ARGUMENTS", arguments)
            .envs(variables.iter().copied());
        let mut process = Process::spawn(command.stdin(Stdio::piped()).stdout(Stdio::piped()));
        Self {
            trace: Trace::of(process.0.stdout.take().unwrap()),
            process,
        }
    }

    /// Sends one of the commands that `android-activity.rs` lists.
    pub fn send(&mut self, command: &str) {
        writeln!(self.process.0.stdin.as_mut().unwrap(), "{command}").unwrap();
    }

    /// The next frame as RGBA, from the top row down.
    pub fn screenshot(&mut self, file: &Path) -> Vec<[u8; 4]> {
        self.send(&format!("screenshot {}", file.display()));
        self.wait_until("a screenshot", |state| {
            state["screenshot"] == file.to_str().unwrap()
        });
        let bytes = std::fs::read(file).unwrap();
        bytes
            .as_chunks()
            .0
            .chunks(Self::SIZE.0)
            .rev()
            .flatten()
            .copied()
            .collect()
    }
}

impl Player for Phone {
    fn trace(&mut self) -> &mut Trace {
        &mut self.trace
    }

    fn click(&mut self, x: f64, y: f64) {
        self.send(&format!("down {x} {y}\nup {x} {y}"));
    }
}
