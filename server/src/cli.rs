//! The command line.

use crate::database::Location;
use crate::{games, limits};
use pico_args::Arguments;
use std::ffi::OsString;
use std::net::{Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::num::NonZeroU32;
use std::path::PathBuf;

pub const HELP: &str = "Usage: arcade-server COMMAND [--database URL]

  serve [OPTIONS]                Serve the API, and a site with it
    --listen ADDRESS:PORT        Where; 127.0.0.1:8877 unless given
    --site DIR                   The files to serve, such as dist/site
    --behind-proxy               Believe the X-Forwarded- headers of a proxy in front
    --rate-factor N              Allow N times the usual rates of requests
    --size-limit MB              Take no new run or visitor once the database is this large
    --late-days N                Take a daily run for N days after its own; 7 unless given
    --allow-assisted             Rank the pilot's runs too; for tests and demos
  stats                          Count visitors, visits, runs and each board's players
  top [GAME [MODE]] [--limit N]  List the best, with the ids of their runs
  remove RUN [--player]          Delete a run, or its player and all their runs
  prune                          Delete the replays of runs that are on no board
  backup FILE                    Copy the database into a new SQLite file, even while it is served
  restore FILE                   Copy such a file into an empty database

  --database URL                 An SQLite file, arcade.sqlite3 unless given, or postgres://...
  --help, --version";

pub struct Invocation {
    pub command: Command,
    pub database: Location,
}

pub enum Command {
    Serve(ServeOptions),
    Stats,
    /// `boards` is empty, a game and a slash, or one board's key.
    Top {
        boards: String,
        limit: usize,
    },
    Remove {
        run: i64,
        with_player: bool,
    },
    Prune,
    Backup(PathBuf),
    Restore(PathBuf),
    Help,
    Version,
}

pub struct ServeOptions {
    pub listen: SocketAddr,
    pub site: Option<PathBuf>,
    pub behind_proxy: bool,
    pub rate_factor: NonZeroU32,
    /// In bytes.
    pub size_limit: Option<i64>,
    pub late_days: u32,
    pub allows_assisted: bool,
}

pub fn parse(arguments: Vec<OsString>) -> Result<Invocation, String> {
    let mut args = Arguments::from_vec(arguments);
    // Not parsed by `option_value`, whose error would show the URL's password.
    let database = match option_text(&mut args, "--database", "a file or a URL")? {
        Some(text) => Location::parse(&text)?,
        None => Location::File("arcade.sqlite3".into()),
    };
    let command = if args.contains(["-h", "--help"]) {
        Command::Help
    } else if args.contains(["-V", "--version"]) {
        Command::Version
    } else {
        command(args)?
    };
    Ok(Invocation { command, database })
}

fn command(mut args: Arguments) -> Result<Command, String> {
    let name = next_word(&mut args)?.ok_or("a command is missing; see --help")?;
    let mut file = || next_word(&mut args)?.ok_or(format!("{name} needs the name of a file"));
    let command = match name.as_str() {
        "backup" => Command::Backup(file()?.into()),
        "restore" => Command::Restore(file()?.into()),
        "serve" => Command::Serve(options(&mut args)?),
        "prune" => Command::Prune,
        "stats" => Command::Stats,
        "top" => Command::Top {
            limit: option_value(&mut args, "--limit", "a whole number", number)?.unwrap_or(10),
            boards: match (next_word(&mut args)?, next_word(&mut args)?) {
                (Some(game), Some(mode)) => games::find(&game)?.board_key(&mode)?,
                (Some(game), None) => format!("{}/", games::find(&game)?.name),
                (None, _) => String::new(),
            },
        },
        "remove" => Command::Remove {
            with_player: args.contains("--player"),
            run: next_word(&mut args)?
                .and_then(|text| number(&text))
                .ok_or("remove needs the id of a run, as top lists it")?,
        },
        _ => return Err(format!("there is no command '{name}'; see --help")),
    };
    match args.finish().first() {
        Some(extra) => Err(format!(
            "unexpected argument '{}'; see --help",
            extra.display()
        )),
        None => Ok(command),
    }
}

fn options(args: &mut Arguments) -> Result<ServeOptions, String> {
    let address = |text: &str| text.to_socket_addrs().ok()?.next();
    let factor = |text: &str| number(text).filter(|n: &NonZeroU32| n.get() <= 10_000);
    let bytes = |text: &str| number(text).map(|n: NonZeroU32| i64::from(n.get()) << 20);
    Ok(ServeOptions {
        listen: option_value(args, "--listen", "an address and a port", address)?
            .unwrap_or((Ipv4Addr::LOCALHOST, 8877).into()),
        site: option_value(args, "--site", "a folder that exists", |text| {
            Some(PathBuf::from(text)).filter(|folder| folder.is_dir())
        })?,
        rate_factor: option_value(args, "--rate-factor", "a number from 1 to 10000", factor)?
            .unwrap_or(NonZeroU32::MIN),
        size_limit: option_value(
            args,
            "--size-limit",
            "a whole number of megabytes, from 1",
            bytes,
        )?,
        late_days: option_value(args, "--late-days", "a whole number", number)?
            .unwrap_or(limits::DEFAULT_LATE_DAYS),
        behind_proxy: args.contains("--behind-proxy"),
        allows_assisted: args.contains("--allow-assisted"),
    })
}

fn number<T: std::str::FromStr>(text: &str) -> Option<T> {
    text.parse().ok()
}

/// The next argument, unless it is an option.
fn next_word(args: &mut Arguments) -> Result<Option<String>, String> {
    args.subcommand()
        .map_err(|_| "an argument is not valid text".into())
}

fn option_text(
    args: &mut Arguments,
    name: &'static str,
    expected: &str,
) -> Result<Option<String>, String> {
    args.opt_value_from_str(name)
        .map_err(|_| format!("{name} needs {expected}"))
}

fn option_value<T>(
    args: &mut Arguments,
    name: &'static str,
    expected: &str,
    read: impl Fn(&str) -> Option<T>,
) -> Result<Option<T>, String> {
    option_text(args, name, expected)?
        .map(|text| read(&text).ok_or_else(|| format!("{name} needs {expected}, not '{text}'")))
        .transpose()
}
