//! Parses the command line.

use super::run_spec::{self, Choices, RunSpec};
use crate::app::arguments::{finish, free_path, language, path, value};
use crate::app::{Game, LevelFile, Tool, compat};
use crate::i18n::Language;
use crate::platform;
use crate::sim::{Pilot, Replay, Skill};
use pico_args::Arguments;
use std::ffi::OsString;
use std::num::NonZeroU32;
use std::path::PathBuf;

const WINDOW_SIDES: std::ops::RangeInclusive<u32> = 160..=8192;

/// What one game's command line has beyond the others'.
#[derive(Default)]
pub struct CliSpec {
    pub choices: Choices,
    pub level: Option<LevelFile>,
    pub tools: &'static [Tool],
    pub has_console: bool,
}

impl CliSpec {
    pub fn of<G: Game>(tools: &'static [Tool], has_console: bool) -> Self {
        let has_pilot = |skill: &Skill| G::Pilot::with_skill(*skill, 0).is_some();
        Self {
            choices: Choices {
                modes: compat::modes::<G>().all,
                skins: G::SKINS,
                skills: Vec::from_iter(Skill::ALL.into_iter().filter(has_pilot)),
            },
            level: G::LEVEL_FILE,
            tools,
            has_console,
        }
    }
}

#[derive(Debug, PartialEq)]
pub enum Invocation {
    Play(Options),
    Simulate(Simulation),
    Verify(PathBuf),
    Picture(Picture, Options),
    Songs(PathBuf),
    /// One of the game's tools, the language of what it says about a file, and its arguments.
    Tool(usize, Option<Language>, Vec<OsString>),
    Help,
    Version,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    pub run: RunSpec,
    pub language: Option<Language>,
    pub window: Option<(u32, u32)>,
    pub data_dir: Option<PathBuf>,
    pub server: Option<String>,
    /// No leaderboard is contacted, whatever the settings say.
    pub offline: bool,
    /// There is no window, and nothing outside the data folder is touched.
    pub is_offscreen: bool,
    pub replay: Option<PathBuf>,
    pub level: Option<PathBuf>,
    pub autoplay: bool,
    pub resume: bool,
    pub trace: bool,
    /// The trace has a line for every frame.
    pub trace_frames: bool,
    pub bench: bool,
    pub debug: bool,
}

impl Options {
    /// Only the desktop has the benchmark, so its scenes cost the downloads nothing.
    pub fn is_bench(&self) -> bool {
        platform::CAPABILITIES.has_terminal && self.bench
    }
}

#[derive(Debug, PartialEq)]
pub struct Simulation {
    pub run: RunSpec,
    pub ticks: Option<u32>,
    pub record: Option<PathBuf>,
    /// Of what is said about the level's file.
    pub language: Option<Language>,
    pub level: Option<PathBuf>,
}

#[derive(Debug, PartialEq)]
pub struct Picture {
    pub file: String,
    /// How long the pilot has played. With none, it is of the title.
    pub ticks: Option<u32>,
    pub cover: Option<LogoSide>,
    /// A numbered picture is saved each time that so many ticks have passed.
    pub every: Option<NonZeroU32>,
    /// Those begin after so many ticks.
    pub from: u32,
    /// As a player on a touch screen sees it.
    pub is_touch: bool,
}

/// Where a cover has its logo.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LogoSide {
    Top,
    Left,
}

impl LogoSide {
    fn named(name: &str) -> Option<Self> {
        match name {
            "top" => Some(Self::Top),
            "left" => Some(Self::Left),
            _ => None,
        }
    }
}

pub fn help(game: &str, spec: &CliSpec) -> String {
    let modes = spec.choices.mode_ids();
    let skills = spec.choices.skill_names();
    let with = spec.choices.help();
    let tools = spec
        .tools
        .iter()
        .map(|Tool { usage, purpose, .. }| format!("  {game} {usage}\n      {purpose}\n"));
    let level = spec.level.map(|level| {
        format!(
            "  {:16} {}\n",
            format!("{} FILE", level.option),
            level.purpose
        )
    });
    let (tools, level): (String, _) = (tools.collect(), level.unwrap_or_default());
    let debug = if spec.has_console {
        "  --debug          Add a console, on the ` key; a run that uses it sets no record\n"
    } else {
        ""
    };
    format!(
        "Usage:
  {game} [OPTIONS]
      Play.
  {game} simulate [--seed N] [--mode NAME] [--ticks N] [--record FILE]
      Let the pilot play with no window, and print the result as JSON. It takes --with, --daily,
      --skill and --lang too.
  {game} verify FILE
      Run a replay again with no window, and print the result as JSON.
  {game} picture FILE.png [--ticks N] [--cover top|left] [--touch] [--every N [--from N]] [OPTIONS]
      Save a picture of the title, or of the pilot's game after N ticks; a cover has the logo there.
      --touch adds the touch controls. --every saves FILE-TICK.png every N ticks, until the run ends.
  {game} songs FOLDER
      Save each song there as WAV files, calm and tense, and print its figures as JSON.
{tools}
Options:
  --seed N         Play this seed; such a run sets no record
  --mode NAME      One of: {modes}
{with}  --daily DATE     Play that day's daily run, such as 2027-01-31; only today's can set a record
  --skill NAME     The pilot's, one of: {skills}
{level}  --lang en|zh     English or Simplified Chinese
  --window WxH     The window's size, such as 1280x720
  --data-dir DIR   Keep settings, records and replays here
  --server URL     Use the leaderboard at this address
  --continue       Go straight to the saved run, paused
  --autoplay       Let the pilot play
  --replay FILE    Watch a replay
  --trace          Print the game's state as JSON lines, for scripts that drive it
  --trace-frames   The same, with a line for every frame
  --bench          Draw the worst scene for a while, and print timings as JSON
{debug}  --help, --version"
    )
}

