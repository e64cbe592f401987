//! Every bound on what a client can ask for. `docs/server.md` lists them.

use std::time::Duration;

pub const MAX_BODY_BYTES: usize = 4 << 20;
pub const MAX_HEADER_BYTES: usize = 32 << 10;
pub const MAX_PAGE_ROWS: usize = 100;
/// A result made offline is sent later, so a daily board stays open after its day.
pub const DEFAULT_LATE_DAYS: u32 = 7;
pub const MAX_CONNECTIONS: u32 = 4096;
/// Replays that are being uploaded or checked: in all, and from one address.
pub const MAX_CHECKS: usize = 128;
pub const MAX_CHECKS_PER_CLIENT: usize = 32;

/// For a request's headers. It closes an idle connection too.
pub const HEADER_TIMEOUT: Duration = Duration::from_secs(15);
pub const UPLOAD_TIMEOUT: Duration = Duration::from_secs(60);
pub const CHECK_TIMEOUT: Duration = Duration::from_secs(60);
/// How long `/healthz` reuses its last result before it tries another write.
pub const HEALTH_CACHE_TIME: Duration = Duration::from_secs(1);
/// For a whole request, even if the database hangs.
pub const REQUEST_TIMEOUT: Duration = Duration::from_secs(150);
/// A connection this old closes after its current request, so a slow reader cannot keep it.
pub const MAX_CONNECTION_AGE: Duration = Duration::from_secs(600);

pub struct Rate {
    /// How many may come at once.
    pub burst: u32,
    pub per_minute: u32,
}

pub const REQUEST_RATE: Rate = Rate {
    burst: 4000,
    per_minute: 240_000,
};
pub const VISIT_RATE: Rate = Rate {
    burst: 120,
    per_minute: 120,
};
pub const RUN_RATE: Rate = Rate {
    burst: 120,
    per_minute: 120,
};
pub const DOWNLOAD_RATE: Rate = Rate {
    burst: 240,
    per_minute: 240,
};
pub const VISITOR_RUN_RATE: Rate = Rate {
    burst: 30,
    per_minute: 30,
};
