//! Brings a database's tables up to this version.

use crate::error::BoxError;
use futures_util::future::BoxFuture;
use sqlx::AnyConnection;
use sqlx::migrate::{MigrateError, Migration, MigrationSource, MigrationType, Migrator};

/// In order. sqlx's `migrate!` would find them, but it makes sqlx compile twice.
const MIGRATIONS: [(&str, &str); 1] = [("boards", include_str!("../../migrations/1_boards.sql"))];

#[derive(Debug)]
struct Embedded;

impl MigrationSource<'static> for Embedded {
    fn resolve(self) -> BoxFuture<'static, Result<Vec<Migration>, BoxError>> {
        let migrations = MIGRATIONS.iter().zip(1..).map(|((name, sql), version)| {
            // Its checksum must not depend on git's line endings.
            let sql = sql.replace('\r', "").into();
            Migration::new(version, (*name).into(), MigrationType::Simple, sql, false)
        });
        Box::pin(std::future::ready(Ok(migrations.collect())))
    }
}

/// Refuses a database that holds another program's tables.
pub async fn apply(
    connection: &mut AnyConnection,
    is_sqlite: bool,
    can_create: bool,
) -> Result<(), BoxError> {
    let list = if is_sqlite {
        "SELECT name FROM sqlite_schema WHERE type = 'table'"
    } else {
        "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = current_schema()"
    };
    let tables: Vec<String> = sqlx::query_scalar(list).fetch_all(&mut *connection).await?;
    let is_ours = tables.iter().any(|name| name == "bests");
    if !is_ours && tables.iter().any(|name| name != "_sqlx_migrations") {
        return Err("it holds another program's tables".into());
    }
    if !is_ours && !can_create {
        return Err("it holds no leaderboard".into());
    }
    match Migrator::new(Embedded).await?.run_direct(connection).await {
        Err(MigrateError::VersionMissing(_)) => Err("a newer arcade-server has written it".into()),
        result => Ok(result?),
    }
}
