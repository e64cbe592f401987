//! The one row of counters.

use sqlx::{AnyConnection, AnyPool};

#[derive(Clone, Copy, Default)]
pub struct Totals {
    pub visitors: i64,
    pub visits: i64,
    pub last_change: i64,
    pub revision: i64,
}

pub async fn read(pool: &AnyPool) -> sqlx::Result<Totals> {
    let (visitors, visits, last_change, revision) =
        sqlx::query_as("SELECT visitors, visits, last_change, revision FROM totals")
            .fetch_one(pool)
            .await?;
    Ok(Totals {
        visitors,
        visits,
        last_change,
        revision,
    })
}

/// Adds one to a column of `totals`, and returns it.
pub async fn increment(connection: &mut AnyConnection, column: &'static str) -> sqlx::Result<i64> {
    let sql = format!("UPDATE totals SET {column} = {column} + 1 RETURNING {column}");
    // Fetch every row, so that SQLite finishes this statement before the next.
    let counts: Vec<i64> = sqlx::query_scalar(&sql).fetch_all(connection).await?;
    counts.first().copied().ok_or(sqlx::Error::RowNotFound)
}
