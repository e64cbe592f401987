//! A tab of the browser, and the input that it can be given.

use crate::{Browser, Picture, Player, Trace};
use serde_json::{Value, json};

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

/// One tab of a browser.
pub struct Tab<'a> {
    browser: &'a Browser,
    session: String,
    device: Device,
    trace: Trace,
}

impl Browser {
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
        for domain in ["Runtime", "Log", "Network", "Page"] {
            tab.call(&format!("{domain}.enable"), json!({}));
        }
        tab.set_device(device);
        tab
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

    /// For every page of the game from now on.
    pub fn set_volumes(&self, game: &str, music: u32, effects: u32) {
        let settings = crate::sound::settings(music, effects);
        self.before_load(&format!(
            "if (location.host) localStorage['pocket-arcade/{game}/settings.json'] = '{settings}'"
        ));
    }

    /// Loads the game with a query string. Whatever was in the tab ends without warning.
    pub fn open(&mut self, query: &str) {
        self.visit(&format!("{}?{query}", self.browser.url()));
    }

    /// The same of any address.
    pub fn visit(&mut self, address: &str) {
        self.call("Page.navigate", json!({ "url": "about:blank" }));
        self.evaluate("0");
        let (sender, trace) = Trace::new();
        self.browser.listen_to(&self.session, sender);
        self.trace = trace;
        self.call("Page.navigate", json!({ "url": address }));
    }

    /// The value of a JavaScript expression, or of the promise that it gives.
    pub fn evaluate(&self, expression: &str) -> Value {
        let params =
            json!({ "expression": expression, "returnByValue": true, "awaitPromise": true });
        let mut reply = self.call("Runtime.evaluate", params);
        assert!(reply["exceptionDetails"].is_null(), "{expression}: {reply}");
        reply["result"]["value"].take()
    }

    /// The same of a page that may be leaving, in which case there is none.
    pub fn try_evaluate(&self, expression: &str) -> Option<Value> {
        let params = json!({ "expression": expression, "returnByValue": true });
        let message =
            json!({ "sessionId": self.session, "method": "Runtime.evaluate", "params": params });
        Some(self.browser.try_send(message).ok()?["result"]["value"].take())
    }

    /// Waits until a JavaScript expression, or what it promises, is truthy, and returns it.
    pub fn wait_for_script(&self, expression: &str) -> Value {
        self.evaluate(&format!("new Promise(done => setInterval(async () => {{ const it = await ({expression}); if (it) done(it); }}, 50))"))
    }

    /// Puts a file among the replays of a game that has been opened before.
    pub fn store_replay(&self, key: &str, file: &[u8]) {
        self.evaluate(&format!(
            "new Promise(done => indexedDB.open('pocket-arcade').onsuccess = ({{ target }}) => {{
                const saving = target.result.transaction('replays', 'readwrite');
                saving.objectStore('replays').put(new Uint8Array({file:?}), '{key}');
                saving.oncomplete = () => done();
            }})"
        ));
    }

    /// What the page shows.
    pub fn picture(&self) -> Picture {
        Picture::decode(
            self.call("Page.captureScreenshot", json!({}))["data"]
                .as_str()
                .unwrap(),
        )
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
        let button = if kind == "mouseMoved" { "none" } else { "left" };
        let ratio = self.device.ratio;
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
