//! Who the player is on a leaderboard.

use super::json::{Document, Field, FromJson};
use crate::protocol::is_alias;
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
        self.alias = alias.into();
        self.asked = true;
        for account in &mut self.accounts {
            account.renamed |= has_changed;
        }
    }

    pub(super) fn outbox_file(&mut self, server: &str, board: &str) -> String {
        format!("waiting-{}-{board}.replay", self.index_of(server))
    }
}
