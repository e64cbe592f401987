//! Every board in order, in memory, since SQL can find a rank or a late page only by counting.
//!
//! The database stays the truth. Each read first asks it what is new, so an instance shows at once
//! what any other has stored.

use crate::database::{Best, Database, Totals};
use crate::refusal::Refusal;
use shared::online::{Board, Row};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Instant;
use tokio::sync::{Mutex, MutexGuard};

pub struct Mirror(Mutex<Standings>);

#[derive(Default)]
pub struct Standings {
    totals: Totals,
    boards: BTreeMap<String, Ranks>,
    /// When the database was last asked, and whether it answered.
    asked: Option<(Instant, bool)>,
}

#[derive(Default)]
struct Ranks {
    in_order: Vec<Arc<Best>>,
    by_visitor: BTreeMap<String, Arc<Best>>,
}

impl Mirror {
    pub async fn load(database: &Database) -> Result<Self, sqlx::Error> {
        Ok(Self(Mutex::new(Standings::load(database).await?)))
    }

    /// The standings, with all that was stored before this call.
    pub async fn refreshed(
        &self,
        database: &Database,
    ) -> Result<MutexGuard<'_, Standings>, Refusal> {
        let called = Instant::now();
        let mut standings = self.0.lock().await;
        // One question serves all who were waiting when it was asked.
        match standings.asked.filter(|asked| asked.0 > called) {
            Some((_, true)) => return Ok(standings),
            Some((_, false)) => return Err(Refusal::no_database()),
            None => {}
        }
        let now = Instant::now();
        let result = standings.catch_up(database).await;
        standings.asked = Some((now, result.is_ok()));
        result?;
        Ok(standings)
    }
}

impl Standings {
    pub async fn load(database: &Database) -> Result<Self, sqlx::Error> {
        let mut standings = Self::default();
        standings.catch_up(database).await?;
        Ok(standings)
    }

    async fn catch_up(&mut self, database: &Database) -> Result<(), sqlx::Error> {
        // The totals come first, so that a write between the two is at worst read twice.
        let totals = database.totals().await?;
        if totals.revision != self.totals.revision || totals.last_change < self.totals.last_change {
            *self = Self::default();
        }
        if totals.last_change > self.totals.last_change {
            let boards = &mut self.boards;
            let place = |board, best| boards.entry(board).or_default().place(best);
            database.bests_since(self.totals.last_change, place).await?;
        }
        self.totals = totals;
        Ok(())
    }

    /// Each board's key, and how many are on it.
    pub fn boards(&self) -> impl Iterator<Item = (&str, usize)> {
        let boards = self.boards.iter();
        boards.map(|(key, ranks)| (key.as_str(), ranks.in_order.len()))
    }

    pub fn page(&self, board: &str, offset: usize, limit: usize, asker: Option<&str>) -> Board {
        let all = self.boards.get(board).map_or(&[][..], |it| &it.in_order);
        let rows = all.iter().enumerate().skip(offset).take(limit);
        Board {
            players: all.len() as u64,
            visitors: self.totals.visitors as u64,
            entries: rows.map(|(index, best)| row(index, best)).collect(),
            you: asker.and_then(|asker| self.row_of(board, asker)),
        }
    }

    pub fn row_of(&self, board: &str, visitor: &str) -> Option<Row> {
        let ranks = self.boards.get(board)?;
        let best = ranks.by_visitor.get(visitor)?;
        Some(row(ranks.index_of(best), best))
    }
}

impl Ranks {
    /// Of two equal results, the one that came first ranks higher.
    fn index_of(&self, best: &Best) -> usize {
        let order = |best: &Best| (Reverse(best.merit), best.run);
        self.in_order
            .partition_point(|other| order(other) < order(best))
    }

    fn place(&mut self, best: Best) {
        let best = Arc::new(best);
        if let Some(former) = self.by_visitor.insert(best.visitor.clone(), best.clone()) {
            self.in_order.remove(self.index_of(&former));
        }
        self.in_order.insert(self.index_of(&best), best);
    }
}

fn row(index: usize, best: &Best) -> Row {
    Row {
        rank: index as u64 + 1,
        alias: Some(best.alias.clone()).filter(|alias| !alias.is_empty()),
        score: best.score as u64,
        column: best.figure,
        run: best.run as u64,
    }
}
