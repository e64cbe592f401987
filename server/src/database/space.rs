//! How large the database is, and how to make room in it.

use super::Database;
use crate::api_error::ApiError;
use shared::protocol::Reason;
use sqlx::{Any, AnyConnection, Executor, query_as, query_scalar};
use std::time::Instant;

/// Small enough that the server's writes do not wait long behind a batch.
const PRUNE_BATCH_SIZE: i64 = 100;

#[derive(Default)]
pub struct Pruned {
    pub replays: usize,
    pub bytes: i64,
}

/// In bytes.
pub async fn size(database: &Database) -> sqlx::Result<i64> {
    query_size(database, &database.pool).await
}

async fn query_size(
    database: &Database,
    executor: impl Executor<'_, Database = Any>,
) -> sqlx::Result<i64> {
    let sql = if database.is_sqlite {
        // The file does not shrink, but its free pages are filled before it grows.
        "SELECT (page_count - freelist_count) * page_size
         FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
    } else {
        "SELECT pg_total_relation_size('visitors') + pg_total_relation_size('runs')
              + pg_total_relation_size('replays') + pg_total_relation_size('bests')"
    };
    query_scalar(sql).fetch_one(executor).await
}

/// Call it before adding a row.
pub(super) async fn check_size_limit(
    database: &Database,
    connection: &mut AnyConnection,
) -> Result<(), ApiError> {
    match database.size_limit {
        Some(limit) if query_size(database, connection).await? >= limit => Err(ApiError::new(
            Reason::Unavailable,
            "the database has reached its size limit",
        )),
        _ => Ok(()),
    }
}

/// Deletes the replay of each run that is nobody's best. The run's row stays, since it is needed to
/// detect a copy or a second daily attempt.
pub async fn prune(database: &Database) -> sqlx::Result<Pruned> {
    let mut pruned = Pruned::default();
    let mut after = 0;
    loop {
        let began = Instant::now();
        let deleted = prune_batch(database, after).await?;
        let Some(last) = deleted.iter().map(|&(run, _)| run).max() else {
            break;
        };
        after = last;
        pruned.replays += deleted.len();
        pruned.bytes += deleted.iter().map(|&(_, bytes)| bytes).sum::<i64>();
        // SQLite does not queue writers, so leave a gap for a running server's writes.
        tokio::time::sleep(began.elapsed()).await;
    }
    if !database.is_sqlite {
        // A plain VACUUM would not shrink the table.
        database.pool.execute("VACUUM FULL replays").await?;
    }
    Ok(pruned)
}

/// Returns the run's id and the size of each replay that it deleted.
async fn prune_batch(database: &Database, after: i64) -> sqlx::Result<Vec<(i64, i64)>> {
    let mut transaction = database.begin_write().await?;
    let delete = query_as(
        "DELETE FROM replays WHERE run IN (
           SELECT run FROM replays AS kept
           WHERE run > $1 AND NOT EXISTS (SELECT 1 FROM bests WHERE bests.run = kept.run)
           ORDER BY run LIMIT $2
         ) RETURNING run, CAST(length(file) AS BIGINT)",
    );
    let delete = delete.bind(after).bind(PRUNE_BATCH_SIZE);
    let deleted = delete.fetch_all(transaction.connection()).await?;
    transaction.commit().await?;
    Ok(deleted)
}
