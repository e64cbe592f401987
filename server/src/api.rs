//! The routes.

use crate::api_error::{ApiError, json};
use crate::checker::Checker;
use crate::cli::ServeOptions;
use crate::client_ip::ClientIp;
use crate::database::{Database, runs, visitors};
use crate::games::{self, CheckOptions};
use crate::health::Health;
use crate::limits;
use crate::rate_limits::RateLimits;
use crate::standings::StandingsCache;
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
use shared::protocol::{Reason, Receipt, Visit, is_alias};
use std::sync::Arc;

/// What every request shares.
pub struct AppState {
    pub options: ServeOptions,
    pub database: Database,
    pub health: Health,
    pub standings: StandingsCache,
    pub rate_limits: RateLimits,
    pub checker: Checker,
}

type SharedState = State<Arc<AppState>>;
type ApiResult = Result<Response, ApiError>;

/// Any origin may call the API. A cross-origin call sends a bearer token, and no cookie.
const API_HEADERS: [(header::HeaderName, &str); 6] = [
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

pub fn routes(state: Arc<AppState>) -> Router {
    Router::new()
        .route("/api/v1/visits", post(visit))
        .route("/api/v1/alias", post(rename))
        .route("/api/v1/runs", post(submit))
        .route("/api/v1/runs/{id}/replay", get(replay))
        .route("/api/v1/boards/{game}/{mode}", get(board))
        .route("/healthz", get(health))
        .route("/api/{*rest}", any(no_route))
        .method_not_allowed_fallback(wrong_method)
        .route_layer(middleware::from_fn_with_state(
            state.clone(),
            limit_and_add_headers,
        ))
        .with_state(state)
}

async fn limit_and_add_headers(
    State(state): SharedState,
    Extension(client): Extension<ClientIp>,
    request: Request,
    next: Next,
) -> Response {
    let response = match state.rate_limits.requests.allow(&client) {
        Err(error) => error.into_response(),
        Ok(()) if request.method() == Method::OPTIONS => StatusCode::NO_CONTENT.into_response(),
        Ok(()) => next.run(request).await,
    };
    (API_HEADERS, response).into_response()
}

pub async fn no_route() -> ApiError {
    not_found("there is no such route")
}

async fn wrong_method(method: Method) -> ApiError {
    bad_request(format!("this route does not take {method}"))
        .with_status(StatusCode::METHOD_NOT_ALLOWED)
}

async fn health(State(state): SharedState) -> ApiResult {
    state.health.check(&state.database).await?;
    Ok("ok\n".into_response())
}

async fn visit(
    State(state): SharedState,
    Extension(client): Extension<ClientIp>,
    headers: HeaderMap,
) -> ApiResult {
    state.rate_limits.visits.allow(&client)?;
    let candidates = [Token::bearer(&headers), Token::from_cookie(&headers)];
    let candidates = candidates.into_iter().flatten().collect();
    let counted = visitors::count_visit(&state.database, candidates, Token::random()?);
    let token = state.health.observe(counted).await?;
    let scheme = headers.get("x-forwarded-proto");
    let is_secure = state.options.behind_proxy && scheme.is_some_and(|scheme| scheme == "https");
    let cookie = [(header::SET_COOKIE, token.to_cookie(is_secure))];
    Ok((cookie, visit_response(&state, token).await?).into_response())
}

async fn rename(
    State(state): SharedState,
    Extension(client): Extension<ClientIp>,
    headers: HeaderMap,
    uri: Uri,
) -> ApiResult {
    state.rate_limits.visits.allow(&client)?;
    let alias = query_alias(&uri)?.ok_or_else(|| bad_request("?alias= is missing"))?;
    let token = Token::of(&headers).ok_or_else(visitor::unknown)?;
    let visitor = token.id();
    let renamed = visitors::set_alias(&state.database, &visitor, &alias);
    state.health.observe(renamed).await?;
    visit_response(&state, token).await
}

async fn visit_response(state: &AppState, token: Token) -> ApiResult {
    let alias = visitors::alias_of(&state.database, &token.id()).await?;
    let totals = state.database.totals().await?;
    Ok(json(&Visit {
        token: token.0,
        alias: Some(alias).filter(|alias| !alias.is_empty()),
        visitors: totals.visitors as u64,
        visits: totals.visits as u64,
        allows_assisted: state.options.allows_assisted,
    }))
}

async fn submit(
    State(state): SharedState,
    Extension(client): Extension<ClientIp>,
    headers: HeaderMap,
    uri: Uri,
    body: Body,
) -> ApiResult {
    state.rate_limits.runs.allow(&client)?;
    let alias = query_alias(&uri)?;
    let visitor = Token::of(&headers).ok_or_else(visitor::unknown)?.id();
    visitors::alias_of(&state.database, &visitor).await?;
    state.rate_limits.runs_per_visitor.allow(&visitor)?;

    let permit = state.checker.reserve(client)?;
    let file = read_body(body).await?;
    let copy = file.clone();
    let ServeOptions {
        allows_assisted,
        late_days,
        ..
    } = state.options;
    let check = move |is_wanted: &dyn Fn() -> bool| {
        let options = CheckOptions {
            allows_assisted,
            late_days,
            is_wanted,
        };
        games::check_replay(&copy, options)
    };
    let run = permit.run(limits::CHECK_TIMEOUT, check).await?;

    let database = &state.database;
    let added = runs::add(database, &visitor, alias.as_deref(), &run, &file);
    let id = state.health.observe(added).await? as u64;
    let standings = state.standings.refreshed(database).await?;
    let best = standings.row_of(&run.board, &visitor);
    Ok(json(&Receipt {
        id,
        score: run.summary.score,
        rank: best.as_ref().map(|row| row.rank),
        best: best.is_some_and(|row| row.run == id),
    }))
}

async fn read_body(body: Body) -> Result<Bytes, ApiError> {
    let too_large = || {
        let megabytes = limits::MAX_BODY_BYTES >> 20;
        ApiError::new(
            Reason::TooLarge,
            format!("too large: the server takes a replay of at most {megabytes} MB"),
        )
    };
    if body.size_hint().lower() > limits::MAX_BODY_BYTES as u64 {
        return Err(too_large());
    }
    let whole = Limited::new(body, limits::MAX_BODY_BYTES).collect();
    match tokio::time::timeout(limits::UPLOAD_TIMEOUT, whole).await {
        Ok(Ok(whole)) => Ok(whole.to_bytes()),
        Ok(Err(error)) if error.is::<LengthLimitError>() => Err(too_large()),
        _ => Err(ApiError::new(
            Reason::TooSlow,
            "the upload was cut short, or took too long",
        )),
    }
}

async fn board(
    State(state): SharedState,
    path: Result<Path<(String, String)>, PathRejection>,
    headers: HeaderMap,
    uri: Uri,
) -> ApiResult {
    let Path((game, mode)) = path.map_err(|_| bad_request("the path is not valid text"))?;
    let key = games::find(&game).and_then(|game| game.board_key(&mode));
    let key = key.map_err(not_found)?;
    let offset = query_number(&uri, "offset", 0, u32::MAX as usize)?.unwrap_or(0);
    let limit = query_number(&uri, "limit", 1, limits::MAX_PAGE_ROWS)?.unwrap_or(20);
    let visitor = Token::of(&headers).map(|token| token.id());
    let standings = state.standings.refreshed(&state.database).await?;
    let page = standings.page(&key, offset, limit, visitor.as_deref());
    drop(standings);
    Ok(json(&page))
}

async fn replay(
    State(state): SharedState,
    Extension(client): Extension<ClientIp>,
    id: Result<Path<i64>, PathRejection>,
) -> ApiResult {
    state.rate_limits.downloads.allow(&client)?;
    let Path(id) = id.map_err(|_| not_found("a run's id is a whole number"))?;
    let file = runs::replay(&state.database, id).await?;
    let name = format!("attachment; filename=run-{id}.replay");
    Ok(([(header::CONTENT_DISPOSITION, name)], file).into_response())
}

fn query_parameter(uri: &Uri, name: &str) -> Option<String> {
    let mut pairs = form_urlencoded::parse(uri.query()?.as_bytes());
    pairs.find(|pair| pair.0 == name).map(|pair| pair.1.into())
}

fn query_number(uri: &Uri, name: &str, min: usize, max: usize) -> Result<Option<usize>, ApiError> {
    let read = |text: String| {
        let number = text.parse().ok().filter(|n| (min..=max).contains(n));
        number.ok_or_else(|| bad_request(format!("{name} is a number from {min} to {max}")))
    };
    query_parameter(uri, name).map(read).transpose()
}

/// An empty alias removes the visitor's current one.
fn query_alias(uri: &Uri) -> Result<Option<String>, ApiError> {
    match query_parameter(uri, "alias") {
        Some(text) if !text.is_empty() && !is_alias(&text) => {
            Err(bad_request("an alias is 2 to 12 English letters"))
        }
        alias => Ok(alias),
    }
}

fn bad_request(cause: impl Into<String>) -> ApiError {
    ApiError::new(Reason::BadRequest, cause)
}

fn not_found(cause: impl Into<String>) -> ApiError {
    ApiError::new(Reason::NotFound, cause)
}
