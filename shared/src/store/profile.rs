//! Who the player is on a leaderboard, and the results that wait to be sent there.

use super::json::{Document, Field, FromJson};
use super::{RunId, Slot, Store, board_name, merit};
use crate::online::is_alias;
use crate::sim::{Replay, Summary};
use nanoserde::SerJson;

#[derive(Clone, Debug, Default, PartialEq, SerJson)]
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

#[derive(Clone, Debug, Default, PartialEq, SerJson)]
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

/// Text that may be empty.
struct Alias(String);
struct Token(String);

impl FromJson for Alias {
    fn read(field: &Field) -> Option<Self> {
        let text = String::read(field)?;
        (text.is_empty() || is_alias(&text)).then_some(Self(text))
    }
}

impl FromJson for Token {
    fn read(field: &Field) -> Option<Self> {
        let text = String::read(field)?;
        (text.is_empty() || is_token(&text)).then_some(Self(text))
    }
}

impl Document for Profile {
    const FILE: &str = "online.json";
    const VERSION: u32 = 1;
}

impl FromJson for Profile {
    fn read(file: &Field) -> Option<Self> {
        Some(Self {
            version: Self::VERSION,
            alias: file.get("alias").map_or(String::new(), |Alias(text)| text),
            asked: file.or_default("asked"),
            last_daily: file.or_default("last_daily"),
            accounts: file.or_default("accounts"),
        })
    }
}

/// None is ever skipped, since files are named by its place in the list.
impl FromJson for Account {
    fn read(account: &Field) -> Option<Self> {
        let waiting: Vec<Token> = account.or_default("waiting");
        Some(Self {
            server: account.or_default("server"),
            token: account.get("token").map_or(String::new(), |Token(it)| it),
            renamed: account.or_default("renamed"),
            waiting: waiting.into_iter().map(|board| board.0).collect(),
        })
    }
}

impl Profile {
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
        self.profile_edits.read(&mut self.files)
    }

    /// An answer can come in mid-game, so it does not wait for the disk.
    pub fn edit_profile(&mut self, edit: &mut dyn FnMut(&mut Profile)) {
        let _lock = self.files.storage.lock();
        self.edit_with_files(&mut |profile, _| edit(profile));
    }

    fn edit_with_files(&mut self, edit: &mut dyn FnMut(&mut Profile, &mut Self)) {
        let before: Profile = self.profile_edits.read(&mut self.files);
        let mut after = before.clone();
        edit(&mut after, self);
        self.profile_edits
            .write(&mut self.files, &before, &after, false);
    }

    /// If the run that has ended was a day's attempt.
    pub(super) fn spend_the_day(&mut self, id: RunId) {
        if id.slot == Slot::Daily {
            self.edit_with_files(&mut |profile, _| profile.last_daily = id.number as u32);
        }
    }

    /// A board shows only a player's best, so only the best of its results waits.
    pub fn add_waiting(&mut self, server: &str, replay: &Replay) {
        let _lock = self.files.storage.lock();
        let (board, ranking) = (board_name(replay.setup()), self.ranking);
        self.edit_with_files(&mut |profile, Self { files, replays, .. }| {
            let file = profile.file_for(server, &board);
            let old = replays.read(files, &file);
            if old
                .is_none_or(|old| merit(old.summary(), ranking) <= merit(replay.summary(), ranking))
            {
                replays.write_best(files, &file, replay);
            }
            let waiting = &mut profile.account(server).waiting;
            waiting.retain(|other| *other != board);
            waiting.push(board.clone());
        });
    }

    pub fn waiting(&mut self, server: &str) -> Vec<Replay> {
        let mut profile = self.profile();
        let boards = profile.account(server).waiting.clone();
        let read = |board: &String| self.load_replay(&profile.file_for(server, board));
        boards.iter().filter_map(read).collect()
    }

    /// Whether the result would be shown on a board.
    pub fn ranks(&self, replay: &Replay) -> bool {
        merit(replay.summary(), self.ranking).is_some()
    }

    /// Unless a better result has taken the place of the one that was `sent`.
    pub fn drop_waiting(&mut self, server: &str, board: &str, sent: Summary) {
        let _lock = self.files.storage.lock();
        self.edit_with_files(&mut |profile, Self { files, replays, .. }| {
            let file = profile.file_for(server, board);
            let now = replays.read(files, &file);
            if now.is_none_or(|now| now.summary() == sent) {
                replays.remove(files, &file);
                let waiting = &mut profile.account(server).waiting;
                waiting.retain(|other| other != board);
            }
        });
    }
}
