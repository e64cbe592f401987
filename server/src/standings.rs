//! Every board, sorted in memory, since SQL can find a rank or a late page only by counting rows.
//!
//! The database is the source of truth. Each read first fetches what has changed, so an instance
//! shows at once what any other has stored.

use crate::api_error::ApiError;
use crate::database::bests::{self, BestRun};
use crate::database::{Database, Totals};
use shared::protocol::{Board, Row};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Instant;
use tokio::sync::{Mutex, MutexGuard};

pub struct StandingsCache(Mutex<Standings>);

#[derive(Default)]
pub struct Standings {
    totals: Totals,
    boards: BTreeMap<String, RankedBoard>,
    /// When the last refresh began, and whether it succeeded.
    last_refresh: Option<(Instant, bool)>,
}

#[derive(Default)]
struct RankedBoard {
    in_order: Vec<Arc<BestRun>>,
    by_visitor: BTreeMap<String, Arc<BestRun>>,
}

impl StandingsCache {
    pub async fn load(database: &Database) -> Result<Self, sqlx::Error> {
        Ok(Self(Mutex::new(Standings::load(database).await?)))
    }

    /// The standings, with all that was stored before this call.
    pub async fn refreshed(
        &self,
        database: &Database,
    ) -> Result<MutexGuard<'_, Standings>, ApiError> {
        let called = Instant::now();
        let mut standings = self.0.lock().await;
        // A refresh that began after this call serves it too.
        match standings.last_refresh.filter(|&(began, _)| began > called) {
            Some((_, true)) => return Ok(standings),
            Some((_, false)) => return Err(ApiError::no_database()),
            None => {}
        }
        let now = Instant::now();
        let result = standings.refresh(database).await;
        standings.last_refresh = Some((now, result.is_ok()));
        result?;
        Ok(standings)
    }
}

impl Standings {
    pub async fn load(database: &Database) -> Result<Self, sqlx::Error> {
        let mut standings = Self::default();
        standings.refresh(database).await?;
        Ok(standings)
    }

    async fn refresh(&mut self, database: &Database) -> Result<(), sqlx::Error> {
        // The totals come first, so that a write between the two is at worst read twice.
        let totals = database.totals().await?;
        if totals.revision != self.totals.revision || totals.last_change < self.totals.last_change {
            *self = Self::default();
        }
        if totals.last_change > self.totals.last_change {
            let boards = &mut self.boards;
            let insert = |board, best| boards.entry(board).or_default().insert(best);
            bests::changed_since(database, self.totals.last_change, insert).await?;
        }
        self.totals = totals;
        Ok(())
    }

    /// Each board's key, and how many are on it.
    pub fn boards(&self) -> impl Iterator<Item = (&str, usize)> {
        let boards = self.boards.iter();
        boards.map(|(key, ranks)| (key.as_str(), ranks.in_order.len()))
    }

    pub fn page(&self, board: &str, offset: usize, limit: usize, visitor: Option<&str>) -> Board {
        let all = self.boards.get(board).map_or(&[][..], |it| &it.in_order);
        let rows = all.iter().enumerate().skip(offset).take(limit);
        Board {
            players: all.len() as u64,
            visitors: self.totals.visitors as u64,
            entries: rows.map(|(index, best)| row(index, best)).collect(),
            you: visitor.and_then(|visitor| self.row_of(board, visitor)),
        }
    }

    pub fn row_of(&self, board: &str, visitor: &str) -> Option<Row> {
        let ranks = self.boards.get(board)?;
        let best = ranks.by_visitor.get(visitor)?;
        Some(row(ranks.index_of(best), best))
    }
}

impl RankedBoard {
    /// Of two equal results, the one that came first ranks higher.
    fn index_of(&self, best: &BestRun) -> usize {
        let order = |best: &BestRun| (Reverse(best.sort_key), best.run);
        self.in_order
            .partition_point(|other| order(other) < order(best))
    }

    fn insert(&mut self, best: BestRun) {
        let best = Arc::new(best);
        if let Some(previous) = self.by_visitor.insert(best.visitor.clone(), best.clone()) {
            self.in_order.remove(self.index_of(&previous));
        }
        self.in_order.insert(self.index_of(&best), best);
    }
}

fn row(index: usize, best: &BestRun) -> Row {
    Row {
        rank: index as u64 + 1,
        alias: Some(best.alias.clone()).filter(|alias| !alias.is_empty()),
        score: best.score as u64,
        column: best.column_value,
        run: best.run as u64,
    }
}
