//! Visits and aliases.

use super::{Database, Writing, count_up};
use crate::refusal::Refusal;
use crate::visitor::{self, Token};
use sqlx::{Any, Executor, query, query_scalar};

impl Database {
    /// Returns the first of the tokens `offered` that is a visitor's, or else makes `fresh` one.
    pub async fn count_visit(&self, offered: Vec<Token>, fresh: Token) -> Result<Token, Refusal> {
        let mut writing = self.write().await?;
        let connection = writing.connection();
        count_up(connection, "visits").await?;
        for token in offered {
            let update = query("UPDATE visitors SET visits = visits + 1 WHERE id = $1");
            let updated = update.bind(token.id()).execute(&mut *connection).await?;
            if updated.rows_affected() > 0 {
                writing.commit().await?;
                return Ok(token);
            }
        }
        self.need_room(&mut writing).await?;
        let connection = writing.connection();
        count_up(connection, "visitors").await?;
        let insert = query("INSERT INTO visitors VALUES ($1, '', 1)");
        insert.bind(fresh.id()).execute(connection).await?;
        writing.commit().await?;
        Ok(fresh)
    }

    /// It refuses a stranger.
    pub async fn alias_of(&self, visitor: &str) -> Result<String, Refusal> {
        alias_of(&self.pool, visitor).await
    }

    pub async fn rename(&self, visitor: &str, alias: &str) -> Result<(), Refusal> {
        let mut writing = self.write().await?;
        writing.rename(visitor, Some(alias)).await?;
        Ok(writing.commit().await?)
    }
}

impl Writing {
    /// With no alias, it only refuses a stranger.
    pub(super) async fn rename(
        &mut self,
        visitor: &str,
        alias: Option<&str>,
    ) -> Result<(), Refusal> {
        let former = alias_of(self.connection(), visitor).await?;
        if let Some(alias) = alias.filter(|&alias| alias != former) {
            query("UPDATE visitors SET alias = $1 WHERE id = $2")
                .bind(alias)
                .bind(visitor)
                .execute(self.connection())
                .await?;
            query("UPDATE bests SET changed = $1 WHERE visitor = $2")
                .bind(self.change)
                .bind(visitor)
                .execute(self.connection())
                .await?;
        }
        Ok(())
    }
}

async fn alias_of(
    executor: impl Executor<'_, Database = Any>,
    visitor: &str,
) -> Result<String, Refusal> {
    let select = query_scalar("SELECT alias FROM visitors WHERE id = $1");
    let alias = select.bind(visitor).fetch_optional(executor).await?;
    alias.ok_or_else(visitor::unknown)
}
