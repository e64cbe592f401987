//! Where a player's own level has come from, and whether it has been saved since.

use crate::platform;
use crate::sim::Mode;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// A save counts once nothing has changed for this long, so that it is not read half written.
const CHECK_SECONDS: f64 = 0.2;

#[derive(Default)]
pub struct LevelWatch {
    pub file: PathBuf,
    /// All that the player has chosen or dropped with it.
    pub companions: Vec<PathBuf>,
    /// The mode that they had chosen then.
    pub preferred: Option<&'static Mode>,
    /// As it was last read without an error.
    pub content: Vec<u8>,
    /// What they were told then, or the error since.
    pub notice: Option<String>,
    /// Each file that reading it asked for, there or not.
    stamps: Vec<(PathBuf, Option<Stamp>)>,
    state: State,
    checked_at: f64,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    #[default]
    AsRead,
    Changing,
    Saved,
}

/// Of a path and not of an open file, since many editors save by renaming a new one over it.
#[derive(PartialEq)]
struct Stamp {
    length: u64,
    modified: Option<SystemTime>,
    created: Option<SystemTime>,
}

impl Stamp {
    fn of(file: &Path) -> Option<Self> {
        let found = file.metadata().ok().filter(|it| it.is_file())?;
        Some(Self {
            length: found.len(),
            modified: found.modified().ok(),
            created: found.created().ok(),
        })
    }
}

impl LevelWatch {
    pub fn new(file: &Path, companions: Vec<PathBuf>, preferred: Option<&'static Mode>) -> Self {
        Self {
            file: file.into(),
            companions,
            preferred,
            ..Self::default()
        }
    }

    /// Call it before the level is read again.
    pub fn forget_files(&mut self) {
        self.stamps.clear();
        self.state = State::AsRead;
    }

    /// Call it before the file is read, so that a save in between is not missed.
    pub fn add_file(&mut self, file: &Path) {
        if platform::CAPABILITIES.has_paths {
            self.stamps.push((file.into(), Stamp::of(file)));
        }
    }

    /// `now` is in seconds. It may be asked at any rate.
    pub fn has_been_saved(&mut self, now: f64) -> bool {
        if now - self.checked_at >= CHECK_SECONDS {
            self.checked_at = now;
            if self.state == State::Changing {
                self.state = State::Saved;
            }
            for (file, stamp) in &mut self.stamps {
                if std::mem::replace(stamp, Stamp::of(file)) != *stamp {
                    self.state = State::Changing;
                }
            }
        }
        self.state == State::Saved
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs;

    #[test]
    fn a_save_counts_once_it_has_settled_however_the_file_is_written() {
        let folder = tempfile::TempDir::new().unwrap();
        let [file, other] = ["map", "map.new"].map(|name| folder.path().join(name));
        let mut watch = LevelWatch::default();
        let mut now = 0.0;
        let saves: [&dyn Fn(); 4] = [
            &|| fs::write(&file, "first").unwrap(),
            &|| fs::write(&file, "in place").unwrap(),
            &|| (fs::write(&other, "by a rename").and(fs::rename(&other, &file))).unwrap(),
            &|| fs::remove_file(&file).unwrap(),
        ];
        for save in saves {
            watch.forget_files();
            watch.add_file(&file);
            let mut check = || {
                now += 1.0;
                watch.has_been_saved(now)
            };
            fs::write(&other, "not watched").unwrap();
            assert_eq!([check(), check()], [false, false]);
            save();
            assert_eq!([check(), check(), check()], [false, true, true]);
        }
    }
}
