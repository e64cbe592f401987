//! Replay files. One that storage refuses is kept in memory until it can be written.

use super::files::{Contents, Files, ParseError};
use super::records::rank_key;
use crate::sim::{BoardId, Modes, Replay, ReplayError, Rules};

pub const GHOST_FILE: &str = "ghost.replay";

/// Which of a board's two replays.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReplayKind {
    Best,
    Last,
}

/// The daily runs that rank against each other share one pair of files.
pub fn replay_file(board: BoardId, kept: ReplayKind) -> String {
    let kept = match kept {
        ReplayKind::Best => "best",
        ReplayKind::Last => "last",
    };
    format!("{}-{kept}.replay", board.series())
}

/// Callers hold the lock.
pub struct Replays {
    decode: fn(&[u8]) -> Result<Contents<Replay>, ParseError>,
    modes: Modes,
    unsaved: Vec<Unsaved>,
}

struct Unsaved {
    file: String,
    replay: Replay,
    /// It must not replace a better one, which another window may store in the meantime.
    is_a_best: bool,
}

fn decode<R: Rules>(bytes: &[u8]) -> Result<Contents<Replay>, ParseError> {
    match Replay::decode::<R>(bytes) {
        Ok(value) => Ok(Contents {
            value,
            skipped: Vec::new(),
        }),
        Err(ReplayError::Newer | ReplayError::BadSetup(_)) => Err(ParseError::Newer),
        Err(_) => Err(ParseError::Damaged(None)),
    }
}

impl Replays {
    pub fn new<R: Rules>(modes: Modes) -> Self {
        Self {
            decode: decode::<R>,
            modes,
            unsaved: Vec::new(),
        }
    }

    /// The files that storage has refused.
    pub fn unsaved(&self) -> impl Iterator<Item = &str> {
        self.unsaved.iter().map(|unsaved| unsaved.file.as_str())
    }

    pub fn read(&self, files: &mut Files, file: &str) -> Option<Replay> {
        let unsaved = self.unsaved.iter().find(|unsaved| unsaved.file == file);
        let unsaved = unsaved.map(|unsaved| unsaved.replay.clone());
        unsaved.or_else(|| files.load(file, self.decode))
    }

    /// Returns whether it was stored.
    pub fn write(&mut self, files: &mut Files, file: &str, replay: &Replay, durable: bool) -> bool {
        self.forget(file);
        let is_stored = files.save(file, &replay.encode(), self.decode, durable);
        self.unsaved.extend((!is_stored).then(|| Unsaved {
            file: file.into(),
            replay: replay.clone(),
            is_a_best: false,
        }));
        is_stored
    }

    /// Writes the best run of a board.
    pub fn write_best(&mut self, files: &mut Files, file: &str, replay: &Replay) {
        if !self.write(files, file, replay, true) {
            self.unsaved
                .last_mut()
                .into_iter()
                .for_each(|it| it.is_a_best = true);
        }
    }

    pub fn remove(&mut self, files: &mut Files, file: &str) {
        self.forget(file);
        files.remove(file);
    }

    /// Drops what has not been stored of it.
    pub fn forget(&mut self, file: &str) {
        self.unsaved.retain(|unsaved| unsaved.file != file);
    }

    pub fn retry(&mut self, files: &mut Files) {
        let Self {
            decode,
            modes,
            unsaved,
        } = self;
        unsaved.retain(|it| {
            let ranking = modes.board_of(it.replay.setup()).ranking();
            let stored = it.is_a_best.then(|| files.load(&it.file, *decode));
            let is_beaten = stored.flatten().is_some_and(|stored| {
                rank_key(stored.summary(), ranking) > rank_key(it.replay.summary(), ranking)
            });
            !is_beaten && !files.save(&it.file, &it.replay.encode(), *decode, false)
        });
    }
}
