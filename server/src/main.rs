//! The leaderboard. `docs/server.md` is its manual.

mod admin;
mod api;
mod checker;
mod cli;
mod database;
mod games;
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
    print(&match command {
        Command::Serve(options) => return listener::serve(&database, options).await,
        Command::Stats => admin::stats(&database).await?,
        Command::Top { boards, limit } => admin::top(&database, &boards, limit).await?,
        Command::Remove { run, with_player } => admin::remove(&database, run, with_player).await?,
        Command::Backup(file) => admin::backup(&database, &file).await?,
        Command::Restore(file) => admin::restore(&database, &file).await?,
        Command::Help => cli::HELP.into(),
        Command::Version => format!("arcade-server {}", env!("CARGO_PKG_VERSION")),
    });
    Ok(())
}

/// A closed pipe is the reader's choice.
fn print(text: &str) {
    let _ = writeln!(io::stdout(), "{text}");
}

fn warn(problem: &dyn std::fmt::Display) {
    let line = problem.to_string().replace(char::is_control, " ");
    let _ = writeln!(io::stderr(), "arcade-server: {line}");
}
