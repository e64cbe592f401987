//! The replay file. `docs/formats.md` describes it field by field.

use super::bytes::{Reader, put_block, put_varint};
use super::{Checksum, Day, Input, Outcome, Rules, Setup, TICK_RATE, tape};
use std::fmt;

const MAGIC: &[u8; 4] = b"PKRP";
/// Version 2 adds the options. A run with none is written as version 1, which every release reads.
const VERSION: u32 = 2;
pub(crate) static CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);

/// A run as a seed and its inputs.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub(super) game: String,
    pub(super) setup: Setup,
    pub(super) summary: Summary,
    pub(super) checkpoints: Vec<Checkpoint>,
    pub(super) tape: Vec<u8>,
}

/// Where a run stood after its last tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// How many ticks were played.
    pub ticks: u32,
    /// The points.
    pub score: u64,
    /// Whether it was over, and how.
    pub outcome: Outcome,
    /// Whether it had help of any kind, and so sets no record.
    pub assisted: bool,
    /// Of the rules' state.
    pub checksum: u64,
}

impl Summary {
    pub(super) fn of<R: Rules>(rules: &R, ticks: u32, assisted: bool) -> Self {
        Self {
            ticks,
            score: rules.score(),
            outcome: rules.outcome(),
            assisted: assisted || rules.assisted(),
            checksum: Checksum::of(|sum| rules.checksum(sum)),
        }
    }
}

/// The low half of the checksum after a tick, which tells where a playback went astray.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Checkpoint {
    pub tick: u32,
    pub checksum: u32,
}

/// Why a replay cannot be played.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReplayError {
    /// It does not begin as a replay does.
    NotAReplay,
    /// Over [`Replay::MAX_BYTES`].
    TooLarge,
    /// Over [`Replay::MAX_TICKS`].
    TooLong,
    /// Cut short or altered.
    Damaged,
    /// Its format or its edition of the rules is newer than this program.
    Newer,
    /// It belongs to the game named.
    OtherGame(String),
    /// The game cannot start from its setup, for the reason given.
    BadSetup(String),
    /// By this tick its inputs no longer gave the recorded state.
    Diverged(u32),
}

impl fmt::Display for ReplayError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NotAReplay => write!(f, "not a replay file"),
            Self::TooLarge => write!(f, "too large: a replay is at most 8 MB"),
            Self::TooLong => write!(f, "too long: a replay is at most 6 hours"),
            Self::Damaged => write!(f, "damaged: the replay was cut short or altered"),
            Self::Newer => write!(f, "made by a newer version of the game"),
            Self::OtherGame(game) => write!(f, "a replay of another game, {game}"),
            Self::BadSetup(reason) => write!(f, "cannot be started: {reason}"),
            Self::Diverged(tick) => write!(f, "does not match its own record by tick {tick}"),
        }
    }
}

impl std::error::Error for ReplayError {}

impl Replay {
    /// The largest file that is read.
    pub const MAX_BYTES: usize = 8 << 20;
    /// The longest run that is read: six hours.
    pub const MAX_TICKS: u32 = 6 * 3600 * TICK_RATE;

    /// What the run started from.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// How the file says that the run ended. Only [`verify`](super::verify) proves it.
    pub fn summary(&self) -> Summary {
        self.summary
    }

    /// The input of each tick.
    pub fn inputs<I: Input>(&self) -> impl Iterator<Item = I> {
        self.channels().map(I::unpack)
    }

    pub(super) fn channels(&self) -> impl Iterator<Item = super::Channels> {
        let mut cursor = tape::Cursor::default();
        std::iter::from_fn(move || cursor.next(&self.tape))
    }

    /// The file's bytes.
    pub fn encode(&self) -> Vec<u8> {
        let Self {
            game,
            setup,
            summary,
            checkpoints,
            tape,
        } = self;
        let mut bytes = MAGIC.to_vec();
        let has_options = !setup.options.is_empty();
        put_varint(&mut bytes, if has_options { VERSION.into() } else { 1 });
        put_block(&mut bytes, game.as_bytes());
        put_varint(&mut bytes, setup.edition.into());
        put_block(&mut bytes, setup.mode.as_bytes());
        put_varint(&mut bytes, setup.seed);
        put_varint(
            &mut bytes,
            setup.daily.map_or(0, |day| u64::from(day.0) + 1),
        );
        put_block(&mut bytes, &setup.content);
        if has_options {
            put_varint(&mut bytes, setup.options.len() as u64);
            for (option, value) in &setup.options {
                put_block(&mut bytes, option.as_bytes());
                put_block(&mut bytes, value.as_bytes());
            }
        }
        put_varint(&mut bytes, summary.ticks.into());
        put_varint(&mut bytes, summary.score);
        bytes.extend([summary.outcome as u8, summary.assisted.into()]);
        bytes.extend(summary.checksum.to_le_bytes());
        put_varint(&mut bytes, checkpoints.len() as u64);
        for checkpoint in checkpoints {
            put_varint(&mut bytes, checkpoint.tick.into());
            bytes.extend(checkpoint.checksum.to_le_bytes());
        }
        put_block(&mut bytes, tape);
        bytes.extend(CRC.checksum(&bytes).to_le_bytes());
        bytes
    }