pub fn parse(arguments: Vec<OsString>, spec: &CliSpec) -> Result<Invocation, String> {
    let mut args = Arguments::from_vec(arguments);
    if platform::CAPABILITIES.has_terminal && args.contains(["-h", "--help"]) {
        return Ok(Invocation::Help);
    }
    if args.contains(["-V", "--version"]) {
        return Ok(Invocation::Version);
    }
    let command = args
        .subcommand()
        .map_err(|_| "the command is not valid text")?;
    let invocation = match command.as_deref() {
        None => Invocation::Play(options(&mut args, spec)?),
        Some("simulate") => Invocation::Simulate(Simulation {
            run: run_spec::parse(&mut args, &spec.choices)?,
            ticks: ticks(&mut args)?,
            record: path(&mut args, "--record")?,
            language: language(&mut args)?,
            level: level(&mut args, spec)?,
        }),
        Some("picture") if platform::CAPABILITIES.has_terminal => {
            let options = options(&mut args, spec)?;
            if options.replay.is_some() {
                return Err("picture shows the pilot's run, and cannot take --replay".into());
            }
            Invocation::Picture(picture(&mut args)?, options)
        }
        Some("songs") if platform::CAPABILITIES.has_terminal => {
            Invocation::Songs(free_path(&mut args).ok_or("songs needs the name of a folder")?)
        }
        Some("verify") => Invocation::Verify(
            free_path(&mut args).ok_or("verify needs the name of a replay file")?,
        ),
        Some(name) => {
            let tool = spec
                .tools
                .iter()
                .position(|tool| tool.usage.split(' ').next() == Some(name));
            let tool = tool.ok_or_else(|| format!("there is no command '{name}'; see --help"))?;
            return Ok(Invocation::Tool(tool, language(&mut args)?, args.finish()));
        }
    };
    if let Invocation::Play(Options { run, level, .. })
    | Invocation::Picture(_, Options { run, level, .. })
    | Invocation::Simulate(Simulation { run, level, .. }) = &invocation
        && run.daily.is_some()
        && level.is_some()
    {
        return Err("--daily cannot be played on a level of your own".into());
    }
    finish(args).map(|()| invocation)
}

fn level(args: &mut Arguments, spec: &CliSpec) -> Result<Option<PathBuf>, String> {
    spec.level
        .map_or(Ok(None), |level| path(args, level.option))
}

fn options(args: &mut Arguments, spec: &CliSpec) -> Result<Options, String> {
    let options = Options {
        run: run_spec::parse(args, &spec.choices)?,
        language: language(args)?,
        window: value(
            args,
            "--window",
            "a size such as 1280x720, from 160 to 8192 a side",
            window_size,
        )?,
        data_dir: path(args, "--data-dir")?,
        server: value(
            args,
            "--server",
            "an address such as https://example.org",
            crate::online::address,
        )?,
        offline: false,
        is_offscreen: false,
        replay: path(args, "--replay")?,
        level: level(args, spec)?,
        autoplay: args.contains("--autoplay"),
        resume: args.contains("--continue"),
        trace: args.contains("--trace"),
        trace_frames: args.contains("--trace-frames"),
        bench: args.contains("--bench"),
        debug: spec.has_console && args.contains("--debug"),
    };
    if options.autoplay && options.replay.is_some() {
        return Err("--autoplay and --replay cannot be used together".into());
    }
    Ok(options)
}

