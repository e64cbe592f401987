//! Write transactions.
//!
//! sqlx's own are not used, since it tracks their depth itself. SQLite rolls back by itself when
//! the disk is full. sqlx then takes every later transaction for a savepoint, whose commit stores
//! nothing.

use super::totals::increment;
use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyConnection, Executor};
use std::time::Duration;
use tokio::sync::OwnedMutexGuard;

const ROLLBACK_TIMEOUT: Duration = Duration::from_secs(5);

/// A transaction that excludes all other writers. Dropping it rolls it back.
pub(super) struct WriteTransaction {
    /// `None` once it has been committed.
    open: Option<OpenTransaction>,
    /// Its sequence number among all writes.
    pub change: i64,
}

struct OpenTransaction {
    connection: PoolConnection<Any>,
    rollback_sql: &'static str,
    _guard: OwnedMutexGuard<()>,
}

impl WriteTransaction {
    /// It holds `guard`, the lock among this process's writers, until it has ended.
    pub async fn begin(
        connection: PoolConnection<Any>,
        is_sqlite: bool,
        guard: OwnedMutexGuard<()>,
    ) -> sqlx::Result<Self> {
        let open = OpenTransaction {
            connection,
            // ROLLBACK fails if SQLite has rolled back already, so a savepoint first makes sure of
            // a transaction. Closing would work too, but a full disk may not let it reopen.
            rollback_sql: match is_sqlite {
                true => "SAVEPOINT last; ROLLBACK",
                false => "ROLLBACK",
            },
            _guard: guard,
        };
        let mut transaction = Self {
            open: Some(open),
            change: 0,
        };
        transaction.connection().execute("BEGIN").await?;
        transaction.change = increment(transaction.connection(), "last_change").await?;
        Ok(transaction)
    }

    pub fn connection(&mut self) -> &mut AnyConnection {
        let open = self.open.as_mut().expect("a commit consumes it");
        &mut open.connection
    }

    pub async fn commit(mut self) -> sqlx::Result<()> {
        self.connection().execute("COMMIT").await?;
        self.open = None;
        Ok(())
    }
}

impl Drop for WriteTransaction {
    fn drop(&mut self) {
        if let Some(open) = self.open.take() {
            tokio::spawn(open.roll_back());
        }
    }
}

impl OpenTransaction {
    /// The connection goes back to the pool only if it is known to be in no transaction.
    async fn roll_back(mut self) {
        let result =
            tokio::time::timeout(ROLLBACK_TIMEOUT, self.connection.execute(self.rollback_sql))
                .await;
        if !matches!(result, Ok(Ok(_))) {
            self.connection.close_on_drop();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Database, Location};
    use super::*;
    use std::pin::pin;
    use std::task::Poll;

    #[tokio::test]
    async fn a_write_that_is_dropped_at_any_step_is_whole_or_absent_and_spoils_no_other() {
        let folder = tempfile::TempDir::new().unwrap();
        let location = Location::File(folder.path().join("a.db"));
        let database = Database::open_or_create(&location).await.unwrap();
        let observer = Database::open(&location).await.unwrap();
        let write = async || {
            let mut transaction = database.begin_write().await?;
            increment(transaction.connection(), "visits").await?;
            increment(transaction.connection(), "visitors").await?;
            transaction.commit().await
        };
        for steps in 0.. {
            let before = observer.totals().await.unwrap().visits;
            let has_ended = {
                let mut doomed = pin!(write());
                let mut left = 0..steps;
                std::future::poll_fn(|context| match doomed.as_mut().poll(context) {
                    Poll::Pending if left.next().is_some() => Poll::Pending,
                    state => Poll::Ready(state.is_ready()),
                })
                .await
            };
            write().await.unwrap();
            let after = observer.totals().await.unwrap();
            assert!(after.visits > before && after.visits == after.visitors);
            if has_ended {
                break;
            }
        }
    }
}
