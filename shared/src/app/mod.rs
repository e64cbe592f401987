//! The program around a game: its command line, its window and the screens that all games share.

#[doc(hidden)]
pub mod abuse;
mod bench;
mod cli;
mod clock;
mod commands;
mod context;
mod countdown;
mod game;
mod headless;
mod offscreen;
mod online;
mod pacing;
mod pages;
mod painting;
mod picture;
mod replays;
mod routing;
mod runs;
mod saved_runs;
mod screens;
mod shell;
mod sounds;
mod stage;
mod starting;
mod strings;
#[cfg(test)]
mod tests;
mod tools;
mod trace;
mod window;
mod window_size;

pub use clock::Timing;
pub use context::{Context, PersonalBests, Setting};
pub use game::{Chapter, Frame, Game, Shortcut, Tip};
pub use tools::{LevelFile, ReadSibling, Tool, ToolCall};

#[path = "../compat/app.rs"]
mod compat;
#[expect(deprecated)]
pub use compat::{Beside, Bests, Call, Dial, Host};

use crate::platform;
use crate::sim::Rules;
use cli::{Grammar, Request};
use std::process::ExitCode;

/// Does what the command line asks. Games call it through [`launch!`](crate::launch).
#[doc(hidden)]
pub fn main<G: Game>(version: &str) -> ExitCode {
    platform::prepare_output();
    let name = G::Rules::GAME;
    let tools = if platform::TRAITS.has_terminal {
        G::TOOLS
    } else {
        &[]
    };
    let grammar = Grammar {
        modes: G::Rules::MODES,
        level: G::LEVEL_FILE,
        tools,
        has_console: G::HAS_CONSOLE,
    };
    let request = cli::parse(platform::arguments(), &grammar);
    let mut understood = request.is_ok();
    let printed = request.and_then(|request| match request {
        Request::Tool(index, arguments) => {
            let mut call = ToolCall {
                arguments: pico_args::Arguments::from_vec(arguments),
                finished: false,
            };
            let result = (tools[index].run)(&mut call);
            understood = call.finished || result.is_ok();
            result.map(|()| None)
        }
        Request::Help => Ok(Some(cli::help(name, &grammar))),
        Request::Version => Ok(Some(format!("{name} {version}"))),
        Request::Simulate(simulation) => headless::simulate::<G>(simulation).map(Some),
        Request::Verify(file) => headless::verify::<G::Rules>(&file).map(Some),
        Request::Picture(..) if !platform::TRAITS.has_terminal => Ok(None),
        Request::Picture(picture, options) => {
            window::open_for::<G>(picture, options).map(|()| None)
        }
        Request::Play(options) => window::open::<G>(options).map(|()| None),
    });
    match printed.and_then(finish_output) {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            platform::alert(&format!(
                "{name}: {}",
                message.replace(char::is_control, " ")
            ));
            ExitCode::from(if understood { 1 } else { 2 })
        }
    }
}

/// Prints a command's last text. It fails if that, or any line before it, was lost.
fn finish_output(text: Option<String>) -> Result<(), String> {
    text.iter().for_each(|text| _ = platform::print(text));
    match platform::print_failure() {
        Some(error) => Err(format!("cannot write the output: {error}")),
        None => Ok(()),
    }
}
