//! The web build in headless Chromium, worked through the DevTools protocol over a pipe.

use crate::trace::DEADLINE;
use crate::{Process, Pulse, output_of, package};
use serde_json::{Value, json};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use tempfile::TempDir;

/// The last keeps a frame from another site in its page's process, where the tab can hear it.
const FLAGS: &str = "--headless --remote-debugging-pipe --use-angle=swiftshader --enable-unsafe-swiftshader \
    --no-first-run --disable-quic --disable-background-networking --disable-component-update --disable-sync \
--disable-site-isolation-trials";

/// What the player's settings let a page keep.
#[derive(Clone, Copy, PartialEq)]
pub enum Storage {
    /// As usual.
    Allowed,
    /// Nothing: "block all cookies".
    Blocked,
}

/// Where each tab's console lines go, and every warning or error of any tab.
#[derive(Default)]
struct Console {
    tabs: BTreeMap<String, Sender<String>>,
    complaints: Vec<String>,
    requests: Vec<String>,
}

/// Chromium with an empty profile, and a folder that is served on loopback.
pub struct Browser {
    process: RefCell<Process>,
    replies: Receiver<Value>,
    next_id: Cell<u64>,
    console: Arc<Mutex<Console>>,
    url: String,
    server: Option<arcade_tools::Serving>,
    folder: TempDir,
}

impl Browser {
    /// Serves `dist/<game>-web.zip`.
    pub fn start(game: &str) -> Self {
        let browser = Self::with(Storage::Allowed);
        browser.unzip(game, "");
        browser
    }

    /// The same, with a sound device.
    pub fn heard_on(pulse: &Pulse, game: &str) -> Self {
        let browser = Self::launch(Storage::Allowed, Some(pulse));
        browser.unzip(game, "");
        browser
    }

    /// Serves an empty folder.
    pub fn with(storage: Storage) -> Self {
        Self::launch(storage, None)
    }

    fn launch(storage: Storage, pulse: Option<&Pulse>) -> Self {
        let folder = TempDir::new().unwrap();
        for made in ["site", "profile/Default"] {
            std::fs::create_dir_all(folder.path().join(made)).unwrap();
        }
        let site = arcade_tools::Site::bind(&folder.path().join("site"), 0).unwrap();
        let url = site.url();
        let server = Some(site.serve_in_background());
        if storage == Storage::Blocked {
            let blocked =
                json!({ "profile": { "default_content_setting_values": { "cookies": 2 } } });
            std::fs::write(
                folder.path().join("profile/Default/Preferences"),
                blocked.to_string(),
            )
            .unwrap();
        }

        // Chromium wants the protocol on descriptors 3 and 4.
        let mut command = Command::new("sh");
        command.args([
            "-c",
            r#"exec "${CHROMIUM:-chromium}" "$@" 3<&0 4>&1 >/dev/null 2>&1"#,
            "sh",
        ]);
        command.args(FLAGS.split_whitespace()).arg(format!(
            "--user-data-dir={}/profile",
            folder.path().display()
        ));
        if folder.path().metadata().unwrap().uid() == 0 {
            command.arg("--no-sandbox");
        }
        if let Some(pulse) = pulse {
            pulse.attach(&mut command);
        }
        let mut process = Process::spawn(command.stdin(Stdio::piped()).stdout(Stdio::piped()));
        let messages = BufReader::new(process.0.stdout.take().unwrap())
            .split(0)
            .map_while(Result::ok);
        let console = Arc::new(Mutex::new(Console::default()));
        let (reply, replies) = mpsc::channel();
        let listener = console.clone();
        std::thread::spawn(move || {
            for message in messages.filter_map(|bytes| serde_json::from_slice::<Value>(&bytes).ok())
            {
                match message["id"] {
                    Value::Null => listener.lock().unwrap().hear(&message),
                    _ => drop(reply.send(message)),
                }
            }
        });
        Self {
            process: RefCell::new(process),
            replies,
            next_id: Cell::new(0),
            console,
            url,
            server,
            folder,
        }
    }

    /// Unpacks `dist/<game>-web.zip` at this path of the site.
    pub fn unzip(&self, game: &str, path: &str) {
        let folder = self.file("site").join(path);
        std::fs::create_dir_all(&folder).unwrap();
        output_of(
            Command::new("unzip")
                .arg(package(&format!("{game}-web.zip")))
                .current_dir(folder),
        );
    }

    /// The site's address.
    pub fn url(&self) -> &str {
        &self.url
    }

    /// Closes the site's port.
    pub fn stop_serving(&mut self) {
        self.server = None;
    }

    /// Since the last call, what a page has asked for from outside its own folder.
    pub fn take_requests_to_others(&self) -> Vec<String> {
        std::mem::take(&mut self.console.lock().unwrap().requests)
    }

    /// A path in a scratch folder, in which `site/` is what is served.
    pub fn file(&self, path: &str) -> PathBuf {
        self.folder.path().join(path)
    }

    /// The warnings and errors on the console since the last call.
    pub fn take_complaints(&self) -> Vec<String> {
        std::mem::take(&mut self.console.lock().unwrap().complaints)
    }

    /// A command to the browser itself.
    pub fn call(&self, method: &str, params: Value) -> Value {
        self.send(json!({ "method": method, "params": params }))
    }

    pub(crate) fn send(&self, message: Value) -> Value {
        self.try_send(message)
            .unwrap_or_else(|error| panic!("{error}"))
    }

    pub(crate) fn try_send(&self, mut message: Value) -> Result<Value, String> {
        message["id"] = self.next_id.replace(self.next_id.get() + 1).into();
        write!(
            self.process.borrow_mut().0.stdin.as_mut().unwrap(),
            "{message}\0"
        )
        .unwrap();
        let mut reply = self
            .replies
            .recv_timeout(DEADLINE)
            .unwrap_or_else(|error| panic!("{message}: {error}"));
        match &reply["error"] {
            Value::Null => Ok(reply["result"].take()),
            error => Err(format!("{message}: {error}")),
        }
    }

    /// Sends a tab's console lines here from now on.
    pub(crate) fn listen_to(&self, tab: &str, lines: Sender<String>) {
        self.console.lock().unwrap().tabs.insert(tab.into(), lines);
    }
}

impl Console {
    fn note_request(&mut self, params: &Value) {
        let [page, asked] = [&params["documentURL"], &params["request"]["url"]]
            .map(|url| url.as_str().unwrap_or_default());
        let folder = page.rsplit_once('/').map_or(page, |parts| parts.0);
        if !asked.starts_with(folder) && !asked.starts_with("data:") {
            self.requests.push(asked.into());
        }
    }

    fn hear(&mut self, message: &Value) {
        let params = &message["params"];
        let (level, text) = match message["method"].as_str() {
            Some("Runtime.consoleAPICalled") => {
                (params["type"].as_str(), &params["args"][0]["value"])
            }
            Some("Log.entryAdded") => (params["entry"]["level"].as_str(), &params["entry"]["text"]),
            Some("Runtime.exceptionThrown") => (Some("error"), &params["exceptionDetails"]),
            Some("Network.requestWillBeSent") => return self.note_request(params),
            _ => return,
        };
        let text = text
            .as_str()
            .map_or_else(|| params.to_string(), str::to_owned);
        // SwiftShader says this of the compositor's own work, whatever the page.
        if matches!(level, Some("warning" | "error"))
            && !text.contains("GPU stall due to ReadPixels")
        {
            self.complaints.push(text.clone());
        }
        if let Some(tab) = message["sessionId"]
            .as_str()
            .and_then(|session| self.tabs.get(session))
        {
            let _ = tab.send(text);
        }
    }
}
