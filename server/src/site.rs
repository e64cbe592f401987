//! The files of `--site`.

use axum::Router;
use axum::extract::Request;
use axum::http::header;
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use std::path::Path;
use tower_http::services::{ServeDir, ServeFile};

pub fn routes(folder: Option<&Path>) -> Router {
    match folder {
        Some(folder) => Router::new()
            .fallback_service(
                ServeDir::new(folder).not_found_service(ServeFile::new(folder.join("404.html"))),
            )
            .layer(middleware::from_fn(add_site_headers)),
        None => Router::new().fallback(crate::api::no_route),
    }
}

/// The `arcade-server` header tells a game that it has a server, so it never probes a static host.
/// Its value is the relative path to the root, since a proxy may add a prefix.
async fn add_site_headers(request: Request, next: Next) -> Response {
    let depth = request.uri().path().matches('/').count().saturating_sub(1);
    let root = format!("./{}", "../".repeat(depth));
    let response = next.run(request).await;
    let no_cache = [(header::CACHE_CONTROL, "no-cache")];
    ([("arcade-server", root)], no_cache, response).into_response()
}