    /// Whether the bytes begin as a replay's do.
    pub(crate) fn is_one(bytes: &[u8]) -> bool {
        bytes.starts_with(MAGIC)
    }

    /// Reads a replay of the game `R`, without playing it.
    pub fn decode<R: Rules>(bytes: &[u8]) -> Result<Self, ReplayError> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(ReplayError::TooLarge);
        }
        if !Self::is_one(bytes) {
            return Err(ReplayError::NotAReplay);
        }
        // Every version ends in this CRC, so that damage is never taken for a newer format.
        let (body, crc) = bytes.split_last_chunk().ok_or(ReplayError::Damaged)?;
        if CRC.checksum(body) != u32::from_le_bytes(*crc) {
            return Err(ReplayError::Damaged);
        }
        let mut reader = Reader(body.get(MAGIC.len()..).ok_or(ReplayError::Damaged)?);
        let version = match reader.varint::<u32>() {
            Some(version @ 1..=VERSION) => version,
            Some(0) | None => return Err(ReplayError::Damaged),
            Some(_) => return Err(ReplayError::Newer),
        };
        let replay = Self::read(reader, version).ok_or(ReplayError::Damaged)?;
        if replay.game != R::GAME {
            return Err(ReplayError::OtherGame(replay.game));
        }
        check_setup::<R>(&replay.setup)?;
        match tape::count_ticks(&replay.tape) {
            Some(ticks) if ticks > Self::MAX_TICKS.into() => Err(ReplayError::TooLong),
            Some(ticks) if ticks == u64::from(replay.summary.ticks) => Ok(replay),
            _ => Err(ReplayError::Damaged),
        }
    }

    fn read(mut reader: Reader, version: u32) -> Option<Self> {
        let game = reader.name()?;
        let setup = Setup {
            edition: reader.varint().filter(|&edition| edition > 0)?,
            mode: reader.name()?,
            seed: reader.varint()?,
            daily: reader.varint::<u32>()?.checked_sub(1).map(Day),
            content: reader.block()?.to_vec(),
            options: match version {
                1 => Vec::new(),
                _ => read_options(&mut reader)?,
            },
        };
        let outcomes = [Outcome::Unfinished, Outcome::Won, Outcome::Lost];
        let summary = Summary {
            ticks: reader.varint()?,
            score: reader.varint()?,
            outcome: *outcomes.get(usize::from(reader.byte()?))?,
            assisted: reader.byte()? != 0,
            checksum: u64::from_le_bytes(reader.array()?),
        };
        let mut checkpoints: Vec<Checkpoint> = Vec::new();
        for _ in 0..reader.varint::<u32>()? {
            let after = checkpoints.last().map_or(0, |last| last.tick);
            checkpoints.push(Checkpoint {
                tick: reader
                    .varint()
                    .filter(|&tick| tick > after && tick <= summary.ticks)?,
                checksum: u32::from_le_bytes(reader.array()?),
            });
        }
        let tape = reader.block()?.to_vec();
        reader.0.is_empty().then_some(Self {
            game,
            setup,
            summary,
            checkpoints,
            tape,
        })
    }
}

fn read_options(reader: &mut Reader) -> Option<Vec<(String, String)>> {
    let count = reader.varint::<u8>()?;
    let options = (0..count).map(|_| Some((reader.name()?, reader.name()?)));
    let options: Vec<_> = options.collect::<Option<_>>()?;
    (options.is_sorted_by(|a, b| a.0 < b.0)).then_some(options)
}

fn check_options<R: Rules>(setup: &Setup) -> Result<(), ReplayError> {
    let modes = R::MODE_TABLE.iter().filter(|mode| setup.plays(mode));
    let declared = modes.flat_map(|mode| mode.options);
    for (id, value) in &setup.options {
        let option = declared.clone().find(|option| option.id == id);
        match option.and_then(|option| option.values.iter().position(|it| it.id == value)) {
            // A game leaves a default out.
            Some(0) => return Err(ReplayError::Damaged),
            Some(_) => {}
            None => {
                let cause = format!("{} has no option {id}={value}", setup.mode);
                return Err(ReplayError::BadSetup(cause));
            }
        }
    }
    Ok(())
}

fn check_setup<R: Rules>(setup: &Setup) -> Result<(), ReplayError> {
    if setup.edition > R::EDITION {
        Err(ReplayError::Newer)
    } else if setup.edition == 0 {
        Err(ReplayError::BadSetup("editions count from 1".into()))
    } else if !R::MODES.contains(&setup.mode.as_str()) {
        Err(ReplayError::BadSetup(format!(
            "there is no mode {}",
            setup.mode
        )))
    } else {
        check_options::<R>(setup)
    }
}

pub(super) fn start<R: Rules>(setup: &Setup) -> Result<R, ReplayError> {
    check_setup::<R>(setup)?;
    if !R::HAS_CONTENT && !setup.content.is_empty() {
        return Err(ReplayError::BadSetup(
            "this game has no custom levels".into(),
        ));
    }
    R::start(setup).map_err(ReplayError::BadSetup)
}
