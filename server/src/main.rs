//! The leaderboard. `docs/server.md` is its manual.

mod admin;
mod api;
mod checker;
mod cli;
mod database;
mod games;
mod health;
mod limits;
mod listener;
mod refusal;
mod site;
mod standings;
mod visitor;

use cli::{Command, Request};
use std::io::{self, Write};
use std::process::ExitCode;

/// Whatever stops a command. It is printed as one line.
type Failure = Box<dyn std::error::Error + Send + Sync>;

#[tokio::main]
async fn main() -> ExitCode {
    let (result, status) = match cli::parse(std::env::args_os().skip(1).collect()) {
        Ok(request) => (run(request).await, 1),
        Err(message) => (Err(message.into()), 2),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            warn(&failure);
            ExitCode::from(status)
        }
    }
}

async fn run(Request { command, database }: Request) -> Result<(), Failure> {
    #[cfg(target_os = "linux")]
    outlive_a_file_size_limit()?;
    print(&match command {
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

/// A write past `ulimit -f` then fails like any other. Unheard, its signal kills the process.
#[cfg(target_os = "linux")]
fn outlive_a_file_size_limit() -> io::Result<()> {
    use tokio::signal::unix::{SignalKind, signal};
    signal(SignalKind::from_raw(rustix::process::Signal::XFSZ.as_raw())).map(drop)
}

fn print(text: &str) -> Result<(), Failure> {
    match writeln!(io::stdout(), "{text}") {
        // A closed pipe is the reader's choice.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("cannot write the output: {error}").into())
        }
        _ => Ok(()),
    }
}

fn warn(problem: &dyn std::fmt::Display) {
    let line = problem.to_string().replace(char::is_control, " ");
    let _ = writeln!(io::stderr(), "arcade-server: {line}");
}
