//! A game's data folder, which several of its windows may share.

use super::{data_folder, read_file};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// One game's saved files.
#[derive(Clone)]
pub struct Storage {
    folder: PathBuf,
}

impl Storage {
    /// In `folder`, or else where the system keeps such things.
    pub fn new(game: &str, folder: Option<&Path>) -> Self {
        Self {
            folder: folder.map_or_else(|| data_folder(game), Path::to_path_buf),
        }
    }

    pub fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        use io::ErrorKind::{NotADirectory, NotFound};
        let path = self.folder.join(name);
        match fs::metadata(&path) {
            Ok(found) if found.is_file() => read_file(&path, limit).map(Some),
            // Opening a pipe would hang.
            Ok(_) => Err(io::Error::other("not a file")),
            Err(error) if matches!(error.kind(), NotFound | NotADirectory) => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// Replaces a file whole or not at all. A `durable` one also survives a power cut, at the
    /// price of waiting for the disk.
    pub fn write(&self, name: &str, bytes: &[u8], durable: bool) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        // Writers hold the lock, so one scratch name serves them all and none is left to litter.
        let scratch = self.folder.join("saving.tmp");
        let mut file = File::create(&scratch)?;
        file.write_all(bytes)?;
        if durable {
            file.sync_data()?;
        }
        drop(file);
        fs::rename(scratch, self.folder.join(name))
    }

    pub fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(self.folder.join(from), self.folder.join(to))
    }

    pub fn remove(&self, name: &str) {
        // It may well not exist; if it cannot be removed, the next write says why.
        let _ = fs::remove_file(self.folder.join(name));
    }

    /// The names of all files.
    pub fn list(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        entries
            .filter_map(|entry| entry.file_name().into_string().ok())
            .collect()
    }

    /// `None` if another window has it. Where files cannot be made or locked, nobody else has.
    pub fn claim(&self, name: &str) -> Option<Claim> {
        Self::try_claim(File::create(self.folder.join(name)).ok())
    }

    /// Whether any window has it.
    pub fn is_claimed(&self, name: &str) -> bool {
        Self::try_claim(File::open(self.folder.join(name)).ok()).is_none()
    }

    fn try_claim(file: Option<File>) -> Option<Claim> {
        match file.as_ref().map(File::try_lock) {
            Some(Err(fs::TryLockError::WouldBlock)) => None,
            _ => Some(Claim(file)),
        }
    }

    /// Keeps other windows of the game out until the result is dropped. It gives up after two
    /// seconds, or where files cannot be locked, since a stopped window must not hang this one.
    pub fn lock(&self) -> Option<File> {
        fs::create_dir_all(&self.folder).ok()?;
        let file = File::create(self.folder.join("lock")).ok()?;
        for _ in 0..2000 {
            match file.try_lock() {
                Ok(()) => return Some(file),
                Err(fs::TryLockError::WouldBlock) => {
                    std::thread::sleep(std::time::Duration::from_millis(1))
                }
                Err(fs::TryLockError::Error(_)) => break,
            }
        }
        None
    }

    /// A failure of a write that had already returned. Only the web has those.
    pub fn late_failure(&self) -> Option<io::Error> {
        None
    }

    /// Whether it will be forgotten when the browser closes, and the player has yet to be told.
    pub fn needs_a_warning(&self) -> bool {
        false
    }
}

/// This window's sole right to a name. It ends when this is dropped, or with the process.
pub struct Claim(Option<File>);

impl Claim {
    /// A window is easily found again, so none takes a claim from another.
    pub const CAN_BE_TAKEN: bool = false;

    pub fn is_held(&self) -> bool {
        true
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        // A child process that is just starting shares the file, so closing it is not enough.
        let _ = self.0.as_ref().map(File::unlock);
    }
}
