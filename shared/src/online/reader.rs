//! Keeps a page of a board fresh while it is open, and fetches the replays of its rows.

use super::answer::{self, Trouble};
use super::{Board, Courier, is_alias};
use crate::platform::Exchange;

const REFRESH_SECONDS: f32 = 30.0;
/// After so long a server counts as out of reach, though its answer is still taken.
const PATIENCE_SECONDS: f32 = 8.0;

#[derive(Clone, Default, PartialEq)]
pub struct Query {
    /// The game, a slash, and the board's name.
    pub board: String,
    pub offset: usize,
    pub limit: usize,
}

#[derive(Default)]
pub struct Reader {
    /// The last that came for this board.
    pub page: Option<Board>,
    /// Why there is no newer one.
    pub trouble: Option<Trouble>,
    query: Query,
    errands_done: u32,
    asked_at: Option<f32>,
    asking: Option<Exchange>,
    /// A run's id, and the request for its replay.
    download: Option<(u64, Exchange)>,
}

impl Reader {
    /// Called every frame, with the app's seconds.
    pub fn follow(&mut self, query: Query, courier: &Courier, now: f32) {
        let is_stale = self.asked_at.is_none_or(|at| now - at >= REFRESH_SECONDS);
        if query.board != self.query.board {
            *self = Self::default();
        }
        if is_stale || query != self.query || courier.errands_done != self.errands_done {
            let Query {
                board,
                offset,
                limit,
            } = &query;
            let route = format!("boards/{board}?offset={offset}&limit={limit}");
            (self.asking, self.asked_at) = (Some(courier.ask(&route, None)), Some(now));
            (self.query, self.errands_done) = (query, courier.errands_done);
        }
        let Some(exchange) = &self.asking else { return };
        if let Some(reply) = exchange.poll() {
            self.asking = None;
            self.trouble = answer::read(&reply).map(|page| self.take(page)).err();
        } else if self.asked_at < Some(now - PATIENCE_SECONDS) {
            self.trouble = Some(Trouble::Unreachable);
        }
    }

    fn take(&mut self, mut page: Board) {
        page.entries.truncate(self.query.limit);
        for row in page.entries.iter_mut().chain(&mut page.you) {
            row.alias.take_if(|alias| !is_alias(alias));
            row.score = row.score.min(crate::sim::Score::MAX);
        }
        self.page = Some(page);
    }

    pub fn refresh(&mut self) {
        (self.asked_at, self.trouble) = (None, None);
    }

    /// Whether a page is on its way, and not overdue.
    pub fn is_loading(&self) -> bool {
        self.asking.is_some() && self.trouble.is_none()
    }

    pub fn fetch_replay(&mut self, run: u64, courier: &Courier) {
        self.download = Some((run, courier.ask(&format!("runs/{run}/replay"), None)));
    }

    /// The run whose replay is on its way.
    pub fn fetching(&self) -> Option<u64> {
        self.download.as_ref().map(|download| download.0)
    }

    pub fn take_replay(&mut self) -> Option<Result<Vec<u8>, Trouble>> {
        let reply = self.download.as_ref()?.1.poll()?;
        self.download = None;
        Some(answer::body_of(&reply).map(Vec::from))
    }
}
