//! The one file that takes a player's progress to another device. `docs/formats.md` describes it.

use super::files::ParseError;
use super::history::History;
use super::json::{self, Document};
use super::progress::Progress;
use super::records::{Board, Records};
use crate::sim::{CRC, Reader, Replay, ReplayError, Rules, put_block, put_varint};

const MAGIC: &[u8; 4] = b"PKEX";
/// An export with no history is still written as the first version, which older games read.
const FIRST_VERSION: u32 = 1;
const WITH_HISTORY: u32 = 2;
const MAX_JSON_BYTES: usize = 2 << 20;
/// Merging takes time by the square of a list's length. This is decades of daily runs.
const MAX_ITEMS: usize = 10_000;
const MAX_ITEMS_OF_A_BOARD: usize = 100;

#[derive(Debug, PartialEq)]
pub struct Export {
    pub records: Records,
    pub progress: Progress,
    pub history: History,
    pub ghost: Option<Replay>,
    /// The best run of each board.
    pub replays: Vec<Replay>,
}

impl Export {
    pub const EXTENSION: &str = "progress";

    pub fn is_one(file: &[u8]) -> bool {
        file.starts_with(MAGIC)
    }

    /// The file, and how many replays it had no room for.
    pub fn encode<R: Rules>(&self) -> (Vec<u8>, usize) {
        let has_history = R::HISTORY.is_some() && !self.history.is_empty();
        let version = if has_history {
            WITH_HISTORY
        } else {
            FIRST_VERSION
        };
        let mut bytes = MAGIC.to_vec();
        put_varint(&mut bytes, version.into());
        put_block(&mut bytes, R::GAME.as_bytes());
        put_block(&mut bytes, &json::encode(&self.records));
        put_block(&mut bytes, &json::encode(&self.progress));
        if has_history {
            put_block(&mut bytes, &json::encode(&self.history));
        }
        let mut left_out = 0;
        for replay in (std::iter::once(self.ghost.as_ref())).chain(self.replays.iter().map(Some)) {
            let mut file = replay.map(Replay::encode).unwrap_or_default();
            // With room for the lengths of the blocks to come.
            if bytes.len() + file.len() + 4096 > Replay::MAX_BYTES && !file.is_empty() {
                file.clear();
                left_out += 1;
            }
            put_block(&mut bytes, &file);
        }
        bytes.extend(CRC.checksum(&bytes).to_le_bytes());
        (bytes, left_out)
    }

    /// It can fail in the ways in which a replay's file can.
    pub fn decode<R: Rules>(file: &[u8]) -> Result<Self, ReplayError> {
        use ReplayError::{Damaged, Newer};
        if !Self::is_one(file) {
            return Err(ReplayError::NotAReplay);
        }
        if file.len() > Replay::MAX_BYTES {
            return Err(ReplayError::TooLarge);
        }
        let (body, crc) = file.split_last_chunk().ok_or(Damaged)?;
        let body = Some(body).filter(|body| CRC.checksum(body) == u32::from_le_bytes(*crc));
        let mut reader = Reader(body.and_then(|it| it.get(MAGIC.len()..)).ok_or(Damaged)?);
        let version: u32 = reader.varint().ok_or(Damaged)?;
        if version > WITH_HISTORY {
            return Err(Newer);
        }
        let game = reader.name().ok_or(Damaged)?;
        if game != R::GAME {
            return Err(ReplayError::OtherGame(game));
        }
        let mut export = Self {
            records: read_document(&mut reader)?,
            progress: read_document(&mut reader)?,
            history: match version {
                WITH_HISTORY if R::HISTORY.is_some() => read_document(&mut reader)?,
                WITH_HISTORY => return Err(Newer),
                _ => History::default(),
            },
            ghost: read_replay::<R>(&mut reader)?,
            replays: Vec::new(),
        };
        while !reader.0.is_empty() {
            export.replays.extend(read_replay::<R>(&mut reader)?);
        }
        if export.has_too_many_items() {
            return Err(ReplayError::TooLarge);
        }
        Ok(export)
    }

    fn has_too_many_items(&self) -> bool {
        let Self {
            records, progress, ..
        } = self;
        let items = records.boards.len()
            + records.personal_bests.len()
            + self.replays.len()
            + progress.challenges.len()
            + progress.assisted_days.len();
        let items_of =
            |board: &Board| board.entries.len() + board.imported.as_ref().map_or(0, Vec::len);
        items > MAX_ITEMS
            || (records.boards.iter()).any(|board| items_of(board) > MAX_ITEMS_OF_A_BOARD)
    }
}

fn read_document<T: Document>(reader: &mut Reader) -> Result<T, ReplayError> {
    let text = reader.block().ok_or(ReplayError::Damaged)?;
    if text.len() > MAX_JSON_BYTES {
        return Err(ReplayError::TooLarge);
    }
    match json::decode(text) {
        Ok(contents) => Ok(contents.value),
        Err(ParseError::Newer) => Err(ReplayError::Newer),
        Err(ParseError::Damaged(_)) => Err(ReplayError::Damaged),
    }
}

fn read_replay<R: Rules>(reader: &mut Reader) -> Result<Option<Replay>, ReplayError> {
    let file = reader.block().ok_or(ReplayError::Damaged)?;
    let replay = (!file.is_empty()).then(|| Replay::decode::<R>(file));
    replay.transpose().map_err(|error| match error {
        ReplayError::Newer | ReplayError::BadSetup(_) => ReplayError::Newer,
        _ => ReplayError::Damaged,
    })
}
