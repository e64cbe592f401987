//! The leaderboard. `docs/server.md` is its manual.

mod admin;
mod api;
mod api_error;
mod checker;
mod cli;
mod client_ip;
mod console;
mod database;
mod error;
mod games;
mod health;
mod limits;
mod listener;
mod rate_limits;
mod site;
mod standings;
mod visitor;

use cli::{Command, Invocation};
use error::BoxError;
use std::process::ExitCode;

#[tokio::main]
async fn main() -> ExitCode {
    let (result, status) = match cli::parse(std::env::args_os().skip(1).collect()) {
        Ok(invocation) => (run(invocation).await, 1),
        Err(message) => (Err(message.into()), 2),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            console::warn(&error);
            ExitCode::from(status)
        }
    }
}

async fn run(Invocation { command, database }: Invocation) -> Result<(), BoxError> {
    #[cfg(target_os = "linux")]
    ignore_file_size_signal()?;
    console::print(&match command {
        Command::Serve(options) => return listener::serve(&database, options).await,
        Command::Stats => admin::stats(&database).await?,
        Command::Top { boards, limit } => admin::top(&database, &boards, limit).await?,
        Command::Remove { run, with_player } => admin::remove(&database, run, with_player).await?,
        Command::Prune => admin::prune(&database).await?,
        Command::Backup(file) => admin::backup(&database, &file).await?,
        Command::Restore(file) => admin::restore(&database, &file).await?,
        Command::Help => cli::HELP.into(),
        Command::Version => format!("arcade-server {}", env!("CARGO_PKG_VERSION")),
    })
}

/// Makes a write past `ulimit -f` fail like any other. By default, SIGXFSZ would kill the process.
#[cfg(target_os = "linux")]
fn ignore_file_size_signal() -> std::io::Result<()> {
    use tokio::signal::unix::{SignalKind, signal};
    signal(SignalKind::from_raw(rustix::process::Signal::XFSZ.as_raw())).map(drop)
}
