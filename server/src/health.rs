//! Whether the database can be written, for `/healthz`.

use crate::database::Database;
use crate::limits;
use crate::refusal::Refusal;
use shared::online::Reason;
use shared::sim::Random;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

/// After a failure, a write of a few bytes that happens to fit proves nothing.
const BALLAST_BYTES: usize = 64 << 10;

#[derive(Default)]
pub struct Health {
    known: Mutex<Known>,
    /// One rehearsal serves all who wait for it.
    asking: tokio::sync::Mutex<()>,
}

#[derive(Default)]
struct Known {
    verdict: Option<(Instant, Result<(), Refusal>)>,
    /// A write has failed, and no rehearsal has succeeded since.
    is_in_doubt: bool,
}

impl Health {
    /// Learns from how a request's write ends.
    pub async fn watch<T>(
        &self,
        write: impl Future<Output = Result<T, Refusal>>,
    ) -> Result<T, Refusal> {
        let result = write.await;
        match &result {
            Err(refusal) if refusal.reason == Reason::Unavailable => {
                self.note(Err(refusal.clone()));
            }
            Err(_) => {}
            // It may have been a small one, so it only has the next check look again.
            Ok(_) => drop(self.known().verdict.take_if(|verdict| verdict.1.is_err())),
        }
        result
    }

    pub async fn check(&self, database: &Database) -> Result<(), Refusal> {
        database.totals().await?;
        let _asking = self.asking.lock().await;
        let verdict = self.known().verdict.clone();
        if let Some((_, result)) = verdict.filter(|it| it.0.elapsed() < limits::HEALTH_TIME) {
            return result;
        }
        let size = usize::from(self.known().is_in_doubt) * BALLAST_BYTES;
        // Random, since PostgreSQL would compress anything else.
        let mut random = Random::new(0);
        let ballast: Vec<u8> = (0..size).map(|_| random.below(256) as u8).collect();
        let result = database.rehearse(&ballast).await;
        self.note(result.clone());
        result
    }

    fn note(&self, result: Result<(), Refusal>) {
        *self.known() = Known {
            is_in_doubt: result.is_err(),
            verdict: Some((Instant::now(), result)),
        };
    }

    fn known(&self) -> MutexGuard<'_, Known> {
        self.known.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
