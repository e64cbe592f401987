//! HTTP and HTTPS, on a thread for each request. It trusts the system's certificates.

use crate::platform::{HttpResponse, RequestParams};
use crate::sim::Replay;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::sync::{Arc, LazyLock};
use std::time::Duration;
use ureq::Agent;
use ureq::tls::{RootCerts, TlsConfig};

static AGENT: LazyLock<Agent> = LazyLock::new(|| {
    #[allow(
        deprecated,
        reason = "for having no post-quantum key exchange, which scores can do without"
    )]
    let provider = rustls::crypto::ring::default_provider();
    let tls = TlsConfig::builder()
        .root_certs(RootCerts::PlatformVerifier)
        .unversioned_rustls_crypto_provider(Arc::new(provider));
    Agent::config_builder()
        .tls_config(tls.build())
        .timeout_global(Some(Duration::from_secs(60)))
        .http_status_as_error(false)
        .max_redirects(0)
        .proxy(None)
        // Requests are far apart, and a kept connection would only have gone stale.
        .max_idle_connections(0)
        .build()
        .into()
});

static HAS_ENDED: AtomicBool = AtomicBool::new(false);

/// Whether a request has ended since the last call, which ends a rest.
pub fn has_one_ended() -> bool {
    HAS_ENDED.swap(false, Ordering::AcqRel)
}

/// A request on its way. Dropping it drops its reply.
pub struct HttpRequest(Receiver<HttpResponse>);

impl HttpRequest {
    pub fn start(request: RequestParams) -> Self {
        let (sender, reply) = mpsc::channel();
        // With no thread the sender is dropped, and that reads as no answer.
        let _ = std::thread::Builder::new().spawn(move || {
            let _ = sender.send(send(request).unwrap_or_default());
            HAS_ENDED.store(true, Ordering::Release);
        });
        Self(reply)
    }

    /// The reply, once it has come or will not. It never waits.
    pub fn poll(&self) -> Option<HttpResponse> {
        match self.0.try_recv() {
            Err(TryRecvError::Empty) => None,
            ended => Some(ended.unwrap_or_default()),
        }
    }
}

fn send(RequestParams { url, token, body }: RequestParams) -> Result<HttpResponse, ureq::Error> {
    let mut request = ureq::http::Request::builder().uri(url);
    if !token.is_empty() {
        request = request.header("Authorization", format!("Bearer {token}"));
    }
    let mut response = match body {
        Some(body) => AGENT.run(request.method("POST").body(body)?),
        None => AGENT.run(request.body(())?),
    }?;
    let body = response.body_mut().with_config();
    Ok(HttpResponse {
        body: body.limit(Replay::MAX_BYTES as u64).read_to_vec()?,
        status: response.status().as_u16(),
    })
}
