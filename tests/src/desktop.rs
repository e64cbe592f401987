//! A real window on a private X server, worked with xdotool.

use crate::{Player, Process, Trace, output_of};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use tempfile::TempDir;

/// An X server and a home folder, which outlast the games that are started in them.
pub struct Desktop {
    _server: Process,
    display: String,
    home: TempDir,
}

/// A running game. Dropping it is a SIGKILL.
pub struct Window<'a> {
    /// The game's process.
    pub process: Process,
    desktop: &'a Desktop,
    trace: Trace,
}

impl Desktop {
    /// The screen is larger than any window, so that the mouse can leave.
    pub fn start() -> Self {
        let mut command = Command::new("Xvfb");
        command.args("-displayfd 1 -noreset -nolisten tcp -screen 0 1600x1000x24".split(' '));
        let mut server = Process::spawn(command.stdout(Stdio::piped()).stderr(Stdio::null()));
        let number = BufReader::new(server.0.stdout.take().unwrap())
            .lines()
            .next()
            .expect("Xvfb did not start");
        Self {
            _server: server,
            display: format!(":{}", number.unwrap()),
            home: TempDir::new().unwrap(),
        }
    }

    /// A path in the home folder.
    pub fn home(&self, path: &str) -> PathBuf {
        self.home.path().join(path)
    }

    /// A command on this desktop, with no sound device.
    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command
            .env("DISPLAY", &self.display)
            .env("HOME", self.home.path())
            .env("ALSA_CONFIG_PATH", "/dev/null");
        command
            .env("LANGUAGE", "en")
            .env_remove("XDG_DATA_HOME")
            .env_remove("XDG_CONFIG_HOME");
        command
    }

    /// Starts a game with `--trace`, and waits for its first frame.
    pub fn open(&self, command: &mut Command) -> Window<'_> {
        let mut process = Process::spawn(
            command
                .arg("--trace")
                .stdout(Stdio::piped())
                .stderr(Stdio::null()),
        );
        let mut trace = Trace::of(process.0.stdout.take().unwrap());
        trace.wait_until("the first frame", |_| true);
        Window {
            process,
            desktop: self,
            trace,
        }
    }
}

impl Window<'_> {
    /// Runs xdotool with these words. The window is at the screen's top left corner.
    pub fn xdotool(&self, words: &str) {
        output_of(self.desktop.command("xdotool").args(words.split(' ')));
    }

    /// Presses and releases keys, by their X11 names.
    pub fn keys(&self, keys: &str) {
        self.xdotool(&format!("key {keys}"));
    }

    /// Moves the mouse.
    pub fn point(&self, x: f64, y: f64) {
        self.xdotool(&format!("mousemove {x:.0} {y:.0}"));
    }
}

impl Player for Window<'_> {
    fn trace(&mut self) -> &mut Trace {
        &mut self.trace
    }

    fn click(&mut self, x: f64, y: f64) {
        self.xdotool(&format!("mousemove {x:.0} {y:.0} click 1"));
    }
}