fn picture(args: &mut Arguments) -> Result<Picture, String> {
    let ticks = ticks(args)?;
    let cover = value(args, "--cover", "top or left", LogoSide::named)?;
    let every = value(args, "--every", "a number of ticks from 1 up", |text| {
        text.parse().ok()
    })?;
    let from: Option<u32> = value(args, "--from", "a whole number of ticks", |it| {
        it.parse().ok()
    })?;
    let is_touch = args.contains("--touch");
    if every.map(NonZeroU32::get) > ticks {
        return Err("--every needs --ticks, of at least as many".into());
    }
    if from.is_some_and(|from| every.is_none_or(|it| Some(from.saturating_add(it.get())) > ticks)) {
        return Err("--from needs --every, and --ticks of at least the two together".into());
    }
    if ticks > Some(Replay::MAX_TICKS) {
        return Err(format!("--ticks is at most {}", Replay::MAX_TICKS));
    }
    let file = free_path(args).and_then(|file| file.into_os_string().into_string().ok());
    let file = file
        .filter(|file| file.ends_with(".png"))
        .ok_or("picture needs the name of a .png file")?;
    Ok(Picture {
        file,
        ticks,
        cover,
        every,
        from: from.unwrap_or(0),
        is_touch,
    })
}

fn ticks(args: &mut Arguments) -> Result<Option<u32>, String> {
    value(args, "--ticks", "a whole number of ticks", |text| {
        text.parse().ok()
    })
}

pub fn window_size(text: &str) -> Option<(u32, u32)> {
    let (width, height) = text.split_once(['x', 'X'])?;
    let side = |text: &str| text.parse().ok().filter(|side| WINDOW_SIDES.contains(side));
    Some((side(width)?, side(height)?))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::Mode;
    use crate::sim::tests::{LOAD, PLAIN};
    use crate::store::Pick;

    const EASY: Mode = Mode::new("easy", PLAIN.name);
    const HARD: Mode = Mode::new("hard", PLAIN.name).options(&[LOAD]);

    fn read(line: &str) -> Result<Invocation, String> {
        parse(
            line.split_whitespace().map(OsString::from).collect(),
            &CliSpec {
                choices: Choices {
                    modes: &[EASY, HARD],
                    skins: &[],
                    skills: Skill::ALL.into(),
                },
                ..CliSpec::default()
            },
        )
    }

    #[test]
    fn options_are_read_in_either_form() {
        let expected = Options {
            run: RunSpec {
                seed: Some(7),
                mode: Some(1),
                picks: vec![Pick {
                    name: "hard.load".into(),
                    value: "heavy".into(),
                }],
                daily: None,
                skill: Skill::Novice,
            },
            language: Some(Language::Chinese),
            window: Some((390, 844)),
            data_dir: Some("saves".into()),
            autoplay: true,
            ..Options::default()
        };
        let line = "--seed=7 --lang zh --window 390x844 --data-dir=saves --autoplay --skill novice";
        for picks in ["--mode Hard --with load=heavy", "--with=load=Heavy"] {
            let expected = Invocation::Play(expected.clone());
            assert_eq!(read(&format!("{line} {picks}")), Ok(expected));
        }
        assert_eq!(
            read("verify a.replay"),
            Ok(Invocation::Verify("a.replay".into()))
        );
    }

    #[test]
    fn each_mistake_is_named() {
        for (line, message) in [
            (
                "--mode silly",
                "--mode needs one of easy, hard, not 'silly'",
            ),
            ("--with", "--with needs NAME=VALUE"),
            ("--with load", "--with needs NAME=VALUE, not 'load'"),
            ("--with a=b", "this game has no option 'a'; see --help"),
            (
                "--mode easy --with load=heavy",
                "easy has no option 'load'; see --help",
            ),
            (
                "--with load=3",
                "--with load needs one of light, heavy, lead, not '3'",
            ),
            (
                "--with load=lead --with load=light",
                "--with load=light: that option is given twice",
            ),
            (
                "--daily 2027-02-30",
                "--daily needs a date such as 2027-01-31, not '2027-02-30'",
            ),
            (
                "--daily 2027-02-03 --seed 1",
                "--daily has its day's own seed, mode and options",
            ),
            (
                "--skill 9",
                "--skill needs one of novice, average, expert, not '9'",
            ),
            ("--lang", "--lang needs en or zh"),
            (
                "picture a.png --every 60",
                "--every needs --ticks, of at least as many",
            ),
            (
                "picture a.png --ticks 9 --every 0",
                "--every needs a number of ticks from 1 up, not '0'",
            ),
            (
                "picture a.png --ticks 9 --every 5 --from 5",
                "--from needs --every, and --ticks of at least the two together",
            ),
            ("--seed 1 --seed 2", "--seed is given twice"),
            (
                "--window 0x0",
                "--window needs a size such as 1280x720, from 160 to 8192 a side, not '0x0'",
            ),
            (
                "simulate --ticks -1",
                "--ticks needs a whole number of ticks, not '-1'",
            ),
            (
                "simulate --autoplay",
                "unexpected argument '--autoplay'; see --help",
            ),
            ("--replay", "--replay needs a path"),
            (
                "picture a.png --replay a.replay",
                "picture shows the pilot's run, and cannot take --replay",
            ),
            ("verify", "verify needs the name of a replay file"),
            (
                "picture a.jpg --cover top",
                "picture needs the name of a .png file",
            ),
            ("dance", "there is no command 'dance'; see --help"),
        ] {
            assert_eq!(read(line), Err(message.into()));
        }
    }
}
