//! Token buckets for requests, by address and by visitor.

use crate::api_error::ApiError;
use crate::client_ip::ClientIp;
use crate::limits::{self, Rate};
use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use std::hash::Hash;
use std::num::NonZeroU32;

pub struct RateLimit<K: Clone + Hash + Eq> {
    name: &'static str,
    limiter: DefaultKeyedRateLimiter<K>,
}

impl<K: Clone + Hash + Eq> RateLimit<K> {
    fn new(name: &'static str, rate: Rate, factor: NonZeroU32) -> Self {
        let scaled = |count| factor.saturating_mul(NonZeroU32::new(count).expect("it is not 0"));
        let quota = Quota::per_minute(scaled(rate.per_minute)).allow_burst(scaled(rate.burst));
        Self {
            name,
            limiter: RateLimiter::keyed(quota),
        }
    }

    pub fn allow(&self, key: &K) -> Result<(), ApiError> {
        self.limiter.check_key(key).map_err(|refused| {
            let wait = refused.wait_time_from(self.limiter.clock().now());
            ApiError::too_many(self.name, wait.as_secs() + 1)
        })
    }

    fn evict_idle(&self) {
        self.limiter.retain_recent();
        self.limiter.shrink_to_fit();
    }
}

pub struct RateLimits {
    pub requests: RateLimit<ClientIp>,
    pub visits: RateLimit<ClientIp>,
    pub runs: RateLimit<ClientIp>,
    pub downloads: RateLimit<ClientIp>,
    pub runs_per_visitor: RateLimit<String>,
}

impl RateLimits {
    pub fn new(factor: NonZeroU32) -> Self {
        Self {
            requests: RateLimit::new("requests", limits::REQUEST_RATE, factor),
            visits: RateLimit::new("visits", limits::VISIT_RATE, factor),
            runs: RateLimit::new("runs", limits::RUN_RATE, factor),
            downloads: RateLimit::new("downloads", limits::DOWNLOAD_RATE, factor),
            runs_per_visitor: RateLimit::new(
                "runs from one visitor",
                limits::VISITOR_RUN_RATE,
                factor,
            ),
        }
    }

    pub fn evict_idle(&self) {
        [&self.requests, &self.visits, &self.runs, &self.downloads]
            .into_iter()
            .for_each(RateLimit::evict_idle);
        self.runs_per_visitor.evict_idle();
    }
}
