//! The routes.

use crate::checker::Checker;
use crate::cli::Options;
use crate::database::Database;
use crate::games::{self, Terms};
use crate::health::Health;
use crate::limits::{self, Client, Rates};
use crate::refusal::{Refusal, json};
use crate::standings::Mirror;
use crate::visitor::{self, Token};
use axum::Router;
use axum::body::{Body, Bytes, HttpBody};
use axum::extract::rejection::PathRejection;
use axum::extract::{Extension, Path, Request, State};
use axum::http::{HeaderMap, Method, StatusCode, Uri, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{any, get, post};
use http_body_util::{BodyExt, LengthLimitError, Limited};
use shared::online::{Reason, Receipt, Visit, is_alias};
use std::sync::Arc;

/// What every request shares.
pub struct Server {
    pub options: Options,
    pub database: Database,
    pub health: Health,
    pub mirror: Mirror,
    pub rates: Rates,
    pub checker: Checker,
}

type Shared = State<Arc<Server>>;
type Answer = Result<Response, Refusal>;

/// Any page may call the API. No cookie goes with a call from another origin, which has its token.
const HEADERS: [(header::HeaderName, &str); 6] = [
    (header::ACCESS_CONTROL_ALLOW_ORIGIN, "*"),
    (
        header::ACCESS_CONTROL_ALLOW_HEADERS,
        "Authorization, Content-Type",
    ),
    (header::ACCESS_CONTROL_EXPOSE_HEADERS, "Retry-After"),
    (header::ACCESS_CONTROL_MAX_AGE, "7200"),
    (header::CACHE_CONTROL, "no-store"),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
];

pub fn routes(server: Arc<Server>) -> Router {
    Router::new()
        .route("/api/v1/visits", post(visit))
        .route("/api/v1/alias", post(rename))
        .route("/api/v1/runs", post(submit))
        .route("/api/v1/runs/{id}/replay", get(replay))
        .route("/api/v1/boards/{game}/{mode}", get(board))
        .route("/healthz", get(health))
        .route("/api/{*rest}", any(no_route))
        .method_not_allowed_fallback(wrong_method)
        .route_layer(middleware::from_fn_with_state(server.clone(), admit))
        .with_state(server)
}

async fn admit(
    State(server): Shared,
    Extension(client): Extension<Client>,
    request: Request,
    next: Next,
) -> Response {
    let response = match server.rates.requests.allow(&client) {
        Err(refusal) => refusal.into_response(),
        Ok(()) if request.method() == Method::OPTIONS => StatusCode::NO_CONTENT.into_response(),
        Ok(()) => next.run(request).await,
    };
    (HEADERS, response).into_response()
}

pub async fn no_route() -> Refusal {
    not_found("there is no such route")
}

async fn wrong_method(method: Method) -> Refusal {
    bad_request(format!("this route does not take {method}"))
        .with_status(StatusCode::METHOD_NOT_ALLOWED)
}

async fn health(State(server): Shared) -> Answer {
    server.health.check(&server.database).await?;
    Ok("ok\n".into_response())
}

async fn visit(
    State(server): Shared,
    Extension(client): Extension<Client>,
    headers: HeaderMap,
) -> Answer {
    server.rates.visits.allow(&client)?;
    let offered = [Token::bearer(&headers), Token::in_cookie(&headers)];
    let offered = offered.into_iter().flatten().collect();
    let counted = server.database.count_visit(offered, Token::random()?);
    let token = server.health.watch(counted).await?;
    let scheme = headers.get("x-forwarded-proto");
    let is_secure = server.options.behind_proxy && scheme.is_some_and(|scheme| scheme == "https");
    let cookie = [(header::SET_COOKIE, token.to_cookie(is_secure))];
    Ok((cookie, describe(&server, token).await?).into_response())
}

async fn rename(
    State(server): Shared,
    Extension(client): Extension<Client>,
    headers: HeaderMap,
    uri: Uri,
) -> Answer {
    server.rates.visits.allow(&client)?;
    let alias = alias(&uri)?.ok_or_else(|| bad_request("?alias= is missing"))?;
    let token = Token::of(&headers).ok_or_else(visitor::unknown)?;
    let visitor = token.id();
    let renamed = server.database.rename(&visitor, &alias);
    server.health.watch(renamed).await?;
    describe(&server, token).await
}

async fn describe(server: &Server, token: Token) -> Answer {
    let alias = server.database.alias_of(&token.id()).await?;
    let totals = server.database.totals().await?;
    Ok(json(&Visit {
        token: token.0,
        alias: Some(alias).filter(|alias| !alias.is_empty()),
        visitors: totals.visitors as u64,
        visits: totals.visits as u64,
        allows_assisted: server.options.allows_assisted,
    }))
}

async fn submit(
    State(server): Shared,
    Extension(client): Extension<Client>,
    headers: HeaderMap,
    uri: Uri,
    body: Body,
) -> Answer {
    server.rates.runs.allow(&client)?;
    let alias = alias(&uri)?;
    let visitor = Token::of(&headers).ok_or_else(visitor::unknown)?.id();
    server.database.alias_of(&visitor).await?;
    server.rates.visitors_runs.allow(&visitor)?;

    let place = server.checker.reserve(client)?;
    let file = upload(body).await?;
    let copy = file.clone();
    let Options {
        allows_assisted,
        late_days,
        ..
    } = server.options;
    let check = move |is_wanted: &dyn Fn() -> bool| {
        let terms = Terms {
            allows_assisted,
            late_days,
            is_wanted,
        };
        games::judge(&copy, terms)
    };
    let verdict = place.run(limits::CHECK_TIME, check).await?;

    let database = &server.database;
    let added = database.add_run(&visitor, alias.as_deref(), &verdict, &file);
    let id = server.health.watch(added).await? as u64;
    let standings = server.mirror.refreshed(database).await?;
    let best = standings.row_of(&verdict.board, &visitor);
    Ok(json(&Receipt {
        id,
        score: verdict.summary.score,
        rank: best.as_ref().map(|row| row.rank),
        best: best.is_some_and(|row| row.run == id),
    }))
}

async fn upload(body: Body) -> Result<Bytes, Refusal> {
    let too_large = || {
        let megabytes = limits::BODY_BYTES >> 20;
        Refusal::new(
            Reason::TooLarge,
            format!("too large: the server takes a replay of at most {megabytes} MB"),
        )
    };
    if body.size_hint().lower() > limits::BODY_BYTES as u64 {
        return Err(too_large());
    }
    let whole = Limited::new(body, limits::BODY_BYTES).collect();
    match tokio::time::timeout(limits::UPLOAD_TIME, whole).await {
        Ok(Ok(whole)) => Ok(whole.to_bytes()),
        Ok(Err(error)) if error.is::<LengthLimitError>() => Err(too_large()),
        _ => Err(Refusal::new(
            Reason::TooSlow,
            "the upload was cut short, or took too long",
        )),
    }
}

async fn board(
    State(server): Shared,
    path: Result<Path<(String, String)>, PathRejection>,
    headers: HeaderMap,
    uri: Uri,
) -> Answer {
    let Path((game, mode)) = path.map_err(|_| bad_request("the path is not valid text"))?;
    let key = games::named(&game).and_then(|game| game.board_key(&mode));
    let key = key.map_err(not_found)?;
    let offset = number(&uri, "offset", 0, u32::MAX as usize)?.unwrap_or(0);
    let limit = number(&uri, "limit", 1, limits::ROWS_PER_PAGE)?.unwrap_or(20);
    let visitor = Token::of(&headers).map(|token| token.id());
    let standings = server.mirror.refreshed(&server.database).await?;
    let page = standings.page(&key, offset, limit, visitor.as_deref());
    drop(standings);
    Ok(json(&page))
}

async fn replay(
    State(server): Shared,
    Extension(client): Extension<Client>,
    id: Result<Path<i64>, PathRejection>,
) -> Answer {
    server.rates.downloads.allow(&client)?;
    let Path(id) = id.map_err(|_| not_found("a run's id is a whole number"))?;
    let file = server.database.replay(id).await?;
    let name = format!("attachment; filename=run-{id}.replay");
    Ok(([(header::CONTENT_DISPOSITION, name)], file).into_response())
}

fn parameter(uri: &Uri, name: &str) -> Option<String> {
    let mut pairs = form_urlencoded::parse(uri.query()?.as_bytes());
    pairs.find(|pair| pair.0 == name).map(|pair| pair.1.into())
}

fn number(uri: &Uri, name: &str, least: usize, most: usize) -> Result<Option<usize>, Refusal> {
    let read = |text: String| {
        let number = text.parse().ok().filter(|n| (least..=most).contains(n));
        number.ok_or_else(|| bad_request(format!("{name} is a number from {least} to {most}")))
    };
    parameter(uri, name).map(read).transpose()
}

/// An empty one takes the visitor's alias away.
fn alias(uri: &Uri) -> Result<Option<String>, Refusal> {
    match parameter(uri, "alias") {
        Some(text) if !text.is_empty() && !is_alias(&text) => {
            Err(bad_request("an alias is 2 to 12 English letters"))
        }
        alias => Ok(alias),
    }
}

fn bad_request(cause: impl Into<String>) -> Refusal {
    Refusal::new(Reason::BadRequest, cause)
}

fn not_found(cause: impl Into<String>) -> Refusal {
    Refusal::new(Reason::NotFound, cause)
}
