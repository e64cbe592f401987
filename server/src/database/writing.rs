//! Transactions.
//!
//! They are not sqlx's, which counts them itself. SQLite ends one unasked when the disk is full, and
//! with the count wrong every later one is a savepoint, whose commit stores nothing.

use super::{Database, PATIENCE, count_up};
use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyConnection, Executor};
use tokio::sync::OwnedMutexGuard;

/// A transaction that has the database to itself. Dropping it undoes it.
pub(super) struct Writing {
    /// `None` once it has been committed.
    open: Option<Turn>,
    /// Its number among all writes.
    pub change: i64,
}

struct Turn {
    connection: PoolConnection<Any>,
    undo: &'static str,
    _guard: OwnedMutexGuard<()>,
}

impl Database {
    pub(super) async fn write(&self) -> sqlx::Result<Writing> {
        let guard = self.turn.clone().lock_owned().await;
        let turn = Turn {
            connection: self.pool.acquire().await?,
            // SQLite refuses to undo what it has undone already, so a savepoint makes sure that
            // there is something. Closing would do, but a full disk may not let it open again.
            undo: match self.is_file {
                true => "SAVEPOINT last; ROLLBACK",
                false => "ROLLBACK",
            },
            _guard: guard,
        };
        let mut writing = Writing {
            open: Some(turn),
            change: 0,
        };
        writing.connection().execute("BEGIN").await?;
        writing.change = count_up(writing.connection(), "last_change").await?;
        Ok(writing)
    }
}

impl Writing {
    pub fn connection(&mut self) -> &mut AnyConnection {
        let turn = self.open.as_mut().expect("a commit consumes it");
        &mut turn.connection
    }

    pub async fn commit(mut self) -> sqlx::Result<()> {
        self.connection().execute("COMMIT").await?;
        self.open = None;
        Ok(())
    }
}

impl Drop for Writing {
    fn drop(&mut self) {
        if let Some(turn) = self.open.take() {
            tokio::spawn(turn.give_up());
        }
    }
}

impl Turn {
    /// The connection is used again only if it is known to be in no transaction.
    async fn give_up(mut self) {
        let undone = tokio::time::timeout(PATIENCE, self.connection.execute(self.undo)).await;
        if !matches!(undone, Ok(Ok(_))) {
            self.connection.close_on_drop();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::Location;
    use super::*;
    use std::pin::pin;
    use std::task::Poll;

    #[tokio::test]
    async fn a_write_that_is_dropped_at_any_step_is_whole_or_absent_and_spoils_no_other() {
        let folder = tempfile::TempDir::new().unwrap();
        let location = Location::File(folder.path().join("a.db"));
        let database = Database::open_or_create(&location).await.unwrap();
        let witness = Database::open(&location).await.unwrap();
        let write = async || {
            let mut writing = database.write().await?;
            count_up(writing.connection(), "visits").await?;
            count_up(writing.connection(), "visitors").await?;
            writing.commit().await
        };
        for steps in 0.. {
            let before = witness.totals().await.unwrap().visits;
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
            let after = witness.totals().await.unwrap();
            assert!(after.visits > before && after.visits == after.visitors);
            if has_ended {
                break;
            }
        }
    }
}
