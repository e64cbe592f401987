//! Accepts connections until a stop signal, and then finishes the open requests.

use crate::api::{self, AppState};
use crate::api_error::ApiError;
use crate::cli::ServeOptions;
use crate::client_ip::ClientIp;
use crate::database::{Database, Location};
use crate::error::BoxError;
use crate::rate_limits::RateLimits;
use crate::standings::StandingsCache;
use crate::{console, limits, site};
use axum::Router;
use axum::http::{Request, StatusCode};
use axum::response::{IntoResponse, Response};
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use shared::protocol::Reason;
use std::convert::Infallible;
use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;
use tokio::io::{self, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{Semaphore, watch};
use tokio::time::{interval, sleep, timeout};
use tower::ServiceExt;

/// How long the rest of a refused upload is read. Closing at once would reset the connection, and
/// the client would never see the cause.
const LINGER: Duration = Duration::from_secs(2);

pub async fn serve(location: &Location, options: ServeOptions) -> Result<(), BoxError> {
    let listener = TcpListener::bind(options.listen).await;
    let listener =
        listener.map_err(|error| format!("cannot listen on {}: {error}", options.listen))?;
    let database = Database::open_or_create(location).await?;
    let database = database.with_size_limit(options.size_limit);
    let state = Arc::new(AppState {
        standings: StandingsCache::load(&database).await?,
        rate_limits: RateLimits::new(options.rate_factor),
        checker: Default::default(),
        health: Default::default(),
        database,
        options,
    });
    let routes = api::routes(state.clone()).merge(site::routes(state.options.site.as_deref()));
    let mut stop = pin!(stop_signal()?);
    // Keep serving even if the log cannot be written.
    if let Err(error) = console::print(&format!("Serving http://{}/", listener.local_addr()?)) {
        console::warn(&error);
    }

    let (stop_sender, stop_receiver) = watch::channel(());
    let connection_slots = Arc::new(Semaphore::new(limits::MAX_CONNECTIONS as usize));
    let mut eviction_timer = interval(Duration::from_secs(60));
    loop {
        let next = async {
            (
                connection_slots.clone().acquire_owned().await,
                listener.accept().await,
            )
        };
        tokio::select! {
            () = &mut stop => break,
            _ = eviction_timer.tick() => state.rate_limits.evict_idle(),
            (permit, accepted) = next => match accepted {
                Ok((stream, peer)) => {
                    let behind_proxy = state.options.behind_proxy;
                    let routes = routes.clone();
                    let stopping = stop_receiver.clone();
                    let connection = serve_connection(stream, peer, behind_proxy, routes, stopping);
                    tokio::spawn(async move { (connection.await, permit) });
                }
                // Most likely it is out of descriptors, until some connection closes.
                Err(error) => {
                    console::warn(&format!("cannot accept a connection: {error}"));
                    sleep(Duration::from_millis(200)).await;
                }
            },
        }
    }
    drop((listener, stop_sender));
    let _ = connection_slots.acquire_many(limits::MAX_CONNECTIONS).await;
    state.database.close().await;
    Ok(())
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}

async fn serve_connection(
    mut stream: TcpStream,
    peer: SocketAddr,
    behind_proxy: bool,
    routes: Router,
    mut stop_receiver: watch::Receiver<()>,
) {
    let _ = stream.set_nodelay(true);
    let service = hyper::service::service_fn(|mut request: Request<Incoming>| {
        let client = ClientIp::of(peer, request.headers(), behind_proxy);
        request.extensions_mut().insert(client);
        handle_request(routes.clone(), request)
    });
    {
        let mut connection = pin!(
            http1::Builder::new()
                .timer(TokioTimer::new())
                .header_read_timeout(limits::HEADER_TIMEOUT)
                .max_buf_size(limits::MAX_HEADER_BYTES)
                .half_close(true)
                .serve_connection(TokioIo::new(&mut stream), service)
        );
        let is_open = tokio::select! {
            _ = &mut connection => false,
            _ = timeout(limits::MAX_CONNECTION_AGE, stop_receiver.changed()) => true,
        };
        if is_open {
            connection.as_mut().graceful_shutdown();
            let _ = timeout(limits::REQUEST_TIMEOUT, connection).await;
        }
    }
    let _ = stream.shutdown().await;
    let _ = timeout(LINGER, io::copy(&mut stream, &mut io::sink())).await;
}

/// Runs in its own task, so that a client that hangs up never cancels a transaction halfway.
async fn handle_request(
    routes: Router,
    request: Request<Incoming>,
) -> Result<Response, Infallible> {
    let task = tokio::spawn(timeout(limits::REQUEST_TIMEOUT, routes.oneshot(request)));
    let error = match task.await {
        Ok(Ok(response)) => return response,
        Ok(Err(_)) => ApiError::new(Reason::Unavailable, "the server is too slow"),
        Err(_) => ApiError::new(Reason::Unavailable, "the server has a fault")
            .with_status(StatusCode::INTERNAL_SERVER_ERROR),
    };
    Ok(error.into_response())
}
