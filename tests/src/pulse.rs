//! A PulseAudio server with a null sink, which plays at the speed of a sound card, and its recording.

use crate::{Process, eventually};
use std::io::Read;
use std::os::unix::net::UnixStream;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Instant;
use tempfile::TempDir;

/// A server of the test's own, on a socket in a folder.
pub struct Pulse {
    server: Option<Process>,
    folder: TempDir,
}

/// What reaches the sink, from the time at which this was made.
pub struct Tape {
    _recorder: Process,
    /// Each millisecond of it, and when that came.
    pieces: Receiver<(Instant, Vec<[f32; 2]>)>,
}

impl Pulse {
    /// Frames a second.
    pub const RATE: usize = 48_000;

    /// Waits until it answers.
    pub fn start() -> Self {
        let folder = TempDir::new().unwrap();
        std::fs::write(
            folder.path().join("alsa.conf"),
            "pcm.!default { type pulse }",
        )
        .unwrap();
        let mut pulse = Self {
            server: None,
            folder,
        };
        pulse.plug_in();
        pulse
    }

    /// Ends the server, as when a device is pulled out.
    pub fn unplug(&mut self) {
        self.server = None;
    }

    /// Starts it again.
    pub fn plug_in(&mut self) {
        let socket = self.folder.path().join("socket");
        let mut command = Command::new("pulseaudio");
        command
            .args([
                "-n",
                "--daemonize=no",
                "--exit-idle-time=-1",
                "--use-pid-file=no",
            ])
            .arg(format!(
                "--load=module-null-sink rate={} format=float32le",
                Self::RATE
            ))
            .arg(format!(
                "--load=module-native-protocol-unix auth-anonymous=1 socket={}",
                socket.display()
            ))
            .envs(
                ["HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"]
                    .map(|name| (name, self.folder.path())),
            )
            .env("DBUS_SESSION_BUS_ADDRESS", "disabled:")
            .stderr(Stdio::null());
        self.server = Some(Process::spawn(&mut command));
        eventually("PulseAudio", || UnixStream::connect(&socket).is_ok());
    }

    /// Makes it the sound device of a program.
    pub fn attach<'a>(&self, program: &'a mut Command) -> &'a mut Command {
        program
            .env("PULSE_SERVER", self.folder.path().join("socket"))
            .env("PULSE_COOKIE", self.folder.path().join("cookie"))
            .env("ALSA_CONFIG_PATH", self.folder.path().join("alsa.conf"))
    }

    /// Begins a recording.
    pub fn record(&self) -> Tape {
        let mut command = Command::new("parec");
        command
            .args([
                "--device=null.monitor",
                "--format=float32le",
                "--latency-msec=5",
            ])
            .arg(format!("--rate={}", Self::RATE));
        let mut recorder = Process::spawn(self.attach(&mut command).stdout(Stdio::piped()));
        let mut output = recorder.0.stdout.take().unwrap();
        let (sender, pieces) = mpsc::channel();
        std::thread::spawn(move || {
            let mut bytes = [0; Self::RATE / 1000 * 8];
            while output.read_exact(&mut bytes).is_ok() {
                let _ = sender.send((Instant::now(), crate::sound::decode(&bytes)));
            }
        });
        // An idle sink can be two seconds ahead.
        pieces.recv().unwrap();
        Tape {
            _recorder: recorder,
            pieces,
        }
    }
}

impl Tape {
    /// All that has come and has not been taken yet.
    pub fn take(&self) -> Vec<[f32; 2]> {
        self.pieces.try_iter().flat_map(|piece| piece.1).collect()
    }

    /// Waits for so many seconds of it.
    pub fn take_seconds(&self, seconds: usize) -> Vec<[f32; 2]> {
        self.pieces
            .iter()
            .take(seconds * 1000)
            .flat_map(|piece| piece.1)
            .collect()
    }

    /// Waits until something is heard, and returns when that was.
    pub fn wait_for_sound(&self) -> Instant {
        let deadline = Instant::now() + crate::trace::DEADLINE;
        let mut pieces = self.pieces.iter().take_while(|piece| piece.0 < deadline);
        let heard = pieces.find(|piece| piece.1.as_flattened().iter().any(|it| it.abs() > 0.002));
        heard.expect("nothing was heard").0
    }
}
