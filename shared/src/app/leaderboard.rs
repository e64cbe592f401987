//! Follows the session's events, and sends to the leaderboard what belongs there.

use super::saves::Saves;
use super::session::{SessionEvent, name_of_board};
use super::strings;
use crate::online::{self, LeaderboardClient, Notification};
use crate::platform;
use crate::sim::{Modes, Setup};
use crate::store::{Settings, Slot, Store};
use crate::ui::Toasts;

#[derive(Default)]
pub struct Leaderboard {
    /// While there is a server.
    pub client: Option<LeaderboardClient>,
    pub alias: String,
    /// From the command line, until the player enters one.
    server_override: Option<String>,
    /// No server is contacted, whatever the settings say.
    is_disabled: bool,
    /// Not yet shown.
    notifications: Vec<Notification>,
}

impl Leaderboard {
    pub fn new(server_override: Option<String>, is_disabled: bool, saves: &mut Saves) -> Self {
        let mut leaderboard = Self {
            server_override,
            is_disabled,
            ..Self::default()
        };
        leaderboard.connect(saves);
        leaderboard
    }

    pub fn is_online(&self) -> bool {
        self.client.is_some()
    }

    /// The command line's, or else the player's, the page's own or the build's.
    pub fn server(&self, settings: &Settings) -> Option<String> {
        [
            self.server_override.as_deref().unwrap_or_default(),
            &settings.server,
            &platform::home_server(),
            online::BUILT_IN,
        ]
        .into_iter()
        .find_map(online::address)
    }

    /// Called whenever the settings change.
    pub fn connect(&mut self, saves: &mut Saves) {
        let is_off = self.is_disabled || saves.settings.offline;
        let server = self.server(&saves.settings).filter(|_| !is_off);
        if server.as_ref() != self.client.as_ref().map(|client| &client.server) {
            self.client = server.map(|server| LeaderboardClient::new(server, &mut saves.store));
        }
        self.alias = saves.store.profile().alias;
    }

    pub fn set_server(&mut self, server: String, saves: &mut Saves) {
        self.server_override = None;
        saves.settings.server = server;
        self.connect(saves);
    }

    pub fn follow(&mut self, event: &SessionEvent, store: &mut Store) {
        let (Some(client), SessionEvent::Result { id, replay, clears }) = (&mut self.client, event)
        else {
            return;
        };
        let is_wanted = match replay.setup().daily {
            // The server must hear of a day's attempt even if it does not rank.
            Some(_) => id.slot == Slot::Daily,
            None => store.ranks(replay) && *clears != Some(0),
        };
        if is_wanted && (!replay.summary().assisted || client.allows_assisted) {
            client.send(replay, store);
        }
    }

    /// Called every frame.
    pub fn update(&mut self, store: &mut Store, time: f32, is_board_open: bool) {
        let Some(client) = &mut self.client else {
            return;
        };
        let done = client.tasks_done;
        match client.update(store, time) {
            // The board says as much.
            Some(Notification::Ranked(..) | Notification::Waiting) if is_board_open => {}
            notification => self.notifications.extend(notification),
        }
        if client.tasks_done != done {
            self.alias = store.profile().alias;
        }
    }

    /// Shows one notification. Those about one run wait while another is `in_play`.
    pub fn notify(&mut self, in_play: Option<(Slot, &Setup)>, modes: Modes, toasts: &mut Toasts) {
        let is_due = |notification: &Notification| match (notification, in_play) {
            (Notification::Ranked(_, it) | Notification::Refused(_, it), Some((slot, own))) => {
                (it.seed, it.daily) == (own.seed, own.daily) && slot != Slot::Unranked
            }
            _ => true,
        };
        let due = self.notifications.iter().position(is_due);
        let name = |setup: Setup| name_of_board(modes.board_of(&setup));
        match due.map(|index| self.notifications.remove(index)) {
            Some(Notification::Ranked(rank, setup)) => {
                toasts.inform(strings::RANKED.with_each(&[&rank, &name(setup)]));
            }
            Some(Notification::Refused(cause, setup)) => {
                let cause = strings::refusal(&cause);
                toasts.warn(strings::NOT_TAKEN.with_each(&[&name(setup), &cause]));
            }
            Some(Notification::Waiting) => toasts.inform(strings::WILL_BE_SENT.get().into()),
            None => {}
        }
    }

    /// Whether to ask for an alias: once, when the first result for a board waits to be sent.
    pub fn needs_alias(&self, store: &mut Store) -> bool {
        let client = self.client.as_ref().filter(|client| client.has_results);
        client.is_some_and(|client| {
            let waiting = store.outbox(&client.server).list();
            !store.profile().asked && waiting.iter().any(|replay| store.ranks(replay))
        })
    }

    /// With `None` the player has skipped the question.
    pub fn set_alias(&mut self, alias: Option<String>, store: &mut Store) {
        store.edit_profile(&mut |profile| match &alias {
            Some(alias) => profile.rename(alias),
            None => profile.asked = true,
        });
        self.alias = alias.unwrap_or(std::mem::take(&mut self.alias));
        self.client
            .iter_mut()
            .for_each(LeaderboardClient::retry_now);
    }
}
