//! A PostgreSQL of a test's own, which listens only on a socket in its folder.

use crate::{Process, output_of};
use std::io::{BufRead, BufReader};
use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use tempfile::TempDir;

/// PostgreSQL refuses to run as root.
const NOBODY: u32 = 65534;

/// It is stopped and deleted when this is dropped.
pub struct Postgres {
    process: Option<Process>,
    folder: TempDir,
}

/// Debian keeps them off the path, in a folder for each version.
fn program(name: &str) -> PathBuf {
    let versions = std::fs::read_dir("/usr/lib/postgresql")
        .into_iter()
        .flatten();
    let paths = versions
        .flatten()
        .map(|it| it.path().join("bin").join(name));
    paths
        .filter(|path| path.exists())
        .max()
        .unwrap_or(name.into())
}

impl Postgres {
    /// With an empty database.
    pub fn start() -> Self {
        // Another user must reach it, and a socket's path must be short.
        let folder = TempDir::new_in("/tmp").unwrap();
        if folder.path().metadata().unwrap().uid() == 0 {
            chown(&folder, Some(NOBODY), Some(NOBODY)).unwrap();
        }
        let mut postgres = Self {
            process: None,
            folder,
        };
        let options = "--no-sync --no-locale --encoding UTF8 --auth trust --username arcade";
        output_of(postgres.command("initdb").args(options.split(' ')));
        postgres.resume();
        postgres
    }

    fn command(&self, name: &str) -> Command {
        let mut command = Command::new(program(name));
        let owner = self.folder.path().metadata();
        command.uid(owner.unwrap().uid()).current_dir(&self.folder);
        command.env_remove("PGPORT").args(["-D", "data"]);
        command
    }

    /// For `--database`, and for `psql`.
    pub fn url(&self) -> String {
        let socket = self.folder.path().display();
        format!("postgres://arcade@localhost:5432/postgres?host={socket}")
    }

    /// Stops it at once, as a crash would.
    pub fn stop(&mut self) {
        if let Some(mut process) = self.process.take() {
            process.signal("QUIT");
            let _ = process.0.wait();
        }
    }

    /// Starts it on the data that it has.
    pub fn resume(&mut self) {
        let mut command = self.command("postgres");
        command.args(["-h", "", "-k"]).arg(self.folder.path());
        let mut process = Process::spawn(command.stderr(Stdio::piped()));
        let log = BufReader::new(process.0.stderr.take().unwrap());
        let mut lines = log.lines().map_while(Result::ok);
        assert!(lines.any(|line| line.contains("ready to accept connections")));
        std::thread::spawn(move || lines.count());
        self.process = Some(process);
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        self.stop();
    }
}
