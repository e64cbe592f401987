//! The app's side of the leaderboard: which server it is, and what is sent there.

use super::pages::Page;
use super::screens::{Field, Keyboard, name_of_board};
use super::shell::App;
use super::{Game, strings};
use crate::online::{self, Courier, News};
use crate::platform;
use crate::sim::{Replay, Setup};
use crate::store::{RunId, Slot};

impl<G: Game> App<G> {
    /// The command line's, or else the player's, the page's own or the build's.
    pub fn server(&self) -> Option<String> {
        let given = self.options.server.as_deref().unwrap_or_default();
        [
            given,
            &self.settings.server,
            &platform::home_server(),
            online::BUILT_IN,
        ]
        .into_iter()
        .find_map(online::address)
    }

    /// Called at the start, and whenever the settings change.
    pub fn connect(&mut self) {
        let is_off = self.settings.offline || self.options.offline || self.options.is_bench();
        let server = self.server().filter(|_| !is_off);
        if server.as_ref() != self.courier.as_ref().map(|courier| &courier.server) {
            self.courier = server.map(|server| Courier::new(server, &mut self.store));
        }
        self.alias = self.store.profile().alias;
    }

    pub fn tend_the_courier(&mut self) {
        let Some(courier) = &mut self.courier else {
            return;
        };
        let done = courier.errands_done;
        let news = courier.tend(&mut self.store, self.seconds);
        if courier.errands_done != done {
            self.alias = self.store.profile().alias;
        }
        match news {
            // The board says as much.
            Some(News::Ranked(..) | News::Waiting)
                if matches!(self.page(), Page::Leaderboard(_)) => {}
            news => self.news.extend(news),
        }
        self.tell_the_news();
    }

    /// News of one run waits while another is being played.
    fn tell_the_news(&mut self) {
        let live = self.stage.live.as_ref();
        let in_play = live.filter(|_| self.stage.is_played_by_hand());
        let is_due = |news: &News| match (news, in_play) {
            (News::Ranked(_, setup) | News::Refused(_, setup), Some(live)) => {
                let deal = |setup: &Setup| (setup.seed, setup.daily);
                deal(setup) == deal(live.run.setup()) && live.id.slot != Slot::Unranked
            }
            _ => true,
        };
        let due = self.news.iter().position(is_due);
        match due.map(|index| self.news.remove(index)) {
            Some(News::Ranked(rank, setup)) => {
                let board = name_of_board::<G>(&setup);
                self.toasts
                    .inform(strings::RANKED.with_each(&[&rank, &board]));
            }
            Some(News::Refused(cause, setup)) => {
                let (board, cause) = (name_of_board::<G>(&setup), strings::refusal(&cause));
                self.toasts
                    .warn(strings::NOT_TAKEN.with_each(&[&board, &cause]));
            }
            Some(News::Waiting) => self.toasts.inform(strings::WILL_BE_SENT.get().into()),
            None => {}
        }
    }

    /// Sends a run that has ended, or has come to a [clear](Game::clears), if it is one to send.
    pub fn send_result(&mut self, id: RunId, replay: &Replay, clears: Option<u32>) {
        let is_wanted = match replay.setup().daily {
            // The server must hear of a day's attempt even if it does not rank.
            Some(_) => id.slot == Slot::Daily,
            None => self.store.ranks(replay) && clears != Some(0),
        };
        let is_taken =
            |courier: &&mut Courier| !replay.summary().assisted || courier.allows_assisted;
        if let Some(courier) = self.courier.as_mut().filter(|it| is_wanted && is_taken(it)) {
            courier.send(replay, &mut self.store);
        }
    }

    /// Once, when the first result for a board waits to be sent.
    pub fn ask_for_an_alias(&mut self) {
        let Some(courier) = self.courier.as_ref().filter(|it| it.has_results) else {
            return;
        };
        let waiting = self.store.waiting(&courier.server);
        if !self.store.profile().asked && waiting.iter().any(|it| self.store.ranks(it)) {
            self.open(Page::Keyboard(Keyboard::new(Field::FirstAlias, "")));
        }
    }

    /// The player has left the question of an alias, in whatever way.
    pub fn stop_asking_for_an_alias(&mut self) {
        self.store.edit_profile(&mut |profile| profile.asked = true);
        self.courier.iter_mut().for_each(Courier::hurry);
    }

    /// Closes the keyboard, with what was typed on it.
    pub fn enter(&mut self, field: Field, text: String) {
        self.back();
        if field == Field::Server {
            (self.options.server, self.settings.server) = (None, text);
            return self.connect();
        }
        self.store
            .edit_profile(&mut |profile| profile.rename(&text));
        self.alias = text;
        self.courier.iter_mut().for_each(Courier::hurry);
        if field == Field::FirstAlias && !matches!(self.page(), Page::Leaderboard(_)) {
            self.open_board();
        }
    }
}
