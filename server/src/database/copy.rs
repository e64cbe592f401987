//! Copies a whole database, between SQLite and PostgreSQL in any direction.

use super::totals::increment;
use super::{Database, Location};
use crate::error::BoxError;
use futures_util::TryStreamExt;
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, Executor, Row, query, query_scalar};
use std::path::Path;

/// In an order that satisfies the foreign keys.
const TABLES: [&str; 5] = ["totals", "visitors", "runs", "replays", "bests"];

/// Makes an SQLite file that stands alone, with no journal beside it.
pub async fn to_file(database: &Database, file: &Path) -> Result<(), BoxError> {
    let copy = Database::open_or_create(&Location::File(file.into())).await?;
    to_database(database, &copy).await?;
    let checkpoint = copy.pool.execute("PRAGMA wal_checkpoint(TRUNCATE)");
    checkpoint.await?;
    copy.close().await;
    Ok(())
}

/// Copies a consistent snapshot. `destination` must be empty, and is filled whole or not at all.
pub async fn to_database(source: &Database, destination: &Database) -> Result<(), BoxError> {
    let mut snapshot = source.pool.begin().await?;
    // In SQLite every transaction is a snapshot already.
    if snapshot.backend_name() != "SQLite" {
        let isolation = "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ";
        snapshot.execute(isolation).await?;
    }
    let mut transaction = destination.begin_write().await?;
    let target = transaction.connection();
    let visitors = query_scalar::<_, i64>("SELECT count(*) FROM visitors");
    if visitors.fetch_one(&mut *target).await? > 0 {
        return Err("the database is not empty, and restoring would overwrite it".into());
    }
    target.execute("DELETE FROM totals").await?;
    for table in TABLES {
        let select = format!("SELECT * FROM {table}");
        let mut rows = query(&select).fetch(&mut *snapshot);
        while let Some(row) = rows.try_next().await? {
            insert(target, table, &row).await?;
        }
    }
    increment(target, "revision").await?;
    Ok(transaction.commit().await?)
}

async fn insert(target: &mut AnyConnection, table: &str, row: &AnyRow) -> sqlx::Result<()> {
    let placeholders: Vec<_> = (1..=row.len()).map(|number| format!("${number}")).collect();
    let sql = format!("INSERT INTO {table} VALUES ({})", placeholders.join(", "));
    let mut insert = query(&sql);
    for column in 0..row.len() {
        insert = match (
            row.try_get::<i64, _>(column),
            row.try_get::<String, _>(column),
        ) {
            (Ok(number), _) => insert.bind(number),
            (_, Ok(text)) => insert.bind(text),
            _ => insert.bind(row.try_get::<Vec<u8>, _>(column)?),
        };
    }
    insert.execute(target).await.map(drop)
}
