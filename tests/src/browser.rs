//! The web build in headless Chromium, worked through the DevTools protocol over a pipe.

use crate::trace::DEADLINE;
use crate::{Player, Process, Trace, output_of, package};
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

const FLAGS: &str = "--headless --remote-debugging-pipe --use-angle=swiftshader --enable-unsafe-swiftshader \
    --no-first-run --disable-quic --disable-background-networking --disable-component-update --disable-sync";

/// A screen: its size in CSS pixels, its pixel ratio, and whether it is touched or has a mouse.
#[derive(Clone, Copy)]
pub struct Device {
    /// Width and height.
    pub size: (u32, u32),
    /// Device pixels to a CSS pixel.
    pub ratio: f64,
    /// Fingers, not a mouse.
    pub touch: bool,
}

/// Where each tab's console lines go, and every warning or error of any tab.
#[derive(Default)]
struct Console {
    tabs: BTreeMap<String, Sender<String>>,
    complaints: Vec<String>,
}

/// Chromium with an empty profile, and a game's zip unpacked and served on loopback.
pub struct Browser {
    process: RefCell<Process>,
    replies: Receiver<Value>,
    next_id: Cell<u64>,
    console: Arc<Mutex<Console>>,
    url: String,
    folder: TempDir,
}

/// One tab of it.
pub struct Tab<'a> {
    browser: &'a Browser,
    session: String,
    device: Device,
    trace: Trace,
}

impl Browser {
    /// Serves `dist/<game>-web.zip`.
    pub fn start(game: &str) -> Self {
        let folder = TempDir::new().unwrap();
        output_of(
            Command::new("unzip")
                .arg(package(&format!("{game}-web.zip")))
                .arg("-d")
                .arg(folder.path().join("site")),
        );
        let site = arcade_tools::Site::bind(&folder.path().join("site"), 0).unwrap();
        let url = site.url();
        std::thread::spawn(move || site.serve());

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
        let mut process = Process::spawn(command.stdin(Stdio::piped()).stdout(Stdio::piped()));
        let messages = BufReader::new(process.0.stdout.take().unwrap())
            .split(0)
            .map_while(Result::ok);
        let (console, (reply, replies)) =
            (Arc::new(Mutex::new(Console::default())), mpsc::channel());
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
            folder,
        }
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

    fn send(&self, mut message: Value) -> Value {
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
        assert!(reply["error"].is_null(), "{message}: {}", reply["error"]);
        reply["result"].take()
    }

    /// A blank tab, in front of the others.
    pub fn new_tab(&self, device: Device) -> Tab<'_> {
        let target = self.call("Target.createTarget", json!({ "url": "about:blank" }));
        let attached = self.call(
            "Target.attachToTarget",
            json!({ "targetId": target["targetId"], "flatten": true }),
        );
        let mut tab = Tab {
            browser: self,
            session: attached["sessionId"].as_str().unwrap().into(),
            device,
            trace: Trace::new().1,
        };
        for domain in ["Runtime", "Log", "Page"] {
            tab.call(&format!("{domain}.enable"), json!({}));
        }
        tab.set_device(device);
        tab
    }
}

impl Console {
    fn hear(&mut self, message: &Value) {
        let params = &message["params"];
        let (level, text) = match message["method"].as_str() {
            Some("Runtime.consoleAPICalled") => {
                (params["type"].as_str(), &params["args"][0]["value"])
            }
            Some("Log.entryAdded") => (params["entry"]["level"].as_str(), &params["entry"]["text"]),
            Some("Runtime.exceptionThrown") => (Some("error"), &params["exceptionDetails"]),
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

impl Tab<'_> {
    /// A DevTools command.
    pub fn call(&self, method: &str, params: Value) -> Value {
        self.browser
            .send(json!({ "sessionId": self.session, "method": method, "params": params }))
    }

    /// Resizes or rotates the screen.
    pub fn set_device(&mut self, device: Device) {
        let Device {
            size: (width, height),
            ratio,
            touch,
        } = device;
        let metrics = json!({ "width": width, "height": height, "deviceScaleFactor": ratio, "mobile": touch });
        self.call("Emulation.setDeviceMetricsOverride", metrics);
        self.call(
            "Emulation.setTouchEmulationEnabled",
            json!({ "enabled": touch, "maxTouchPoints": 5 }),
        );
        self.device = device;
    }

    /// Runs a script in every page from now on, before the page's own.
    pub fn before_load(&self, source: &str) {
        self.call(
            "Page.addScriptToEvaluateOnNewDocument",
            json!({ "source": source }),
        );
    }

    /// Loads the game with a query string. Whatever was in the tab ends without warning.
    pub fn open(&mut self, query: &str) {
        self.call("Page.navigate", json!({ "url": "about:blank" }));
        self.evaluate("0");
        let (sender, trace) = Trace::new();
        self.browser
            .console
            .lock()
            .unwrap()
            .tabs
            .insert(self.session.clone(), sender);
        self.trace = trace;
        self.call(
            "Page.navigate",
            json!({ "url": format!("{}?{query}", self.browser.url) }),
        );
    }

    /// The value of a JavaScript expression, or of the promise that it gives.
    pub fn evaluate(&self, expression: &str) -> Value {
        let params =
            json!({ "expression": expression, "returnByValue": true, "awaitPromise": true });
        let mut reply = self.call("Runtime.evaluate", params);
        assert!(reply["exceptionDetails"].is_null(), "{expression}: {reply}");
        reply["result"]["value"].take()
    }

    /// Waits until a JavaScript expression is truthy, and returns it.
    pub fn wait_for_script(&self, expression: &str) -> Value {
        self.evaluate(&format!("new Promise(done => setInterval(() => {{ const it = {expression}; if (it) done(it); }}, 50))"))
    }

    /// `touchStart`, `touchMove`, `touchEnd` or `touchCancel`, for the fingers given.
    pub fn touch(&self, kind: &str, fingers: &[(f64, f64)]) {
        let point = |(id, (x, y)): (usize, &(f64, f64))| json!({ "id": id, "x": x / self.device.ratio, "y": y / self.device.ratio });
        let points: Vec<_> = fingers.iter().enumerate().map(point).collect();
        self.call(
            "Input.dispatchTouchEvent",
            json!({ "type": kind, "touchPoints": points }),
        );
    }

    /// `mouseMoved`, `mousePressed` or `mouseReleased`.
    pub fn mouse(&self, kind: &str, x: f64, y: f64) {
        let (button, ratio) = (
            if kind == "mouseMoved" { "none" } else { "left" },
            self.device.ratio,
        );
        self.call("Input.dispatchMouseEvent", json!({ "type": kind, "x": x / ratio, "y": y / ratio, "button": button, "clickCount": 1 }));
    }

    /// `keyDown` or `keyUp`, for a key's DOM code.
    pub fn key(&self, kind: &str, code: &str) {
        self.call(
            "Input.dispatchKeyEvent",
            json!({ "type": kind, "code": code, "key": code }),
        );
    }
}

impl Player for Tab<'_> {
    fn trace(&mut self) -> &mut Trace {
        &mut self.trace
    }

    fn click(&mut self, x: f64, y: f64) {
        if self.device.touch {
            self.touch("touchStart", &[(x, y)]);
            self.touch("touchEnd", &[]);
        } else {
            ["mouseMoved", "mousePressed", "mouseReleased"]
                .into_iter()
                .for_each(|kind| self.mouse(kind, x, y));
        }
    }
}
