//! The app's side of the leaderboard: which server it is, and what is sent there.

use super::pages::Page;
use super::screens::{Field, Keyboard, Leaderboard};
use super::shell::App;
use super::{Game, strings};
use crate::online::{self, Courier, News};
use crate::platform;
use crate::sim::{Outcome, Ranking, Replay, Rules};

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
        // There the board says as much.
        let is_told = matches!(self.page(), Page::Leaderboard(_));
        match news {
            Some(News::Refused(cause)) => self.toasts.warn(strings::REFUSED.with(cause)),
            _ if is_told => {}
            Some(News::Ranked(rank)) => self.toasts.inform(strings::RANKED.with(rank)),
            Some(News::Waiting) => self.toasts.inform(strings::WILL_BE_SENT.get().into()),
            None => {}
        }
    }

    /// Sends a run that `has_ended`, or has come to a [clear](Game::clears), if it is one to send.
    /// Returns whether it is on its way to a board.
    pub fn send_result(&mut self, replay: &Replay, clears: Option<u32>, has_ended: bool) -> bool {
        let (summary, daily) = (replay.summary(), replay.setup().daily);
        if let Some(day) = daily {
            if self.store.profile().last_daily == day.0 {
                return false;
            }
            if has_ended {
                self.store
                    .edit_profile(&mut |profile| profile.last_daily = day.0);
            }
        }
        let ranks = match G::Rules::RANKING {
            Ranking::HighestScore => summary.score > 0 && clears != Some(0),
            Ranking::FastestWin => summary.outcome == Outcome::Won,
        };
        let courier = self.courier.as_mut();
        match courier.filter(|courier| !summary.assisted || courier.allows_assisted) {
            // The server must hear of a daily attempt even if it does not rank.
            Some(courier) if ranks || daily.is_some() => courier.send(replay, &mut self.store),
            _ => return false,
        }
        ranks
    }

    /// Once, after the first result that was sent.
    pub fn ask_for_an_alias(&mut self) {
        if self.store.profile().asked {
            return;
        }
        // Leaving the page in any way is a skip.
        self.store.edit_profile(&mut |profile| profile.asked = true);
        self.open(Page::Keyboard(Keyboard::new(Field::FirstAlias, "")));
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
        if field == Field::FirstAlias {
            self.open(Page::Leaderboard(Leaderboard::of(self.current_choice())));
        }
    }
}
