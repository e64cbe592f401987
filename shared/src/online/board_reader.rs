//! Keeps a page of a board fresh while it is open, and fetches the replays of its rows.

use super::client::LeaderboardClient;
use super::response::{self, RequestError};
use crate::platform::HttpRequest;
use crate::protocol::{Board, is_alias};

const REFRESH_SECONDS: f32 = 30.0;
/// After so long a server counts as out of reach, though its answer is still taken.
const TIMEOUT_SECONDS: f32 = 8.0;

#[derive(Clone, Default, PartialEq)]
pub struct Query {
    /// The game, a slash, and the board's name.
    pub board: String,
    pub offset: usize,
    pub limit: usize,
}

#[derive(Default)]
pub struct BoardReader {
    /// The last that came for this board.
    pub page: Option<Board>,
    /// Why there is no newer one.
    pub error: Option<RequestError>,
    query: Query,
    tasks_done: u32,
    requested_at: Option<f32>,
    in_flight: Option<HttpRequest>,
    /// A run's id, and the request for its replay.
    download: Option<(u64, HttpRequest)>,
}

impl BoardReader {
    /// Called every frame, with the app's seconds.
    pub fn update(&mut self, query: Query, client: &LeaderboardClient, now: f32) {
        let is_stale = self
            .requested_at
            .is_none_or(|at| now - at >= REFRESH_SECONDS);
        if query.board != self.query.board {
            *self = Self::default();
        }
        if is_stale || query != self.query || client.tasks_done != self.tasks_done {
            let Query {
                board,
                offset,
                limit,
            } = &query;
            let route = format!("boards/{board}?offset={offset}&limit={limit}");
            self.in_flight = Some(client.request(&route, None));
            self.requested_at = Some(now);
            self.query = query;
            self.tasks_done = client.tasks_done;
        }
        let Some(request) = &self.in_flight else {
            return;
        };
        if let Some(response) = request.poll() {
            self.in_flight = None;
            self.error = response::read(&response).map(|page| self.take(page)).err();
        } else if self.requested_at < Some(now - TIMEOUT_SECONDS) {
            self.error = Some(RequestError::Unreachable);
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
        self.requested_at = None;
        self.error = None;
    }

    /// Whether a page is on its way, and not overdue.
    pub fn is_loading(&self) -> bool {
        self.in_flight.is_some() && self.error.is_none()
    }

    pub fn fetch_replay(&mut self, run: u64, client: &LeaderboardClient) {
        self.download = Some((run, client.request(&format!("runs/{run}/replay"), None)));
    }

    /// The run whose replay is on its way.
    pub fn fetching(&self) -> Option<u64> {
        self.download.as_ref().map(|download| download.0)
    }

    pub fn take_replay(&mut self) -> Option<Result<Vec<u8>, RequestError>> {
        let response = self.download.as_ref()?.1.poll()?;
        self.download = None;
        Some(response::body_of(&response).map(Vec::from))
    }
}
