//! Sends to the server whatever is waiting for it: the visit, the alias and the results.
//!
//! What is waiting lives in the store, so it outlasts the program. A result leaves it only when the
//! server has taken or refused it, and the server takes a run once however often it is sent.

use super::response::{self, Cause, RequestError};
use crate::platform::{HttpRequest, HttpResponse, RequestParams};
use crate::protocol::{Receipt, Visit, is_alias};
use crate::sim::{Replay, Setup, Summary};
use crate::store::Store;

/// Seconds before another try. They double with each failure, from the first to the second.
const RETRY: (f32, f32) = (2.0, 60.0);

pub struct LeaderboardClient {
    pub server: String,
    pub allows_assisted: bool,
    /// How many requests have succeeded. After each, a board may look different.
    pub tasks_done: u32,
    /// A result was waiting when it last looked.
    pub has_results: bool,
    token: String,
    has_visited: bool,
    task: Option<(Task, HttpRequest)>,
    /// When to look for the next request, if there may be one.
    due_at: Option<f32>,
    /// In a row.
    failures: u32,
    /// The player has just made a result, and has not been told that it must wait.
    owes_notification: bool,
}

enum Task {
    Visit,
    Rename(String),
    Run(Setup, Summary),
}

pub enum Notification {
    /// A result is the player's best, with this rank.
    Ranked(u64, Setup),
    Refused(Cause, Setup),
    Waiting,
}

impl LeaderboardClient {
    pub fn new(server: String, store: &mut Store) -> Self {
        let mut profile = store.profile();
        let account = profile.account(&server);
        Self {
            token: account.token.clone(),
            has_results: !account.waiting.is_empty(),
            server,
            allows_assisted: false,
            tasks_done: 0,
            has_visited: false,
            task: None,
            due_at: Some(0.0),
            failures: 0,
            owes_notification: false,
        }
    }

    /// Starts a request for a route of the API.
    pub(super) fn request(&self, route: &str, body: Option<Vec<u8>>) -> HttpRequest {
        HttpRequest::start(RequestParams {
            url: format!("{}/api/v1/{route}", self.server),
            token: self.token.clone(),
            body,
        })
    }

    #[cfg(test)]
    pub fn is_busy(&self) -> bool {
        self.task.is_some()
    }

    /// Cuts short any wait before the next request.
    pub fn retry_now(&mut self) {
        self.due_at = Some(0.0);
    }

    pub fn send(&mut self, replay: &Replay, store: &mut Store) {
        store.outbox(&self.server).add(replay);
        self.has_results = true;
        self.owes_notification = true;
        self.retry_now();
    }

    /// Called every frame, with the app's seconds.
    pub fn update(&mut self, store: &mut Store, now: f32) -> Option<Notification> {
        let response = self.task.as_ref().and_then(|task| task.1.poll());
        let ended = response.and_then(|response| Some((self.task.take()?.0, response)));
        let notification =
            ended.and_then(
                |(task, response)| match self.finish(task, &response, store) {
                    Ok(notification) => {
                        self.tasks_done += 1;
                        self.failures = 0;
                        self.retry_now();
                        notification
                    }
                    Err(error) => self.fail(&error, now),
                },
            );
        if self.task.is_none() && self.due_at.take_if(|at| *at <= now).is_some() {
            self.task = self.next_task(store);
        }
        notification
    }

    fn fail(&mut self, error: &RequestError, now: f32) -> Option<Notification> {
        // A server with a new database no longer knows the token.
        self.has_visited &= !matches!(error, RequestError::Refused(401, _));
        let wait = RETRY.0 * (1 << self.failures.min(8)) as f32;
        self.due_at = Some(now + wait.min(RETRY.1));
        self.failures += 1;
        std::mem::take(&mut self.owes_notification).then_some(Notification::Waiting)
    }

    fn next_task(&mut self, store: &mut Store) -> Option<(Task, HttpRequest)> {
        let mut profile = store.profile();
        let alias = profile.alias.clone();
        let account = profile.account(&self.server);
        // Another window may have been given it since.
        self.token = account.token.clone();
        if !self.has_visited {
            return Some((Task::Visit, self.request("visits", Some(Vec::new()))));
        }
        if account.renamed {
            let request = self.request(&format!("alias?alias={alias}"), Some(Vec::new()));
            return Some((Task::Rename(alias), request));
        }
        let has_been_asked = profile.asked;
        let mut results = store.outbox(&self.server).list();
        self.has_results = !results.is_empty();
        // Nothing shows on a board before the player has chosen how to sign it.
        results.retain(|replay| has_been_asked || !store.ranks(replay));
        // By turns, so that one which the server cannot take yet holds up no other.
        let replay = results.get(self.failures as usize % results.len().max(1))?;
        let task = Task::Run(replay.setup().clone(), replay.summary());
        Some((task, self.request("runs", Some(replay.encode()))))
    }

    fn finish(
        &mut self,
        task: Task,
        response: &HttpResponse,
        store: &mut Store,
    ) -> Result<Option<Notification>, RequestError> {
        match task {
            Task::Visit => self
                .store_visit(response::read(response)?, store)
                .map(|()| None),
            Task::Rename(alias) => {
                response::read::<Visit>(response)?;
                store.edit_profile(&mut |profile| {
                    profile.account(&self.server).renamed = profile.alias != alias;
                });
                Ok(None)
            }
            Task::Run(setup, summary) => {
                let notification = match response::read::<Receipt>(response) {
                    Ok(receipt) if receipt.score != summary.score => {
                        return Err(RequestError::BadResponse);
                    }
                    Ok(receipt) => receipt
                        .rank
                        .filter(|_| receipt.best)
                        .map(|rank| Notification::Ranked(rank, setup.clone())),
                    // These are about the run itself, so sending it again would change nothing.
                    Err(RequestError::Refused(400 | 409 | 413 | 422, cause)) => {
                        Some(Notification::Refused(cause, setup.clone()))
                    }
                    Err(error) => return Err(error),
                };
                store.outbox(&self.server).remove(&setup, summary);
                self.owes_notification = false;
                Ok(notification)
            }
        }
    }

    fn store_visit(&mut self, visit: Visit, store: &mut Store) -> Result<(), RequestError> {
        if !crate::store::is_token(&visit.token) {
            return Err(RequestError::BadResponse);
        }
        let known_as = visit.alias.filter(|alias| is_alias(alias));
        store.edit_profile(&mut |profile| {
            let has_alias = !profile.alias.is_empty();
            let account = profile.account(&self.server);
            account.renamed |= has_alias && account.token != visit.token;
            account.token = visit.token.clone();
            // The games of one site share a visitor through its cookie, and so an alias.
            if !account.renamed {
                profile.alias = known_as.clone().unwrap_or_default();
                profile.asked |= known_as.is_some();
            }
        });
        self.has_visited = true;
        self.allows_assisted = visit.allows_assisted;
        Ok(())
    }
}
