//! How large the database is, and how to make room in it.

use super::{Database, Writing};
use crate::refusal::Refusal;
use shared::online::Reason;
use sqlx::{Any, Executor, query_as, query_scalar};
use std::time::Instant;

/// Few enough that the server's writes do not wait long behind them.
const PRUNED_AT_ONCE: i64 = 100;

#[derive(Default)]
pub struct Pruned {
    pub replays: usize,
    pub bytes: i64,
}

impl Database {
    /// In bytes. With one, it takes no new run or visitor once it is that large.
    pub fn with_size_limit(self, size_limit: Option<i64>) -> Self {
        Self { size_limit, ..self }
    }

    /// In bytes.
    pub async fn size(&self) -> sqlx::Result<i64> {
        self.size_by(&self.pool).await
    }

    async fn size_by(&self, executor: impl Executor<'_, Database = Any>) -> sqlx::Result<i64> {
        let sql = if self.is_file {
            // The file does not shrink, but its free pages are filled before it grows.
            "SELECT (page_count - freelist_count) * page_size
             FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
        } else {
            "SELECT pg_total_relation_size('visitors') + pg_total_relation_size('runs')
                  + pg_total_relation_size('replays') + pg_total_relation_size('bests')"
        };
        query_scalar(sql).fetch_one(executor).await
    }

    /// Called before anything is added.
    pub(super) async fn need_room(&self, writing: &mut Writing) -> Result<(), Refusal> {
        match self.size_limit {
            Some(limit) if self.size_by(writing.connection()).await? >= limit => Err(Refusal::new(
                Reason::Unavailable,
                "the database has reached its size limit",
            )),
            _ => Ok(()),
        }
    }

    /// Deletes the replay of each run that is nobody's best. The run stays, since it is what tells
    /// a copy and a second daily attempt.
    pub async fn prune(&self) -> sqlx::Result<Pruned> {
        let mut pruned = Pruned::default();
        let mut after = 0;
        loop {
            let began = Instant::now();
            let gone = self.prune_some(after).await?;
            let Some(last) = gone.iter().map(|&(run, _)| run).max() else {
                break;
            };
            after = last;
            pruned.replays += gone.len();
            pruned.bytes += gone.iter().map(|&(_, bytes)| bytes).sum::<i64>();
            // SQLite keeps no queue of writers, so a server gets its turn only in a gap.
            tokio::time::sleep(began.elapsed()).await;
        }
        if !self.is_file {
            // Nothing less makes the table smaller.
            self.pool.execute("VACUUM FULL replays").await?;
        }
        Ok(pruned)
    }

    /// Returns the id and the size of each that went.
    async fn prune_some(&self, after: i64) -> sqlx::Result<Vec<(i64, i64)>> {
        let mut writing = self.write().await?;
        let delete = query_as(
            "DELETE FROM replays WHERE run IN (
               SELECT run FROM replays AS kept
               WHERE run > $1 AND NOT EXISTS (SELECT 1 FROM bests WHERE bests.run = kept.run)
               ORDER BY run LIMIT $2
             ) RETURNING run, CAST(length(file) AS BIGINT)",
        );
        let delete = delete.bind(after).bind(PRUNED_AT_ONCE);
        let gone = delete.fetch_all(writing.connection()).await?;
        writing.commit().await?;
        Ok(gone)
    }
}
