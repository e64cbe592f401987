//! How visitors are told apart: by a random token, as a bearer or in a cookie.

use crate::api_error::ApiError;
use axum::http::{HeaderMap, header};
use sha2::{Digest, Sha256};
use shared::protocol::Reason;

const COOKIE: &str = "arcade_visitor";
/// The longest that a browser keeps a cookie. Each visit renews it.
const COOKIE_DAYS: u32 = 400;

pub struct Token(pub String);

impl Token {
    pub fn random() -> Result<Self, ApiError> {
        let mut bytes = [0; 16];
        getrandom::getrandom(&mut bytes).map_err(|error| {
            ApiError::new(Reason::Unavailable, format!("no random numbers: {error}"))
        })?;
        Ok(Self(hex::encode(bytes)))
    }

    pub fn bearer(headers: &HeaderMap) -> Option<Self> {
        let text = headers.get(header::AUTHORIZATION)?.to_str().ok()?;
        let (scheme, token) = text.split_once(' ')?;
        scheme
            .eq_ignore_ascii_case("bearer")
            .then(|| Self(token.trim().into()))
    }

    pub fn from_cookie(headers: &HeaderMap) -> Option<Self> {
        // Another program on the same host may have set cookies that are not ASCII.
        let lists = headers.get_all(header::COOKIE).into_iter();
        lists
            .flat_map(|list| list.as_bytes().split(|&byte| byte == b';'))
            .filter_map(|pair| str::from_utf8(pair).ok()?.trim().split_once('='))
            .find(|pair| pair.0 == COOKIE)
            .map(|pair| Self(pair.1.into()))
    }

    pub fn of(headers: &HeaderMap) -> Option<Self> {
        Self::bearer(headers).or_else(|| Self::from_cookie(headers))
    }

    /// The visitor's id in the database. It is a hash, so that a backup leaks no token.
    pub fn id(&self) -> String {
        hash(self.0.as_bytes())
    }

    pub fn to_cookie(&self, is_secure: bool) -> String {
        let seconds = COOKIE_DAYS * 86_400;
        let secure = if is_secure { "; Secure" } else { "" };
        format!(
            "{COOKIE}={}; Max-Age={seconds}; Path=/; HttpOnly; SameSite=Lax{secure}",
            self.0
        )
    }
}

pub fn unknown() -> ApiError {
    ApiError::new(
        Reason::UnknownToken,
        "the token is missing or unknown; get one from POST /api/v1/visits",
    )
}

/// The first half of SHA-256, in hex.
pub fn hash(bytes: &[u8]) -> String {
    hex::encode(&Sha256::digest(bytes)[..16])
}
