//! A real window on a private X server, worked with xdotool.

use crate::{Picture, Player, Process, Trace, eventually, output_of, window_manager};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{ChildStdout, Command, Stdio};
use tempfile::TempDir;

/// An X server and a home folder, which outlast the games that are started in them.
pub struct Desktop {
    manager: Option<Process>,
    _server: Process,
    pub(crate) display: String,
    home: TempDir,
}

/// A running game. Dropping it is a SIGKILL.
pub struct Window<'a> {
    /// The game's process.
    pub process: Process,
    desktop: &'a Desktop,
    trace: Trace,
    /// Where the game's top left corner is on the screen.
    pub(crate) origin: (i64, i64),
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
            manager: None,
            _server: server,
            display: format!(":{}", number.unwrap()),
            home: TempDir::new().unwrap(),
        }
    }

    /// With a window manager, and a keyboard of this layout.
    pub fn managed(layout: &str) -> Self {
        let mut desktop = Self::start();
        output_of(desktop.command("setxkbmap").arg(layout));
        let mut command = desktop.command("openbox");
        let ready = desktop.home("managed");
        command.args([
            "--sm-disable",
            "--startup",
            &format!("touch {}", ready.display()),
        ]);
        desktop.manager = Some(Process::spawn(
            command.stdout(Stdio::null()).stderr(Stdio::null()),
        ));
        eventually("the window manager", || ready.exists());
        desktop
    }

    /// A bare one with a US keyboard, and then a managed one with a Russian keyboard.
    pub fn each() -> impl Iterator<Item = Self> {
        [Self::start, || Self::managed("ru")]
            .into_iter()
            .map(|start| start())
    }

    /// What a program prints there.
    pub fn ask(&self, program: &str, words: &str) -> String {
        output_of(self.command(program).args(words.split(' ')))
            .trim()
            .into()
    }

    /// The whole screen.
    pub fn picture(&self) -> Picture {
        Picture::from_command(self.command("import").args(["-window", "root"]))
    }

    /// For a client of its X server.
    pub fn display(&self) -> &str {
        &self.display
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
        let mut window = self.follow(command.arg("--trace"), Trace::of);
        window.wait_until("the first frame", |_| true);
        if self.manager.is_some() {
            window.find_origin();
        }
        window
    }

    pub(crate) fn follow(
        &self,
        command: &mut Command,
        trace: impl FnOnce(ChildStdout) -> Trace,
    ) -> Window<'_> {
        let mut process = Process::spawn(command.stdout(Stdio::piped()).stderr(Stdio::null()));
        Window {
            trace: trace(process.0.stdout.take().unwrap()),
            process,
            desktop: self,
            origin: (0, 0),
        }
    }
}

/// X11's number for the key that a US keyboard has this name for, if the layout can change it.
fn keycode(name: &str) -> Option<usize> {
    let name = name.replace("grave", "`");
    let rows = [
        (10, "1234567890"),
        (24, "qwertyuiop"),
        (38, "asdfghjkl;'`"),
        (52, "zxcvbnm"),
    ];
    rows.into_iter()
        .filter(|_| name.len() == 1)
        .find_map(|(first, row)| Some(first + row.find(&name)?))
}

impl Window<'_> {
    /// Its id, once a window manager has given it the focus.
    pub fn id(&self) -> u32 {
        let mut id = None;
        eventually("an active window", || {
            let output = self
                .desktop
                .command("xdotool")
                .arg("getactivewindow")
                .output()
                .unwrap();
            id = String::from_utf8_lossy(&output.stdout).trim().parse().ok();
            id.is_some()
        });
        id.unwrap()
    }

    /// Its left, top, width and height.
    pub fn area(&self) -> [i64; 4] {
        let facts = self.desktop.ask("xwininfo", &format!("-id {}", self.id()));
        [
            "Absolute upper-left X:",
            "Absolute upper-left Y:",
            "Width:",
            "Height:",
        ]
        .map(|name| {
            let rest = facts.split_once(name).unwrap().1;
            rest.split_whitespace().next().unwrap().parse().unwrap()
        })
    }

    /// For after a window manager has moved it.
    pub fn find_origin(&mut self) {
        let [x, y, ..] = self.area();
        self.origin = (x, y);
    }

    /// Drags something onto it as a file manager does, and waits until it has been taken.
    pub fn drop_on(&self, kind: &str, contents: &str) {
        let at = (self.origin.0 + 50, self.origin.1 + 50);
        crate::drag::drop_on(&self.desktop.display, self.id(), at, kind, contents).unwrap();
    }

    /// How many frames a key takes to change the screen, under `--trace-frames`.
    pub fn frames_after(&mut self, key: &str) -> usize {
        let mark = self.trace.state["mark"].as_u64().unwrap_or(0) as u32 + 1;
        self.process
            .stop_and_print(&format!(r#"{{"mark":{mark}}}"#));
        self.keys(key);
        self.process.signal("CONT");
        self.trace.frames_to_a_new_screen(mark)
    }

    /// Runs xdotool with these words. Points are the window's, and keys are positions on a US keyboard.
    pub fn xdotool(&self, words: &str) {
        let mut verb = "";
        let mut place = 0;
        let translate = |word| {
            place += 1;
            if matches!(word, "key" | "keydown" | "keyup" | "click" | "sleep")
                || str::starts_with(word, "mouse")
            {
                verb = word;
                place = 0;
            }
            let position = |name: &str| keycode(name).map_or(name.into(), |code| code.to_string());
            match (verb, place) {
                ("mousemove", 1) => (word.parse::<i64>().unwrap() + self.origin.0).to_string(),
                ("mousemove", 2) => (word.parse::<i64>().unwrap() + self.origin.1).to_string(),
                ("key" | "keydown" | "keyup", 1..) => {
                    word.split('+').map(position).collect::<Vec<_>>().join("+")
                }
                _ => word.into(),
            }
        };
        let words: Vec<String> = words.split(' ').map(translate).collect();
        let is_managed = self.desktop.manager.is_some();
        for steps in words.chunk_by(|_, next| !is_managed || next != "mousemove") {
            output_of(self.desktop.command("xdotool").args(steps));
            let is_press = |word: &&String| *word == "mousedown" || *word == "click";
            for _ in steps.iter().filter(is_press).filter(|_| is_managed) {
                window_manager::catch_up(&self.desktop.display).unwrap();
            }
        }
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
