//! A static file server on loopback, for `./build.sh play` and the browser tests.

use std::fs::File;
use std::io;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::path::{Component, Path, PathBuf};
use tiny_http::{Header, Response, Server};

/// Serves the files of one folder.
pub struct Site {
    server: Server,
    folder: PathBuf,
    address: SocketAddr,
}

impl Site {
    /// Listens on `port` of 127.0.0.1, or on any free port if that one is taken or 0.
    pub fn bind(folder: &Path, port: u16) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
            .or_else(|_| TcpListener::bind((Ipv4Addr::LOCALHOST, 0)))?;
        Ok(Self {
            address: listener.local_addr()?,
            server: Server::from_listener(listener, None).map_err(io::Error::other)?,
            folder: folder.canonicalize()?,
        })
    }

    /// The address of the folder's `index.html`.
    pub fn url(&self) -> String {
        format!("http://{}/", self.address)
    }

    /// Answers requests until the process ends.
    pub fn serve(&self) {
        for request in self.server.incoming_requests() {
            // A browser that hangs up is no concern of the next request's.
            let _ = match self.open(request.url()) {
                Some(response) => request.respond(response),
                None => request.respond(Response::from_string("Not found").with_status_code(404)),
            };
        }
    }

    fn open(&self, url: &str) -> Option<Response<File>> {
        let relative = Path::new(url.split('?').next()?.trim_start_matches('/'));
        if !relative
            .components()
            .all(|part| matches!(part, Component::Normal(_)))
        {
            return None;
        }
        let mut path = self.folder.join(relative);
        if path.is_dir() {
            path.push("index.html");
        }
        let content_type = match path.extension().and_then(|extension| extension.to_str()) {
            Some("html") => "text/html; charset=utf-8",
            Some("js") => "text/javascript",
            Some("wasm") => "application/wasm",
            Some("png") => "image/png",
            _ => "application/octet-stream",
        };
        let header = Header::from_bytes("Content-Type", content_type).ok()?;
        Some(Response::from_file(File::open(path).ok()?).with_header(header))
    }
}
