//! A request to the leaderboard. Each platform's `HttpRequest` carries one out, away from the frames.
//!
//! None follows a redirect or uses a proxy, so that only the server that was named is contacted.
//! Each gives up after a minute, and reads no more than a replay can hold.

pub struct RequestParams {
    pub url: String,
    /// Sent as a bearer, unless it is empty.
    pub token: String,
    /// With one it is a POST, and without a GET.
    pub body: Option<Vec<u8>>,
}

#[derive(Default)]
pub struct HttpResponse {
    /// 0 if no whole answer came.
    pub status: u16,
    pub body: Vec<u8>,
}

/// As the page's script and the activity take and give them.
#[cfg(any(target_os = "android", target_arch = "wasm32"))]
impl RequestParams {
    pub(super) fn head(&self) -> String {
        let method = if self.body.is_some() { "POST" } else { "GET" };
        format!("{method}\n{}\n{}\n", self.url, self.token)
    }
}

#[cfg(any(target_os = "android", target_arch = "wasm32"))]
impl HttpResponse {
    /// Two bytes of status, high first, and then the body.
    pub(super) fn unpack(bytes: &[u8]) -> Self {
        let read = |(status, body): (&[u8; 2], &[u8])| Self {
            status: u16::from_be_bytes(*status),
            body: body.into(),
        };
        bytes.split_first_chunk().map(read).unwrap_or_default()
    }
}

/// Tells one request from the next.
#[cfg(any(target_os = "android", target_arch = "wasm32"))]
pub(super) fn next_id() -> u32 {
    use std::sync::atomic::{AtomicU32, Ordering};
    static NEXT: AtomicU32 = AtomicU32::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}
