//! The administrator's commands. Each returns what it prints, and works beside a running server.

use crate::database::{Database, Location, copy, runs, space};
use crate::error::BoxError;
use crate::standings::Standings;
use std::fmt::Write;
use std::fs;
use std::path::Path;
use tempfile::TempDir;

pub async fn stats(location: &Location) -> Result<String, BoxError> {
    let database = Database::open(location).await?;
    let totals = database.totals().await?;
    let runs = runs::count(&database).await?;
    let mut text = format!(
        "{:>9} visitors\n{:>9} visits\n{runs:>9} runs",
        totals.visitors, totals.visits
    );
    for (board, players) in Standings::load(&database).await?.boards() {
        write!(text, "\n{players:>9} players on {board}")?;
    }
    Ok(text)
}

pub async fn top(location: &Location, filter: &str, limit: usize) -> Result<String, BoxError> {
    let standings = Standings::load(&Database::open(location).await?).await?;
    let is_prefix = filter.is_empty() || filter.ends_with('/');
    let mut text = String::new();
    for (board, _) in standings.boards() {
        if board == filter || (is_prefix && board.starts_with(filter)) {
            write!(
                text,
                "\n\n{board}\n  rank  alias                score  column       run"
            )?;
            for row in standings.page(board, 0, limit, None).entries {
                let alias = row.alias.as_deref().unwrap_or("-");
                write!(
                    text,
                    "\n{:>6}  {alias:<12} {:>13} {:>7} {:>9}",
                    row.rank, row.score, row.column, row.run
                )?;
            }
        }
    }
    Ok(match text.trim_start() {
        "" => "Nobody has ranked there yet.".into(),
        tables => tables.into(),
    })
}

pub async fn remove(location: &Location, run: i64, with_player: bool) -> Result<String, BoxError> {
    let database = Database::open(location).await?;
    match runs::remove(&database, run, with_player).await? {
        None => Err(format!("there is no run {run}").into()),
        Some(runs) if with_player => Ok(format!("Removed the player, and their runs: {runs}")),
        Some(_) => Ok(format!("Removed run {run}")),
    }
}

pub async fn prune(location: &Location) -> Result<String, BoxError> {
    let database = Database::open(location).await?;
    let pruned = space::prune(&database).await?;
    let megabytes = |bytes: i64| bytes as f64 / f64::from(1 << 20);
    Ok(format!(
        "Pruned replays: {}, of {:.1} MB. The database holds {:.1} MB",
        pruned.replays,
        megabytes(pruned.bytes),
        megabytes(space::size(&database).await?)
    ))
}

pub async fn backup(location: &Location, file: &Path) -> Result<String, BoxError> {
    let with_path = |error| format!("{}: {error}", file.display());
    if file.symlink_metadata().is_ok() {
        return Err(format!("{} exists already", file.display()).into());
    }
    let database = Database::open(location).await?;
    // Write beside it and rename, so that the file appears whole or not at all.
    let folder = std::path::absolute(file)
        .map_err(with_path)?
        .with_file_name("");
    let temp_dir = TempDir::new_in(folder).map_err(with_path)?;
    let draft = temp_dir.path().join("backup");
    copy::to_file(&database, &draft).await?;
    fs::rename(draft, file).map_err(with_path)?;
    Ok(format!("Saved {}", file.display()))
}

pub async fn restore(location: &Location, file: &Path) -> Result<String, BoxError> {
    let with_path = |error: &dyn std::fmt::Display| format!("{}: {error}", file.display());
    // Opening a backup may migrate it, so open a copy.
    let temp_dir = TempDir::new()?;
    let copy = temp_dir.path().join("backup");
    fs::copy(file, &copy).map_err(|error| with_path(&error))?;
    let backup = Database::open(&Location::File(copy)).await;
    let backup = backup.map_err(|error| with_path(&error.cause))?;
    let database = Database::open_or_create(location).await?;
    copy::to_database(&backup, &database).await?;
    database.close().await;
    Ok(format!("Restored {}", file.display()))
}
