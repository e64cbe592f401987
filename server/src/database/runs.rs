//! Runs and their replays.

use super::totals::increment;
use super::{Database, bests, space, visitors};
use crate::api_error::ApiError;
use crate::games::CheckedRun;
use shared::protocol::Reason;
use shared::sim::Outcome;
use sqlx::{AnyConnection, Executor, query, query_as, query_scalar};

/// Returns the run's id. Sending a run again returns the same id.
pub async fn add(
    database: &Database,
    visitor: &str,
    alias: Option<&str>,
    run: &CheckedRun,
    file: &[u8],
) -> Result<i64, ApiError> {
    let mut transaction = database.begin_write().await?;
    visitors::update_alias(&mut transaction, visitor, alias).await?;
    let id = match find_resubmission(transaction.connection(), visitor, run).await? {
        Some(id) => id,
        None => {
            reject_copy(transaction.connection(), visitor, run).await?;
            reject_second_attempt(transaction.connection(), visitor, run).await?;
            space::check_size_limit(database, transaction.connection()).await?;
            let id = insert(transaction.connection(), visitor, run, file).await?;
            bests::update(&mut transaction, visitor, &run.board).await?;
            id
        }
    };
    transaction.commit().await?;
    Ok(id)
}

/// Stores a dummy run and deletes it again, to learn whether a real one could be stored.
pub async fn test_write(database: &Database, file: &[u8]) -> Result<(), ApiError> {
    let mut transaction = database.begin_write().await?;
    space::check_size_limit(database, transaction.connection()).await?;
    let connection = transaction.connection();
    // These ids are free: no visitor's is empty, and those of runs count from 1.
    let add = "INSERT INTO visitors VALUES ('', '', 0);
               INSERT INTO runs VALUES (0, '', '', '', '', 0, '', '', 0, -1, 0)";
    connection.execute(add).await?;
    let insert = query("INSERT INTO replays VALUES (0, $1)").bind(file);
    insert.execute(&mut *connection).await?;
    let delete = "DELETE FROM runs WHERE id = 0; DELETE FROM visitors WHERE id = ''";
    connection.execute(delete).await?;
    Ok(transaction.commit().await?)
}

pub async fn replay(database: &Database, run: i64) -> Result<Vec<u8>, ApiError> {
    let select = query_scalar("SELECT file FROM runs LEFT JOIN replays ON run = id WHERE id = $1");
    let cause = match select.bind(run).fetch_optional(&database.pool).await? {
        Some(Some(file)) => return Ok(file),
        Some(None) => format!("the replay of run {run} has been pruned"),
        None => format!("there is no run {run}"),
    };
    Err(ApiError::new(Reason::NotFound, cause))
}

pub async fn count(database: &Database) -> sqlx::Result<i64> {
    let select = query_scalar("SELECT count(*) FROM runs");
    select.fetch_one(&database.pool).await
}

/// Returns how many runs were deleted, or `None` if there is no such run.
pub async fn remove(database: &Database, run: i64, with_player: bool) -> sqlx::Result<Option<u64>> {
    let mut transaction = database.begin_write().await?;
    let connection = transaction.connection();
    let select = query_as("SELECT visitor, board FROM runs WHERE id = $1");
    let found: Option<(String, String)> = select.bind(run).fetch_optional(&mut *connection).await?;
    let Some((visitor, board)) = found else {
        return Ok(None);
    };
    increment(connection, "revision").await?;
    let delete = if with_player {
        query("DELETE FROM runs WHERE visitor = $1").bind(&visitor)
    } else {
        query("DELETE FROM runs WHERE id = $1").bind(run)
    };
    let runs = delete.execute(&mut *connection).await?.rows_affected();
    if with_player {
        let delete = query("DELETE FROM visitors WHERE id = $1");
        delete.bind(&visitor).execute(connection).await?;
    }
    bests::update(&mut transaction, &visitor, &board).await?;
    transaction.commit().await?;
    Ok(Some(runs))
}

fn checksum(run: &CheckedRun) -> String {
    format!("{:016x}", run.summary.checksum)
}

async fn find_resubmission(
    connection: &mut AnyConnection,
    visitor: &str,
    run: &CheckedRun,
) -> sqlx::Result<Option<i64>> {
    query_scalar(
        "SELECT id FROM runs
         WHERE visitor = $1 AND board = $2 AND deal = $3 AND ticks = $4 AND checksum = $5",
    )
    .bind(visitor)
    .bind(&run.board)
    .bind(&run.seed_key)
    .bind(i64::from(run.summary.ticks))
    .bind(checksum(run))
    .fetch_optional(connection)
    .await
}

/// An unranked run is not worth copying, and honest players can share a short opening.
async fn reject_copy(
    connection: &mut AnyConnection,
    visitor: &str,
    run: &CheckedRun,
) -> Result<(), ApiError> {
    if run.sort_key.is_none() || (run.is_daily && !run.has_distinctive_opening) {
        return Ok(());
    }
    let others = "SELECT id FROM runs WHERE deal = $1 AND visitor <> $2 AND merit >= 0";
    let (sql, shared_part) = match run.is_daily {
        true => (
            format!("{others} AND opening = $3 LIMIT 1"),
            "opening inputs",
        ),
        false => (format!("{others} LIMIT 1"), "game, mode and seed"),
    };
    let mut select = query_scalar::<_, i64>(&sql)
        .bind(&run.seed_key)
        .bind(visitor);
    if run.is_daily {
        select = select.bind(&run.opening_hash);
    }
    match select.fetch_optional(connection).await? {
        Some(id) => Err(ApiError::new(
            Reason::Copy,
            format!("a copy: run {id} is someone else's, and has the same {shared_part}"),
        )),
        None => Ok(()),
    }
}

/// An unfinished first attempt may be sent again, once it has played another loop.
async fn reject_second_attempt(
    connection: &mut AnyConnection,
    visitor: &str,
    run: &CheckedRun,
) -> Result<(), ApiError> {
    if !run.is_daily {
        return Ok(());
    }
    let earlier: Vec<(String, String)> =
        query_as("SELECT opening, outcome FROM runs WHERE visitor = $1 AND board = $2")
            .bind(visitor)
            .bind(&run.board)
            .fetch_all(connection)
            .await?;
    let is_continued = |(opening, outcome): &(String, String)| {
        run.has_distinctive_opening
            && *opening == run.opening_hash
            && outcome == Outcome::Unfinished.name()
    };
    earlier
        .iter()
        .all(is_continued)
        .then_some(())
        .ok_or_else(|| {
            ApiError::new(
                Reason::SecondAttempt,
                "only a player's first daily attempt ranks",
            )
        })
}

async fn insert(
    connection: &mut AnyConnection,
    visitor: &str,
    run: &CheckedRun,
    file: &[u8],
) -> sqlx::Result<i64> {
    let id = increment(connection, "last_run").await?;
    query("INSERT INTO runs VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)")
        .bind(id)
        .bind(visitor)
        .bind(&run.board)
        .bind(&run.seed_key)
        .bind(&run.opening_hash)
        .bind(i64::from(run.summary.ticks))
        .bind(checksum(run))
        .bind(run.summary.outcome.name())
        .bind(run.summary.score as i64)
        .bind(run.sort_key.unwrap_or(-1))
        .bind(run.column_value)
        .execute(&mut *connection)
        .await?;
    let insert = query("INSERT INTO replays VALUES ($1, $2)").bind(id);
    insert.bind(file).execute(connection).await?;
    Ok(id)
}
