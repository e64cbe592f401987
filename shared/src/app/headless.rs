//! The commands that open no window.

use super::cli::Simulation;
use super::tools::{read_small, read_with};
use super::{Game, LevelFile};
use crate::platform;
use crate::sim::{self, Random, Replay, Rules, Setup};
use std::fmt::Display;
use std::path::Path;

/// A generator that differs from one start to the next.
pub fn fresh_random() -> Random {
    Random::new(platform::unix_time().to_bits() ^ platform::clock().to_bits().rotate_left(32))
}

pub fn about(file: &Path, error: impl Display) -> String {
    format!("{}: {error}", file.display())
}

pub fn read_replay(file: &Path) -> Result<Vec<u8>, String> {
    platform::read_file(file, Replay::MAX_BYTES).map_err(|error| about(file, error))
}

/// The mode and the content of the run that a level file gives.
pub type Level = (usize, Vec<u8>);

pub fn read_level<G: Game>(file: Option<&Path>) -> Result<Option<Level>, String> {
    let read = |(kind, file): (LevelFile, &Path)| {
        let read_sibling = |name: &str| read_named(&file.parent().unwrap_or(file).join(name));
        Ok((
            kind.mode,
            read_with(file, |bytes| (kind.read)(bytes, &read_sibling))?,
        ))
    };
    G::LEVEL_FILE.zip(file).map(read).transpose()
}

/// A file that a level names. Opening a pipe or a terminal would hang.
fn read_named(file: &Path) -> Result<Vec<u8>, String> {
    match file.metadata() {
        Ok(found) if !found.is_file() => Err("not a file".into()),
        _ => read_small(file),
    }
}

pub fn simulate<G: Game>(request: Simulation) -> Result<String, String> {
    let level = read_level::<G>(request.level.as_deref())?;
    let (mode, content) = level.unwrap_or((request.mode.unwrap_or(0), Vec::new()));
    let seed = request.seed.unwrap_or_else(|| fresh_random().seed());
    let setup = Setup {
        content,
        ..Setup::new::<G::Rules>(G::Rules::MODES[mode], seed)
    };
    let ticks = request.ticks.unwrap_or(Replay::MAX_TICKS);
    let (report, replay) =
        sim::simulate::<G::Rules, G::Pilot>(setup, ticks).map_err(|error| error.to_string())?;
    if let Some(file) = request.record {
        platform::write_file(&file, &replay.encode()).map_err(|error| about(&file, error))?;
    }
    Ok(report.to_string())
}

pub fn verify<R: Rules>(file: &Path) -> Result<String, String> {
    let report = sim::verify::<R>(&read_replay(file)?).map_err(|error| about(file, error))?;
    Ok(report.to_string())
}
