//! Who the player is on a leaderboard, and the results that wait to be sent there.

use super::files::Flaw;
use super::{Store, board_name, json};
use crate::online::is_alias;
use crate::sim::{Ranking, Replay, Summary};
use nanoserde::{DeJson, SerJson};

const VERSION: u32 = 1;
const FILE: &str = "online.json";

#[derive(Clone, Debug, Default, PartialEq, DeJson, SerJson)]
pub struct Profile {
    version: u32,
    /// Empty for none.
    pub alias: String,
    /// The player has left an alias, or skipped that.
    pub asked: bool,
    /// The day of the last daily attempt that has ended, since only a day's first is sent.
    pub last_daily: u32,
    /// One for each server, so that none is sent what is another's.
    accounts: Vec<Account>,
}

#[derive(Clone, Debug, Default, PartialEq, DeJson, SerJson)]
pub struct Account {
    server: String,
    pub token: String,
    /// The server has not been told the alias yet.
    pub renamed: bool,
    /// The boards for which a result waits.
    pub waiting: Vec<String>,
}

/// Whether the text can stand in a header, and in a file's name.
pub fn is_token(text: &str) -> bool {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'-';
    (1..=128).contains(&text.len()) && text.bytes().all(is_plain)
}

impl Profile {
    pub(super) fn parse(bytes: &[u8]) -> Result<Self, Flaw> {
        let read: Self = json::decode(bytes, VERSION)?;
        let is_sound = |account: &Account| {
            let mut names = account.waiting.iter().chain([&account.token]);
            names.all(|name| name.is_empty() || is_token(name))
        };
        let sound =
            (read.alias.is_empty() || is_alias(&read.alias)) && read.accounts.iter().all(is_sound);
        sound.then_some(read).ok_or(Flaw::Damaged)
    }

    /// It is made if need be, and keeps its place for good.
    fn index_of(&mut self, server: &str) -> usize {
        let found = self.accounts.iter().position(|it| it.server == server);
        found.unwrap_or_else(|| {
            self.accounts.push(Account {
                server: server.into(),
                ..Account::default()
            });
            self.accounts.len() - 1
        })
    }

    pub fn account(&mut self, server: &str) -> &mut Account {
        let index = self.index_of(server);
        &mut self.accounts[index]
    }

    pub fn rename(&mut self, alias: &str) {
        let has_changed = self.alias != alias;
        (self.alias, self.asked) = (alias.into(), true);
        for account in &mut self.accounts {
            account.renamed |= has_changed;
        }
    }

    fn file_for(&mut self, server: &str, board: &str) -> String {
        format!("waiting-{}-{board}.replay", self.index_of(server))
    }
}

impl Store {
    /// Read afresh each time, since another window may have changed it.
    pub fn profile(&mut self) -> Profile {
        let _lock = self.files.storage.lock();
        self.read_profile()
    }

    fn read_profile(&mut self) -> Profile {
        let unsaved = self.unsaved_profile.clone();
        let known = unsaved.or_else(|| self.files.load(FILE, Profile::parse));
        Profile {
            version: VERSION,
            ..known.unwrap_or_default()
        }
    }

    /// An answer can come in mid-game, so it does not wait for the disk.
    pub fn edit_profile(&mut self, edit: &mut dyn FnMut(&mut Profile)) {
        self.edit_with_files(&mut |profile, _| edit(profile));
    }

    fn edit_with_files(&mut self, edit: &mut dyn FnMut(&mut Profile, &mut Self)) {
        let _lock = self.files.storage.lock();
        let mut profile = self.read_profile();
        edit(&mut profile, self);
        let bytes = json::encode(&profile);
        let stored = self.files.save(FILE, &bytes, Profile::parse, false);
        self.unsaved_profile = (!stored).then_some(profile);
    }

    /// A board shows only a player's best, so only the best of its results waits.
    pub fn add_waiting(&mut self, server: &str, replay: &Replay) {
        let (board, score) = (board_name(replay.setup()), replay.summary().score);
        self.edit_with_files(&mut |profile, store| {
            let file = profile.file_for(server, &board);
            let old = store.read_replay(&file);
            let is_beaten = |old: Replay| match store.ranking {
                Ranking::HighestScore => score >= old.summary().score,
                Ranking::FastestWin => score < old.summary().score,
            };

            if old.is_none_or(is_beaten) {
                store.save_replay(&file, replay, true);
            }
            let waiting = &mut profile.account(server).waiting;
            waiting.retain(|other| *other != board);
            waiting.push(board.clone());
        });
    }

    /// One of the results that wait, and its board. `turn` says which.
    pub fn waiting(&mut self, server: &str, turn: usize) -> Option<(String, Replay)> {
        let mut profile = self.profile();
        let boards = profile.account(server).waiting.clone();
        let by_turns = boards.iter().cycle().skip(turn % boards.len().max(1));
        by_turns.take(boards.len()).find_map(|board| {
            let replay = self.load_replay(&profile.file_for(server, board))?;
            Some((board.clone(), replay))
        })
    }

    /// Unless a better result has taken the place of the one that was `sent`.
    pub fn drop_waiting(&mut self, server: &str, board: &str, sent: Summary) {
        self.edit_with_files(&mut |profile, store| {
            let file = profile.file_for(server, board);
            if store
                .read_replay(&file)
                .is_none_or(|now| now.summary() == sent)
            {
                store.unsaved_replays.retain(|unsaved| unsaved.0 != file);
                store.files.remove(&file);
                profile
                    .account(server)
                    .waiting
                    .retain(|other| other != board);
            }
        });
    }
}
