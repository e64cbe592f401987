//! SQLite or PostgreSQL, behind the same SQL. `server/migrations` describes the tables.

mod copy;
mod location;
mod migrations;
mod runs;
mod space;
mod visitors;
mod writing;

pub use location::{Location, Unopened};
pub use runs::Best;

use sqlx::any::AnyPoolOptions;
use sqlx::{AnyConnection, AnyPool, Connection, Executor};
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::Mutex;
use writing::Writing;

const PATIENCE: Duration = Duration::from_secs(5);
const IDLE_TIME: Duration = Duration::from_secs(600);

pub struct Database {
    pool: AnyPool,
    is_file: bool,
    size_limit: Option<i64>,
    /// Writers wait here in order, rather than each holding a connection that a reader needs.
    turn: Arc<Mutex<()>>,
}

#[derive(Clone, Copy, Default)]
pub struct Totals {
    pub visitors: i64,
    pub visits: i64,
    pub last_change: i64,
    pub revision: i64,
}

impl Database {
    /// One that a server has made before.
    pub async fn open(location: &Location) -> Result<Self, Unopened> {
        let opened = Self::connect(location, false).await;
        opened.map_err(|cause| location.unopened(cause))
    }

    pub async fn open_or_create(location: &Location) -> Result<Self, Unopened> {
        let opened = Self::connect(location, true).await;
        opened.map_err(|cause| location.unopened(cause))
    }

    async fn connect(location: &Location, may_create: bool) -> Result<Self, crate::Failure> {
        sqlx::any::install_default_drivers();
        let url = location.url(may_create)?;
        // A pool would keep trying, and then not say what went wrong.
        let first = tokio::time::timeout(PATIENCE * 2, AnyConnection::connect(&url)).await;
        let mut first = first.map_err(|_| "it does not answer")??;
        let is_file = matches!(location, Location::File(_));
        migrations::apply(&mut first, is_file, may_create).await?;
        if is_file {
            first.execute("PRAGMA journal_mode = WAL").await?;
        }
        first.close().await?;

        // Whatever the database's own setting, a commit is on the disk when it returns.
        let settings = if is_file {
            // Left to grow to its usual 4 MB, the journal could fill a small disk for good.
            "PRAGMA synchronous = FULL; PRAGMA wal_autocheckpoint = 64;
             PRAGMA journal_size_limit = 1048576"
        } else {
            "SET synchronous_commit = on; SET idle_in_transaction_session_timeout = '60s';
             SET lock_timeout = '10s'"
        };
        let pool = AnyPoolOptions::new()
            .max_connections(8)
            .acquire_timeout(PATIENCE)
            // Opening an SQLite file needs room on the disk, and reading an open one does not.
            .idle_timeout((!is_file).then_some(IDLE_TIME))
            .max_lifetime((!is_file).then_some(IDLE_TIME * 3))
            .test_before_acquire(!is_file)
            .after_connect(move |connection, _| {
                Box::pin(async move { connection.execute(settings).await.map(drop) })
            });
        Ok(Self {
            pool: pool.connect_lazy(&url)?,
            is_file,
            size_limit: None,
            turn: Arc::default(),
        })
    }

    pub async fn close(&self) {
        self.pool.close().await;
    }

    pub async fn totals(&self) -> Result<Totals, sqlx::Error> {
        let (visitors, visits, last_change, revision) =
            sqlx::query_as("SELECT visitors, visits, last_change, revision FROM totals")
                .fetch_one(&self.pool)
                .await?;
        Ok(Totals {
            visitors,
            visits,
            last_change,
            revision,
        })
    }
}

/// Adds one to a column of `totals`, and returns it.
async fn count_up(connection: &mut AnyConnection, column: &'static str) -> sqlx::Result<i64> {
    let sql = format!("UPDATE totals SET {column} = {column} + 1 RETURNING {column}");
    // All of it, so that SQLite has finished the statement before the next.
    let counts: Vec<i64> = sqlx::query_scalar(&sql).fetch_all(connection).await?;
    counts.first().copied().ok_or(sqlx::Error::RowNotFound)
}
