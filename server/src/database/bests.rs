//! Each player's best run on each board.

use super::Database;
use super::transaction::WriteTransaction;
use futures_util::TryStreamExt;
use sqlx::{query, query_as};

pub struct BestRun {
    pub visitor: String,
    pub alias: String,
    pub run: i64,
    pub score: i64,
    pub sort_key: i64,
    pub column_value: i64,
}

/// Calls `visit` with each best that a write after `change` has touched, and with its board. Better
/// runs come first, so that a full load only ever appends to a board.
pub async fn changed_since(
    database: &Database,
    change: i64,
    mut visit: impl FnMut(String, BestRun),
) -> sqlx::Result<()> {
    // Older servers stored a daily attempt with no points as a best, so skip those.
    let select = query_as(
        "SELECT bests.board, bests.visitor, alias, run, score, merit, figure
         FROM bests JOIN runs ON runs.id = run JOIN visitors ON visitors.id = bests.visitor
         WHERE changed > $1 AND (merit > 0 OR bests.board NOT LIKE '%/daily-%')
         ORDER BY merit DESC, run",
    );
    let mut rows = select.bind(change).fetch(&database.pool);
    while let Some(row) = rows.try_next().await? {
        let (board, visitor, alias, run, score, sort_key, column_value) = row;
        let best = BestRun {
            visitor,
            alias,
            run,
            score,
            sort_key,
            column_value,
        };
        visit(board, best);
    }
    Ok(())
}

/// Recomputes a player's best. Runs whose replays were pruned are skipped, since every row of a
/// board must be watchable.
pub(super) async fn update(
    transaction: &mut WriteTransaction,
    visitor: &str,
    board: &str,
) -> sqlx::Result<()> {
    query(
        "INSERT INTO bests
         SELECT visitor, board, id, $1 FROM runs WHERE visitor = $2 AND board = $3 AND merit >= 0
           AND EXISTS (SELECT 1 FROM replays WHERE run = id)
         ORDER BY merit DESC, id LIMIT 1
         ON CONFLICT (visitor, board) DO UPDATE SET run = excluded.run, changed = excluded.changed",
    )
    .bind(transaction.change)
    .bind(visitor)
    .bind(board)
    .execute(transaction.connection())
    .await
    .map(drop)
}
