//! Takes to the server whatever is waiting for it: the visit, the alias and the results.
//!
//! What is waiting lives in the store, so it outlasts the program. A result leaves it only when the
//! server has taken or refused it, and the server takes a run once however often it is sent.

use super::answer::{self, Cause, Trouble};
use super::{Receipt, Visit, board_name, is_alias};
use crate::platform::{Exchange, Reply, Request};
use crate::sim::{Replay, Setup, Summary};
use crate::store::Store;

/// Seconds before another try. They double with each failure, from the first to the second.
const RETRY: (f32, f32) = (2.0, 60.0);

pub struct Courier {
    pub server: String,
    pub allows_assisted: bool,
    /// How many errands have succeeded. After each, a board may look different.
    pub errands_done: u32,
    /// A result was waiting when it last looked.
    pub has_results: bool,
    token: String,
    has_visited: bool,
    errand: Option<(Errand, Exchange)>,
    /// When to look for the next errand, if there may be one.
    due_at: Option<f32>,
    /// In a row.
    failures: u32,
    /// The player has just made a result, and has not been told that it must wait.
    owes_news: bool,
}

enum Errand {
    Visit,
    Rename(String),
    Run(Setup, Summary),
}

pub enum News {
    /// A result is the player's best, with this rank.
    Ranked(u64, Setup),
    Refused(Cause, Setup),
    Waiting,
}

impl Courier {
    pub fn new(server: String, store: &mut Store) -> Self {
        let mut profile = store.profile();
        let account = profile.account(&server);
        Self {
            token: account.token.clone(),
            has_results: !account.waiting.is_empty(),
            server,
            allows_assisted: false,
            errands_done: 0,
            has_visited: false,
            errand: None,
            due_at: Some(0.0),
            failures: 0,
            owes_news: false,
        }
    }

    /// Starts a request for a route of the API.
    pub(super) fn ask(&self, route: &str, body: Option<Vec<u8>>) -> Exchange {
        Exchange::start(Request {
            url: format!("{}/api/v1/{route}", self.server),
            token: self.token.clone(),
            body,
        })
    }

    #[cfg(test)]
    pub fn is_busy(&self) -> bool {
        self.errand.is_some()
    }

    /// Cuts short any wait before the next errand.
    pub fn hurry(&mut self) {
        self.due_at = Some(0.0);
    }

    pub fn send(&mut self, replay: &Replay, store: &mut Store) {
        store.add_waiting(&self.server, replay);
        (self.has_results, self.owes_news) = (true, true);
        self.hurry();
    }

    /// Called every frame, with the app's seconds.
    pub fn tend(&mut self, store: &mut Store, now: f32) -> Option<News> {
        let reply = self.errand.as_ref().and_then(|errand| errand.1.poll());
        let ended = reply.and_then(|reply| Some((self.errand.take()?.0, reply)));
        let news = ended.and_then(|(errand, reply)| match self.finish(errand, &reply, store) {
            Ok(news) => {
                (self.errands_done, self.failures) = (self.errands_done + 1, 0);
                self.hurry();
                news
            }
            Err(trouble) => self.fail(&trouble, now),
        });
        if self.errand.is_none() && self.due_at.take_if(|at| *at <= now).is_some() {
            self.errand = self.next_errand(store);
        }
        news
    }

    fn fail(&mut self, trouble: &Trouble, now: f32) -> Option<News> {
        // A server with a new database no longer knows the token.
        self.has_visited &= !matches!(trouble, Trouble::Refused(401, _));
        let wait = RETRY.0 * (1 << self.failures.min(8)) as f32;
        (self.due_at, self.failures) = (Some(now + wait.min(RETRY.1)), self.failures + 1);
        std::mem::take(&mut self.owes_news).then_some(News::Waiting)
    }

    fn next_errand(&mut self, store: &mut Store) -> Option<(Errand, Exchange)> {
        let mut profile = store.profile();
        let (alias, account) = (profile.alias.clone(), profile.account(&self.server));
        // Another window may have been given it since.
        self.token = account.token.clone();
        if !self.has_visited {
            return Some((Errand::Visit, self.ask("visits", Some(Vec::new()))));
        }
        if account.renamed {
            let exchange = self.ask(&format!("alias?alias={alias}"), Some(Vec::new()));
            return Some((Errand::Rename(alias), exchange));
        }
        let has_been_asked = profile.asked;
        let mut results = store.waiting(&self.server);
        self.has_results = !results.is_empty();
        // Nothing shows on a board before the player has chosen how to sign it.
        results.retain(|replay| has_been_asked || !store.ranks(replay));
        // By turns, so that one which the server cannot take yet holds up no other.
        let replay = results.get(self.failures as usize % results.len().max(1))?;
        let errand = Errand::Run(replay.setup().clone(), replay.summary());
        Some((errand, self.ask("runs", Some(replay.encode()))))
    }

    fn finish(
        &mut self,
        errand: Errand,
        reply: &Reply,
        store: &mut Store,
    ) -> Result<Option<News>, Trouble> {
        match errand {
            Errand::Visit => self.settle_in(answer::read(reply)?, store).map(|()| None),
            Errand::Rename(alias) => {
                answer::read::<Visit>(reply)?;
                store.edit_profile(&mut |profile| {
                    profile.account(&self.server).renamed = profile.alias != alias;
                });
                Ok(None)
            }
            Errand::Run(setup, summary) => {
                let board = board_name(&setup);
                let news = match answer::read::<Receipt>(reply) {
                    Ok(receipt) if receipt.score != summary.score => return Err(Trouble::Nonsense),
                    Ok(receipt) => receipt
                        .rank
                        .filter(|_| receipt.best)
                        .map(|rank| News::Ranked(rank, setup)),
                    // These are about the run itself, so sending it again would change nothing.
                    Err(Trouble::Refused(400 | 409 | 413 | 422, cause)) => {
                        Some(News::Refused(cause, setup))
                    }
                    Err(trouble) => return Err(trouble),
                };
                store.drop_waiting(&self.server, &board, summary);
                self.owes_news = false;
                Ok(news)
            }
        }
    }

    fn settle_in(&mut self, visit: Visit, store: &mut Store) -> Result<(), Trouble> {
        if !crate::store::is_token(&visit.token) {
            return Err(Trouble::Nonsense);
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
        (self.has_visited, self.allows_assisted) = (true, visit.allows_assisted);
        Ok(())
    }
}
