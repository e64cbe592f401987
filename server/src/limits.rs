//! Every bound on what a client can ask for. `docs/server.md` states them.

use crate::refusal::Refusal;
use axum::http::HeaderMap;
use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use std::hash::Hash;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::num::NonZeroU32;
use std::time::Duration;

pub const BODY_BYTES: usize = 4 << 20;
pub const HEAD_BYTES: usize = 32 << 10;
pub const ROWS_PER_PAGE: usize = 100;
/// A result that was made offline waits, so a daily board stays open after its day.
pub const LATE_DAYS: u32 = 7;
pub const CONNECTIONS: u32 = 4096;
/// Replays that are being uploaded or checked: in all, and from one address.
pub const CHECKS: usize = 128;
pub const CHECKS_PER_CLIENT: usize = 32;

/// For a request's head, and so for an idle connection too.
pub const HEAD_TIME: Duration = Duration::from_secs(15);
pub const UPLOAD_TIME: Duration = Duration::from_secs(60);
pub const CHECK_TIME: Duration = Duration::from_secs(60);
/// How long `/healthz` repeats what it knows, rather than try another write.
pub const HEALTH_TIME: Duration = Duration::from_secs(1);
/// For all of a request, even with a database that hangs.
pub const REQUEST_TIME: Duration = Duration::from_secs(150);
/// A connection then finishes its request and closes, so that no slow reader keeps one for ever.
pub const CONNECTION_TIME: Duration = Duration::from_secs(600);

/// Where a request comes from. It is held in memory only, for as long as a limit needs it.
#[derive(Clone, Copy, Debug, Hash, PartialEq, Eq, PartialOrd, Ord)]
pub struct Client(IpAddr);

impl Client {
    pub fn of(peer: SocketAddr, headers: &HeaderMap, behind_proxy: bool) -> Self {
        // Only the last is the proxy's own word.
        let forwarded = || {
            let list = headers.get_all("x-forwarded-for").iter().next_back()?;
            list.to_str().ok()?.rsplit(',').next()?.trim().parse().ok()
        };
        let address: IpAddr = behind_proxy.then(forwarded).flatten().unwrap_or(peer.ip());
        Self(match address.to_canonical() {
            // One household has a whole /64.
            IpAddr::V6(long) => Ipv6Addr::from_bits(long.to_bits() >> 64 << 64).into(),
            short => short,
        })
    }
}

pub struct Rate<K: Clone + Hash + Eq> {
    what: &'static str,
    limiter: DefaultKeyedRateLimiter<K>,
}

impl<K: Clone + Hash + Eq> Rate<K> {
    fn new(what: &'static str, at_once: u32, per_minute: u32, factor: NonZeroU32) -> Self {
        let scaled = |count| factor.saturating_mul(NonZeroU32::new(count).expect("it is not 0"));
        let quota = Quota::per_minute(scaled(per_minute)).allow_burst(scaled(at_once));
        Self {
            what,
            limiter: RateLimiter::keyed(quota),
        }
    }

    pub fn allow(&self, key: &K) -> Result<(), Refusal> {
        self.limiter.check_key(key).map_err(|refused| {
            let wait = refused.wait_time_from(self.limiter.clock().now());
            Refusal::too_many(self.what, wait.as_secs() + 1)
        })
    }

    fn forget_the_idle(&self) {
        self.limiter.retain_recent();
        self.limiter.shrink_to_fit();
    }
}

pub struct Rates {
    pub requests: Rate<Client>,
    pub visits: Rate<Client>,
    pub runs: Rate<Client>,
    pub downloads: Rate<Client>,
    pub visitors_runs: Rate<String>,
}

impl Rates {
    pub fn new(factor: NonZeroU32) -> Self {
        Self {
            requests: Rate::new("requests", 4000, 240_000, factor),
            visits: Rate::new("visits", 120, 120, factor),
            runs: Rate::new("runs", 120, 120, factor),
            downloads: Rate::new("downloads", 240, 240, factor),
            visitors_runs: Rate::new("runs from one visitor", 30, 30, factor),
        }
    }

    pub fn forget_the_idle(&self) {
        [&self.requests, &self.visits, &self.runs, &self.downloads]
            .into_iter()
            .for_each(Rate::forget_the_idle);
        self.visitors_runs.forget_the_idle();
    }
}
