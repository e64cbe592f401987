//! Whether the database can be written, for `/healthz`.

use crate::api_error::ApiError;
use crate::database::{Database, runs};
use crate::limits;
use shared::protocol::Reason;
use shared::sim::Random;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

/// After a failure the test write is this large, since a small one might fit on a full disk.
const RECOVERY_TEST_BYTES: usize = 64 << 10;

#[derive(Default)]
pub struct Health {
    state: Mutex<HealthState>,
    /// Concurrent checks share one test write.
    test_lock: tokio::sync::Mutex<()>,
}

#[derive(Default)]
struct HealthState {
    last_result: Option<(Instant, Result<(), ApiError>)>,
    /// A write has failed, and no test write has succeeded since.
    has_failed: bool,
}

impl Health {
    /// Runs a request's write, and records what its result says about the database.
    pub async fn observe<T>(
        &self,
        write: impl Future<Output = Result<T, ApiError>>,
    ) -> Result<T, ApiError> {
        let result = write.await;
        match &result {
            Err(error) if error.reason == Reason::Unavailable => {
                self.record(Err(error.clone()));
            }
            Err(_) => {}
            // A small write proves little, so it only makes the next check test again.
            Ok(_) => drop(self.state().last_result.take_if(|(_, last)| last.is_err())),
        }
        result
    }

    pub async fn check(&self, database: &Database) -> Result<(), ApiError> {
        database.totals().await?;
        let _guard = self.test_lock.lock().await;
        let last_result = self.state().last_result.clone();
        if let Some((_, result)) =
            last_result.filter(|(time, _)| time.elapsed() < limits::HEALTH_CACHE_TIME)
        {
            return result;
        }
        let size = usize::from(self.state().has_failed) * RECOVERY_TEST_BYTES;
        // Random, since PostgreSQL would compress anything else.
        let mut random = Random::new(0);
        let payload: Vec<u8> = (0..size).map(|_| random.below(256) as u8).collect();
        let result = runs::test_write(database, &payload).await;
        self.record(result.clone());
        result
    }

    fn record(&self, result: Result<(), ApiError>) {
        *self.state() = HealthState {
            has_failed: result.is_err(),
            last_result: Some((Instant::now(), result)),
        };
    }

    fn state(&self) -> MutexGuard<'_, HealthState> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
