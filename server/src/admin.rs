//! The administrator's commands. Each returns what it prints, and works beside a running server.

use crate::Failure;
use crate::database::{Database, Location};
use crate::standings::Standings;
use std::fmt::Write;
use std::fs;
use std::path::Path;
use tempfile::TempDir;

pub async fn stats(location: &Location) -> Result<String, Failure> {
    let database = Database::open(location).await?;
    let (totals, runs) = (database.totals().await?, database.count_runs().await?);
    let mut text = format!(
        "{:>9} visitors\n{:>9} visits\n{runs:>9} runs",
        totals.visitors, totals.visits
    );
    for (board, players) in Standings::load(&database).await?.boards() {
        write!(text, "\n{players:>9} players on {board}")?;
    }
    Ok(text)
}

pub async fn top(location: &Location, wanted: &str, limit: usize) -> Result<String, Failure> {
    let standings = Standings::load(&Database::open(location).await?).await?;
    let is_prefix = wanted.is_empty() || wanted.ends_with('/');
    let mut text = String::new();
    for (board, _) in standings.boards() {
        if board == wanted || (is_prefix && board.starts_with(wanted)) {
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

pub async fn remove(location: &Location, run: i64, with_player: bool) -> Result<String, Failure> {
    let database = Database::open(location).await?;
    match database.remove(run, with_player).await? {
        None => Err(format!("there is no run {run}").into()),
        Some(runs) if with_player => Ok(format!("Removed the player, and their runs: {runs}")),
        Some(_) => Ok(format!("Removed run {run}")),
    }
}

pub async fn prune(location: &Location) -> Result<String, Failure> {
    let database = Database::open(location).await?;
    let pruned = database.prune().await?;
    let megabytes = |bytes: i64| bytes as f64 / f64::from(1 << 20);
    Ok(format!(
        "Pruned replays: {}, of {:.1} MB. The database holds {:.1} MB",
        pruned.replays,
        megabytes(pruned.bytes),
        megabytes(database.size().await?)
    ))
}

pub async fn backup(location: &Location, file: &Path) -> Result<String, Failure> {
    let about = |error| format!("{}: {error}", file.display());
    if file.symlink_metadata().is_ok() {
        return Err(format!("{} exists already", file.display()).into());
    }
    let database = Database::open(location).await?;
    // It appears whole or not at all.
    let folder = std::path::absolute(file).map_err(about)?.with_file_name("");
    let scratch = TempDir::new_in(folder).map_err(about)?;
    let draft = scratch.path().join("backup");
    database.copy_to_file(&draft).await?;
    fs::rename(draft, file).map_err(about)?;
    Ok(format!("Saved {}", file.display()))
}

pub async fn restore(location: &Location, file: &Path) -> Result<String, Failure> {
    let about = |error: &dyn std::fmt::Display| format!("{}: {error}", file.display());
    // Opening a backup may migrate it, so it is a copy that is opened.
    let scratch = TempDir::new()?;
    let copy = scratch.path().join("backup");
    fs::copy(file, &copy).map_err(|error| about(&error))?;
    let backup = Database::open(&Location::File(copy)).await;
    let backup = backup.map_err(|error| about(&error.cause))?;
    let database = Database::open_or_create(location).await?;
    backup.copy_into(&database).await?;
    database.close().await;
    Ok(format!("Restored {}", file.display()))
}
