//! Following a game's `--trace`.

use serde_json::Value;
use std::io::{BufRead, BufReader, Read};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

pub(crate) const DEADLINE: Duration = Duration::from_secs(240);

/// The JSON lines that a game has printed.
pub struct Trace {
    lines: Receiver<String>,
    /// The newest that has been looked at.
    pub state: Value,
    /// Every line so far that was not JSON.
    pub other_lines: Vec<String>,
    /// How many have been the game's.
    frames: usize,
}

impl Trace {
    pub(crate) fn new() -> (Sender<String>, Self) {
        let (sender, lines) = mpsc::channel();
        (
            sender,
            Self {
                lines,
                state: Value::Null,
                other_lines: Vec::new(),
                frames: 0,
            },
        )
    }

    pub(crate) fn of(output: impl Read + Send + 'static) -> Self {
        let (sender, trace) = Self::new();
        let lines = BufReader::new(output).lines().map_while(Result::ok);
        std::thread::spawn(move || lines.into_iter().try_for_each(|line| sender.send(line)));
        trace
    }

    /// Reads on until a state passes the test. The current one counts.
    pub fn wait_until(&mut self, what: &str, mut test: impl FnMut(&Value) -> bool) -> Value {
        let deadline = Instant::now() + DEADLINE;
        while self.state.is_null() || !test(&self.state) {
            self.read_line(what, deadline);
        }
        self.state.clone()
    }

    fn read_line(&mut self, what: &str, deadline: Instant) {
        let line = self
            .lines
            .recv_timeout(deadline.saturating_duration_since(Instant::now()));
        let line = line.unwrap_or_else(|error| {
            panic!(
                "waiting for {what}: {error}\n{}\n{:?}",
                self.state, self.other_lines
            )
        });
        match serde_json::from_str(&line) {
            // Merged, since the Android harness prints lines of its own among the game's.
            Ok(Value::Object(fields)) => {
                self.frames += usize::from(fields.contains_key("screen"));
                fields
                    .into_iter()
                    .for_each(|(name, value)| self.state[name] = value);
            }
            _ => self.other_lines.push(line),
        }
    }

    /// Under `--trace-frames`: how many frames pass from the line `{"mark":N}`, which goes with an
    /// input, until another screen is drawn.
    pub fn frames_to_a_new_screen(&mut self, mark: u32) -> usize {
        let screen = self.wait_until("the mark", |state| state["mark"] == mark)["screen"].clone();
        let before = self.frames;
        self.wait_until("another screen", |state| state["screen"] != screen);
        self.frames - before
    }
}

/// What can be done to a game on any platform. Points are in the window's pixels.
pub trait Player {
    /// What the game has said.
    fn trace(&mut self) -> &mut Trace;

    /// Clicks or taps.
    fn click(&mut self, x: f64, y: f64);

    /// See [`Trace::wait_until`].
    fn wait_until(&mut self, what: &str, test: impl FnMut(&Value) -> bool) -> Value {
        self.trace().wait_until(what, test)
    }

    /// Waits until the screen is showing and takes input.
    fn wait_for(&mut self, screen: &str) -> Value {
        self.wait_until(screen, |state| {
            state["screen"] == screen && state["ready"] == true
        })
    }

    /// Waits until one of the game's figures passes the test.
    fn wait_for_stat(&mut self, name: &str, test: impl Fn(i64) -> bool) -> Value {
        self.wait_until(name, |state| {
            state["stats"][name].as_i64().is_some_and(&test)
        })
    }

    /// Waits until the run has reached a tick.
    fn wait_for_tick(&mut self, tick: u64) -> Value {
        self.wait_until("a tick", |state| state["tick"].as_u64() >= Some(tick))
    }

    /// Waits for so many more of the game's lines, which `--trace` prints a tenth of a second apart.
    fn wait_for_lines(&mut self, count: usize) -> Value {
        let trace = self.trace();
        // A browser's console has other lines among them.
        let goal = trace.frames + count;
        let deadline = Instant::now() + DEADLINE;
        while trace.frames < goal {
            trace.read_line("more lines", deadline);
        }
        trace.state.clone()
    }

    /// Waits for a notice that contains `text`.
    fn wait_for_notice(&mut self, text: &str) -> Value {
        self.wait_until(text, |state| {
            state["notice"]
                .as_str()
                .is_some_and(|notice| notice.contains(text))
        })
    }

    /// Waits for a button, and presses it.
    fn press(&mut self, button: &str) {
        let state = self.wait_until(button, |state| {
            state["buttons"][button].is_array() && state["ready"] == true
        });
        let [x, y] = [0, 1].map(|axis| state["buttons"][button][axis].as_f64().unwrap());
        self.click(x, y);
    }
}

/// Waits for a state that no trace tells of.
pub fn eventually(what: &str, mut test: impl FnMut() -> bool) {
    let deadline = Instant::now() + DEADLINE;
    while !test() {
        assert!(Instant::now() < deadline, "waiting for {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}
