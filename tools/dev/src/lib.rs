//! A static file server on loopback, for `./build.sh play` and the browser tests.
//!
//! Each connection has a thread and one request. A pool, such as tiny_http's, can leave a request
//! waiting behind the idle connections that a browser opens ahead of need.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::path::{Component, Path};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Weak};
use std::thread::{self, JoinHandle};

/// The most that is read of a request.
const LONGEST_HEAD: u64 = 64 << 10;

/// Serves the files of one folder.
pub struct Site {
    listener: TcpListener,
    folder: Arc<Path>,
    address: SocketAddr,
}

impl Site {
    /// Listens on `port` of 127.0.0.1, or on any free port if that one is taken or 0.
    pub fn bind(folder: &Path, port: u16) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
            .or_else(|_| TcpListener::bind((Ipv4Addr::LOCALHOST, 0)))?;
        Ok(Self {
            address: listener.local_addr()?,
            listener,
            folder: folder.canonicalize()?.into(),
        })
    }

    /// The address of the folder's `index.html`.
    pub fn url(&self) -> String {
        format!("http://{}/", self.address)
    }

    /// Answers requests until the process ends.
    pub fn serve(self) {
        self.serve_until(&AtomicBool::new(false));
    }

    /// Answers them until the result is dropped.
    pub fn serve_in_background(self) -> Serving {
        let address = self.address;
        let is_stopped = Arc::new(AtomicBool::new(false));
        let flag = is_stopped.clone();
        Serving {
            address,
            is_stopped,
            thread: Some(thread::spawn(move || self.serve_until(&flag))),
        }
    }

    fn serve_until(self, is_stopped: &AtomicBool) {
        for stream in self.listener.incoming().flatten() {
            if is_stopped.load(Ordering::Acquire) {
                break;
            }
            let folder = Arc::downgrade(&self.folder);
            thread::spawn(move || answer(stream, &folder));
        }
    }
}

/// A site that is being served.
pub struct Serving {
    address: SocketAddr,
    is_stopped: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

impl Drop for Serving {
    fn drop(&mut self) {
        self.is_stopped.store(true, Ordering::Release);
        // It looks at the flag only when a connection comes.
        let _ = TcpStream::connect(self.address);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

/// A connection that outlives its site gets nothing more of the folder.
fn answer(mut stream: TcpStream, folder: &Weak<Path>) -> io::Result<()> {
    let lines = BufReader::new((&stream).take(LONGEST_HEAD))
        .lines()
        .map_while(Result::ok);
    let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
    let url = head
        .first()
        .and_then(|line| line.strip_prefix("GET ")?.split([' ', '?']).next());
    let (Some(url), Some(folder)) = (url, folder.upgrade()) else {
        return Ok(());
    };
    let (status, (kind, body)) = match read(&folder, url) {
        // The page's own links are relative to its folder.
        Some(page) if !url.ends_with('/') && folder.join(url.trim_start_matches('/')).is_dir() => {
            (format!("301 Moved Permanently\r\nLocation: {url}/"), page)
        }
        Some(file) => ("200 OK".into(), file),
        None => (
            "404 Not Found".into(),
            page_for_a_wrong_address(&folder, url),
        ),
    };
    let head = format!(
        "HTTP/1.1 {status}\r\nContent-Type: {kind}\r\nContent-Length: {}\r\nConnection: close\r\n\r\n",
        body.len()
    );
    stream.write_all(&[head.as_bytes(), &body].concat())
}

/// The nearest `404.html` above it.
fn page_for_a_wrong_address(folder: &Path, url: &str) -> (&'static str, Vec<u8>) {
    let mut above = url
        .rmatch_indices('/')
        .map(|(at, _)| format!("{}/404.html", &url[..at]));
    above
        .find_map(|page| read(folder, &page))
        .unwrap_or(("text/plain", b"Not found".to_vec()))
}

fn read(folder: &Path, url: &str) -> Option<(&'static str, Vec<u8>)> {
    let relative = Path::new(url.trim_start_matches('/'));
    if !relative
        .components()
        .all(|part| matches!(part, Component::Normal(_)))
    {
        return None;
    }
    let mut path = folder.join(relative);
    if path.is_dir() {
        path.push("index.html");
    }
    let kind = match path.extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript",
        Some("wasm") => "application/wasm",
        Some("css") => "text/css",
        Some("png") => "image/png",
        Some("jpg") => "image/jpeg",
        Some("svg") => "image/svg+xml",
        Some("txt") => "text/plain; charset=utf-8",
        Some("webmanifest") => "application/manifest+json",
        _ => "application/octet-stream",
    };
    Some((kind, std::fs::read(path).ok()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_serves_its_folder_and_nothing_above_it_while_a_connection_idles() {
        let site = Site::bind(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), 0).unwrap();
        let address = site.address;
        let serving = site.serve_in_background();
        let _idle = TcpStream::connect(address).unwrap();
        for (url, status) in [
            ("/lib.rs?x", "200"),
            ("/../Cargo.toml", "404"),
            ("/gone", "404"),
        ] {
            let mut stream = TcpStream::connect(address).unwrap();
            let mut reply = String::new();
            write!(stream, "GET {url} HTTP/1.1\r\n\r\n").unwrap();
            stream.read_to_string(&mut reply).unwrap();
            assert_eq!(&reply[9..12], status, "{url}");
        }
        drop(serving);
        assert!(TcpStream::connect(address).is_err());
    }
}
