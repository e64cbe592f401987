//! Files that survive damage, newer versions and a full disk.
//!
//! Each is written twice, so a good copy is at hand when one is damaged. Callers hold the lock.

use crate::platform::Storage;
use crate::sim::Replay;
use std::io;

/// Why a file's contents cannot be used.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ParseError {
    /// At this line, if it is text.
    Damaged(Option<usize>),
    Newer,
}

/// What could be made of a file.
#[derive(Debug, PartialEq)]
pub struct Contents<T> {
    pub value: T,
    /// The fields that made no sense.
    pub skipped: Vec<String>,
}

/// Something that the player should know, about the file named.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    /// It was damaged, perhaps at this line, and set aside. Its backup has taken its place.
    Restored(String, Option<usize>),
    /// The same, but there was no good backup.
    SetAside(String, Option<usize>),
    /// It was missing, and its backup has taken its place.
    Missing(String),
    /// It is in use, but for these fields.
    Skipped(String, Vec<String>),
    /// A newer version wrote it, so it is left alone.
    Newer(String),
    /// It cannot be read, so it is left alone.
    Unreadable(String),
    StorageFull,
    StorageBlocked,
    /// All that it had refused is now stored.
    StorageBack,
    /// The browser will forget everything when it closes.
    StorageTemporary,
}

/// Whether a file may be written over, and what it holds.
enum Found<T> {
    Good(T),
    /// With its bytes, which hold more than could be understood.
    Partial(T, Vec<u8>),
    Nothing,
    Untouchable,
}

pub struct Files {
    pub storage: Storage,
    /// All that has been or will be told, so that nothing is told twice.
    known: Vec<Notice>,
    untold: Vec<Notice>,
}

type Parse<T> = fn(&[u8]) -> Result<Contents<T>, ParseError>;

fn backup_of(name: &str) -> String {
    format!("{name}.bak")
}

impl Files {
    pub fn new(storage: Storage) -> Self {
        Self {
            known: Vec::new(),
            untold: Vec::from_iter(
                storage
                    .needs_a_warning()
                    .then_some(Notice::StorageTemporary),
            ),
            storage,
        }
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        if let Some(error) = self.storage.late_failure() {
            self.refused(&error);
        }
        std::mem::take(&mut self.untold)
    }

    fn notice(&mut self, notice: Notice) {
        if !self.known.contains(&notice) {
            self.known.push(notice.clone());
            self.untold.push(notice);
        }
    }

    /// From here on, a refusal is news again.
    pub fn note_recovery(&mut self) {
        let is_refusal = |it: &Notice| matches!(it, Notice::StorageFull | Notice::StorageBlocked);
        if self.known.iter().any(is_refusal) {
            self.known.retain(|notice| !is_refusal(notice));
            self.untold.push(Notice::StorageBack);
        }
    }

    fn refused(&mut self, error: &io::Error) {
        use io::ErrorKind::{QuotaExceeded, StorageFull};
        let full = matches!(error.kind(), StorageFull | QuotaExceeded);
        self.notice(if full {
            Notice::StorageFull
        } else {
            Notice::StorageBlocked
        });
    }

    pub fn load<T>(&mut self, name: &str, parse: Parse<T>) -> Option<T> {
        match self.find(name, parse) {
            Found::Good(value) | Found::Partial(value, _) => Some(value),
            Found::Nothing | Found::Untouchable => None,
        }
    }

    /// Returns whether it was written. `parse` judges the file that would be replaced.
    pub fn save<T>(&mut self, name: &str, bytes: &[u8], parse: Parse<T>, durable: bool) -> bool {
        let may_write = match self.find(name, parse) {
            Found::Good(_) | Found::Nothing => true,
            Found::Partial(_, old) => self.copy_aside(name, &old),
            Found::Untouchable => false,
        };
        may_write && self.write(name, bytes, durable)
    }

