//! A real `arcade-server` on loopback, and a client for it.

use crate::{Process, output_of};
use serde_json::Value;
use shared::protocol::Reason;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use ureq::http::{HeaderMap, Request};

/// Dropping it is a SIGKILL.
pub struct Server {
    process: Process,
    /// With no slash at its end.
    pub url: String,
}

/// What a server has answered.
pub struct Answer {
    /// Such as 200.
    pub status: u16,
    /// All of them.
    pub headers: HeaderMap,
    /// As it came.
    pub body: Vec<u8>,
    /// The same, or null if it is not JSON.
    pub json: Value,
}

impl Server {
    /// On a free port, unless the options have `--listen`.
    pub fn start(executable: impl AsRef<Path>, database: &str, options: &[&str]) -> Self {
        let mut command = Command::new(executable.as_ref());
        command
            .args(["serve", "--database", database])
            .args(options);
        if !options.contains(&"--listen") {
            command.args(["--listen", "127.0.0.1:0"]);
        }
        let mut process = Process::spawn(command.stdout(Stdio::piped()));
        let line = BufReader::new(process.0.stdout.take().unwrap())
            .lines()
            .next();
        let line = line.expect("the server did not start").unwrap();
        let url = line.trim_start_matches("Serving ").trim_end_matches('/');
        Self {
            url: url.into(),
            process,
        }
    }

    /// Its host and port.
    pub fn address(&self) -> &str {
        self.url.trim_start_matches("http://")
    }

    /// Sends it a signal, such as `TERM`.
    pub fn signal(&self, name: &str) {
        self.process.signal(name);
    }

    /// From now on it can write no byte of a file past this one, as if the disk were full.
    pub fn limit_files(&self, bytes: Option<u64>) {
        let limit = bytes.map_or("unlimited".into(), |bytes| bytes.to_string());
        let pid = self.process.0.id();
        output_of(
            Command::new("prlimit").args([format!("--pid={pid}"), format!("--fsize={limit}:")]),
        );
    }

    /// Waits for it to end.
    pub fn wait(&mut self) -> ExitStatus {
        self.process.0.wait().unwrap()
    }

    /// `call` is a method and a path, such as `GET /healthz`. It is `None` if nothing answers.
    pub fn try_ask(&self, call: &str, headers: &[(&str, &str)], body: &[u8]) -> Option<Answer> {
        let (method, path) = call.split_once(' ').unwrap();
        let request = Request::builder()
            .method(method)
            .uri(self.url.clone() + path);
        let request = headers.iter().fold(request, |request, &(name, value)| {
            request.header(name, value)
        });
        let config = ureq::Agent::config_builder().http_status_as_error(false);
        let agent = config.proxy(None).build().new_agent();
        let (head, mut body) = agent.run(request.body(body).unwrap()).ok()?.into_parts();
        let body = body.read_to_vec().ok()?;
        Some(Answer {
            status: head.status.as_u16(),
            headers: head.headers,
            json: serde_json::from_slice(&body).unwrap_or_default(),
            body,
        })
    }

    /// The same with a token, or with none if that is empty. It must be answered.
    pub fn ask(&self, call: &str, token: &str, body: &[u8]) -> Answer {
        let bearer = format!("Bearer {token}");
        let headers = [("Authorization", bearer.as_str())];
        self.try_ask(call, &headers[..usize::from(!token.is_empty())], body)
            .unwrap_or_else(|| panic!("{call} got no answer"))
    }

    /// A new visitor's token.
    pub fn visitor(&self) -> String {
        let visit = self.ask("POST /api/v1/visits", "", &[]).ok();
        visit["token"].as_str().unwrap().into()
    }

    /// `board` is a game and a mode, and perhaps a query.
    pub fn board(&self, board: &str, token: &str) -> Value {
        self.ask(&format!("GET /api/v1/boards/{board}"), token, &[])
            .ok()
    }

    /// Sends a replay.
    pub fn submit(&self, token: &str, alias: &str, replay: &[u8]) -> Answer {
        self.ask(&format!("POST /api/v1/runs?alias={alias}"), token, replay)
    }
}

impl Answer {
    /// Its JSON. It must be a success.
    #[track_caller]
    pub fn ok(self) -> Value {
        assert_eq!(self.status, 200, "{}", self.json);
        self.json
    }

    /// Its `reason`, if a game knows that.
    pub fn reason(&self) -> Option<Reason> {
        Reason::named(self.json["reason"].as_str()?)
    }

    /// It must have this status, a `reason`, and an `error` that holds `cause`.
    #[track_caller]
    pub fn assert_refused(&self, status: u16, cause: &str) {
        let error = self.json["error"].as_str().unwrap_or_default();
        assert!(
            self.status == status && error.contains(cause) && self.reason().is_some(),
            "{} {} is not {status} {cause}",
            self.status,
            self.json
        );
    }
}
