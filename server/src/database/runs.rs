//! Runs, their replays, and each player's best.

use super::{Database, Writing, count_up};
use crate::games::Verdict;
use crate::refusal::Refusal;
use futures_util::TryStreamExt;
use shared::online::Reason;
use shared::sim::Outcome;
use sqlx::{Executor, query, query_as, query_scalar};

/// A player's best run on a board.
pub struct Best {
    pub visitor: String,
    pub alias: String,
    pub run: i64,
    pub score: i64,
    pub merit: i64,
    pub figure: i64,
}

impl Database {
    /// Returns the run's id, which is the same however often its visitor sends it.
    pub async fn add_run(
        &self,
        visitor: &str,
        alias: Option<&str>,
        verdict: &Verdict,
        file: &[u8],
    ) -> Result<i64, Refusal> {
        let mut writing = self.write().await?;
        writing.rename(visitor, alias).await?;
        let id = match writing.find_same(visitor, verdict).await? {
            Some(id) => id,
            None => {
                writing.refuse_a_copy(visitor, verdict).await?;
                writing.refuse_a_second_attempt(visitor, verdict).await?;
                self.need_room(&mut writing).await?;
                let id = writing.insert(visitor, verdict, file).await?;
                writing.find_best(visitor, &verdict.board).await?;
                id
            }
        };
        writing.commit().await?;
        Ok(id)
    }

    /// Stores a run of this size and takes it out again, to learn whether one can be stored.
    pub async fn rehearse(&self, file: &[u8]) -> Result<(), Refusal> {
        let mut writing = self.write().await?;
        self.need_room(&mut writing).await?;
        let connection = writing.connection();
        // No visitor's id is empty, and those of runs count from 1.
        let add = "INSERT INTO visitors VALUES ('', '', 0);
                   INSERT INTO runs VALUES (0, '', '', '', '', 0, '', '', 0, -1, 0)";
        connection.execute(add).await?;
        let insert = query("INSERT INTO replays VALUES (0, $1)").bind(file);
        insert.execute(&mut *connection).await?;
        let delete = "DELETE FROM runs WHERE id = 0; DELETE FROM visitors WHERE id = ''";
        connection.execute(delete).await?;
        Ok(writing.commit().await?)
    }

    pub async fn replay(&self, run: i64) -> Result<Vec<u8>, Refusal> {
        let select =
            query_scalar("SELECT file FROM runs LEFT JOIN replays ON run = id WHERE id = $1");
        let cause = match select.bind(run).fetch_optional(&self.pool).await? {
            Some(Some(file)) => return Ok(file),
            Some(None) => format!("the replay of run {run} has been pruned"),
            None => format!("there is no run {run}"),
        };
        Err(Refusal::new(Reason::NotFound, cause))
    }

    pub async fn count_runs(&self) -> sqlx::Result<i64> {
        let select = query_scalar("SELECT count(*) FROM runs");
        select.fetch_one(&self.pool).await
    }

    /// Hands over each best that a later write has changed, with its board. The better come first,
    /// so that reading them all only ever appends to a board.
    pub async fn bests_since(
        &self,
        change: i64,
        mut take: impl FnMut(String, Best),
    ) -> sqlx::Result<()> {
        // An older server has made a best of a daily attempt with no points.
        let select = query_as(
            "SELECT bests.board, bests.visitor, alias, run, score, merit, figure
             FROM bests JOIN runs ON runs.id = run JOIN visitors ON visitors.id = bests.visitor
             WHERE changed > $1 AND (merit > 0 OR bests.board NOT LIKE '%/daily-%')
             ORDER BY merit DESC, run",
        );
        let mut rows = select.bind(change).fetch(&self.pool);
        while let Some(row) = rows.try_next().await? {
            let (board, visitor, alias, run, score, merit, figure) = row;
            let best = Best {
                visitor,
                alias,
                run,
                score,
                merit,
                figure,
            };
            take(board, best);
        }
        Ok(())
    }

    /// Returns how many runs went, or `None` if there is no such run.
    pub async fn remove(&self, run: i64, with_player: bool) -> sqlx::Result<Option<u64>> {
        let mut writing = self.write().await?;
        let connection = writing.connection();
        let select = query_as("SELECT visitor, board FROM runs WHERE id = $1");
        let found: Option<(String, String)> =
            select.bind(run).fetch_optional(&mut *connection).await?;
        let Some((visitor, board)) = found else {
            return Ok(None);
        };
        count_up(connection, "revision").await?;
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
        writing.find_best(&visitor, &board).await?;
        writing.commit().await?;
        Ok(Some(runs))
    }
}

