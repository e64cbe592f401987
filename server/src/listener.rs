//! Takes connections until it is told to stop, and then finishes the work in hand.

use crate::api::{self, Server};
use crate::cli::Options;
use crate::database::{Database, Location};
use crate::limits::{self, Client, Rates};
use crate::refusal::Refusal;
use crate::standings::Mirror;
use crate::{Failure, site};
use axum::Router;
use axum::http::{Request, StatusCode};
use axum::response::{IntoResponse, Response};
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use shared::online::Reason;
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

pub async fn serve(location: &Location, options: Options) -> Result<(), Failure> {
    let listener = TcpListener::bind(options.listen).await;
    let listener =
        listener.map_err(|error| format!("cannot listen on {}: {error}", options.listen))?;
    let database = Database::open_or_create(location).await?;
    let database = database.with_size_limit(options.size_limit);
    let server = Arc::new(Server {
        mirror: Mirror::load(&database).await?,
        rates: Rates::new(options.rate_factor),
        checker: Default::default(),
        health: Default::default(),
        database,
        options,
    });
    let routes = api::routes(server.clone()).merge(site::routes(server.options.site.as_deref()));
    let mut stop = pin!(stop_signal()?);
    // A log that cannot be written is no reason to stay down.
    if let Err(failure) = crate::print(&format!("Serving http://{}/", listener.local_addr()?)) {
        crate::warn(&failure);
    }

    let (stopping, told) = watch::channel(());
    let room = Arc::new(Semaphore::new(limits::CONNECTIONS as usize));
    let mut tidying = interval(Duration::from_secs(60));
    loop {
        let next = async { (room.clone().acquire_owned().await, listener.accept().await) };
        tokio::select! {
            () = &mut stop => break,
            _ = tidying.tick() => server.rates.forget_the_idle(),
            (permit, accepted) = next => match accepted {
                Ok((stream, peer)) => {
                    let behind_proxy = server.options.behind_proxy;
                    let talk = converse(stream, peer, behind_proxy, routes.clone(), told.clone());
                    tokio::spawn(async move { (talk.await, permit) });
                }
                // Most likely it is out of descriptors, until some connection closes.
                Err(error) => {
                    crate::warn(&format!("cannot accept a connection: {error}"));
                    sleep(Duration::from_millis(200)).await;
                }
            },
        }
    }
    drop((listener, stopping));
    let _ = room.acquire_many(limits::CONNECTIONS).await;
    server.database.close().await;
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

async fn converse(
    mut stream: TcpStream,
    peer: SocketAddr,
    behind_proxy: bool,
    routes: Router,
    mut stopping: watch::Receiver<()>,
) {
    let _ = stream.set_nodelay(true);
    let service = hyper::service::service_fn(|mut request: Request<Incoming>| {
        let client = Client::of(peer, request.headers(), behind_proxy);
        request.extensions_mut().insert(client);
        answer(routes.clone(), request)
    });
    {
        let mut connection = pin!(
            http1::Builder::new()
                .timer(TokioTimer::new())
                .header_read_timeout(limits::HEAD_TIME)
                .max_buf_size(limits::HEAD_BYTES)
                .half_close(true)
                .serve_connection(TokioIo::new(&mut stream), service)
        );
        let is_open = tokio::select! {
            _ = &mut connection => false,
            _ = timeout(limits::CONNECTION_TIME, stopping.changed()) => true,
        };
        if is_open {
            connection.as_mut().graceful_shutdown();
            let _ = timeout(limits::REQUEST_TIME, connection).await;
        }
    }
    let _ = stream.shutdown().await;
    let _ = timeout(LINGER, io::copy(&mut stream, &mut io::sink())).await;
}

/// In a task of its own, so that a client that hangs up never cancels a transaction halfway.
async fn answer(routes: Router, request: Request<Incoming>) -> Result<Response, Infallible> {
    let task = tokio::spawn(timeout(limits::REQUEST_TIME, routes.oneshot(request)));
    let refusal = match task.await {
        Ok(Ok(response)) => return response,
        Ok(Err(_)) => Refusal::new(Reason::Unavailable, "the server is too slow"),
        Err(_) => Refusal::new(Reason::Unavailable, "the server has a fault")
            .with_status(StatusCode::INTERNAL_SERVER_ERROR),
    };
    Ok(refusal.into_response())
}
