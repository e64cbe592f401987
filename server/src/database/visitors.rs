//! Visits and aliases.

use super::totals::increment;
use super::transaction::WriteTransaction;
use super::{Database, space};
use crate::api_error::ApiError;
use crate::visitor::{self, Token};
use sqlx::{Any, Executor, query, query_scalar};

/// Returns the first candidate that belongs to a visitor, or else adds a visitor with `new_token`.
pub async fn count_visit(
    database: &Database,
    candidates: Vec<Token>,
    new_token: Token,
) -> Result<Token, ApiError> {
    let mut transaction = database.begin_write().await?;
    let connection = transaction.connection();
    increment(connection, "visits").await?;
    for token in candidates {
        let update = query("UPDATE visitors SET visits = visits + 1 WHERE id = $1");
        let updated = update.bind(token.id()).execute(&mut *connection).await?;
        if updated.rows_affected() > 0 {
            transaction.commit().await?;
            return Ok(token);
        }
    }
    space::check_size_limit(database, transaction.connection()).await?;
    let connection = transaction.connection();
    increment(connection, "visitors").await?;
    let insert = query("INSERT INTO visitors VALUES ($1, '', 1)");
    insert.bind(new_token.id()).execute(connection).await?;
    transaction.commit().await?;
    Ok(new_token)
}

/// Fails for an unknown visitor.
pub async fn alias_of(database: &Database, visitor: &str) -> Result<String, ApiError> {
    select_alias(&database.pool, visitor).await
}

pub async fn set_alias(database: &Database, visitor: &str, alias: &str) -> Result<(), ApiError> {
    let mut transaction = database.begin_write().await?;
    update_alias(&mut transaction, visitor, Some(alias)).await?;
    Ok(transaction.commit().await?)
}

/// Fails for an unknown visitor. With no alias, that check is all that it does.
pub(super) async fn update_alias(
    transaction: &mut WriteTransaction,
    visitor: &str,
    alias: Option<&str>,
) -> Result<(), ApiError> {
    let current = select_alias(transaction.connection(), visitor).await?;
    if let Some(alias) = alias.filter(|&alias| alias != current) {
        query("UPDATE visitors SET alias = $1 WHERE id = $2")
            .bind(alias)
            .bind(visitor)
            .execute(transaction.connection())
            .await?;
        query("UPDATE bests SET changed = $1 WHERE visitor = $2")
            .bind(transaction.change)
            .bind(visitor)
            .execute(transaction.connection())
            .await?;
    }
    Ok(())
}

async fn select_alias(
    executor: impl Executor<'_, Database = Any>,
    visitor: &str,
) -> Result<String, ApiError> {
    let select = query_scalar("SELECT alias FROM visitors WHERE id = $1");
    let alias = select.bind(visitor).fetch_optional(executor).await?;
    alias.ok_or_else(visitor::unknown)
}
