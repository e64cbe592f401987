//! Copies a whole database, from either kind to either.

use super::{Database, Location, count_up};
use crate::Failure;
use futures_util::TryStreamExt;
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, Executor, Row, query, query_scalar};
use std::path::Path;

/// Each after those that it refers to.
const TABLES: [&str; 5] = ["totals", "visitors", "runs", "replays", "bests"];

impl Database {
    /// Makes an SQLite file that stands alone, with no journal beside it.
    pub async fn copy_to_file(&self, file: &Path) -> Result<(), Failure> {
        let copy = Self::open_or_create(&Location::File(file.into())).await?;
        self.copy_into(&copy).await?;
        let checkpoint = copy.pool.execute("PRAGMA wal_checkpoint(TRUNCATE)");
        checkpoint.await?;
        copy.close().await;
        Ok(())
    }

    /// As this one stands at one moment. The other must be empty, and is filled whole or not at all.
    pub async fn copy_into(&self, other: &Self) -> Result<(), Failure> {
        let mut reading = self.pool.begin().await?;
        // In SQLite every transaction has that already.
        if reading.backend_name() != "SQLite" {
            let snapshot = "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ";
            reading.execute(snapshot).await?;
        }
        let mut writing = other.write().await?;
        let target = writing.connection();
        let visitors = query_scalar::<_, i64>("SELECT count(*) FROM visitors");
        if visitors.fetch_one(&mut *target).await? > 0 {
            return Err("the database is not empty, and restoring would overwrite it".into());
        }
        target.execute("DELETE FROM totals").await?;
        for table in TABLES {
            let select = format!("SELECT * FROM {table}");
            let mut rows = query(&select).fetch(&mut *reading);
            while let Some(row) = rows.try_next().await? {
                insert(target, table, &row).await?;
            }
        }
        count_up(target, "revision").await?;
        Ok(writing.commit().await?)
    }
}

async fn insert(target: &mut AnyConnection, table: &str, row: &AnyRow) -> sqlx::Result<()> {
    let places: Vec<_> = (1..=row.len()).map(|number| format!("${number}")).collect();
    let sql = format!("INSERT INTO {table} VALUES ({})", places.join(", "));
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
