//! Opens a database, and hands out its connections.

use super::location::{Location, OpenError};
use super::migrations;
use super::totals::{self, Totals};
use super::transaction::WriteTransaction;
use crate::error::BoxError;
use sqlx::any::AnyPoolOptions;
use sqlx::{AnyConnection, AnyPool, Connection, Executor};
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::Mutex;

const ACQUIRE_TIMEOUT: Duration = Duration::from_secs(5);
const IDLE_TIMEOUT: Duration = Duration::from_secs(600);

pub struct Database {
    pub(super) pool: AnyPool,
    pub(super) is_sqlite: bool,
    /// In bytes. A database this large takes no new run or visitor.
    pub(super) size_limit: Option<i64>,
    /// Writers queue here, so that they do not hold connections that readers need.
    write_lock: Arc<Mutex<()>>,
}

impl Database {
    /// Opens a database that exists already.
    pub async fn open(location: &Location) -> Result<Self, OpenError> {
        let opened = Self::connect(location, false).await;
        opened.map_err(|cause| location.open_error(cause))
    }

    pub async fn open_or_create(location: &Location) -> Result<Self, OpenError> {
        let opened = Self::connect(location, true).await;
        opened.map_err(|cause| location.open_error(cause))
    }

    async fn connect(location: &Location, can_create: bool) -> Result<Self, BoxError> {
        sqlx::any::install_default_drivers();
        let url = location.url(can_create)?;
        // Connect once directly, since a pool would keep retrying and then hide the cause.
        let first = tokio::time::timeout(ACQUIRE_TIMEOUT * 2, AnyConnection::connect(&url)).await;
        let mut first = first.map_err(|_| "it does not answer")??;
        let is_sqlite = matches!(location, Location::File(_));
        migrations::apply(&mut first, is_sqlite, can_create).await?;
        if is_sqlite {
            first.execute("PRAGMA journal_mode = WAL").await?;
        }
        first.close().await?;

        // Whatever the database's own setting, a commit is on the disk when it returns.
        let settings = if is_sqlite {
            // Left to grow to its usual 4 MB, the journal could fill a small disk for good.
            "PRAGMA synchronous = FULL; PRAGMA wal_autocheckpoint = 64;
             PRAGMA journal_size_limit = 1048576"
        } else {
            "SET synchronous_commit = on; SET idle_in_transaction_session_timeout = '60s';
             SET lock_timeout = '10s'"
        };
        let pool = AnyPoolOptions::new()
            .max_connections(8)
            .acquire_timeout(ACQUIRE_TIMEOUT)
            // Opening an SQLite file needs room on the disk, and reading an open one does not.
            .idle_timeout((!is_sqlite).then_some(IDLE_TIMEOUT))
            .max_lifetime((!is_sqlite).then_some(IDLE_TIMEOUT * 3))
            .test_before_acquire(!is_sqlite)
            .after_connect(move |connection, _| {
                Box::pin(async move { connection.execute(settings).await.map(drop) })
            });
        Ok(Self {
            pool: pool.connect_lazy(&url)?,
            is_sqlite,
            size_limit: None,
            write_lock: Arc::default(),
        })
    }

    pub fn with_size_limit(self, size_limit: Option<i64>) -> Self {
        Self { size_limit, ..self }
    }

    pub async fn close(&self) {
        self.pool.close().await;
    }

    pub async fn totals(&self) -> sqlx::Result<Totals> {
        totals::read(&self.pool).await
    }

    pub(super) async fn begin_write(&self) -> sqlx::Result<WriteTransaction> {
        let guard = self.write_lock.clone().lock_owned().await;
        WriteTransaction::begin(self.pool.acquire().await?, self.is_sqlite, guard).await
    }
}