    fn write(&mut self, name: &str, bytes: &[u8], durable: bool) -> bool {
        let written = self.storage.write(name, bytes, durable);
        let stored = written.is_ok();
        if let Err(error) =
            written.and_then(|()| self.storage.write(&backup_of(name), bytes, false))
        {
            self.refused(&error);
        }
        stored
    }

    pub fn exists(&self, name: &str) -> bool {
        !matches!(self.storage.read(name, 0), Ok(None))
    }

    /// The backup goes first, since by itself it would bring the file back.
    pub fn remove(&mut self, name: &str) {
        self.storage.remove(&backup_of(name));
        self.storage.remove(name);
    }

    /// Sets a file aside whose backup is known to be no better.
    pub fn give_up_on(&mut self, name: &str) {
        self.storage.remove(&backup_of(name));
        self.set_aside(name, name);
        self.notice(Notice::SetAside(name.into(), None));
    }

    fn find<T>(&mut self, name: &str, parse: Parse<T>) -> Found<T> {
        let bytes = match self.read(name) {
            Ok(Some(bytes)) => bytes,
            Ok(None) => return self.restore(name, parse, Notice::Missing(name.into())),
            Err(notice) => return self.leave_alone(notice),
        };
        match parse(&bytes) {
            Ok(Contents { value, skipped }) if skipped.is_empty() => Found::Good(value),
            Ok(Contents { value, skipped }) => {
                self.notice(Notice::Skipped(name.into(), skipped));
                Found::Partial(value, bytes)
            }
            Err(ParseError::Newer) => self.leave_alone(Notice::Newer(name.into())),
            Err(ParseError::Damaged(line)) => {
                let is_aside = self.set_aside(name, name);
                let found = self.restore(name, parse, Notice::Restored(name.into(), line));
                if !matches!(found, Found::Nothing) {
                    return found;
                }
                self.notice(Notice::SetAside(name.into(), line));
                if is_aside { found } else { Found::Untouchable }
            }
        }
    }

    /// Falls back on the backup, and tells `news` if that is good.
    fn restore<T>(&mut self, name: &str, parse: Parse<T>, news: Notice) -> Found<T> {
        let backup = backup_of(name);
        let bytes = match self.read(&backup) {
            Ok(Some(bytes)) => bytes,
            Ok(None) => return Found::Nothing,
            Err(notice) => return self.leave_alone(notice),
        };
        match parse(&bytes) {
            Ok(contents) => {
                // On a full disk this fails, and the backup serves again the next time.
                if !self.exists(name) {
                    let _ = self.storage.write(name, &bytes, true);
                }
                self.notice(news);
                Found::Good(contents.value)
            }
            Err(ParseError::Newer) => self.leave_alone(Notice::Newer(name.into())),
            Err(ParseError::Damaged(_)) => {
                self.set_aside(&backup, name);
                Found::Nothing
            }
        }
    }

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Notice> {
        let read = self.storage.read(name, Replay::MAX_BYTES);
        read.map_err(|error| match error.kind() {
            io::ErrorKind::PermissionDenied => Notice::StorageBlocked,
            _ => Notice::Unreadable(name.into()),
        })
    }

    fn leave_alone<T>(&mut self, notice: Notice) -> Found<T> {
        self.notice(notice);
        Found::Untouchable
    }

    /// Moves `file`, which is `name` or its backup, out of the way.
    fn set_aside(&mut self, file: &str, name: &str) -> bool {
        let aside = self.place_aside(name);
        aside.is_some_and(|aside| self.storage.rename(file, &aside).is_ok())
    }

    fn copy_aside(&mut self, name: &str, bytes: &[u8]) -> bool {
        let aside = self.place_aside(name);
        let written = aside.map(|aside| self.storage.write(&aside, bytes, false));
        written.is_some_and(|written| written.map_err(|error| self.refused(&error)).is_ok())
    }

    fn place_aside(&self, name: &str) -> Option<String> {
        let mut names = (1..1000).map(|number| format!("{name}.damaged-{number}"));
        names.find(|aside| !self.exists(aside))
    }
}