fn checksum(verdict: &Verdict) -> String {
    format!("{:016x}", verdict.summary.checksum)
}

impl Writing {
    async fn find_same(&mut self, visitor: &str, verdict: &Verdict) -> sqlx::Result<Option<i64>> {
        query_scalar(
            "SELECT id FROM runs
             WHERE visitor = $1 AND board = $2 AND deal = $3 AND ticks = $4 AND checksum = $5",
        )
        .bind(visitor)
        .bind(&verdict.board)
        .bind(&verdict.deal)
        .bind(i64::from(verdict.summary.ticks))
        .bind(checksum(verdict))
        .fetch_optional(self.connection())
        .await
    }

    /// An attempt that does not rank is worth no copying, and honest people share a short opening.
    async fn refuse_a_copy(&mut self, visitor: &str, verdict: &Verdict) -> Result<(), Refusal> {
        if verdict.merit.is_none() || (verdict.is_daily && !verdict.has_telling_opening) {
            return Ok(());
        }
        let others = "SELECT id FROM runs WHERE deal = $1 AND visitor <> $2 AND merit >= 0";
        let (sql, likeness) = match verdict.is_daily {
            true => (
                format!("{others} AND opening = $3 LIMIT 1"),
                "opening inputs",
            ),
            false => (format!("{others} LIMIT 1"), "game, mode and seed"),
        };
        let mut select = query_scalar::<_, i64>(&sql)
            .bind(&verdict.deal)
            .bind(visitor);
        if verdict.is_daily {
            select = select.bind(&verdict.opening);
        }
        match select.fetch_optional(self.connection()).await? {
            Some(id) => Err(Refusal::new(
                Reason::Copy,
                format!("a copy: run {id} is someone else's, and has the same {likeness}"),
            )),
            None => Ok(()),
        }
    }

    /// The first attempt may come again if it was unfinished, with its next loop.
    async fn refuse_a_second_attempt(
        &mut self,
        visitor: &str,
        verdict: &Verdict,
    ) -> Result<(), Refusal> {
        if !verdict.is_daily {
            return Ok(());
        }
        let earlier: Vec<(String, String)> =
            query_as("SELECT opening, outcome FROM runs WHERE visitor = $1 AND board = $2")
                .bind(visitor)
                .bind(&verdict.board)
                .fetch_all(self.connection())
                .await?;
        let goes_on = |(opening, outcome): &(String, String)| {
            verdict.has_telling_opening
                && *opening == verdict.opening
                && outcome == Outcome::Unfinished.name()
        };
        earlier.iter().all(goes_on).then_some(()).ok_or_else(|| {
            Refusal::new(
                Reason::SecondAttempt,
                "only a player's first daily attempt ranks",
            )
        })
    }

    async fn insert(&mut self, visitor: &str, verdict: &Verdict, file: &[u8]) -> sqlx::Result<i64> {
        let id = count_up(self.connection(), "last_run").await?;
        query("INSERT INTO runs VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)")
            .bind(id)
            .bind(visitor)
            .bind(&verdict.board)
            .bind(&verdict.deal)
            .bind(&verdict.opening)
            .bind(i64::from(verdict.summary.ticks))
            .bind(checksum(verdict))
            .bind(verdict.summary.outcome.name())
            .bind(verdict.summary.score as i64)
            .bind(verdict.merit.unwrap_or(-1))
            .bind(verdict.figure)
            .execute(self.connection())
            .await?;
        let insert = query("INSERT INTO replays VALUES ($1, $2)").bind(id);
        insert.bind(file).execute(self.connection()).await?;
        Ok(id)
    }

    /// Any row can be watched, so a run whose replay has been pruned is passed over.
    async fn find_best(&mut self, visitor: &str, board: &str) -> sqlx::Result<()> {
        query(
            "INSERT INTO bests
             SELECT visitor, board, id, $1 FROM runs WHERE visitor = $2 AND board = $3 AND merit >= 0
               AND EXISTS (SELECT 1 FROM replays WHERE run = id)
             ORDER BY merit DESC, id LIMIT 1
             ON CONFLICT (visitor, board) DO UPDATE SET run = excluded.run, changed = excluded.changed",
        )
        .bind(self.change)
        .bind(visitor)
        .bind(board)
        .execute(self.connection())
        .await
        .map(drop)
    }
}
